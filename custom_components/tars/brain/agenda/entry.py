"""Requests about the agenda, as far as they have been said."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from ...home.commands import Command
from ...people.asker import Person
from ...reminders.item import Item, Kind
from ...reminders.when import Flaw, Habit, When, WhenError
from ..spoken_time import Piece, whens_of


@dataclass(frozen=True)
class Entry:
    """With a time or a subject missing, it waits for the answer to a question."""

    kind: Kind
    text: str = ""
    when: When = field(default_factory=When)
    flaw: Flaw | None = None
    """What is wrong with the time, if its words already show it."""
    person: Person | None = None
    room: str | None = None
    is_urgent: bool = False
    is_held: bool = False
    is_waking: bool = False
    is_for_all: bool = False
    is_for_a_while: bool = False
    """Whether its commands are for now, and to be reversed after its time."""
    others: tuple[When, ...] = ()
    """Further times that were asked for in the same breath."""
    names_a_day: bool = False
    """Whether its request did. If that was not followed, an hour alone is no answer."""
    commands: tuple[Command, ...] = ()

    def at(self, pieces: Sequence[Piece], before: When | None = None) -> Entry:
        """Return it with the times that some pieces say."""
        try:
            when, *others = whens_of(pieces, before)
        except WhenError as err:
            return replace(self, when=When(), others=(), flaw=err.flaw)
        return replace(self, when=when, others=tuple(others), flaw=None)

    def each(self) -> list[Entry]:
        """Return an entry for each of its times, once they have an hour."""
        return [
            replace(self, when=one, others=())
            for when in (self.when, *self.others)
            for one in (when.each_day() if when.hour is not None else [when])
        ]

    @property
    def habit(self) -> Habit:
        """How an hour with no AM or PM is read."""
        if self.is_waking:
            return Habit.WAKING
        return Habit.ALARM if self.kind is Kind.ALARM else Habit.DAY

    @property
    def lacks_subject(self) -> bool:
        """Whether there is nothing to say yet."""
        return not self.text and not self.kind.rings


@dataclass(frozen=True)
class Chore:
    """Something to do to items: an intent of agenda.yaml, and the time said with it."""

    verb: str
    when: When = field(default_factory=When)
    minutes: timedelta | None = None
    """What a bare number means for a timer."""
    only: When | None = None
    """Which occurrences of a series it is for, if not for them all."""

    @property
    def length(self) -> timedelta | None:
        """Its time as a length."""
        return self.when.duration or self.minutes


@dataclass(frozen=True)
class Changed:
    """An item, and what it was before a request, if it was there."""

    id: str
    before: Item | None = None


@dataclass(frozen=True)
class Pick:
    """A question that TARS has asked: which of these items is the chore for?"""

    chore: Chore
    items: tuple[str, ...]
