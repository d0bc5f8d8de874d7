"""Setting what an entry asks for, and saying back what was set."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial, reduce

from homeassistant.core import HomeAssistant

from ...delivery.delivery import Delivery
from ...delivery.post import Post
from ...entity_ids import lasting_id
from ...home.commands import Command, Result, Verb
from ...home.readings import clock
from ...people.asker import Asker
from ...people.people import People
from ...reminders.item import MAX_TEXT_CHARS, Item, Kind, Status
from ...reminders.moments import counted_down, resolve
from ...reminders.reminders import Reminders
from ...reminders.when import Flaw, Moment, When, WhenError
from ..changing import Changing
from ..language import Language
from ..quick_answer import Quick
from ..recall import Recalls
from ..request import Answer, Request
from . import later
from .chores import by_whom
from .entry import Changed, Entry
from .phrases import Phrases, duration

OPPOSITE = {Verb.TURN_ON: Verb.TURN_OFF, Verb.TURN_OFF: Verb.TURN_ON}


def place_of(hass: HomeAssistant, request: Request) -> str | None:
    """Return where a request was spoken, if it was."""
    return lasting_id(hass, request.satellite_id) if request.satellite_id else None


@dataclass(frozen=True)
class Booking:
    """What is missing is asked for, and what is set is on disk before it is confirmed."""

    hass: HomeAssistant
    reminders: Reminders
    delivery: Delivery
    post: Post
    people: People
    changing: Changing
    recalls: Recalls
    language: Language
    phrases: Phrases

    def answer(self, entry: Entry, request: Request) -> Quick:
        """Return the question that an entry still needs, or the deed that sets it."""
        each = [self._answer(one, request) for one in entry.each()]
        if len(each) > 1 and any(quick.asks for quick in each):
            return Quick((self.language.line("one_at_a_time"),))
        return reduce(Quick.then, each)

    def _answer(self, entry: Entry, request: Request) -> Quick:
        line = self.language.line
        if len(entry.text) > MAX_TEXT_CHARS:
            return Quick((line("too_long"),))
        try:
            moment = self._moment(entry)
        except WhenError as err:
            if err.flaw in (Flaw.WHICH_DAY, Flaw.NO_DAY):
                undated = replace(entry, when=replace(entry.when, days=None))
                return Quick((line(err.flaw),), entry=undated)
            if err.flaw is not Flaw.NO_TIME:
                question = line(f"ask_{entry.kind}_time")
                again = replace(entry, when=When(), flaw=Flaw.NO_TIME)
                if err.flaw is Flaw.PAST:
                    again = replace(again, names_a_day=False)
                return Quick((line(err.flaw), question), entry=again)
            if not entry.lacks_subject:
                is_day_known = entry.when.has_day or entry.when.frequency
                key = "ask_hour" if is_day_known else f"ask_{entry.kind}_time"
                # "Turn on the alarm" may be about a panel.
                return Quick((line(key),), entry=entry, gives_way=entry.when == When())
            moment = None
        if entry.lacks_subject:
            question = line(f"ask_{entry.kind}_subject")
            return Quick((question,), entry=entry, gives_way=entry.when == When())
        places = self._places(entry, request)
        if places is None:
            return Quick((line("no_other_room"),))
        item = self._item(entry, moment, places, request)
        deed = partial(self._set, entry, item, moment, request)
        return Quick(deeds=(deed,), foreseen=self._said_back(entry, item, request))

    def _moment(self, entry: Entry) -> Moment | None:
        now = self.reminders.now()
        if entry.flaw:
            raise WhenError(entry.flaw)
        if entry.kind is Kind.TIMER:
            return counted_down(entry.when.duration, now)
        if entry.kind in (Kind.MESSAGE, Kind.ANNOUNCEMENT) and entry.when == When():
            return None if entry.is_held else Moment(now)
        return resolve(entry.when, now, entry.habit)

    def _places(self, entry: Entry, request: Request) -> tuple[str, ...] | None:
        """Return where it will be heard, or None if that is nowhere."""
        here, everywhere = place_of(self.hass, request), self.delivery.everywhere()
        if entry.room:
            return tuple(
                p for p in everywhere if self.delivery.room_of(p) == entry.room
            )
        if entry.kind is Kind.ANNOUNCEMENT and entry.when == When():
            return tuple(place for place in everywhere if place != here) or None
        is_for_others = entry.person and entry.person != request.asker.person
        if entry.kind in (Kind.MESSAGE, Kind.ANNOUNCEMENT) or (
            is_for_others and entry.kind is Kind.REMINDER
        ):
            return ()
        return (here,) if here else ()

    def _item(
        self,
        entry: Entry,
        moment: Moment | None,
        places: tuple[str, ...],
        request: Request,
    ) -> Item:
        sender = request.asker.person
        is_own = entry.kind is Kind.REMINDER and not entry.is_for_all
        person = entry.person or (sender if is_own else None)
        item = Item(
            entry.kind,
            entry.text,
            self.reminders.now(),
            places=places,
            person=person.id if person else None,
            sender=None if entry.is_for_all else request.asker.person_id,
            is_urgent=entry.is_urgent,
            length=moment.countdown if moment else None,
            chat=request.asker.person_id if request.is_chat else None,
        )
        return self.reminders.scheduled(item, moment) if moment else item

    async def _set(
        self, entry: Entry, item: Item, moment: Moment | None, request: Request
    ) -> Answer:
        commands = entry.commands
        if entry.is_for_a_while:
            if not (commands := self._reversed(request)):
                return
            item = replace(item, text=self._turning_back(commands))
        if commands:
            async with aclosing(self.changing.vet(commands, request)) as vetting:
                async for verdict in vetting:
                    if isinstance(verdict, Asker):
                        order = later.packed(
                            self.hass, commands, verdict, request.context
                        )
                        item = replace(item, order=order)
                    else:
                        yield verdict
            if not item.order:
                return
        if moment:
            item = await self.reminders.schedule(item, moment)
        else:
            item = await self.reminders.hold(item)
        self.recalls.note_change(request.conversation, Changed(item.id))
        if entry.is_for_a_while:
            await self._drop_earlier(item, request)
        yield self._said_back(entry, item, request)
        for caveat in self._caveats(item):
            yield caveat

    async def _drop_earlier(self, item: Item, request: Request) -> None:
        """Asked for a while twice, a device goes back after the second."""
        earlier = [
            one
            for one in self.reminders.open()
            if (one.kind, one.text, one.status)
            == (item.kind, item.text, Status.SCHEDULED)
            and one.id != item.id
            and later.effects_of(one) == later.effects_of(item)
        ]
        await self.reminders.cancel(earlier, by_whom(request))
        for one in earlier:
            self.recalls.note_change(request.conversation, Changed(one.id, one))

    def _reversed(self, request: Request) -> tuple[Command, ...]:
        """Return the opposite of what the request has just changed, and of nothing else."""
        outcomes = self.recalls.of(request.conversation).outcomes
        changed = [one for one in outcomes if one.result.is_as_asked]
        # Asked for a while, one that was on already is to go off at the end too.
        return tuple(
            replace(one.command, verb=OPPOSITE[one.command.verb])
            for one in changed
            if one.result is not Result.ALREADY or one.command.verb is Verb.TURN_ON
        )

    def _turning_back(self, commands: Sequence[Command]) -> str:
        states = filter(None, (self.hass.states.get(one.entity_id) for one in commands))
        return self.language.wordings("turn_back")[0].format(
            names=self.language.listed([state.name for state in states]),
            state=commands[0].verb.removeprefix("turn_"),
        )

    def _said_back(self, entry: Entry, item: Item, request: Request) -> str:
        line = self.language.line
        when = f"in {duration(item.length)}" if item.length else self.phrases.when(item)
        is_other = entry.person and entry.person != request.asker.person
        whom = entry.person.first_name if entry.person and is_other else "you"
        key = f"{item.kind}_set"
        if item.kind is Kind.TIMER:
            when = when.removeprefix("in ")
        elif item.kind is Kind.ALARM:
            when = self.phrases.when(item).removeprefix("on ")
        elif item.due and entry.when == When():
            key += "_now"
        if item.kind.rings and item.text:
            key += "_named"
        said = line(key, when=when, text=item.text.rstrip("."), name=whom)
        return said[:-1] if said.endswith(("!.", "?.")) else said

    def _caveats(self, item: Item) -> Sequence[str]:
        """Return whatever will keep an item from being heard as it was asked for."""
        line = self.language.line
        if item.kind is Kind.COMMAND:
            return ()
        if item.is_for_chat_alone:
            return (line("only_in_chat"),) if item.kind.rings else ()
        has_no_other_way = item.is_for_one_voice or not self.delivery.everywhere()
        if (
            has_no_other_way
            and item.person != item.sender
            and self.post.way_to(item.person)
        ):
            return (line("also_on_phone"),)
        if item.is_for_one_voice:
            is_known = item.person in self.people.voices.by_voice
            name = self.phrases.first_name(item.person)
            return () if is_known else (line("voice_unknown", name=name),)
        if not self.delivery.everywhere():
            return (line("no_speaker"),)
        assert item.due
        until = self.delivery.quiet_hours.until(item.due)
        if until and not (item.kind.rings or item.is_urgent):
            return (line("held_for_quiet", time=clock(until)),)
        return ()
