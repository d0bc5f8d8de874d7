"""Answers that need no model."""

from dataclasses import dataclass, replace

from ..home.resolving import choose
from ..home.undo import undoing
from .agenda.agenda import Agenda
from .briefing import Briefing
from .clauses import Clauses, fact
from .devices import Devices
from .diary import Diary
from .judgement import verb_of
from .language import Language
from .matching import Match, matches
from .memory import Memory
from .outlook import Outlook
from .quick_answer import Quick
from .recall import Choice, Recall
from .request import Cue, Request
from .sending import Sending
from .tasks.foreman import Foreman
from .television import Television
from .wording import Wording

_REPLAYED = 3


@dataclass(frozen=True)
class QuickAnswers:
    """Tries each kind of request in turn."""

    clauses: Clauses
    language: Language
    devices: Devices
    agenda: Agenda
    sending: Sending
    memory: Memory
    diary: Diary
    outlook: Outlook
    foreman: Foreman
    television: Television
    briefing: Briefing
    wording: Wording

    async def find(self, request: Request, recall: Recall) -> Quick | None:
        """Return the quick answer to a request, if it has one. Changes nothing."""
        talk = list(matches(request.text, self.language.sentences))
        if quick := (
            self.foreman.find(talk, request, recall)
            or self.memory.find(talk, request, recall)
            or self.television.find(talk, request)
            or await self.diary.find(talk, request)
            or await self.outlook.find(talk, request)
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
            await self.clauses.now(request, recall)
            or await self.clauses.later(request, recall)
            or planned
            or self.sending.find_new(talk, request)
            or self.agenda.misheard(request, recall)
        )

    async def reworded(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a model's wording of a request about the agenda or a note."""
        talk = list(matches(request.text, self.language.sentences))
        return (
            self.memory.find(talk, request, recall)
            or self.sending.find(talk, request, recall)
            or self.agenda.find(request, recall)
            or self.memory.find_loosely(talk, request)
            or self.sending.find_new(talk, request)
            or await self.clauses.later(request, recall, is_own_words=False)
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
            if said := fact(found, self.language) or self._small_talk(found, request):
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
