"""Whose each private chat is."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
import secrets

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..journal.database import Database
from ..journal.shelf import Shelf
from ..signals import Topic, publish
from .asker import Asker, Proof, household

INVITED_FOR = timedelta(minutes=15)


@dataclass(frozen=True)
class Chat:
    """A person's one chat with one bot."""

    bot: str
    id: int
    begun_at: float
    """When it was linked, or its conversation was last begun anew."""


class Chats:
    """Kept by person. Those of a bot that is not the one in use lie idle."""

    def __init__(
        self, hass: HomeAssistant, database: Database, bot: str | None
    ) -> None:
        self._hass = hass
        self._bot = bot
        self.shelf = Shelf(hass, database, "chats", Chat)
        self._invited: dict[str, tuple[str, datetime]] = {}
        self._users: dict[str | None, User] = {}

    async def load(self) -> None:
        """Read the chats, if that has not been possible before, and look up the logins."""
        await self.shelf.load()
        self._users = {
            user.id: user for user in await self._hass.auth.async_get_users()
        }

    def of(self, person: str | None) -> Chat | None:
        """Return a person's chat, while they are of the household and any login of theirs works."""
        chat = self.shelf.records.get(person or "")
        if not (
            chat
            and chat.bot == self._bot
            and (own := household(self._hass).get(person or ""))
        ):
            return None
        user = self._users.get(own.user_id)
        return None if user and not user.is_active else chat

    async def asker(self, chat_id: int) -> Asker | None:
        """Return who writes in a chat."""
        await self.load()
        for person in household(self._hass).values():
            if (chat := self.of(person.id)) and chat.id == chat_id:
                return Asker(person, Proof.CHAT, self._users.get(person.user_id))
        return None

    def invite(self, person: str) -> tuple[str, datetime]:
        """Return a new secret that links a chat to a person once, and when it expires."""
        self._invited[person] = (
            secrets.token_urlsafe(24),
            dt_util.utcnow() + INVITED_FOR,
        )
        return self._invited[person]

    def claim(self, secret: str, chat_id: int) -> str | None:
        """Link a chat if a secret is good, and return whose it now is, and nobody else's."""
        now = dt_util.utcnow()
        for person, (own, until) in list(self._invited.items()):
            if (
                self._bot
                and now < until
                and secrets.compare_digest(own.encode(), secret.encode())
            ):
                del self._invited[person]
                for other, chat in list(self.shelf.records.items()):
                    if chat.id == chat_id:
                        self.shelf.put(other, None)
                self.shelf.put(person, Chat(self._bot, chat_id, now.timestamp()))
                publish(self._hass, Topic.PEOPLE)
                return person
        return None

    async def unlink(self, person: str) -> None:
        """Forget a person's chat and any invitation. It counts even if the disk then fails."""
        self._invited.pop(person, None)
        self.shelf.put(person, None)
        publish(self._hass, Topic.PEOPLE)
        await self.shelf.commit()

    def begin_anew(self, person: str) -> None:
        """Leave behind what has been said so far."""
        if chat := self.of(person):
            self.shelf.put(person, replace(chat, begun_at=dt_util.utcnow().timestamp()))
