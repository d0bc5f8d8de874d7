"""What a transcriber, a model and a voice are."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from .errors import ServiceError, Trouble

HEARING_RATE = 16_000
HEARING_BYTES_PER_MS = 32


class Provider:
    """One outside service. Its failures are raised as ServiceError."""

    name: str
    deadline_s: float
    """The longest wait for its first useful output, and for each one after."""
    key: str = ""
    model: str | None = None
    hedge_after_s: float | None = None
    """It is asked too once the providers before it have been quiet for this long."""

    async def load(self) -> None:
        """Do the slow part of setting up, which connects to nothing. It comes before any use."""

    @asynccontextmanager
    async def on_trial(self, deadline_s: float) -> AsyncIterator[None]:
        """Check it, and go on to try it. Whatever fails is a ServiceError, less the key."""
        await self.load()
        try:
            async with asyncio.timeout(deadline_s):
                await self.check()
                yield
        except TimeoutError:
            raise ServiceError(Trouble.STALLED) from None
        except ServiceError as err:
            raise err.without(self.key) from None

    async def check(self) -> None:
        """Raise ServiceError unless the key and settings work."""

    async def warm(self) -> None:
        """Open the connection that a request is about to need."""

    async def close(self) -> None:
        """Drop any connection that it holds."""


class Progress(Enum):
    """How far a person is with what they are saying."""

    SPEAKING = auto()
    MAYBE_DONE = auto()
    DONE = auto()


@dataclass(frozen=True)
class Heard:
    """All the words so far, which account for the audio up to `until_ms`."""

    text: str = ""
    progress: Progress = Progress.SPEAKING
    until_ms: int = 0


class Transcriber(Provider, ABC):
    """Writes down a recording."""

    @abstractmethod
    def transcribe(self, pcm: bytes) -> AsyncGenerator[str]:
        """Yield the words in 16 kHz audio, once."""


class LiveTranscriber(Provider, ABC):
    """Writes down speech as it comes, and judges when it is over."""

    @abstractmethod
    def follow(self, audio: AsyncIterable[bytes]) -> AsyncGenerator[Heard]:
        """Yield what has been heard several times a second, until the audio ends."""


@dataclass(frozen=True)
class Tool:
    """A function that a model may call."""

    name: str
    description: str
    parameters: Mapping[str, Any]


@dataclass(frozen=True)
class ToolCall:
    """A model's call, with its arguments as the JSON text that it wrote."""

    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class ToolResult:
    """A call together with its answer, so that neither is ever sent alone."""

    call: ToolCall
    text: str


@dataclass(frozen=True)
class Said:
    """One side's words: `role` is "user" or "assistant"."""

    role: str
    text: str


@dataclass(frozen=True)
class Prompt:
    """Everything that a model is given."""

    system: str
    messages: tuple[Said | ToolResult, ...]
    tools: tuple[Tool, ...] = ()
    is_written: bool = False
    """Whether the reply is read. Then a sentence that starts a line starts with its break."""


@dataclass(frozen=True)
class Began:
    """A provider has started on its answer, but has nothing to use yet."""


class Model(Provider, ABC):
    """Writes replies and calls tools."""

    writes_long = True
    writes_best = False

    @abstractmethod
    def reply(self, prompt: Prompt) -> AsyncGenerator[Began | str | ToolCall]:
        """Yield speakable sentences, the first perhaps in two parts, and tool calls."""

    def spare_requests(self) -> float:
        """Return how many more requests like the last one the quota has room for."""
        return float("inf")


@dataclass(frozen=True, repr=False)
class Audio:
    """Whole 16-bit mono samples."""

    rate: int
    pcm: bytes

    @property
    def duration_ms(self) -> float:
        """How long it plays."""
        return len(self.pcm) / 2 / self.rate * 1000


class Voice(Provider, ABC):
    """Reads text aloud."""

    identity: str
    """Differs whenever the sound would, so that kept phrases match the voice."""

    @abstractmethod
    def speak(self, text: str) -> AsyncGenerator[Audio]:
        """Yield the audio of a sentence as it is made."""
