"""Quick answers about devices: commands, questions, and asking which one is meant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from homeassistant.const import STATE_OFF
from homeassistant.core import HomeAssistant, State
import regex

from ..home.catalog import Catalog, Thing
from ..home.commands import Command, Value, Verb
from ..home.errands import to_do
from ..home.naming import is_for_shopping, words
from ..home.readings import degrees, reading
from .judgement import verb_of
from .language import Language
from .matching import Match
from .quick_answer import Quick
from .recall import Choice, Recall
from .request import Request
from .sense import Sense
from .targets import Targets
from .wishes import Wish
from .wording import LIST_VERBS, STATES_SAID, SURVEYS, Wording

_CHOICES_SAID = 4
_NO_ITEMS = ("please", "tars", "thanks", "too", "um", "uh")


@dataclass(frozen=True)
class Devices:
    """Turns the readings of one clause into a quick answer."""

    hass: HomeAssistant
    catalog: Catalog
    language: Language
    wording: Wording

    def answer(
        self,
        request: Request,
        matches: Iterable[Match],
        recall: Recall,
        is_part: bool,
    ) -> Quick | None:
        """Take the first reading that is sure of its devices, or else ask about one."""
        fallback: Quick | None = None
        follows_on = bool(is_part or recall.subjects or recall.items or recall.choice)
        sense = Sense(self.hass, request.text, self.language.words, follows_on)
        for wish in sense.wishes(matches):
            targets = Targets(self.hass, self.catalog, request, wish, recall.subjects)
            found = targets.find()
            if isinstance(found, Choice):
                fallback = fallback or self.ask(found)
            elif found and (quick := self._fulfil(targets, found, request.text)):
                return quick
            elif (
                targets.is_about_it
                and wish.verbs
                and not (recall.subjects or request.history)
            ):
                fallback = fallback or Quick((self.language.line("what_is_it"),))
        return fallback

    def likewise(self, request: Request, wish: Wish, phrase: str) -> Quick | None:
        """Apply the last wish to the devices that some words name."""
        wish = replace(wish, phrase=phrase)
        targets = Targets(self.hass, self.catalog, request, wish, ())
        found = targets.find()
        if isinstance(found, Choice):
            return self.ask(found)
        return self._fulfil(targets, found, "") if found else None

    def chosen(
        self, request: Request, choice: Choice, things: Sequence[Thing]
    ) -> Quick | None:
        """Go on with a wish, now that it is known which devices it means."""
        targets = Targets(self.hass, self.catalog, request, choice.wish, ())
        return self._fulfil(targets, things, "")

    def ask(self, choice: Choice) -> Quick:
        """Ask which of some devices is meant."""
        line, things = self.language.line, choice.things
        names = [thing.names[0] for thing in things]
        names = [
            line("in_room", name=name, room=thing.area.name)
            if names.count(name) > 1 and thing.area
            else name
            for name, thing in zip(names, things, strict=True)
        ]
        if len(things) == 1:
            question = line("do_you_mean", name=names[0])
        elif choice.is_of_rooms and any(thing.area for thing in things):
            question = line("which_room")
        elif len(things) > _CHOICES_SAID:
            question = line("which_of_many", count=len(things))
        else:
            question = line("which_one", names=self.language.listed(names, "or"))
        return Quick((question,), choice=choice)

    def _fulfil(
        self, targets: Targets, things: Sequence[Thing], order: str
    ) -> Quick | None:
        wish = targets.wish
        subjects = tuple(thing.entity_id for thing in things)
        if not wish.verbs:
            states = [state for one in subjects if (state := self.catalog.state(one))]
            said = self._report(wish.match, states) if states else []
            return Quick(tuple(said), subjects=subjects, wish=wish) if said else None
        heard, kind = (
            verb_of(order, self.language.words),
            wish.match.slot("media_class"),
        )
        commands = (
            Command(verb, thing.entity_id, value, heard, media_class=kind)
            for thing in things
            if (verb := targets.verb_for(thing))
            for value in _values(wish, thing)
        )
        first = [
            Command(Verb.TURN_ON, one, None, heard)
            for one in subjects
            if wish.match.note("turns_on") and self.hass.states.is_state(one, STATE_OFF)
        ]
        return Quick(commands=(*first, *commands), subjects=subjects, wish=wish)

    def _report(self, found: Match, states: list[State]) -> list[str]:
        first, line = states[0], self.language.line
        if found.intent == "HassClimateGetTemperature":
            now = first.attributes.get("current_temperature")
            return [] if now is None else [line("temperature", reading=degrees(now))]
        if found.intent == "HassGetWeather" and first.state != "unavailable":
            return [line("weather", reading=reading(self.hass, first))]
        if first.domain == "todo" and first.state != "unavailable":
            return [self._list(state) for state in states]
        asked, question = found.slot("state"), found.result.response
        is_of_all = len(states) > STATES_SAID or "all" in words(
            found.slot("thing") or ""
        )
        if asked and (question in SURVEYS or is_of_all):
            return self.wording.survey(
                question if question in SURVEYS else "all", states, asked
            )
        if len(states) > STATES_SAID:
            return []
        return [
            self.wording.state(state, asked if len(states) == 1 else None)
            for state in states
        ]

    def _list(self, state: State) -> str:
        if not (items := to_do(self.hass, state.entity_id)):
            return self.language.line("list_is_empty", name=state.name)
        return self.language.line(
            "list_has", name=state.name, items=self.language.listed(items, most=20)
        )


def _values(wish: Wish, thing: Thing) -> Sequence[Value]:
    """Commas make several things to buy. "And" alone may not, as in "mac and cheese"."""
    found = wish.match
    if wish.verbs[0] not in LIST_VERBS or not is_for_shopping(thing.names[0]):
        return [wish.value]
    slot = "value" if found.slot("value") else "item"
    said = found.as_said(slot, found.result.original_text).split(", ")
    items = [item for item in said if item.casefold() not in _NO_ITEMS]
    if len(items) < 2:
        return items if len(said) > 1 and items else [wish.value]
    *first, last = items
    ending = regex.split(r"(?i)(?:^| )and ", last, maxsplit=1)
    return list(dict.fromkeys(filter(None, [*first, *ending])))
