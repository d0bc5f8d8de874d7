"""From the words for some devices to the devices. Every word has to be accounted for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from .catalog import Index, Thing
from .naming import Stems, stem, stems, words

# "The kitchen light" is all of the kitchen's, and "the kitchen speaker" is one.
_WORKED_TOGETHER = {"blind", "curtain", "fan", "light", "shade", "shutter"}
_HERE = (["in", "here"], ["in", "this", "room"], ["in", "the", "room"], ["here"])
_EVERYWHERE = (["everywhere"], ["in", "the", "house"], ["in", "the", "whole", "house"])


class Meant(Enum):
    """How many of the things that fit are meant."""

    ALL = auto()
    ALL_HERE = auto()
    """Those in the room where it was said."""
    ONE = auto()
    ROOM = auto()
    """Nothing but a place was named."""
    PERHAPS = auto()
    """Only a part of the name fits, so the person has to be asked."""


@dataclass(frozen=True)
class Found:
    """The things that fit some words."""

    things: Sequence[Thing]
    meant: Meant


@dataclass(frozen=True)
class Scope:
    """Who speaks and where, and which things the verb could be about."""

    fits: Callable[[Thing], bool]
    area_id: str | None = None
    speaker: Stems = frozenset()
    household: Stems = frozenset()
    """Everybody's first name."""

    def here(self, things: Sequence[Thing]) -> list[Thing]:
        """Return those in this room."""
        return [t for t in things if t.area and t.area.id == self.area_id]


def resolve(index: Index, phrase: str, scope: Scope) -> Found | None:
    """Return what a phrase such as "the lamps in my office" fits."""
    said = words(phrase)
    # "At 9" and "in 5" are times, whatever the lights are numbered.
    if any(a in ("at", "in") and stem(b).isdigit() for a, b in pairwise(said)):
        return None
    # "The kettle on" holds an order of its own, and "the oven's" begins a statement.
    if not said or "on" in (said[0], said[-1]) or said[-1].endswith("'s"):
        return None
    said, is_here = _without_ending(said, _HERE)
    said, is_everywhere = _without_ending(said, _EVERYWHERE)
    wanted = stems(" ".join(said))
    if not wanted:
        return None
    if is_here:
        near = scope
        scope = replace(near, fits=lambda t: near.fits(t) and bool(near.here([t])))
    is_every = is_everywhere or not {"all", "both", "every"}.isdisjoint(said)
    if "my" in said and scope.speaker:
        if mine := _fitting(index, wanted | scope.speaker, said, is_every, scope):
            return mine
        anyone, others = scope.fits, scope.household - scope.speaker - wanted
        scope = replace(scope, fits=lambda t: anyone(t) and not others & t.vocabulary)
    found = _fitting(index, wanted, said, is_every, scope)
    if found and "both" in said and said[-1].endswith("s") and len(found.things) > 2:
        pair = scope.here(found.things)
        return Found(pair, Meant.ALL) if len(pair) == 2 else None
    return found


def _without_ending(
    said: list[str], endings: Sequence[list[str]]
) -> tuple[list[str], bool]:
    for ending in endings:
        if said[-len(ending) :] == ending:
            return said[: -len(ending)], True
    return said, False


def _fitting(
    index: Index, wanted: Stems, said: list[str], is_every: bool, scope: Scope
) -> Found | None:
    rarest = min((index.by_stem.get(word, []) for word in wanted), key=len)
    pool = [t for t in rarest if wanted <= t.vocabulary and scope.fits(t)]
    if not pool:
        return None
    # Where some lights are called lamps, the others are not "the lamps".
    if "lamps" in said:
        pool = [thing for thing in pool if "lamp" in thing.heads] or pool
    nouns = frozenset().union(*{t.kinds | t.heads for t in pool})
    is_plural = is_every or any(
        word.endswith("s") and not word.endswith(("ss", "'s")) and stem(word) in nouns
        for word in said
    )
    by_name = _by_name(pool, wanted)
    placed = [t for t in pool if _is_place_and_kind(t, wanted)]
    if placed and (is_plural or not by_name):
        if not any(wanted & thing.kinds for thing in placed):
            return Found(placed, Meant.ROOM)
        is_many = is_plural or wanted & _WORKED_TOGETHER
        things = list(dict.fromkeys([*placed, *by_name]))
        return Found(things, Meant.ALL) if is_many else _one_of(things, wanted)
    of_kind = [t for t in pool if wanted <= t.kinds]
    if of_kind and (is_plural or not by_name):
        if is_every or (is_plural and wanted & {"door", "lock"}):
            return Found(of_kind, Meant.ALL)
        if is_plural or wanted & _WORKED_TOGETHER:
            return Found(of_kind, Meant.ALL_HERE)
        return _one_of(pool, wanted)
    if by_name:
        return Found(by_name, Meant.ALL if is_every else Meant.ONE)
    return _by_part_of_name(pool, wanted, is_plural, is_every)


def _by_name(pool: list[Thing], wanted: Stems) -> list[Thing]:
    """Those whose whole name was said, with at most their place and kind; longest first."""
    lengths = {
        thing: max(
            (
                len(name)
                for name in thing.name_stems
                if name <= wanted and _is_nothing_but(thing, wanted - name, wanted)
            ),
            default=0,
        )
        for thing in pool
    }
    longest = max(lengths.values())
    return [thing for thing in pool if 0 < lengths[thing] == longest]


def _is_nothing_but(thing: Thing, rest: Stems, wanted: Stems) -> bool:
    return rest <= thing.kinds.union(*(p for p in thing.places if p <= wanted))


def _is_place_and_kind(thing: Thing, wanted: Stems) -> bool:
    has_place = any(place and place <= wanted for place in thing.places)
    return has_place and _is_nothing_but(thing, wanted, wanted)


def _one_of(things: list[Thing], wanted: Stems) -> Found:
    """A floor lamp has a better claim to "the lamp" than a ceiling light has."""
    return Found([t for t in things if t.heads & wanted] or things, Meant.ONE)


def _by_part_of_name(
    pool: list[Thing], wanted: Stems, is_plural: bool, is_every: bool
) -> Found:
    if not (likely := [t for t in pool if wanted & (t.heads | t.kinds)]):
        return Found(pool, Meant.PERHAPS)
    # "The garden lamps" are one set. "The bedroom lights" of four bedrooms are not.
    is_of_rooms = any(wanted & place for thing in likely for place in thing.places)
    if is_every or (is_plural and not is_of_rooms):
        return Found(likely, Meant.ALL)
    return Found(likely, Meant.ALL_HERE if is_plural else Meant.ONE)


def choose(things: Sequence[Thing], answer: str) -> list[Thing]:
    """Return those of some things that an answer to "which one?" points at."""
    wanted = stems(answer)
    fitting = [thing for thing in things if wanted and wanted <= thing.vocabulary]
    exactly = (t for t in fitting if wanted in (*t.name_stems, *t.places))
    return list(exactly) or fitting
