"""A task as it is stored, and what its work yields."""

from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from homeassistant.util.ulid import ulid_now

from ...delivery.letter import now_s
from ...journal.trace import Trace
from ...people.asker import Asker


class Status(StrEnum):
    """Where a task is in its life."""

    RUNNING = auto()
    DONE = auto()
    FAILED = auto()
    CANCELLED = auto()
    CUT_OFF = auto()


@dataclass(frozen=True)
class Task:
    """It reports to the place or the chat that asked."""

    goal: str
    person: str | None
    user: str | None
    place: str | None
    is_chat: bool
    conversation: str | None = None
    id: str = field(default_factory=ulid_now)
    started_at: float = field(default_factory=now_s)
    status: Status = Status.RUNNING
    steps: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()
    is_told: bool = False

    @classmethod
    def stored(cls, **fields: Any) -> Task:
        """Return a task from its JSON."""
        fields |= {name: tuple(fields[name]) for name in ("steps", "findings")}
        return cls(status=Status(fields.pop("status")), **fields)

    def is_of(self, asker: Asker) -> bool:
        """Whether it is someone's own, or they are an administrator."""
        user = asker.user
        is_theirs = bool(self.person and self.person == asker.person_id)
        return is_theirs or bool(user and (user.is_admin or user.id == self.user))


@dataclass(frozen=True)
class Step:
    """What a task is about to do."""

    text: str
    is_narrated: bool = False


@dataclass(frozen=True)
class Finding:
    """A sentence for the report."""

    text: str
    is_setback: bool = False


@dataclass(frozen=True)
class Work:
    """What a task does, and for how long it may."""

    run: Callable[[Trace], AsyncGenerator[Step | Finding]]
    limit_s: float
    holds: str | None = None
    """What only one task can use. The newer one takes it."""
    is_under_way: bool = False
    """Whether it has begun elsewhere, so that it is too late to turn it down."""
