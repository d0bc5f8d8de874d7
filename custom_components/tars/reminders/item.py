"""Anything that TARS has to say or do later."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto

from homeassistant.util.ulid import ulid_now

from ..people.asker import Asker

MAX_TEXT_CHARS = 1000


class Kind(StrEnum):
    """What an item is."""

    TIMER = auto()
    ALARM = auto()
    REMINDER = auto()
    MESSAGE = auto()
    ANNOUNCEMENT = auto()
    COMMAND = auto()
    LETTER = auto()
    """What someone asked to have in writing."""

    @property
    def rings(self) -> bool:
        """Whether it rings until it is stopped."""
        return self in (Kind.TIMER, Kind.ALARM)


class Status(StrEnum):
    """Where an item is in its life."""

    SCHEDULED = auto()
    PAUSED = auto()
    HELD = auto()
    """A message that waits for its person's voice."""
    DUE = auto()
    ACKNOWLEDGED = auto()
    DONE = auto()
    MISSED = auto()
    FAILED = auto()
    CANCELLED = auto()

    @property
    def is_open(self) -> bool:
        """Whether TARS has yet to finish with it."""
        return self in _OPEN


_OPEN = frozenset({Status.SCHEDULED, Status.PAUSED, Status.HELD, Status.DUE})


class How(StrEnum):
    """The way in which an item was acknowledged or cancelled."""

    KEYWORD = auto()
    VOICE = auto()
    TEXT = auto()
    ACTION = auto()
    PHONE = auto()


@dataclass(frozen=True, slots=True)
class Item:
    """One that recurs stays scheduled, and each time that it falls due is an item of its own."""

    kind: Kind
    text: str
    created: datetime
    id: str = field(default_factory=ulid_now)
    status: Status = Status.SCHEDULED
    due: datetime | None = None
    places: tuple[str, ...] = ()
    """With none, every room."""
    person: str | None = None
    sender: str | None = None
    is_urgent: bool = False
    length: timedelta | None = None
    """What a timer was set for."""
    longest: timedelta | None = None
    """The most that a timer has had to go, if time was added."""
    left: timedelta | None = None
    """While a timer is paused."""
    rule: str | None = None
    """An RFC 5545 RRULE."""
    anchor: datetime | None = None
    """The rule's next occurrence as a naive local time, which no clock change moves."""
    skips: tuple[str, ...] = ()
    """The anchors of occurrences that are left out."""
    series: str | None = None
    order: str | None = None
    """A command's, in the brain's own format."""
    times_said: int = 0
    again_at: datetime | None = None
    ended: datetime | None = None
    ended_by: str | None = None
    ended_how: How | None = None
    ended_in: str | None = None
    chat: str | None = None
    """The person in whose chat it was set."""

    @property
    def acts_at(self) -> datetime | None:
        """When the scheduler next has something to do for it."""
        if self.status is Status.SCHEDULED:
            return self.due
        return self.again_at or self.due if self.status is Status.DUE else None

    @property
    def is_for_one_voice(self) -> bool:
        """Whether it is a message that may be said only where its person is."""
        return self.kind is Kind.MESSAGE and self.due is None

    @property
    def is_a_report(self) -> bool:
        """Whether it is a task's word to the person who asked."""
        return self.kind is Kind.ANNOUNCEMENT and self.person is not None

    @property
    def is_relayed(self) -> bool:
        """Whether it is passed on from a chat, which wants to hear how that went."""
        return bool(self.chat) and self.kind in (Kind.MESSAGE, Kind.ANNOUNCEMENT)

    @property
    def reader(self) -> str | None:
        """The person whose phone gets it."""
        if self.is_a_report:
            return None
        return self.person or (None if self.is_relayed else self.chat)

    @property
    def is_for_chat_alone(self) -> bool:
        """Whether someone set it for themselves in their chat, and named no room."""
        is_for_all = self.kind is Kind.REMINDER and not self.person
        return (
            bool(self.chat)
            and self.reader == self.chat
            and not (self.places or is_for_all or self.is_relayed)
        )

    @property
    def public_text(self) -> str:
        """What anyone may read of it."""
        is_private = self.is_a_report or self.kind in (Kind.MESSAGE, Kind.LETTER)
        return "" if is_private else self.text

    def left_at(self, now: datetime) -> timedelta:
        """Return how long there is to go."""
        return self.left or max(timedelta(), (self.due or now) - now)

    def is_visible_to(self, asker: Asker) -> bool:
        """A person's own is for them, whoever set it, and administrators."""
        owners = {self.person, self.sender} - {None}
        is_heard_by_all = self.kind.rings and not self.is_for_chat_alone
        is_heard_by_all |= self.kind is Kind.ANNOUNCEMENT and not self.is_a_report
        if not owners or is_heard_by_all:
            return True
        is_admin = bool(asker.user and asker.user.is_admin)
        return is_admin or bool(asker.person and asker.person.id in owners)
