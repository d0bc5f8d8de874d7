"""Answers that need no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hassil import Intents, recognize_all
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..home.naming import words
from ..home.readings import clock, day
from ..home.resolving import choose
from ..home.undo import undoing
from . import matching, orders
from .agenda.agenda import Agenda
from .briefing import Briefing
from .devices import Devices
from .diary import Diary
from .judgement import after_courtesy, is_question, verb_of
from .language import Language
from .matching import Match
from .memory import Memory
from .quick_answer import Quick
from .recall import Choice, Recall
from .request import Cue, Request
from .sending import Sending
from .tasks.foreman import Foreman
from .television import Television
from .wording import Wording

_MOST_CLAUSES = 5
_REPLAYED = 3
_LONGEST_CLAUSE_WORDS = 30


@dataclass(frozen=True)
class QuickAnswers:
    """Matches whole utterances against TARS's sentences and Home Assistant's."""

    hass: HomeAssistant
    language: Language
    devices: Devices
    agenda: Agenda
    sending: Sending
    memory: Memory
    diary: Diary
    foreman: Foreman
    television: Television
    briefing: Briefing
    wording: Wording

    async def find(self, request: Request, recall: Recall) -> Quick | None:
        """Return the quick answer to a request, if it has one. Changes nothing."""
        talk = list(_matches(request.text, self.language.sentences))
        if quick := (
            self.foreman.find(talk, request, recall)
            or self.memory.find(talk, request, recall)
            or self.television.find(talk, request)
            or await self.diary.find(talk, request)
        ):
            return quick
        if any(found.intent == "Brief" for found in talk):
            return Quick(tuple(await self.briefing.lines(request.asker)))
        is_taken_back = any(found.intent == "TakeBack" for found in talk)
        if is_taken_back and self.agenda.may_concern(request.text):
            return Quick((self.language.line("left_alone"),))
        planned = self.sending.find(talk, request, recall) or self.agenda.find(
            request, recall
        )
        if not (planned and (planned.deeds or planned.asks)):
            planned = self.memory.find_loosely(talk, request) or planned
        if planned and not planned.gives_way:
            return planned
        if quick := self.agenda.follow(request, recall, talk):
            return quick
        if quick := self._first(talk, request, recall):
            return quick
        if (choice := recall.choice) and (quick := self._choose(talk, request, choice)):
            if choice.later and (quick.commands or quick.choice):
                return self.agenda.postponed(quick, choice.later, request)
            return quick
        return (
            await self._now(request, recall)
            or await self._later(request, recall)
            or planned
            or self.sending.find_new(talk, request)
            or self.agenda.misheard(request, recall)
        )

    async def reworded(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a model's wording of a request about the agenda or a note."""
        talk = list(_matches(request.text, self.language.sentences))
        return (
            self.memory.find(talk, request, recall)
            or self.sending.find(talk, request, recall)
            or self.agenda.find(request, recall)
            or self.memory.find_loosely(talk, request)
            or self.sending.find_new(talk, request)
            or await self._later(request, recall, is_own_words=False)
        )

    async def recalled(self, request: Request) -> Recall:
        """Work out again what a conversation's last requests left to refer to."""
        recall = Recall()
        # After a reply to an older message, "it" is not what was spoken of last.
        if [said.role for said in request.history[-2:]] != ["user", "assistant"]:
            return recall
        asked = [said.text for said in request.history if said.role == "user"]
        for text in asked[-_REPLAYED:]:
            if not (quick := await self.find(replace(request, text=text), recall)):
                recall = Recall()
                continue
            is_new = quick.subjects or quick.items or quick.deeds
            recall = Recall(
                quick.subjects if is_new else recall.subjects,
                choice=quick.choice,
                entry=quick.entry,
            )
        is_open = request.last_said.endswith("?")
        return recall if is_open else Recall(recall.subjects)

    async def _now(self, request: Request, recall: Recall) -> Quick | None:
        text, lists = request.text, self.language.words
        # An item for a list, or a song's title, would swallow a second command.
        cuts = [orders.clauses(text, lists), [text], orders.pieces(text)]
        # A correction or a time bears on the other clauses too, unless it is a timer's.
        is_corrected = not lists.hesitation.isdisjoint(
            after_courtesy(words(text), lists)[1:]
        )
        is_ordered = bool({"then", "after"} & set(words(text)))
        if is_corrected or any(
            orders.is_for_later(part, lists)
            and (
                is_ordered or not self.agenda.find(replace(request, text=part), recall)
            )
            for part in cuts[0]
        ):
            cuts = [[text]]
        for parts in dict.fromkeys(map(tuple, cuts)):
            if 0 < len(parts) <= _MOST_CLAUSES and (
                quick := await self._in_turn(parts, request, recall)
            ):
                return quick
        return None

    async def _later(
        self, request: Request, recall: Recall, *, is_own_words: bool = True
    ) -> Quick | None:
        lists = self.language.words
        if is_question(request.text, lists) or not (
            found := self.agenda.for_later(request.text)
        ):
            return None
        text, entry = found
        if orders.is_for_later(text, lists) or not (
            quick := await self._now(replace(request, text=text), recall)
        ):
            return None
        if not is_own_words:
            commands = tuple(replace(one, heard="") for one in quick.commands)
            quick = replace(quick, commands=commands)
        return self.agenda.postponed(quick, entry, request)

    async def _in_turn(
        self, parts: Sequence[str], request: Request, recall: Recall
    ) -> Quick | None:
        """All of it has to be understood, or a correction might be missed."""
        whole, subjects, is_cut = Quick(), recall.subjects, len(parts) > 1
        for number, part in enumerate(parts, 1):
            own = replace(request, text=part)
            quick = await self._clause(own, subjects, is_cut)
            if not quick and is_cut:
                planned = self.agenda.find(own, recall)
                quick = None if planned and planned.gives_way else planned
            if not quick:
                is_last_question = number == len(parts) and is_question(
                    part, self.language.words
                )
                can_hand_over = is_last_question and whole.commands and not whole.asks
                return replace(whole, for_the_model=part) if can_hand_over else None
            # A state that was read before the commands ran would be said after them.
            is_stale = not quick.commands and {c.entity_id for c in whole.commands} & {
                *quick.subjects
            }
            if is_stale or (whole.asks and quick.asks):
                return None
            subjects = quick.subjects or subjects
            whole = whole.then(quick)
        return whole

    async def _clause(
        self, request: Request, subjects: Sequence[str], is_part: bool
    ) -> Quick | None:
        said = words(request.text)
        if len(said) > _LONGEST_CLAUSE_WORDS:
            return None
        for found in _matches(request.text, self.language.sentences) if is_part else ():
            if found.intent in ("Stop", "Dismiss"):
                return None
            if lines := self._fact(found):
                return Quick(lines)
        # TARS's own are several times quicker, and know "my" from "the", and a lamp from a light.
        text = matching.without_courtesy(request.text)
        matches = _matches(text, self.language.house_sentences)
        own = self.devices.answer(request, matches, subjects)
        # "Start Rover in the hall" may name the room to clean.
        is_errand = said[:1] == ["start"] and "in" in said
        if (
            own
            and not is_errand
            and (not own.choice or not {"my", "lamp"}.isdisjoint(said))
        ):
            return own
        stock = await matching.match(self.hass, request)
        if lines := next(filter(None, map(self._fact, stock)), ()):
            return Quick(lines)
        theirs = self.devices.answer(request, stock, subjects)
        return theirs if theirs and not theirs.choice else own or theirs

    def _first(
        self, talk: list[Match], request: Request, recall: Recall
    ) -> Quick | None:
        for found in talk:
            if found.intent == "Undo":
                commands = tuple(undoing(recall.outcomes))
                none = () if commands else (self.language.line("nothing_to_undo"),)
                return Quick(none, commands, tuple(one.entity_id for one in commands))
            if found.intent == "Did":
                did = self.wording.outcomes(recall.outcomes, name_them=True)
                return Quick(tuple(did) or (self.language.line("nothing_lately"),))
            if said := self._fact(found) or self._small_talk(found, request):
                # Asking for the question again does not drop it.
                kept = recall if found.intent == "Repeat" else Recall()
                return Quick(said, choice=kept.choice, items=kept.items)
        return None

    def _choose(
        self, talk: list[Match], request: Request, choice: Choice
    ) -> Quick | None:
        """Take a request as the answer to "which one?", if it is one."""
        things = choice.things
        for found in sorted(talk, key=lambda one: one.intent == "Which"):
            match found.intent:
                case "No":
                    return Quick((self.language.line("okay"),))
                case "Yes" if len(things) > 1:
                    return self.devices.ask(choice)
                case "Yes" | "Every":
                    return self.devices.chosen(request, choice, things)
                case "Nth" if (
                    found.slot("nth") < len(things) and not choice.is_of_rooms
                ):
                    return self.devices.chosen(
                        request, choice, [things[found.slot("nth")]]
                    )
                case "Which" if picked := choose(things, found.slot("subject")):
                    rooms = {thing.area and thing.area.id for thing in picked}
                    if len(picked) == 1 or (choice.is_of_rooms and len(rooms) == 1):
                        return self.devices.chosen(request, choice, picked)
                    return self.devices.ask(replace(choice, things=picked))
        return None

    def _fact(self, found: Match) -> tuple[str | Cue, ...]:
        line = self.language.line
        match found.intent:
            case "Time" | "HassGetCurrentTime":
                return (line("time", time=clock(dt_util.now())),)
            case "Date" | "HassGetCurrentDate":
                return (line("date", date=day(dt_util.now())),)
            case "Respond" | "HassRespond" if self.language.has(
                key := f"about_{found.result.response}"
            ):
                return (line(key),)
        return ()

    def _small_talk(self, found: Match, request: Request) -> tuple[str | Cue, ...]:
        line = self.language.line
        match found.intent:
            case "Repeat":
                return (request.last_said or line("nothing_said"),)
            # Only a command in the same breath can be taken back. An earlier one has run.
            case "TakeBack" if verb_of(found.slot("anything"), self.language.words):
                return (line("left_alone"),)
            case "WhoAmI":
                person = request.asker.person
                return (
                    line("you_are", name=person.name)
                    if person
                    else line("you_are_unknown"),
                )
            case "Thanks":
                return line("thanks"), Cue.GOODBYE
            case "Dismiss":
                return line("okay"), Cue.DISMISSED, Cue.GOODBYE
            case "Stop":
                return Cue.DISMISSED, Cue.GOODBYE
        return ()


def _matches(text: str, sentences: Intents) -> Iterator[Match]:
    yield from map(Match, recognize_all(text, sentences))
