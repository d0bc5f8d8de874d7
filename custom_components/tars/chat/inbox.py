"""Messages from linked chats, kept on disk until they are answered."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, override

from homeassistant.core import HomeAssistant

from ..brain.request import Gate, HeldBackError
from ..delivery.letter import now_s
from ..journal.database import Database
from ..journal.shelf import Shelf
from ..providers.messenger import Form, Message

STALE_AFTER_S = 300
# Telegram delivers an update again for a day. After an idle week it may reuse its id.
_KEPT_S = 2 * 86_400


class Progress(StrEnum):
    """How far a message has got."""

    WAITING = auto()
    BEGUN = auto()
    """It may have had an effect, so it is never run again."""
    ASKED = auto()
    """It was stale, and waits for a button."""
    DONE = auto()


@dataclass(frozen=True)
class Received:
    """A message, and whose chat it came from."""

    message: Message
    person: str
    progress: Progress = Progress.WAITING
    asked_at: float | None = None
    """When it was found stale. What has been said since is no part of its meaning."""
    moved_at: float = field(default_factory=now_s)


class Inbox(Shelf[Received]):
    """Of an answered message only the key is kept, to know it when it comes again."""

    def __init__(self, hass: HomeAssistant, database: Database) -> None:
        super().__init__(hass, database, "inbox", _received)

    def mark(self, key: str, progress: Progress, **changes: Any) -> None:
        """Move a message on, changing some of its fields."""
        if progress is Progress.DONE:
            changes = {"text": "", "file": "", "quoted": ""}
        old = self.records[key]
        asked_at = old.asked_at or (now_s() if progress is Progress.ASKED else None)
        message = replace(old.message, **changes)
        self.put(key, Received(message, old.person, progress, asked_at))

    def expire(self) -> None:
        """Delete the old ones that need nothing more."""
        for key, one in list(self.records.items()):
            is_over = one.progress in (Progress.DONE, Progress.ASKED)
            if is_over and now_s() - one.moved_at > _KEPT_S:
                self.put(key, None)


class InboxGate(Gate):
    """Lets a message have an effect only while it is fresh, and once the disk knows."""

    def __init__(self, inbox: Inbox, message: Message) -> None:
        super().__init__(committed=True)
        self._inbox = inbox
        self._message = message

    @override
    async def wait(self) -> None:
        key = self._message.key
        if self._inbox.records[key].progress is not Progress.BEGUN:
            # A clock that is behind cannot tell how old it is.
            if abs(now_s() - self._message.sent_at) > STALE_AFTER_S:
                raise HeldBackError
            self._inbox.mark(key, Progress.BEGUN, text=self._message.text)
        await self._inbox.commit()


def _received(message: dict[str, Any], progress: str, **fields: Any) -> Received:
    whole = Message(form=Form(message.pop("form")), **message)
    return Received(whole, progress=Progress(progress), **fields)
