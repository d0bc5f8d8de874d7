"""Whether a template's reading of a sentence about the house is what a person would mean."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.util.unit_conversion import TemperatureConverter
import regex

from ..home.commands import Verb
from ..home.naming import stem, stems, words
from .judgement import has_any
from .language import WordLists
from .matching import Match
from .orders import is_for_later
from .wishes import Wish, wish_in
from .wording import LIST_VERBS

_SCALES = {
    UnitOfTemperature.CELSIUS: regex.compile(r"(?i)celsius|°c"),
    UnitOfTemperature.FAHRENHEIT: regex.compile(r"(?i)fahrenheit|°f"),
}
_SWITCHING = ((Verb.TURN_ON,), (Verb.TURN_OFF,))
_NO_TITLE = {"again", "next", "one", "the", "this"}


@dataclass(frozen=True)
class Sense:
    """A wildcard takes any words, and Home Assistant's templates need very few."""

    hass: HomeAssistant
    text: str
    lists: WordLists
    follows_on: bool
    """Whether it comes just after another request, or is a part of one."""

    def wishes(self, matches: Iterable[Match]) -> Iterator[Wish]:
        """Yield what each match that makes sense wants."""
        for wish in filter(None, map(wish_in, matches)):
            if not self._is_meant(wish):
                continue
            if self._only_asks(wish):
                yield replace(wish, verbs=())
            else:
                yield self._in_own_scale(wish)

    def _is_meant(self, wish: Wish) -> bool:
        said, lists = words(self.text), self.lists
        # Home Assistant reads "the attic one" as the attic's lights at 1%.
        if wish.value == 1 and (said[0], said[-1]) == ("the", "one"):
            return False
        if not set(LIST_VERBS).isdisjoint(wish.verbs):
            return self._is_an_item(str(wish.value))
        if Verb.SET_COLOR in wish.verbs:
            # The second is of the colour, in "make the lights light blue".
            return [*map(stem, words(wish.phrase or ""))][-2:] not in (
                ["light", "light"],
                ["lamp", "light"],
            )
        if Verb.FIND_AND_PLAY in wish.verbs:
            if (lists.pronoun | lists.direction | _NO_TITLE).issuperset(
                words(str(wish.value))
            ):
                return False
        elif not wish.match.slot("place"):
            return True
        # What to play, or where, may hold a time or a game.
        return not (has_any(said, lists.games) or is_for_later(self.text, lists))

    def _is_an_item(self, item: str) -> bool:
        """Not "it", nor the "bins on my" of "put bins on my to-do list", nor a second order."""
        said, lists = words(item), self.lists
        asides = {word for part in self.text.split(",")[1:] for word in words(part)[:1]}
        return not (
            (lists.pronoun | {"this", "these", "those"}).issuperset(said)
            or said[-1] in ("my", "our", "the")
            or has_any(said, ["list and"])
            or asides & (lists.hesitation | {"i"})
        )

    def _only_asks(self, wish: Wish) -> bool:
        """The question "Boiler off?" fits a command's sentence. So does a name alone."""
        said = words(self.text)
        if wish.verbs not in _SWITCHING or not self.lists.command.isdisjoint(said):
            return False
        is_a_name = stems(self.text) <= stems(wish.match.slot("name") or "")
        if is_a_name and "on" not in said and self.follows_on:
            # After other devices it may be meant to go their way. A scene has but one.
            return {"scene", "script"}.isdisjoint(wish.domains or ())
        return self.text.endswith("?")

    def _in_own_scale(self, wish: Wish) -> Wish:
        own = self.hass.config.units.temperature_unit
        for scale, named in _SCALES.items():
            is_other = scale != own and named.search(self.text)
            if is_other and wish.verbs == (Verb.SET_TEMPERATURE,):
                value = TemperatureConverter.convert(float(str(wish.value)), scale, own)
                return replace(wish, value=round(2 * value) / 2)
        return wish
