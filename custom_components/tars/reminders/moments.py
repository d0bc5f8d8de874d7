"""From what was said about a time to the moment that is meant. Nothing is guessed."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from dateutil.rrule import weekdays
from homeassistant.util import dt as dt_util

from . import recurrence
from .when import (
    FURTHEST,
    Flaw,
    Habit,
    Moment,
    When,
    WhenError,
    at_hour,
    days_of,
    likely_hour,
    monday_of,
    next_of,
)

SHORTEST_INTERVAL_MINUTES = 5
_SHORTEST_MONTH_DAYS = 28


def counted_down(span: timedelta | None, now: datetime) -> Moment:
    """Return the end of a duration, or raise WhenError."""
    if span is None:
        raise WhenError(Flaw.NO_TIME)
    if span <= timedelta():
        raise WhenError(Flaw.IMPOSSIBLE)
    if span > FURTHEST:
        raise WhenError(Flaw.TOO_FAR)
    return Moment(now.astimezone(UTC) + span, span)


def resolve(when: When, now: datetime, habit: Habit = Habit.DAY) -> Moment:
    """Return the next moment that fits, or raise WhenError."""
    now = dt_util.as_local(now)
    if when.days is not None and when.days < 0:
        raise WhenError(Flaw.PAST)
    if when.is_vague or (when.is_before and when.hour is None):
        raise WhenError(Flaw.NO_TIME)
    if when.frequency:
        if when.is_length or when.weeks == 0:
            raise WhenError(Flaw.ENDLESS)
        return recurring(when, _rule(when, now, habit), now, habit)
    if when.hour is None:
        return _without_an_hour(when, now)
    if when.in_seconds is not None and not when.is_before:
        raise WhenError(Flaw.TWO_TIMES)
    # Whoever sets an alarm at night means the coming morning.
    if habit is Habit.DAY and when.is_doubtful_at(now):
        raise WhenError(Flaw.WHICH_DAY)
    lead = (when.is_before and when.span) or timedelta()
    event = replace(when, in_days=None) if when.is_before else when
    due = next_of(event, now, habit).astimezone(UTC) - min(lead, 2 * FURTHEST)
    if due <= now:
        raise WhenError(Flaw.PAST)
    if due - now > FURTHEST:
        raise WhenError(Flaw.TOO_FAR)
    return Moment(due)


def at_moment(due: datetime, repeat: When, now: datetime) -> Moment:
    """Return an exact moment or, with a frequency, the series that starts with it."""
    if abs(due - now) > FURTHEST:
        raise WhenError(Flaw.TOO_FAR if due > now else Flaw.PAST)
    if (
        replace(repeat, weekdays=frozenset(), day=None).has_day
        or repeat.hour is not None
    ):
        raise WhenError(Flaw.TWO_TIMES)
    if not repeat.frequency:
        if due <= now:
            raise WhenError(Flaw.PAST)
        return Moment(due.astimezone(UTC))
    local = dt_util.as_local(due)
    when = replace(repeat, hour=local.hour, minute=local.minute, part="exact")
    rule = _rule(when, local - timedelta(minutes=1, seconds=local.second), Habit.DAY)
    return from_moment(rule, due, now)


def from_moment(rule: str, start: datetime, now: datetime) -> Moment:
    """Return the next occurrence of a rule that starts at a moment, and at its time of day."""
    if start < now - timedelta(days=1) and recurrence.is_by_the_hour(rule):
        raise WhenError(Flaw.PAST)
    anchor, first = _first_after(rule, recurrence.naive(rule, start), now)
    return Moment(first, rule=rule, anchor=anchor)


def recurring(when: When, rule: str, now: datetime, habit: Habit) -> Moment:
    """Return a rule's first occurrence at the time that was said."""
    if when.is_before or (when.in_seconds is not None and when.hour is not None):
        raise WhenError(Flaw.TWO_TIMES)
    if recurrence.is_by_the_hour(rule):
        has_start = when.hour is not None or when.span
        first = resolve(replace(when, frequency=None), now).due if has_start else now
        start = recurrence.naive(rule, first).replace(microsecond=0)
    else:
        dated = replace(when, weekdays=frozenset(), day=when.month and when.day)
        day = next(days_of(dated, now)) if when.weeks is None else now.date()
        day = max(day, monday_of(day) + timedelta(weeks=when.weeks or 0))
        if day < now.date():
            raise WhenError(Flaw.PAST)
        start = at_hour(day, likely_hour(when, habit), when).replace(tzinfo=None)
        # "Every other Friday" counts from the first Friday, whichever week that is in.
        each = ";".join(p for p in rule.split(";") if not p.startswith("INTERVAL"))
        start = _first_after(each, start, now)[0]
    anchor, due = _first_after(rule, start, now)
    return Moment(due, rule=rule, anchor=anchor)


def _without_an_hour(when: When, now: datetime) -> Moment:
    if when.in_seconds is not None:
        if replace(when, in_days=None, days=when.days or None).has_day:
            raise WhenError(Flaw.TWO_TIMES)
        return counted_down(when.span, now)
    is_past = when.has_day and next(days_of(when.each_day()[0], now)) < now.date()
    raise WhenError(Flaw.PAST if is_past else Flaw.NO_TIME)


def _rule(when: When, now: datetime, habit: Habit) -> str:
    frequency = when.frequency
    if when.weekdays and frequency == "DAILY":
        frequency = "WEEKLY"
    is_too_often = frequency == "MINUTELY" and when.interval < SHORTEST_INTERVAL_MINUTES
    if is_too_often or frequency == "SECONDLY" or when.interval < 1:
        raise WhenError(Flaw.TOO_OFTEN)
    if when.interval > (10 if frequency == "YEARLY" else 120):
        raise WhenError(Flaw.TOO_FAR)
    parts: dict[str, object] = {"FREQ": frequency, "INTERVAL": when.interval}
    if frequency in ("HOURLY", "MINUTELY"):
        if when.has_day or when.part not in (None, "am", "pm", "exact"):
            raise WhenError(Flaw.TWO_TIMES)
    elif when.hour is None:
        raise WhenError(Flaw.NO_TIME)
    elif when.nth or frequency == "WEEKLY":
        if frequency == "WEEKLY" and not when.weekdays:
            days = [next_of(when, now, habit).weekday()]
        else:
            shift = likely_hour(when, habit) * 60 + when.minute
            days = sorted((day + shift // 1440) % 7 for day in when.weekdays)
        parts["BYDAY"] = ",".join(f"{when.nth or ''}{weekdays[day]}" for day in days)
    elif frequency != "DAILY":
        first = next_of(when, now, habit)
        day = when.day or first.day
        parts |= {"BYMONTH": first.month} if frequency == "YEARLY" else {}
        # A month with no 31st has it on its last day.
        ends = ",".join(map(str, range(_SHORTEST_MONTH_DAYS, day + 1)))
        parts |= {"BYMONTHDAY": ends, "BYSETPOS": -1} if ends else {"BYMONTHDAY": day}
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _first_after(
    rule: str, start: datetime, now: datetime
) -> tuple[datetime, datetime]:
    return next(one for one in recurrence.occurrences(rule, start) if one[1] > now)
