"""What every channel hands the brain, and what comes back."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import Context

from ..const import LANGUAGE
from ..people.asker import Asker, Proof
from ..people.voices import Voiceprint
from ..providers.base import Said

MAX_REQUEST_CHARS = 1500


class Utterance(Protocol):
    """The sound of a spoken request."""

    @property
    def voiceprint(self) -> Voiceprint | None:
        """That of as much of it as has been worked out."""

    async def whole_voiceprint(self) -> Voiceprint | None:
        """Wait a moment for that of all of it."""


@dataclass(frozen=True)
class Request:
    """Something said or typed to TARS."""

    text: str
    context: Context = field(default_factory=Context)
    history: tuple[Said, ...] = ()
    conversation_id: str | None = None
    device_id: str | None = None
    satellite_id: str | None = None
    briefing: str | None = None
    """What the automation that began the conversation wants the model to know."""
    overheard: bool = False
    """Came with no wake word, so it may have been meant for someone else."""
    utterance: Utterance | None = None
    asker: Asker = field(default_factory=Asker)
    """A chat fills this in, or else the brain, from the utterance or the login."""
    tell_late: Callable[[str], None] = lambda _: None
    """Gets what turns out to need saying after the turn has been cut short."""

    @property
    def conversation(self) -> str | None:
        """What it has in common with the requests before it."""
        return self.conversation_id or self.satellite_id

    @property
    def is_chat(self) -> bool:
        """Whether it was sent from a person's own chat."""
        return self.asker.proof is Proof.CHAT

    @property
    def last_said(self) -> str:
        """TARS's last words in this conversation."""
        own = [said.text for said in self.history if said.role == "assistant"]
        return own[-1] if own else ""

    def as_input(self) -> ConversationInput:
        """Return the request as Home Assistant's sentence matchers take it."""
        return ConversationInput(
            text=self.text,
            context=self.context,
            conversation_id=self.conversation_id,
            device_id=self.device_id,
            satellite_id=self.satellite_id,
            language=LANGUAGE,
            agent_id="conversation.tars",
        )


class Cue(Enum):
    """What the brain tells a channel besides sentences."""

    WORKING = auto()
    """A tool has started, and may be slow."""
    AUTOMATION = auto()
    """The user's own automation has started, and may want the room."""
    CONFIRMING = auto()
    """A chat has been sent its Confirm button."""
    NOT_FOR_TARS = auto()
    DISMISSED = auto()
    """All that was said was the likes of "never mind"."""
    GOODBYE = auto()


@dataclass(frozen=True)
class Foreseen:
    """A sentence that will be said if all goes well, so its sound can be made meanwhile."""

    text: str


type Answer = AsyncGenerator[str | Cue | Foreseen]


class HeldBackError(Exception):
    """A gate will not let its request have any effect."""


class Gate:
    """Holds back every effect of a draft until its turn is committed."""

    def __init__(self, *, committed: bool = False) -> None:
        self._committed = asyncio.Event()
        self._waiting: list[Callable[[], None]] = []
        if committed:
            self.commit()

    def commit(self) -> None:
        """Let the draft act."""
        self._committed.set()
        while self._waiting:
            self._waiting.pop(0)()

    def then(self, effect: Callable[[], None]) -> None:
        """Have something done on commit, without holding the draft up."""
        if self._committed.is_set():
            effect()
        else:
            self._waiting.append(effect)

    async def committed(self) -> None:
        """Return once the request is known to be whole."""
        await self._committed.wait()

    async def wait(self) -> None:
        """Return once the draft may play, change, send or store."""
        await self.committed()
