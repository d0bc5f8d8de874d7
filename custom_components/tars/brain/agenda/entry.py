"""Requests about the agenda, as far as they have been said."""

from dataclasses import dataclass, field

from ...home.commands import Command
from ...people.asker import Person
from ...reminders.item import Kind
from ...reminders.when import Flaw, Habit, When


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
    others: tuple[Entry, ...] = ()
    """Those asked for in the same breath."""
    commands: tuple[Command, ...] = ()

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


@dataclass(frozen=True)
class Pick:
    """A question that TARS has asked: which of these items is the chore for?"""

    chore: Chore
    items: tuple[str, ...]
