"""The occurrences of a rule, in local time."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from itertools import takewhile

from dateutil.rrule import rrulestr
from homeassistant.util import dt as dt_util

from .item import Item


def is_by_the_hour(rule: str) -> bool:
    """Whether it counts time that passes, which a clock change does not alter."""
    return rule.startswith(("FREQ=HOURLY", "FREQ=MINUTELY"))


def naive(rule: str, moment: datetime) -> datetime:
    """Return a moment as a rule's anchor."""
    return moment.astimezone(_zone(rule)).replace(tzinfo=None)


def occurrences(rule: str, anchor: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Yield each one's anchor and moment. A time that a clock change skips comes an hour on."""
    zone = _zone(rule)
    for local in rrulestr(rule, dtstart=anchor):
        yield local, local.replace(tzinfo=zone).astimezone(UTC)


def coming(series: Item) -> Iterator[tuple[datetime, datetime]]:
    """Yield a series' occurrences from its next on, less those that are skipped."""
    assert series.rule
    assert series.anchor
    for anchor, due in occurrences(series.rule, series.anchor):
        if anchor.isoformat() not in series.skips:
            yield anchor, due


def without(series: Item, dues: Collection[datetime]) -> Item:
    """Return a series that leaves out some of its occurrences."""
    stamps = {due.timestamp() for due in dues}
    near = takewhile(lambda one: one[1].timestamp() <= max(stamps), coming(series))
    skips = [anchor.isoformat() for anchor, due in near if due.timestamp() in stamps]
    series = replace(series, skips=(*series.skips, *skips))
    return _aimed(series, *next(coming(series)))


def advanced(series: Item, now: datetime) -> tuple[datetime | None, Item]:
    """Return a series' last occurrence up to now, if any, and the series aimed at the next."""
    last = None
    for anchor, due in coming(series):
        if due > now:
            return last, _aimed(series, anchor, due)
        last = due
    raise AssertionError("TARS's rules never end")


def rewound(series: Item, now: datetime) -> Item:
    """Return a series that a wrong clock has carried ahead, aimed at its next from now."""
    assert series.rule
    assert series.anchor
    start = datetime.combine(naive(series.rule, now).date(), series.anchor.time())
    return advanced(replace(series, anchor=start), now)[1]


def _aimed(series: Item, anchor: datetime, due: datetime) -> Item:
    skips = tuple(one for one in series.skips if one > anchor.isoformat())
    return replace(series, anchor=anchor, due=due, skips=skips)


def _zone(rule: str) -> tzinfo:
    return UTC if is_by_the_hour(rule) else dt_util.get_default_time_zone()
