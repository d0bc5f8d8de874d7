"""What a chat service is, and what comes from one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from .base import Provider

LONGEST_VOICE_S = 120


class Form(StrEnum):
    """What a message is. TARS reads the first two."""

    TEXT = auto()
    VOICE = auto()
    LONG_VOICE = auto()
    FORWARDED = auto()
    EDITED = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Message:
    """One from a private chat. Delivered again, it has the same key."""

    key: str
    chat: int
    sent_at: float
    form: Form
    text: str = ""
    file: str = ""
    quoted: str = ""
    """The words of TARS's that it replies to."""


@dataclass(frozen=True)
class Press:
    """A button's, in a private chat."""

    id: str
    chat: int
    action: str


class Messenger(Provider, ABC):
    """Text goes as it is, and is never read as markup."""

    bot: str
    """The bot's lasting id. A chat means nothing to another bot."""

    @abstractmethod
    async def invitation(self, secret: str) -> str:
        """Return a link that opens the chat, and has it send "/start" and a secret."""

    @abstractmethod
    async def updates(self) -> list[Message | Press]:
        """Wait for news. Until this is called again, the service may deliver it again."""

    @abstractmethod
    async def send(
        self, chat: int, text: str, buttons: Mapping[str, str]
    ) -> tuple[int, str]:
        """Send as much as one message holds, and return how much and its id.

        The buttons, which are titles by action, go with the end of the text.
        """

    @abstractmethod
    async def rewrite(self, chat: int, message_id: str, text: str) -> None:
        """Replace a message's text, and take its buttons away."""

    @abstractmethod
    async def answer(self, press: Press, text: str) -> None:
        """Stop a button's spinner."""

    @abstractmethod
    async def show_typing(self, chat: int) -> None:
        """Show the typing sign for five seconds."""

    @abstractmethod
    async def download(self, file: str) -> bytes:
        """Return a voice message's file."""
