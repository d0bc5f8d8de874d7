"""The days that a question about the calendar or the weather names."""

from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ..home.naming import words
from ..home.readings import day
from ..reminders.when import WhenError, days_of, monday_of
from .agenda.sentence import Sentence
from .matching import Match
from .spoken_time import Times, when_of

MOST_DAYS = 366


def days_in(found: Match, times: Times) -> tuple[date, int] | None:
    """Return the first day that a question is about, and how many it is about."""
    now = dt_util.now()
    today, monday = now.date(), monday_of(now.date())
    if stretch := found.slot("stretch"):
        start, end = (monday + timedelta(days=int(n)) for n in stretch.split("-"))
        return max(start, today), (end - max(start, today)).days
    sentence = Sentence.of(found.slot("days") or "", times)
    if {*map(sentence.word, sentence.outside(sentence.pieces))} - {"for", "on"}:
        return None
    try:
        when = when_of(sentence.pieces)
        if when.frequency or when.hour is not None or when.is_vague:
            return None
        last = next(days_of(when, now))
    except WhenError:
        return None
    # "In two days" is that day, and "the next two days" reaches to it.
    is_ahead = when.in_days or when.in_months
    if is_ahead and not {"for", "next", "within"}.isdisjoint(words(sentence.text)):
        return today, min((last - today).days + 1, MOST_DAYS)
    # In the small hours, "tomorrow" may be either day.
    return last, 2 if when.is_doubtful_at(now) else 1


def day_name(one: date) -> str:
    """Return "tomorrow", or "on Friday, March 12"."""
    ahead = (one - dt_util.now().date()).days
    near = {0: "today", 1: "tomorrow"}
    return near.get(ahead) or f"on {day(dt_util.start_of_local_day(one))}"
