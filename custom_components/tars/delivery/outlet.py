"""What TARS says unprompted, and what it needs of a place to say it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Protocol


class Rank(IntEnum):
    """Who gets a room first. A reply comes before all of them."""

    RING = auto()
    REMINDER = auto()
    ANNOUNCEMENT = auto()


class Reply(Enum):
    """Who gets what is said in answer."""

    NOBODY = auto()
    """The microphone stays shut."""
    TARS = auto()
    CALLER = auto()


@dataclass(frozen=True)
class Notice:
    """Words after a chime or, for a ring, after a burst of the bell."""

    text: str
    rank: Rank = Rank.ANNOUNCEMENT
    has_chime: bool = True
    is_alarm: bool = False
    burst: int = 0
    """How many of a ring's have come before."""
    reply: Reply = Reply.NOBODY
    is_public: bool = False
    """Whether any of the household may read it."""


class UnheardError(Exception):
    """A notice was not played to its end."""


class CutShortError(UnheardError):
    """Someone in the room cut it short."""


class Outlet(Protocol):
    """A place where TARS can be heard."""

    @property
    def hears_keywords(self) -> bool:
        """Whether "stop" works there with no wake word."""

    def is_ready(self, *, for_alarm: bool) -> bool:
        """Whether a notice would be heard."""

    async def tell(self, notice: Notice, on_start: Callable[[], None]) -> str:
        """Say a notice over nobody, and return the caller's reply; or raise UnheardError."""
