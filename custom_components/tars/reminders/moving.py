"""Times as they bear on an item that is already set."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile

from homeassistant.util import dt as dt_util

from . import recurrence
from .item import Item
from .moments import recurring, resolve
from .when import (
    FURTHEST,
    Flaw,
    Habit,
    Moment,
    When,
    WhenError,
    days_of,
    hours_of,
    monday_of,
)

_LOOK_AHEAD = timedelta(days=400)
_MOST_OCCURRENCES = 3000


def moved(item: Item, when: When, now: datetime, habit: Habit) -> Moment:
    """Return where an item moves to. What was not said stays as it is."""
    if not item.due or when.in_seconds is not None:
        return resolve(when, now, habit)
    old = dt_util.as_local(item.due)
    if when.hour is None and not when.part:
        when = replace(when, hour=old.hour, minute=old.minute, part="exact")
    elif when.hour is not None and not (when.part or when.has_day):
        hour = min(hours_of(when), key=lambda one: abs(one - old.hour))
        when = replace(when, hour=hour, part="exact")
    if when.has_day or when.frequency:
        return resolve(when, now, habit)
    if item.rule and item.anchor:
        return _with_skips(item, _series_at(when, item.rule, old, now, habit), now)
    days = (old.date() - dt_util.as_local(now).date()).days
    try:
        return resolve(replace(when, days=days), now, habit)
    except WhenError:
        return resolve(when, now, habit)


def shifted(item: Item, span: timedelta, now: datetime) -> Moment:
    """Return an item's moment, so much later. One that is already due counts from now."""
    due = _later(item, span, now)
    if not now < due <= now + FURTHEST:
        raise WhenError(Flaw.PAST if due <= now else Flaw.TOO_FAR)
    if not item.rule:
        return Moment(due)
    local = dt_util.as_local(due)
    when = When(local.hour, local.minute, part="exact")
    return _with_skips(item, _series_at(when, item.rule, local, now, Habit.DAY), now)


def leaves_its_day(series: Item, span: timedelta, now: datetime) -> bool:
    """Whether a shift goes to another day, which a rule that names days cannot follow."""
    old, new = (
        dt_util.as_local(_later(series, one, now)).date() for one in (timedelta(), span)
    )
    return old != new and not recurrence.is_by_the_hour(series.rule or "")


def _later(item: Item, span: timedelta, now: datetime) -> datetime:
    """Whole days keep the time of day, across a clock change too."""
    zone = UTC if span % timedelta(days=1) else dt_util.get_default_time_zone()
    start = max(item.due or now, now).astimezone(zone)
    return (start + min(max(span, -FURTHEST), 2 * FURTHEST)).astimezone(UTC)


def _series_at(
    when: When, rule: str, due: datetime, now: datetime, habit: Habit
) -> Moment:
    """One that leaves out days or weeks counts on from the day that it is next due."""
    now = dt_util.as_local(now)
    if "INTERVAL=1" not in rule.split(";"):
        when = replace(when, days=max((due.date() - now.date()).days, 0))
    return recurring(when, rule, now, habit)


def _with_skips(series: Item, moment: Moment, now: datetime) -> Moment:
    """The days that a series leaves out stay out when its time of day changes."""
    rule, old = series.rule, series.anchor
    if not (rule and old and moment.anchor) or recurrence.is_by_the_hour(rule):
        return moment
    later = [datetime.fromisoformat(one).date() for one in series.skips]
    start = moment.anchor
    # Those before its next one are no longer listed.
    if datetime.combine(start.date(), old.time()) > recurrence.naive(rule, now):
        start = max(start, datetime.combine(old.date(), start.time()))
    skips = tuple(datetime.combine(day, start.time()).isoformat() for day in later)
    anchor, due = next(recurrence.coming(replace(series, anchor=start, skips=skips)))
    return replace(moment, due=due, anchor=anchor, skips=skips)


def times_in(item: Item, when: When, now: datetime) -> list[datetime]:
    """Return when an item is due within what was said: in that week, or on the first such day."""
    if len(each := when.each_day()) > 1:
        return sorted(due for one in each for due in times_in(item, one, now))
    dues = [item.due] if item.due else []
    if item.rule:
        own = (due for _, due in recurrence.coming(item))
        near = takewhile((now + _LOOK_AHEAD).__gt__, own)
        dues = list(islice(near, _MOST_OCCURRENCES if when.has_day else 1))
    now = dt_util.as_local(now)
    locals_ = [local for local in map(dt_util.as_local, dues) if _is_at(when, local)]
    if when.weeks is not None and not when.weekdays:
        monday = monday_of(now.date()) + timedelta(weeks=when.weeks)
        return [one for one in locals_ if monday_of(one.date()) == monday]
    if not when.has_day:
        return locals_
    for day in islice(days_of(when, now), 2 if when.weekdays else 1):
        if found := [one for one in locals_ if one.date() == day]:
            return found
    return []


def _is_at(when: When, local: datetime) -> bool:
    if when.hour is None:
        return not when.part or (local.hour < 12) == (when.part in ("am", "morning"))
    minutes = {(60 * hour + when.minute) % 1440 for hour in hours_of(when)}
    return 60 * local.hour + local.minute in minutes
