"""The actions on timers, alarms, reminders and messages."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..brain.agenda.sentence import Sentence
from ..brain.spoken_time import when_of
from ..errors import failed, invalid, sayable
from ..item_data import described
from ..people.asker import Asker, household
from ..reminders.item import MAX_TEXT_CHARS, How, Item, Kind, Status
from ..reminders.moments import at_moment, counted_down, from_moment, resolve
from ..reminders.reminders import SNOOZE, By
from ..reminders.when import Habit, Moment, When
from ..runtime import Runtime
from .calling import CASELESS, Action, caller, person_in, places_in

_CAN_BE_ADDED = (Kind.REMINDER, Kind.TIMER, Kind.ALARM, Kind.MESSAGE)
_NEVER = "never"
_WORDS = probatio.All(cv.string, probatio.Length(max=MAX_TEXT_CHARS))
_ID = probatio.All(cv.string, str.strip, str.upper)
_TIME = {
    probatio.Exclusive("due", "time"): cv.datetime,
    probatio.Exclusive("delay", "time"): cv.time_period,
    probatio.Exclusive("when", "time"): _WORDS,
    probatio.Optional("repeat"): _WORDS,
}


async def add_reminder(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Set an item, and return it once it is on disk."""
    reminders, asker = runtime.reminders, await caller(runtime, call)
    kind, text = Kind(call.data["kind"]), call.data["text"].strip()
    if kind is Kind.MESSAGE and "person" not in call.data:
        raise invalid("person_needed")
    moment = _moment(runtime, call, kind)
    item = Item(
        kind,
        sayable(text) if text or not kind.rings else "",
        reminders.now(),
        places=places_in(call, asker),
        person=person_in(call).id if "person" in call.data else None,
        is_urgent=call.data["urgent"],
    )
    if asker.person and item.person:
        item = replace(item, sender=asker.person.id)
    if not moment:
        item = await reminders.hold(item)
    else:
        item = await reminders.schedule(
            _with_length(item, moment, item.created), moment
        )
    return described(call.hass, item, household(call.hass))


