"""Which items some words are about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from dateutil.rrule import weekdays

from ...home.naming import Stems, stems
from ...reminders.item import Item, Kind
from ...reminders.moving import times_in
from ...reminders.when import When, WhenError
from ..spoken_time import Times, when_of
from .sentence import Sentence

_KINDS = {kind.value: kind for kind in Kind if kind is not Kind.LETTER} | {
    "countdown": Kind.TIMER
}
_EVERY = frozenset({"all", "both", "every", "everything"})
_PRONOUNS = frozenset({"it", "that", "this", "them", "those", "these"})
_NTH = {
    "first": 0,
    "second": 1,
    "third": 2,
    "fourth": 3,
    "fifth": 4,
    "last": -1,
    "next": 0,
}
_FILLERS = (
    _EVERY
    | _PRONOUNS
    | _NTH.keys()
    | frozenset(
        "a about active an any are at called clock current currently for have i in is just list "  # noqa: SIM905
        "made me my named now of on one ones only our pending please right running scheduled set "
        "tars thanks the then to turn turning up upcoming wake wakeup we you".split()
    )
)


@dataclass(frozen=True)
class Which:
    """A description such as "the pasta timer", "my 7 AM alarm" or "both"."""

    kind: Kind | None
    is_several: bool = False
    is_pronoun: bool = False
    is_of_any_kind: bool = False
    nth: int | None = None
    when: When = field(default_factory=When)
    name: Stems = frozenset()
    is_mine: bool = False
    is_next: bool = False

    @classmethod
    def of(cls, text: str, times: Times) -> Which | None:
        """Read one, unless its time makes no sense."""
        sentence = Sentence.of(text, times)
        # "The first one" is no date, and "one" no hour.
        pieces = [
            piece
            for piece in sentence.pieces
            if sentence.word(piece.end - 1) not in (*_NTH, "one")
            or (piece.is_plain and piece.kind == "Clock")
            or piece.kind == "Span"
        ]
        words = [sentence.word(number) for number in sentence.outside(pieces)]
        nouns = [word for word in words if word.removesuffix("s") in _KINDS]
        try:
            when = when_of(pieces)
        except WhenError:
            return None
        name = [
            word for word in words if word not in _FILLERS and word not in nouns[:1]
        ]
        return cls(
            _KINDS[nouns[0].removesuffix("s")] if nouns else None,
            not _EVERY.isdisjoint(words) or (bool(nouns) and nouns[0].endswith("s")),
            bool(words)
            and not (name or nouns or pieces or _PRONOUNS.isdisjoint(words)),
            "scheduled" in words,
            next((_NTH[word] for word in words if word in _NTH), None),
            when,
            stems(" ".join(name)),
            "my" in words,
            "next" in words,
        )

    @property
    def is_bare(self) -> bool:
        """Whether it says no more than the kind."""
        return not self.name and self.when == When() and self.nth is None

    @property
    def occurrences(self) -> When | None:
        """Which of a series it means, if not the whole."""
        when = self.when
        is_part = when.has_day or self.is_next or (when.part and when.hour is None)
        return when if is_part and not when.frequency else None

    def among(
        self, items: Sequence[Item], now: datetime, rooms: Callable[[Item], str]
    ) -> list[Item]:
        """Return those of some items that fit, in their order."""
        found = [
            item
            for item in items
            if self.kind in (None, item.kind)
            and self._is_then(item, now)
            and (not self.name or self.name <= stems(f"{item.text} {rooms(item)}"))
        ]
        if self.nth is None:
            return found
        return [found[self.nth]] if -len(found) <= self.nth < len(found) else []

    def _is_then(self, item: Item, now: datetime) -> bool:
        when = self.when
        if when == When():
            return True
        if when.in_seconds is not None:
            return item.length == when.span
        if when.frequency:
            days = ",".join(str(weekdays[day]) for day in sorted(when.weekdays))
            if not item.rule or (days and f"BYDAY={days}" not in item.rule.split(";")):
                return False
            when = When(when.hour, when.minute, part=when.part)
        try:
            return not when.is_vague and bool(times_in(item, when, now))
        except WhenError:
            return False
