"""Fetching the bot's news, and letting in only what comes from a linked chat."""

import asyncio
from contextlib import suppress
import logging

from homeassistant.core import HomeAssistant

from ..brain.agenda.phrases import Phrases
from ..delivery.confirming import Confirming
from ..delivery.post import Post
from ..journal.database import Database
from ..people.chats import Chats
from ..providers.errors import ServiceError, Trouble
from ..providers.messenger import Message, Messenger, Press
from ..turn.faculties import Faculties
from .desk import Desk
from .inbox import Inbox
from .replying import Replying

_LOGGER = logging.getLogger(__name__)

UNCONTESTED_S = 300
_LONGEST_PAUSE_S = 30
_PAUSES_S = {Trouble.BAD_KEY: 300, Trouble.CONTESTED: 60}


class Bridge:
    """What has been fetched is on disk before the next fetch tells Telegram so."""

    def __init__(
        self,
        hass: HomeAssistant,
        faculties: Faculties,
        messenger: Messenger,
        database: Database,
        chats: Chats,
        post: Post,
        confirming: Confirming,
    ) -> None:
        self._messenger = messenger
        self._breaker = faculties.services.breaker
        self._chats = chats
        self._post = post
        self.inbox = Inbox(hass, database)
        replying = Replying(hass, faculties, messenger, chats, self.inbox, confirming)
        self._desk = Desk(replying, post, Phrases(hass, faculties.language))
        self._polling: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Begin to listen."""
        self._polling = asyncio.create_task(self._poll(), name="tars telegram")

    async def close(self) -> None:
        """Stop listening, and finish what is in hand."""
        if self._polling:
            self._polling.cancel()
            await asyncio.wait([self._polling])
        await self._desk.close()

    async def _poll(self) -> None:
        await self._until_loaded()
        self._desk.resume()
        now, pause_s, contested_until = asyncio.get_running_loop().time, 1.0, 0.0
        while True:
            try:
                for news in await self._messenger.updates():
                    await self._take(news)
            except ServiceError as err:
                self._breaker.trip(self._messenger, err)
                if err.trouble is Trouble.CONTESTED:
                    contested_until = now() + UNCONTESTED_S
                await asyncio.sleep(
                    err.retry_after_s or _PAUSES_S.get(err.trouble, pause_s)
                )
                pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)
                continue
            except Exception:
                _LOGGER.exception("Could not read Telegram's updates")
                await asyncio.sleep(_LONGEST_PAUSE_S)
                continue
            pause_s = 1
            # Two programs take turns at losing, so one good fetch proves nothing.
            if now() > contested_until:
                self._breaker.recover(self._messenger)
            await self.inbox.flush()
            await self._chats.shelf.flush()

    async def _until_loaded(self) -> None:
        """Until it is known whose the chats are, their messages are safer with Telegram."""
        shelves = self._chats.shelf, self.inbox, self._post.shelf
        while True:
            for shelf in shelves:
                await shelf.load()
            if all(shelf.is_loaded for shelf in shelves):
                return
            await asyncio.sleep(_LONGEST_PAUSE_S)

    async def _take(self, news: Message | Press) -> None:
        if isinstance(news, Message) and news.text.startswith("/start "):
            secret = news.text.removeprefix("/start ").strip()
            if person := self._chats.claim(secret, news.chat):
                self._post.readdress(person)
        asker = await self._chats.asker(news.chat)
        if not (asker and asker.person):
            return
        if isinstance(news, Message):
            self._desk.take(news, asker.person.id)
            return
        outcome = await self._post.press(asker.person.id, news.action)
        await self._post.shelf.flush()
        with suppress(ServiceError):
            await self._messenger.answer(news, outcome)
