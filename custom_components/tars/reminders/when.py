"""What was said about a time, and the days and hours that it may mean."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import Enum, StrEnum, auto
from itertools import count, islice

from dateutil.relativedelta import relativedelta
from homeassistant.util import dt as dt_util

FURTHEST = timedelta(days=3653)
_NIGHT_ENDS = 4
_SOON = timedelta(hours=3)
_LEAP_CYCLE_MONTHS = 100


class Flaw(StrEnum):
    """Why words give no moment. Each is the key of a line."""

    NO_TIME = auto()
    TWO_TIMES = auto()
    PAST = auto()
    IMPOSSIBLE = auto()
    TOO_FAR = auto()
    TOO_OFTEN = auto()
    ENDLESS = auto()
    WHICH_DAY = auto()
    NO_DAY = auto()
    UNFOLLOWED = auto()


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
    is_length: bool = False
    """Whether the duration came after "for"."""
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

    def is_doubtful_at(self, now: datetime) -> bool:
        """Whether it says "tomorrow" in the small hours, when that may have yet to begin."""
        return bool(self.days) and not self.weekdays and now.hour < _NIGHT_ENDS

    def each_day(self) -> list[When]:
        """Return "Thursday and Friday" as a time for each."""
        if self.frequency or len(self.weekdays) < 2:
            return [self]
        return [replace(self, weekdays=frozenset([d])) for d in sorted(self.weekdays)]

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
    skips: tuple[str, ...] = ()


def hours_of(when: When) -> list[int]:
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


def likely_hour(when: When, habit: Habit) -> int:
    """Return the hour that is meant on a day that is named."""
    return min(hours_of(when), key=lambda hour: hour not in habit.value)


def at_hour(day: date, hour: int, when: When) -> datetime:
    """Return a local time on a day."""
    offset = timedelta(hours=hour, minutes=when.minute, seconds=when.second)
    return datetime.combine(day, time(), dt_util.get_default_time_zone()) + offset


def next_of(when: When, now: datetime, habit: Habit) -> datetime:
    """Return the next sensible moment of those that may be meant."""
    hours, today = hours_of(when), now.date()
    # Just after midnight, "tonight at one" is an hour away.
    if when.days == 0 and hours[0] >= 24 and now.hour <= _NIGHT_ENDS:
        hours = [hours[0] - 24, *hours]
    if when.has_day and when.days != 0:
        hours = [likely_hour(when, habit)]
    days = days_of(when, now) if when.has_day else _around(today)
    ahead = [
        moment
        for day in islice(days, 4)
        for hour in hours
        if (moment := at_hour(day, hour, when)).timestamp() > now.timestamp()
    ]
    if not ahead:
        raise WhenError(Flaw.PAST)
    if len(hours_of(when)) == 1 or when.has_day:
        return ahead[0]
    sensible = {Habit.DAY: range(6, 24), Habit.ALARM: range(4, 24)}.get(
        habit, habit.value
    )
    return next(one for one in ahead if one.hour in sensible or one - now <= _SOON)


def monday_of(day: date) -> date:
    """Return the start of a day's week."""
    return day - timedelta(days=day.weekday())


def days_of(when: When, now: datetime) -> Iterator[date]:
    """Yield the days that may be meant, in order: at least one, or raise WhenError."""
    if len(when.weekdays) > 1:
        raise WhenError(Flaw.TWO_TIMES)
    if (when.in_days or 0) > FURTHEST.days or (
        when.in_months or 0
    ) * 30 > FURTHEST.days:
        raise WhenError(Flaw.TOO_FAR)
    later = relativedelta(days=int(when.in_days or 0), months=when.in_months or 0)
    weekday, today = min(when.weekdays, default=None), now.date()
    if when.day is not None:
        days = _dates(when, today)
    elif when.days is not None or (weekday is None and when.weeks is None):
        days = [today + timedelta(days=when.days or 0)]
        if when.is_doubtful_at(now) or (
            when.days
            and weekday == (days[0].weekday() - 1) % 7
            and now.hour < _NIGHT_ENDS
        ):
            days.insert(0, days[0] - timedelta(days=1))
    elif weekday is None:
        raise WhenError(Flaw.NO_TIME)
    elif when.weeks is not None:
        days = [monday_of(today) + timedelta(weeks=when.weeks, days=weekday)]
    else:
        first = today + relativedelta(weekday=weekday)
        days = [first, first + timedelta(weeks=1)]
    if weekday not in (None, days[0].weekday()):
        raise WhenError(Flaw.TWO_TIMES)
    if when.days is not None and today + timedelta(days=when.days) not in days:
        raise WhenError(Flaw.TWO_TIMES)
    return (day + later for day in days)


def _around(today: date) -> Iterator[date]:
    return (today + timedelta(days=days) for days in count(-1))


def _dates(when: When, today: date) -> list[date]:
    """Today's date is today, even if its time has passed, unless only the day was said."""
    assert when.day is not None
    if when.year and when.year > (today + FURTHEST).year:
        raise WhenError(Flaw.TOO_FAR)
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
