"""Items and times, put into words."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from dateutil.rrule import weekdays
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...home.readings import clock, day
from ...people.asker import household
from ...reminders.item import Item, Kind, Status
from ...reminders.moments import from_moment
from ..language import Language

_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_EVERY = {
    "MINUTELY": "minute",
    "HOURLY": "hour",
    "DAILY": "day",
    "WEEKLY": "week",
    "MONTHLY": "month",
    "YEARLY": "year",
}
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_DAY_NAMES = dict(zip(map(str, weekdays), _DAYS, strict=True))
_DAY_SETS = {"MO,TU,WE,TH,FR": "weekday", ",".join(_DAY_NAMES): "day"}
_PLAIN_RULES = ("FREQ=DAILY;INTERVAL=1;", "FREQ=WEEKLY;INTERVAL=1;")
_NTH = {"1": "first", "2": "second", "3": "third", "4": "fourth", "-1": "last"}


def duration(span: timedelta, *, as_adjective: bool = False) -> str:
    """Return "1 hour 30 minutes", or the "5 minute" of a timer."""
    left, parts = round(span.total_seconds()), []
    for unit, seconds in _UNITS.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(f"{count} {unit}{'' if count == 1 or as_adjective else 's'}")
    return " ".join(parts) or "0 seconds"


@dataclass(frozen=True)
class Phrases:
    """The household's own words go in as they were said."""

    hass: HomeAssistant
    language: Language

    def moment(self, due: datetime) -> str:
        """Return "tomorrow at 7 AM"."""
        local, now = dt_util.as_local(due), dt_util.now()
        # To a household, midnight ends a day.
        is_midnight = clock(due) == "midnight"
        local -= timedelta(minutes=is_midnight)
        ahead = (local.date() - now.date()).days
        named = {
            -1: "yesterday",
            0: "tonight" if is_midnight else "today",
            1: "tomorrow",
        }
        year = f", {local.year}," if local.year != now.year and abs(ahead) > 300 else ""
        on = f"{local:%A}" if 0 < ahead < 7 else f"{day(local)}{year}"
        return f"{named.get(ahead) or f'on {on}'} at {clock(due)}"

    def when(self, item: Item) -> str:
        """Return when an item is due, or how it recurs."""
        if not item.due:
            return self.language.wordings("when_held")[0]
        if not item.rule:
            return self.moment(item.due)
        rule = dict(part.split("=") for part in item.rule.split(";"))
        unit, interval = _EVERY[rule["FREQ"]], int(rule["INTERVAL"])
        every = f"every {unit}" if interval == 1 else f"every {interval} {unit}s"
        if unit == "week":
            days = [_DAY_NAMES[one] for one in rule["BYDAY"].split(",")]
            listed = _DAY_SETS.get(rule["BYDAY"]) or self.language.listed(days, most=7)
            every = f"every {listed}" if interval == 1 else f"{every} on {listed}"
        elif by_day := rule.get("BYDAY"):
            every = f"on the {_NTH[by_day[:-2]]} {_DAY_NAMES[by_day[-2:]]} {every}"
        if interval == 1 and unit in ("day", "week"):
            assert item.anchor
            return f"{every} at {clock(item.anchor)}"
        return f"{every}, starting {self.moment(item.due)}"

    def name(self, item: Item) -> str:
        """Return what an item is called, after "the"."""
        if item.kind is Kind.TIMER:
            length = duration(item.length or timedelta(), as_adjective=True)
            return f"{item.text or length} timer"
        if item.kind is Kind.ALARM:
            when = self.when(item).removeprefix("on ")
            return f"{item.text} alarm for {when}".lstrip()
        whom = f" for {name}" if (name := self.first_name(item.person)) else ""
        if item.kind is Kind.MESSAGE:
            return f"message{whom} {self.when(item)}"
        return f"{item.kind}{whom} {self.when(item)}, {item.text}"

    def apart(self, number: int, item: Item, now: datetime) -> str:
        """Return what tells one of a few items from others of its name."""
        wording = self.language.wordings("item_apart")[0]
        return wording.format(nth=_NTH[str(number)], left=duration(item.left_at(now)))

    def status(self, item: Item, now: datetime) -> str:
        """Return one item as an entry in a list that is read out."""
        line, name = self.language.line, self.name(item)
        if item.kind is not Kind.TIMER:
            said = _ended(line("item", name=name))
            if item.due and _has_skipped(item, now):
                return f"{said} {line('next_due', when=self.moment(item.due))}"
            return said
        if item.status is Status.DUE:
            return line("timer_up", name=name)
        left = item.left_at(now)
        # Nobody wants the seconds of an hour.
        if left > timedelta(hours=1):
            left = timedelta(minutes=round(left.total_seconds() / 60))
        key = "timer_is_paused" if item.status is Status.PAUSED else "timer_left"
        return line(key, name=name, left=duration(left))

    def notice(self, item: Item, *, is_late: bool) -> str:
        """Return what is said when an item is due."""
        line = self.language.line
        whom, sender = self.first_name(item.person), self.first_name(item.sender)
        text = _ended(item.text)
        match item.kind:
            case Kind.TIMER:
                said = line("timer_up", name=self.name(item))
            case Kind.ALARM:
                assert item.due
                said = line("alarm_due", time=clock(item.due), name=item.text).replace(
                    "  ", " "
                )
            case Kind.REMINDER:
                said = line(
                    "reminder_due_for" if whom else "reminder_due", name=whom, text=text
                )
            case Kind.MESSAGE:
                key = "message_due" if sender else "message_due_unsigned"
                said = line(key, name=whom or "someone", sender=sender, text=text)
            case Kind.ANNOUNCEMENT if item.chat and sender:
                said = line("announcement_due_from", sender=sender, text=text)
            case _:
                said = text
        if is_late and item.due:
            return f"{line('late', when=self.moment(item.due).removeprefix('today '))} {said}"
        return said

    def missed(self, item: Item) -> str:
        """Return an item that nobody acknowledged, with when it was due."""
        when = self.moment(item.due or item.created).removeprefix("today ")
        said = self.notice(item, is_late=False)
        return self.language.line("missed_item", when=when, text=said)

    def snoozed(self, item: Item) -> str:
        """Return when a snoozed item comes back."""
        assert item.due
        return self.language.line("snoozed", time=clock(item.due))

    def noted(self) -> str:
        """Return the answer to "got it"."""
        return self.language.line("noted")

    def first_name(self, person_id: str | None) -> str:
        """Return what a person is called, if they are still of the household."""
        person = household(self.hass).get(person_id or "") if person_id else None
        return person.first_name if person else ""


def _has_skipped(item: Item, now: datetime) -> bool:
    """Whether a daily or weekly repeat would have been due sooner, by its rule."""
    if not (item.rule and item.due and f"{item.rule};".startswith(_PLAIN_RULES)):
        return False
    earlier = dt_util.as_local(item.due) - timedelta(weeks=1)
    return from_moment(item.rule, earlier, now).due < item.due


def _ended(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
