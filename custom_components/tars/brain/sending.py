"""Requests like "send me that recipe": what is meant, writing it out, and saying where it went."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from homeassistant.core import HomeAssistant, State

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
_POINTERS = ("that", "this", "those", "these", "it", "them")
_LONGEST_NAME_WORDS = 4
_OF_AGENDA = ("alarm", "message", "notification", "reminder", "timer")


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
        """Return the answer to a request to send a list, or what was just said."""
        line = self.language.line
        for person, what in self._readings(talk, request):
            lists = self._lists(what, request, recall)
            if not (lists or self._points_back(what)):
                continue
            if not person:
                return Quick((line("send_to_whom"),))
            if lists:
                return self._list(person, lists[0])
            if not request.last_said:
                return Quick((line("nothing_said"),))
            # A model does not enlarge on what TARS read from the house, nor on what
            # someone passes on to another just as they saw or heard it.
            is_passed_on = person != request.asker.person and (
                request.is_chat or len(what) == 1
            )
            is_as_said = recall.subjects or recall.items or is_passed_on
            is_written = self.thinking.services.writers and not is_as_said
            return Quick(parcel=Parcel(person, "" if is_written else request.last_said))
        return None

    def find_new(self, talk: Iterable[Match], request: Request) -> Quick | None:
        """Return the answer to a request for something that has yet to be written, for oneself."""
        for person, what in self._readings(talk, request):
            # The model that writes cannot see the agenda.
            is_of_agenda = any(word.removesuffix("s") in _OF_AGENDA for word in what)
            if (
                person == request.asker.person
                and self.thinking.services.writers
                and not is_of_agenda
            ):
                return (
                    Quick(parcel=Parcel(person))
                    if person
                    else Quick((self.language.line("send_to_whom"),))
                )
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

    def _readings(
        self, talk: Iterable[Match], request: Request
    ) -> Iterator[tuple[Person | None, list[str]]]:
        """Yield to whom and what. No person is "me", from somebody unknown."""
        for found in talk:
            if found.intent == "Send" and not is_for_later(
                request.text, self.language.words
            ):
                whom = [
                    one for one in words(found.slot("whom") or "") if one not in _PHONES
                ]
                what = words(
                    " ".join(filter(None, map(found.slot, ("pointer", "what"))))
                )
                if whom in _ONESELF:
                    yield request.asker.person, what
                elif person := self._named(whom):
                    yield person, what

    def _points_back(self, what: list[str]) -> bool:
        """The "that" of "text Sam that I'm late" does not."""
        if len(what) == 1:
            return what[0] in _POINTERS
        is_short = 1 < len(what) <= _LONGEST_NAME_WORDS and what[0] in (
            *_POINTERS[:-2],
            "the",
        )
        lists = self.language.words
        is_clause = any(
            "'" in word or word in lists.question | lists.third_party
            for word in what[1:]
        )
        return (
            is_short and what[-1].removesuffix("s") in lists.documents and not is_clause
        )

    def _lists(self, what: list[str], request: Request, recall: Recall) -> list[State]:
        catalog, text = self.domains.house.catalog, " ".join(what)
        named = [
            thing.entity_id
            for thing in catalog.search(text, None, _MOST_NAMED, request.asker.may_see)
            if stems(text) - {"that", "this"} in thing.name_stems
        ]
        ids = named or (recall.subjects if self._points_back(what) else ())
        return [one for one in map(catalog.state, ids) if one and one.domain == "todo"]

    def _list(self, person: Person, state: State) -> Quick:
        if not (entries := to_do(self.hass, state.entity_id)):
            return Quick((self.language.line("list_is_empty", name=state.name),))
        return Quick(parcel=Parcel(person, "\n- ".join([state.name, *entries])))

    async def _send(self, parcel: Parcel, request: Request, trace: Trace) -> str:
        line, reminders, post = (
            self.language.line,
            self.domains.reminders,
            self.domains.post,
        )
        person, sender = parcel.person, request.asker.person
        if person != sender:
            request = replace(request, history=request.history[-2:])
        try:
            text = parcel.text or await self.thinking.write_out(request, trace)
        except ServiceError as err:
            trace.fail(f"model: {err}")
            return line("not_sent")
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
