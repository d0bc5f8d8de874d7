"""What TARS sends to a person in writing, and what it needs of a way to send it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Protocol

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now


def now_s() -> float:
    """Return the wall clock's time."""
    return dt_util.utcnow().timestamp()


class Way(StrEnum):
    """How a letter travels."""

    CHAT = auto()
    APP = auto()


@dataclass(frozen=True)
class Letter:
    """Posted twice under one key, it is sent once."""

    key: str
    person: str
    text: str
    way: Way | None = None
    """With none, the best that there is when it goes."""
    buttons: Mapping[str, str] = field(default_factory=dict)
    """Titles, by verb."""
    about: str = ""
    """What its buttons act on."""
    expires_at: float | None = None
    id: str = field(default_factory=ulid_now)
    posted_at: float = field(default_factory=now_s)
    sent_chars: int = 0
    receipt: str | None = None
    """Its courier's, once all of it has gone."""
    outcome: str | None = None
    """What stands in place of its buttons, once they no longer work."""
    is_over: bool = False

    @property
    def actions(self) -> dict[str, str]:
        """Its buttons' titles, by what comes back when each is pressed."""
        return {f"{verb} {self.id}": title for verb, title in self.buttons.items()}


class Courier(Protocol):
    """Raises ServiceError when it cannot deliver."""

    def reaches(self, person: str) -> bool:
        """Whether a person has this way at all."""

    async def send(self, letter: Letter, text: str) -> tuple[int, str]:
        """Send the start of what is left of a letter, and return how much and a receipt."""

    async def settle(self, letter: Letter) -> None:
        """Take a sent letter's buttons away."""
