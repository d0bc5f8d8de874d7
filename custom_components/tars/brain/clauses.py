"""Quick answers about the house, to a request that may have several parts and a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
import regex

from ..home.commands import Verb
from ..home.naming import words
from ..home.readings import clock, day
from . import matching, orders
from .agenda.agenda import Agenda
from .devices import Devices
from .judgement import after_courtesy, is_question, verb_of
from .language import Language
from .matching import Match, matches
from .quick_answer import Quick
from .recall import Recall
from .request import Request

_BACK = {Verb.TURN_ON: Verb.TURN_OFF, Verb.OPEN: Verb.CLOSE, Verb.UNLOCK: Verb.LOCK}
_MOST_CLAUSES = 5
_LONGEST_CLAUSE_WORDS = 30
_LIKEWISE = regex.compile(
    r"(?i)(?P<joint>(?:(?:and|also|same for|what about|how about),? )+)?"
    r"(?P<thing>.+?)(?P<joint>,? (?:too|as well))?\W*"
)


@dataclass(frozen=True)
class Clauses:
    """Matches each part against TARS's sentences and Home Assistant's."""

    hass: HomeAssistant
    language: Language
    devices: Devices
    agenda: Agenda

    async def now(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to orders and questions for now."""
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

    async def later(
        self, request: Request, recall: Recall, *, is_own_words: bool = True
    ) -> Quick | None:
        """Return the answer to orders with a time."""
        lists = self.language.words
        if is_question(request.text, lists) or not (
            found := self.agenda.for_later(request.text)
        ):
            return None
        text, entry = found
        if orders.is_for_later(text, lists) or not (
            quick := await self.now(
                replace(request, text=text), replace(recall, wish=None)
            )
        ):
            return None
        if not is_own_words:
            commands = tuple(replace(one, heard="") for one in quick.commands)
            quick = replace(quick, commands=commands)
        *first, last = orders.clauses(request.text, lists)
        given = {(one.entity_id, one.verb) for one in quick.commands}
        is_in_steps = not {"now", "then"}.isdisjoint(after_courtesy(words(text), lists))
        is_in_steps |= any((one, _BACK.get(verb)) in given for one, verb in given)
        if any(map(self.agenda.for_later, first)) or not (
            is_in_steps or (first and len(dict(given)) > 1)
        ):
            return self.agenda.postponed(quick, entry, request)
        if first and is_in_steps and is_own_words:
            return await self._one_then_other(", ".join(first), last, request, recall)
        return Quick((self.language.line("time_of_which"),))

    async def _one_then_other(
        self, first: str, last: str, request: Request, recall: Recall
    ) -> Quick | None:
        """The time of "turn it on, and turn it off in an hour" is for the second alone."""
        now = await self.now(replace(request, text=first), recall)
        if not now or now.asks:
            return None
        later = await self.later(replace(request, text=last), Recall(now.subjects))
        return now.then(later) if later and not later.commands else None

    async def _in_turn(
        self, parts: Sequence[str], request: Request, recall: Recall
    ) -> Quick | None:
        """All of it has to be understood, or a correction might be missed."""
        whole, is_cut, lists = Quick(), len(parts) > 1, self.language.words
        so_far, was_a_name = recall, False
        for number, part in enumerate(parts, 1):
            has_verb = verb_of(part, lists) or is_question(part, lists)
            # "Is the door locked and the boiler off" is all a question.
            is_over = number == 1 or f"{parts[number - 2]}?" in request.text
            is_asked = whole.wish and not (whole.wish.verbs or has_verb or is_over)
            own = replace(request, text=f"{part.rstrip('.?')}?" if is_asked else part)
            quick = self._likewise(own, so_far, is_joined=number > 1)
            # In "boiler off, lamp and TV on", the lamp may go either way.
            if was_a_name and not (quick or has_verb):
                return None
            was_a_name = bool(quick)
            quick = quick or await self._clause(own, so_far, part != request.text)
            if not quick and is_cut:
                planned = self.agenda.find(replace(request, text=part), recall)
                quick = None if planned and planned.gives_way else planned
            if not quick:
                is_last_question = number == len(parts) and is_question(part, lists)
                can_hand_over = is_last_question and whole.commands and not whole.asks
                return replace(whole, for_the_model=part) if can_hand_over else None
            # A state that was read before the commands ran would be said after them.
            is_stale = not quick.commands and {c.entity_id for c in whole.commands} & {
                *quick.subjects
            }
            is_it_open = whole.choice and not lists.pronoun.isdisjoint(words(part))
            if is_stale or is_it_open or (whole.asks and quick.asks):
                return None
            so_far = Recall(quick.subjects or so_far.subjects, wish=quick.wish)
            whole = whole.then(quick)
        return whole

    def _likewise(
        self, request: Request, recall: Recall, *, is_joined: bool
    ) -> Quick | None:
        """Take "and the hall light" for the last wish again."""
        if choice := recall.choice:
            wish, is_joined = None if choice.later else choice.wish, True
        else:
            wish = recall.wish
        found = _LIKEWISE.fullmatch(matching.without_courtesy(request.text))
        if not (wish and found and (is_joined or found["joint"])):
            return None
        is_asked = request.text.endswith("?") or "about" in (found["joint"] or "")
        if is_asked and wish.verbs:
            return None
        return self.devices.likewise(request, wish, found["thing"])

    async def _clause(
        self, request: Request, recall: Recall, is_part: bool
    ) -> Quick | None:
        said = words(request.text)
        if len(said) > _LONGEST_CLAUSE_WORDS:
            return None
        for found in matches(request.text, self.language.sentences) if is_part else ():
            if found.intent in ("Stop", "Dismiss"):
                return None
            if lines := fact(found, self.language):
                return Quick(lines)
        # TARS's own are several times quicker, and know "my" from "the", and a lamp from a light.
        text = matching.without_courtesy(request.text)
        fitting = matches(text, self.language.house_sentences)
        own = self.devices.answer(request, fitting, recall, is_part)
        # "Start Rover in the hall" may name the room to clean.
        is_errand = said[:1] == ["start"] and "in" in said
        if (
            own
            and not is_errand
            and (not own.choice or not {"my", "lamp"}.isdisjoint(said))
        ):
            return own
        stock = await matching.match(self.hass, request)
        if lines := next(filter(None, (fact(one, self.language) for one in stock)), ()):
            return Quick(lines)
        theirs = self.devices.answer(request, stock, recall, is_part)
        return theirs if theirs and not theirs.choice else own or theirs


def fact(found: Match, language: Language) -> tuple[str, ...]:
    """Return the time, the date, or what TARS says of itself, if a match asks for one."""
    line = language.line
    match found.intent:
        case "Time" | "HassGetCurrentTime":
            return (line("time", time=clock(dt_util.now())),)
        case "Date" | "HassGetCurrentDate":
            return (line("date", date=day(dt_util.now())),)
        case "Respond" | "HassRespond" if language.has(
            key := f"about_{found.result.response}"
        ):
            return (line(key),)
    return ()
