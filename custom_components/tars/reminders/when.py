"""From what was said about a time to the moment that is meant. Nothing is guessed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, StrEnum, auto
from itertools import count, islice

from dateutil.relativedelta import relativedelta
from dateutil.rrule import weekdays
from homeassistant.util import dt as dt_util

from . import recurrence
from .item import Item

FURTHEST = timedelta(days=3653)
SHORTEST_INTERVAL_MINUTES = 5
_SOON = timedelta(hours=3)
_LEAP_CYCLE_MONTHS = 100
_SHORTEST_MONTH_DAYS = 28


class Flaw(StrEnum):
    """Why words give no moment. Each is the key of a line."""

    NO_TIME = auto()
    TWO_TIMES = auto()
    PAST = auto()
    IMPOSSIBLE = auto()
    TOO_FAR = auto()
    TOO_OFTEN = auto()


class WhenError(Exception):
    """There is no such moment, or not just one."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Habit(Enum):
    """The hours that are likely for an hour with no AM or PM, on a day that is named."""

    DAY = range(7, 19)
    ALARM = range(4, 16)
    WAKING = range(3, 15)


@dataclass(frozen=True)
class When:
    """The parts of a time as they were said. Any may be missing."""

    hour: int | None = None
    minute: int = 0
    """Negative for "ten to"."""
    second: int = 0
    part: str | None = None
    """am, pm, morning, afternoon, evening, night, or "exact" for the 24-hour clock."""
    days: int | None = None
    """From today."""
    weekdays: frozenset[int] = frozenset()
    weeks: int | None = None
    """From this calendar week."""
    day: int | None = None
    """Of the month. With a weekday, which of the month's. -1 is the last."""
    month: int | None = None
    year: int | None = None
    in_seconds: float | None = None
    in_days: float | None = None
    in_months: int | None = None
    is_before: bool = False
    frequency: str | None = None
    interval: int = 1
    nth: int | None = None
    """Which of its weekday in the month."""
    is_vague: bool = False

    @property
    def span(self) -> timedelta | None:
        """The duration, if one was said."""
        if self.in_seconds is None and self.in_days is None:
            return None
        return timedelta(days=self.in_days or 0, seconds=self.in_seconds or 0)

    @property
    def duration(self) -> timedelta | None:
        """The same, if it is all that was said."""
        is_all = self.hour is None and not (
            self.frequency or self.in_months or self.is_before
        )
        return self.span if is_all else None

    @property
    def has_day(self) -> bool:
        """Whether a day was named."""
        parts = self.days, self.weeks, self.day, self.in_days, self.in_months
        return bool(self.weekdays) or any(part is not None for part in parts)


@dataclass(frozen=True)
class Moment:
    """A point in time, or a countdown that starts when it is set."""

    due: datetime
    countdown: timedelta | None = None
    rule: str | None = None
    anchor: datetime | None = None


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
        return _recurring(when, _rule(when, now, habit), now, habit)
    if when.hour is None:
        if when.in_seconds is not None:
            if replace(when, in_days=None, days=when.days or None).has_day:
                raise WhenError(Flaw.TWO_TIMES)
            return counted_down(when.span, now)
        if when.has_day and next(_days(when, now.date())) < now.date():
            raise WhenError(Flaw.PAST)
        raise WhenError(Flaw.NO_TIME)
    if when.in_seconds is not None and not when.is_before:
        raise WhenError(Flaw.TWO_TIMES)
    lead = (when.is_before and when.span) or timedelta()
    event = replace(when, in_days=None) if when.is_before else when
    due = _next(event, now, habit).astimezone(UTC) - min(lead, 2 * FURTHEST)
    if due <= now:
        raise WhenError(Flaw.PAST)
    if due - now > FURTHEST:
        raise WhenError(Flaw.TOO_FAR)
    return Moment(due)


def at_moment(due: datetime, repeat: When, now: datetime) -> Moment:
    """Return an exact moment or, with a frequency, the series that starts with it."""
    if due - now > FURTHEST:
        raise WhenError(Flaw.TOO_FAR)
    if not repeat.frequency:
        if due <= now:
            raise WhenError(Flaw.PAST)
        return Moment(due)
    local = dt_util.as_local(due)
    when = replace(repeat, hour=local.hour, minute=local.minute, part="exact")
    rule = _rule(when, local - timedelta(minutes=1, seconds=local.second), Habit.DAY)
    start = recurrence.naive(rule, due)
    if due < now - timedelta(days=1) and recurrence.is_by_the_hour(rule):
        raise WhenError(Flaw.PAST)
    anchor, first = _first_after(rule, start, now)
    return Moment(first, rule=rule, anchor=anchor)


