"""Requests like "send me that recipe": what is meant, writing it out, and saying where it went."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ..delivery.letter import Letter
from ..home.errands import to_do
from ..home.naming import stems, words
from ..journal.trace import Trace
from ..people.asker import Person, household
from ..providers.errors import ServiceError
from ..reminders.item import Item, Kind, Status
from .domains import Domains
from .language import Language
from .matching import Match
from .orders import is_for_later
from .quick_answer import Parcel, Quick
from .recall import Recall
from .request import Answer, Cue, Request
from .thinking import Thinking

_ARRIVAL_S = 3
_MOST_NAMED = 20
_ONESELF: tuple[list[str], ...] = ([], ["me"], ["my"], ["myself"])
_PHONES = ("phone", "mobile", "telegram", "chat", "on")
_POINTERS = ("that", "this", "it", "those", "these", "them")


@dataclass(frozen=True)
class Sending:
    """Whatever is sent is also kept as an item, so it is never only on a phone."""

    hass: HomeAssistant
    domains: Domains
    thinking: Thinking
    language: Language

    def find(
        self, talk: Iterable[Match], request: Request, recall: Recall
    ) -> Quick | None:
        """Return the answer to a request for something in writing. Changes nothing."""
        for found in talk:
            if found.intent != "Send" or is_for_later(
                request.text, self.language.words
            ):
                continue
            whom = [
                one for one in words(found.slot("whom") or "") if one not in _PHONES
            ]
            person = request.asker.person if whom in _ONESELF else self._named(whom)
            if person:
                what = " ".join(filter(None, map(found.slot, ("pointer", "what"))))
                return self._what(person, what, request, recall)
            if whom in _ONESELF:
                return Quick((self.language.line("send_to_whom"),))
        return None

    async def send(self, parcel: Parcel, request: Request, trace: Trace) -> Answer:
        """Yield where it went. Writing takes a while, so it goes on if the turn is cut short."""
        yield Cue.WORKING
        sending = self.hass.async_create_background_task(
            self._send(parcel, request, trace), "tars letter"
        )
        yield await asyncio.shield(sending)

    def _named(self, whom: list[str]) -> Person | None:
        whom = [word.removesuffix("'s") for word in whom]
        fitting = [
            person
            for person in household(self.hass).values()
            if whom in (words(person.name), words(person.first_name))
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _what(
        self, person: Person, what: str, request: Request, recall: Recall
    ) -> Quick:
        catalog, line = self.domains.house.catalog, self.language.line
        is_pointed_at = words(what)[:1] in ([one] for one in _POINTERS)
        named = [
            thing.entity_id
            for thing in catalog.search(what, None, _MOST_NAMED, request.asker.may_see)
            if thing.domain == "todo"
            and any(name <= stems(what) for name in thing.name_stems)
        ]
        states = map(catalog.state, named or (recall.subjects if is_pointed_at else ()))
        if lists := [state for state in states if state and state.domain == "todo"]:
            if not (entries := to_do(self.hass, lists[0].entity_id)):
                return Quick((line("list_is_empty", name=lists[0].name),))
            return Quick(parcel=Parcel(person, "\n- ".join([lists[0].name, *entries])))
        if is_pointed_at and not request.last_said:
            return Quick((line("nothing_said"),))
        # What TARS read from the house or the agenda is not for a model to enlarge on.
        is_own = is_pointed_at and (recall.subjects or recall.items)
        if self.thinking.services.writers and not is_own:
            return Quick(parcel=Parcel(person))
        if is_pointed_at:
            return Quick(parcel=Parcel(person, request.last_said))
        return Quick((line("no_model"),))

    async def _send(self, parcel: Parcel, request: Request, trace: Trace) -> str:
        line, reminders, post = (
            self.language.line,
            self.domains.reminders,
            self.domains.post,
        )
        try:
            text = parcel.text or await self.thinking.write_out(request, trace)
        except ServiceError as err:
            trace.fail(f"model: {err}")
            return line("not_sent")
        person, sender = parcel.person, request.asker.person
        if request.is_chat and person == sender:
            return text
        now = reminders.now()
        item = Item(
            Kind.LETTER,
            text,
            now,
            status=Status.DONE,
            person=person.id,
            sender=request.asker.person_id,
            ended=now,
        )
        await reminders.store.save(item)
        whose = "your" if person == sender else f"{person.first_name}'s"
        if not (way := post.way_to(person.id)):
            return line("sent_nowhere", whose=whose)
        if sender and sender != person:
            text = line("letter_from", name=sender.first_name, text=text)
        post.send(Letter(item.id, person.id, text))
        await post.shelf.flush()
        has_gone = await post.arrives(item.id, _ARRIVAL_S)
        return line(f"sent_{way}" if has_gone else "sent_later", whose=whose)