async def list_reminders(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Return items in the order in which they are due: by default, those open or missed."""
    asker, people = await caller(runtime, call), household(call.hass)
    statuses = call.data.get("status") or [
        one for one in Status if one.is_open or one is Status.MISSED
    ]
    items = [
        item
        for item in _visible(runtime, asker)
        if item.status in statuses and item.kind in call.data.get("kind", Kind)
    ]
    items.sort(key=lambda item: (item.due is None, item.due or item.created))
    return {"reminders": [described(call.hass, item, people) for item in items]}


async def cancel_reminder(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Cancel an item and, if it recurs, all that are to come."""
    asker = await caller(runtime, call)
    item = _named(runtime, call, asker)[0]
    if not (item.status.is_open or item.status is Status.MISSED):
        raise invalid("item_over", item.status)
    await runtime.reminders.cancel([item], _by(asker))
    return {"ids": [item.id]}


async def acknowledge(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Acknowledge an item that is due or missed or, with none named, all that are sounding."""
    asker = await caller(runtime, call)
    if "id" not in call.data:
        items = runtime.reminders.awaiting(None)
    else:
        named = _named(runtime, call, asker)
        items = [one for one in named if one.status in (Status.DUE, Status.MISSED)]
        if not items and all(one.status is not Status.ACKNOWLEDGED for one in named):
            raise invalid("item_not_due", named[0].status)
    runtime.reminders.acknowledge(items, _by(asker))
    await runtime.reminders.store.flush()
    return {"ids": [item.id for item in items]}


async def edit_reminder(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Change what is given of an item, and return it."""
    reminders, data = runtime.reminders, call.data
    item = _named(runtime, call, await caller(runtime, call))[0]
    if not item.status.is_open:
        raise invalid("item_over", item.status)
    if "paused" in data and item.kind is not Kind.TIMER:
        raise invalid("only_timers")
    if "text" in data:
        if item.kind is Kind.COMMAND:
            raise invalid("command_text")
        has_none = item.kind.rings and not data["text"].strip()
        item = replace(item, text="" if has_none else sayable(data["text"]))
    keeps_time = item.status is Status.SCHEDULED and item.kind is not Kind.TIMER
    if data.keys() & {"due", "delay", "when", "repeat"} and (
        moment := _moment(runtime, call, item.kind, item.due if keeps_time else None)
    ):
        if item.rule and not moment.rule and "repeat" not in data:
            moment = from_moment(item.rule, moment.due, reminders.now())
        item = _with_length(item, moment, reminders.now())
        item = await reminders.schedule(item, moment)
        if data.get("paused"):
            await reminders.pause(item)
    elif data.get("paused") and item.status is Status.SCHEDULED:
        await reminders.pause(item)
    elif data.get("paused") is False and item.left:
        await reminders.set_left(item, item.left, run=True)
    else:
        await reminders.store.save(item)
    return described(call.hass, reminders.store.items[item.id], household(call.hass))


async def snooze(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Have an item that is due or missed come again after a while."""
    named = _named(runtime, call, await caller(runtime, call))
    items = [
        item
        for item in named
        if item.status in (Status.DUE, Status.MISSED) and item.kind is not Kind.COMMAND
    ]
    if not items:
        raise invalid("item_not_due", named[0].status)
    item = await runtime.reminders.snooze(items[-1], call.data["delay"])
    return described(call.hass, item, household(call.hass))


def _with_length(item: Item, moment: Moment, now: datetime) -> Item:
    if item.kind is not Kind.TIMER:
        return item
    if moment.rule:
        raise invalid("timer_repeats")
    return replace(item, length=moment.countdown or moment.due - now, longest=None)


def _moment(
    runtime: Runtime, call: ServiceCall, kind: Kind, due: datetime | None = None
) -> Moment | None:
    """A repeat that is given no time of day starts at `due`."""
    now, data = runtime.reminders.now(), call.data
    repeat = (
        ""
        if data.get("repeat", "").strip().lower() == _NEVER
        else data.get("repeat", "")
    )
    words = f"{data.get('when', '')} {repeat}".strip()
    sentence = Sentence.of(words, runtime.faculties.language.times)
    if sentence.outside(sentence.pieces) or (words.strip() and not sentence.pieces):
        raise invalid("time_not_understood", words)
    when = when_of(sentence.pieces)
    if when.days and when.days > 0:
        # An automation's "tomorrow" is the calendar's, at any hour.
        when = replace(when, days=None, in_days=when.days)
    if repeat and not when.frequency:
        raise invalid("time_not_understood", repeat)
    if "due" in data:
        zone = dt_util.get_default_time_zone()
        return at_moment(
            data["due"].replace(tzinfo=data["due"].tzinfo or zone), when, now
        )
    if "delay" in data:
        moment = counted_down(data["delay"], now)
        return at_moment(moment.due, when, now) if when.frequency else moment
    if due and "when" not in data and when.hour is None:
        return at_moment(due, when, now)
    if kind is Kind.MESSAGE and when == When():
        return None
    if kind is Kind.TIMER and when.duration:
        return counted_down(when.duration, now)
    return resolve(when, now, Habit.ALARM if kind is Kind.ALARM else Habit.DAY)


def _visible(runtime: Runtime, asker: Asker) -> list[Item]:
    if not runtime.reminders.store.is_loaded:
        raise failed("not_read")
    items = runtime.reminders.store.items.values()
    return [item for item in items if not asker.user or item.is_visible_to(asker)]


def _named(runtime: Runtime, call: ServiceCall, asker: Asker) -> list[Item]:
    """Return the item with a call's id, and then its occurrences."""
    wanted = call.data["id"]
    items = [one for one in _visible(runtime, asker) if wanted in (one.id, one.series)]
    if not any(item.id == wanted for item in items):
        raise invalid("unknown_item", wanted[:40])
    return sorted(items, key=lambda item: item.id != wanted)


def _by(asker: Asker) -> By:
    return By(How.ACTION, asker.person_id)


ACTIONS: dict[Action, probatio.Schema] = {
    add_reminder: probatio.Schema(
        {
            **cv.TARGET_FIELDS,
            probatio.Optional("text", default=""): cv.string,
            probatio.Optional("kind", default=Kind.REMINDER.value): probatio.All(
                CASELESS, probatio.In([kind.value for kind in _CAN_BE_ADDED])
            ),
            **_TIME,
            probatio.Optional("person"): cv.entity_domain("person"),
            probatio.Optional("urgent", default=False): cv.boolean,
        }
    ),
    list_reminders: probatio.Schema(
        {
            probatio.Optional(name): probatio.All(
                cv.ensure_list,
                [probatio.All(CASELESS, probatio.In([v.value for v in values]))],
            )
            for name, values in (("kind", Kind), ("status", Status))
        }
    ),
    cancel_reminder: probatio.Schema({probatio.Required("id"): _ID}),
    edit_reminder: probatio.Schema(
        {
            probatio.Required("id"): _ID,
            probatio.Optional("text"): cv.string,
            probatio.Optional("paused"): cv.boolean,
            **_TIME,
        }
    ),
    snooze: probatio.Schema(
        {
            probatio.Required("id"): _ID,
            probatio.Optional("delay", default=SNOOZE): cv.time_period,
        }
    ),
    acknowledge: probatio.Schema({probatio.Optional("id"): _ID}),
}