def moved(item: Item, when: When, now: datetime, habit: Habit) -> Moment:
    """Return where an item moves to. What was not said stays as it is."""
    if not item.due or when.in_seconds is not None:
        return resolve(when, now, habit)
    old = dt_util.as_local(item.due)
    if when.hour is None and not when.part:
        when = replace(when, hour=old.hour, minute=old.minute, part="exact")
    elif when.hour is not None and not when.part:
        hour = min(_hours(when), key=lambda one: abs(one - old.hour))
        when = replace(when, hour=hour, part="exact")
    if when.has_day or when.frequency:
        return resolve(when, now, habit)
    if item.rule and item.anchor:
        return _recurring(when, item.rule, dt_util.as_local(now), habit)
    days = (old.date() - dt_util.as_local(now).date()).days
    try:
        return resolve(replace(when, days=days), now, habit)
    except WhenError:
        return resolve(when, now, habit)


def shifted(item: Item, span: timedelta, now: datetime) -> Moment:
    """Return an item's moment, so much later. One that is already due counts from now."""
    due = max(item.due or now, now) + min(max(span, -FURTHEST), 2 * FURTHEST)
    if not now < due <= now + FURTHEST:
        raise WhenError(Flaw.PAST if due <= now else Flaw.TOO_FAR)
    if not item.rule:
        return Moment(due)
    local = dt_util.as_local(due)
    when = When(local.hour, local.minute, part="exact")
    return _recurring(when, item.rule, dt_util.as_local(now), Habit.DAY)


def fits(when: When, moment: datetime, now: datetime) -> bool:
    """Whether a moment is on the day and at the hour that were said, if they were."""
    local, today = dt_util.as_local(moment), dt_util.as_local(now).date()
    if when.has_day and not when.frequency:
        if when.weeks is not None and not when.weekdays:
            return (_monday(local.date()) - _monday(today)).days == 7 * when.weeks
        if local.date() not in islice(_days(when, today), 2 if when.weekdays else 1):
            return False
    if when.hour is None:
        return not when.part or (local.hour < 12) == (when.part in ("am", "morning"))
    minutes = {(60 * hour + when.minute) % 1440 for hour in _hours(when)}
    return 60 * local.hour + local.minute in minutes


def _hours(when: When) -> list[int]:
    """Return the hours that may be meant. From 24 on, they are of the night after the day."""
    hour = when.hour
    assert hour is not None
    is_impossible = hour > 24 or abs(when.minute) > 59 or when.second > 59
    if is_impossible or (hour == 24 and when.minute > 0):
        raise WhenError(Flaw.IMPOSSIBLE)
    if hour > 12 and when.part in ("am", "morning"):
        raise WhenError(Flaw.IMPOSSIBLE)
    if when.part == "night" and hour % 12 < 5 and hour <= 12:
        return [hour % 12 + 24]
    if when.part == "exact" or not 0 < hour <= 12:
        return [hour]
    if when.part:
        return [hour % 12 + (0 if when.part in ("am", "morning") else 12)]
    return [hour % 12, hour % 12 + 12]


def _at(day: date, hour: int, when: When) -> datetime:
    offset = timedelta(hours=hour, minutes=when.minute, seconds=when.second)
    return datetime.combine(day, time(), dt_util.get_default_time_zone()) + offset


def _likely_hour(when: When, habit: Habit) -> int:
    return min(_hours(when), key=lambda hour: hour not in habit.value)


def _next(when: When, now: datetime, habit: Habit) -> datetime:
    hours, today = _hours(when), now.date()
    # Just after midnight, "tonight at one" is an hour away.
    if when.days == 0 and hours[0] >= 24 and now.hour < 5:
        hours = [hours[0] - 24, *hours]
    if when.has_day and when.days != 0:
        hours = [_likely_hour(when, habit)]
    days = _days(when, today) if when.has_day else _around(today)
    ahead = [
        moment
        for day in islice(days, 4)
        for hour in hours
        if (moment := _at(day, hour, when)).timestamp() > now.timestamp()
    ]
    if not ahead:
        raise WhenError(Flaw.PAST)
    if len(_hours(when)) == 1 or when.has_day:
        return ahead[0]
    sensible = {Habit.DAY: range(6, 24), Habit.ALARM: range(4, 24)}.get(
        habit, habit.value
    )
    return next(one for one in ahead if one.hour in sensible or one - now <= _SOON)


