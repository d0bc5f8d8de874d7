"""An answer that needs no model, before any of it has been done."""

from collections.abc import Callable
from dataclasses import dataclass

from ..home.commands import Command
from ..people.asker import Person
from ..people.notes import Note
from .agenda.entry import Entry, Pick
from .recall import Choice
from .request import Answer, Cue
from .wishes import Wish

type Deed = Callable[[], Answer]
"""A change that is no command, and the words for it. It is called only once its turn is committed."""


@dataclass(frozen=True)
class Parcel:
    """Something to send in writing. With no text, a model has yet to write it."""

    person: Person
    text: str = ""


@dataclass(frozen=True)
class Quick:
    """Commands and deeds whose outcome is to be said, and then what else to say."""

    say: tuple[str | Cue, ...] = ()
    commands: tuple[Command, ...] = ()
    subjects: tuple[str, ...] = ()
    choice: Choice | None = None
    wish: Wish | None = None
    for_the_model: str = ""
    """A question at the end of the request that needs one."""
    deeds: tuple[Deed, ...] = ()
    foreseen: str = ""
    items: tuple[str, ...] = ()
    entry: Entry | None = None
    pick: Pick | None = None
    parcel: Parcel | None = None
    notes: tuple[Note, ...] = ()
    new_note: Note | None = None
    gives_way: bool = False
    """Whether a device that fits the same words comes first, as an alarm panel may."""

    @property
    def asks(self) -> bool:
        """Whether it ends in a question."""
        return bool(self.choice or self.entry or self.pick)

    def then(self, other: Quick) -> Quick:
        """Return this answer and another as one. A question comes last."""
        return Quick(
            (*other.say, *self.say) if self.asks else (*self.say, *other.say),
            (*self.commands, *other.commands),
            (*self.subjects, *other.subjects),
            self.choice or other.choice,
            other.wish,
            deeds=(*self.deeds, *other.deeds),
            items=(*self.items, *other.items),
            entry=self.entry or other.entry,
            pick=self.pick or other.pick,
        )
