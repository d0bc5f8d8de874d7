"""Whatever is said about a time, the moment is in the future and is the one that was said."""

from datetime import UTC, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from homeassistant.util import dt as dt_util
from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.tars.brain.agenda.sentence import Sentence
from custom_components.tars.brain.language import language_of
from custom_components.tars.brain.spoken_time import when_of
from custom_components.tars.delivery.quiet_hours import QuietHours
from custom_components.tars.reminders.moments import resolve
from custom_components.tars.reminders.recurrence import occurrences
from custom_components.tars.reminders.when import Habit, WhenError

LONDON = ZoneInfo("Europe/London")
MOMENTS = st.integers(1_800_000_000, 1_860_000_000).map(
    lambda s: datetime.fromtimestamp(s, UTC)
)
PHRASES = (
    "at 7", "at 12:30", "at ten to one", "at midnight", "at 24:00", "pm", "in the morning", "at night",
    "tonight", "tomorrow", "today", "on friday", "next monday", "next week", "on the 31st", "february 29",
    "31/31", "1/2/1901", "in 2 months", "in 999999 days", "in 5 minutes", "an hour before", "every day",
    "every 0 days", "every 2 hours", "weekly", "monthly", "yearly", "every other sunday", "weekends",
    "the last friday of every month", "the end of every month", "in 200 years", "april 31", "9999-12-31",
)  # fmt: skip


@pytest.fixture(autouse=True)
def in_london(verify_cleanup):
    dt_util.set_default_time_zone(LONDON)
    yield
    dt_util.set_default_time_zone(UTC)


def moment(text, now, habit=Habit.DAY, country="GB"):
    return resolve(
        when_of(Sentence.of(text, language_of(country).times).pieces), now, habit
    )


@settings(max_examples=800)
@given(
    st.lists(st.sampled_from(PHRASES), min_size=1, max_size=4),
    MOMENTS,
    st.sampled_from(Habit),
)
def test_any_words_give_a_future_moment_or_a_reason(phrases, now, habit):
    try:
        assert moment(" ".join(phrases), now, habit).due > now
    except WhenError as err:
        reason = language_of("GB").line(err.flaw)
        assert reason.endswith((".", "?"))


@given(st.integers(2, 12), st.integers(0, 59), MOMENTS, st.sampled_from(Habit))
def test_a_bare_time_is_that_time_and_within_a_day(hour, minute, now, habit):
    due = moment(f"at {hour}:{minute:02}", now, habit).due
    local = due.astimezone(LONDON)
    assert (local.hour % 12, local.minute) == (hour % 12, minute)
    assert timedelta() < due - now <= timedelta(hours=25)


def test_a_time_that_a_clock_change_skips_or_doubles_comes_once():
    def firings(now):
        first = moment("every day at 1:30 am", now)
        own = islice(occurrences(first.rule, first.anchor), 3)
        return [f"{due.astimezone(LONDON):%d %H:%M}" for _, due in own]

    assert firings(datetime(2027, 3, 27, tzinfo=UTC)) == [
        "27 01:30",
        "28 02:30",
        "29 01:30",
    ]
    assert firings(datetime(2027, 10, 30, tzinfo=UTC)) == [
        "30 01:30",
        "31 01:30",
        "01 01:30",
    ]


def test_a_date_in_figures_is_read_as_the_country_writes_it():
    now = datetime(2027, 1, 1, tzinfo=UTC)
    months = [moment("3/4 at noon", now, country=one).due.month for one in ("GB", "US")]
    assert months == [4, 3]


def test_quiet_hours_can_span_midnight():
    quiet = QuietHours(time(22), time(7))
    ends = [
        quiet.until(datetime(2027, 1, 1, hour, tzinfo=LONDON))
        for hour in (3, 7, 21, 22)
    ]
    assert [end and f"{end:%d %H}" for end in ends] == ["01 07", None, None, "02 07"]