def _around(today: date) -> Iterator[date]:
    return (today + timedelta(days=days) for days in count(-1))


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _days(when: When, today: date) -> Iterator[date]:
    """Yield the days that may be meant, in order: at least one, or raise WhenError."""
    if len(when.weekdays) > 1:
        raise WhenError(Flaw.TWO_TIMES)
    if (when.in_days or 0) > FURTHEST.days or (
        when.in_months or 0
    ) * 30 > FURTHEST.days:
        raise WhenError(Flaw.TOO_FAR)
    later = relativedelta(days=int(when.in_days or 0), months=when.in_months or 0)
    weekday = min(when.weekdays, default=None)
    if when.day is not None:
        days = _dates(when, today)
    elif when.days is not None or (weekday is None and when.weeks is None):
        days = [today + timedelta(days=when.days or 0)]
    elif weekday is None:
        raise WhenError(Flaw.NO_TIME)
    elif when.weeks is not None:
        days = [_monday(today) + timedelta(weeks=when.weeks, days=weekday)]
    else:
        first = today + relativedelta(weekday=weekday)
        days = [first, first + timedelta(weeks=1)]
    if weekday not in (None, days[0].weekday()):
        raise WhenError(Flaw.TWO_TIMES)
    if when.days is not None and days[0] != today + timedelta(days=when.days):
        raise WhenError(Flaw.TWO_TIMES)
    return (day + later for day in days)


def _dates(when: When, today: date) -> list[date]:
    """Today's date is today, even if its time has passed, unless only the day was said."""
    assert when.day is not None
    start = date(when.year, 1, 1) if when.year else today.replace(day=1)
    months = (start + relativedelta(months=n) for n in range(_LEAP_CYCLE_MONTHS))
    dates = [
        day
        for first in months
        if when.month in (None, first.month) and when.year in (None, first.year)
        if (day := first + relativedelta(day=when.day % 32)).day == when.day
        or when.day == -1
        if when.year or day >= today
    ]
    if not dates:
        raise WhenError(Flaw.IMPOSSIBLE)
    return dates[: 1 if when.month else 2]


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
            days = [_next(when, now, habit).weekday()]
        else:
            shift = _likely_hour(when, habit) * 60 + when.minute
            days = sorted((day + shift // 1440) % 7 for day in when.weekdays)
        parts["BYDAY"] = ",".join(f"{when.nth or ''}{weekdays[day]}" for day in days)
    elif frequency != "DAILY":
        first = _next(when, now, habit)
        day = when.day or first.day
        parts |= {"BYMONTH": first.month} if frequency == "YEARLY" else {}
        # A month with no 31st has it on its last day.
        ends = ",".join(map(str, range(_SHORTEST_MONTH_DAYS, day + 1)))
        parts |= {"BYMONTHDAY": ends, "BYSETPOS": -1} if ends else {"BYMONTHDAY": day}
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _recurring(when: When, rule: str, now: datetime, habit: Habit) -> Moment:
    if when.is_before or (when.in_seconds is not None and when.hour is not None):
        raise WhenError(Flaw.TWO_TIMES)
    if recurrence.is_by_the_hour(rule):
        has_start = when.hour is not None or when.span
        first = resolve(replace(when, frequency=None), now).due if has_start else now
        start = recurrence.naive(rule, first).replace(microsecond=0)
    else:
        dated = replace(when, weekdays=frozenset(), day=when.month and when.day)
        day = next(_days(dated, now.date())) if when.weeks is None else now.date()
        day = max(day, _monday(day) + timedelta(weeks=when.weeks or 0))
        if day < now.date():
            raise WhenError(Flaw.PAST)
        start = _at(day, _likely_hour(when, habit), when).replace(tzinfo=None)
        # "Every other Friday" counts from the first Friday, whichever week that is in.
        each = ";".join(p for p in rule.split(";") if not p.startswith("INTERVAL"))
        start = _first_after(each, start, now)[0]
    anchor, due = _first_after(rule, start, now)
    return Moment(due, rule=rule, anchor=anchor)


def _first_after(
    rule: str, start: datetime, now: datetime
) -> tuple[datetime, datetime]:
    return next(one for one in recurrence.occurrences(rule, start) if one[1] > now)
