"""What a conversation's next request can refer to."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..home.catalog import Thing
from ..home.commands import Outcome
from ..people.notes import Note
from .agenda.entry import Changed, Entry, Pick
from .wishes import Wish

KEPT_S = 300
UNASKED_KEPT_S = 3600


@dataclass(frozen=True)
class Choice:
    """A question that TARS has asked: which of these does the wish mean?"""

    wish: Wish
    things: Sequence[Thing]
    is_of_rooms: bool = False
    later: Entry | None = None


@dataclass(frozen=True)
class Recall:
    """What "it" is, what "undo that" undoes, and the question that is open."""

    subjects: tuple[str, ...] = ()
    outcomes: Sequence[Outcome] = ()
    choice: Choice | None = None
    wish: Wish | None = None
    """What "and the hall light" would want of that."""
    items: tuple[str, ...] = ()
    changed: tuple[Changed, ...] = ()
    """What the last request did to items."""
    entry: Entry | None = None
    pick: Pick | None = None
    notes: tuple[Note, ...] = ()
    new_note: Note | None = None


class Recalls:
    """One for each conversation, for a few minutes after its last request."""

    def __init__(self) -> None:
        self._kept: dict[str | None, tuple[float, Recall]] = {}
        self._unasked: dict[str | None, tuple[float, Sequence[Outcome]]] = {}

    def of(self, conversation: str | None) -> Recall:
        """Return a conversation's."""
        recall = self._asked(conversation)
        until, outcomes = self._unasked.get(conversation, (0, ()))
        is_fresh = outcomes and asyncio.get_running_loop().time() < until
        is_fresh = is_fresh and not (recall.changed or recall.new_note)
        return replace(recall, outcomes=outcomes) if is_fresh else recall

    def _asked(self, conversation: str | None) -> Recall:
        oldest = asyncio.get_running_loop().time() - KEPT_S
        while self._kept and self._kept[first := next(iter(self._kept))][0] <= oldest:
            del self._kept[first]
        return self._kept.get(conversation, (0, Recall()))[1]

    def note_unasked(
        self, conversation: str | None, outcomes: Sequence[Outcome]
    ) -> None:
        """Keep a silent change for longer, since it takes a while to be noticed."""
        self.note(conversation, changed=(), outcomes=(), new_note=None)
        until = asyncio.get_running_loop().time() + UNASKED_KEPT_S
        self._unasked[conversation] = until, outcomes

    def forget(self, conversation: str) -> None:
        """Drop a conversation's."""
        self._kept.pop(conversation, None)

    def has(self, conversation: str | None) -> bool:
        """Whether one is kept for a conversation."""
        self.of(conversation)
        return conversation in self._kept

    def note_change(self, conversation: str | None, change: Changed) -> None:
        """Add to what the request that is being answered has done to items."""
        changed = (*self.of(conversation).changed, change)
        self.note(conversation, changed=changed, items=tuple(one.id for one in changed))

    def note(self, conversation: str | None, **changes: Any) -> None:
        """Change a conversation's."""
        if conversation:
            if changes.get("outcomes"):
                self._unasked.pop(conversation, None)
            recall = replace(self._asked(conversation), **changes)
            self._kept.pop(conversation, None)  # They are kept oldest first.
            self._kept[conversation] = asyncio.get_running_loop().time(), recall
