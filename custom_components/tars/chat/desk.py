"""Taking each chat's messages in order, and each once."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
import logging

from homeassistant.util import dt as dt_util

from ..brain.agenda.phrases import Phrases
from ..brain.request import MAX_REQUEST_CHARS, HeldBackError
from ..concurrency import drop
from ..delivery.letter import Letter, Way, now_s
from ..delivery.post import WIND_UP_S, Post
from ..providers.errors import ServiceError
from ..providers.messenger import Message
from .inbox import Progress, Received
from .replying import Replying

_LOGGER = logging.getLogger(__name__)

OFFER_FOR_S = 900
_TYPING_AFTER_S = 0.3
_TYPING_EVERY_S = 4


class Desk:
    """A reply's key is its message's, so no message gets two."""

    def __init__(self, replying: Replying, post: Post, phrases: Phrases) -> None:
        self._replying = replying
        self._inbox = replying.inbox
        self._post = post
        self._phrases = phrases
        self._line = phrases.language.line
        self._queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_open = True
        post.on_press |= {"do": self._go_ahead, "leave": self._leave}

    def resume(self) -> None:
        """Go on with what was left at the last stop."""
        for key, one in list(self._inbox.records.items()):
            if one.progress in (Progress.WAITING, Progress.BEGUN):
                self._queue(key)

    def take(self, message: Message, person: str) -> None:
        """Have a message answered, unless it has come before."""
        if message.key not in self._inbox.records:
            self._inbox.put(message.key, Received(message, person))
            self._queue(message.key)

    async def close(self) -> None:
        """Give the answers in hand a moment to finish. The rest wait on disk."""
        self._is_open = False
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=WIND_UP_S)
        await drop(*self._tasks)
        await self._inbox.flush()

    def _queue(self, key: str) -> None:
        task = asyncio.create_task(self._in_turn(key), name="tars chat")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _in_turn(self, key: str) -> None:
        received = self._inbox.records[key]
        queue = self._queues[received.person]
        await queue.acquire()
        # The next one's turn comes when the typing ends: also while a button is waited for.
        typing = asyncio.create_task(self._show_typing(received.message.chat))
        typing.add_done_callback(lambda _: queue.release())
        try:
            if self._is_open:
                await self._answer(received, typing.cancel)
        finally:
            typing.cancel()
            await asyncio.wait([typing])

    async def _answer(
        self, received: Received, step_aside: Callable[[], object]
    ) -> None:
        message, progress = received.message, Progress.DONE
        key = f"reply {message.key}"
        asker = await self._replying.chats.asker(message.chat)
        is_theirs = asker and asker.person_id == received.person
        if asker and is_theirs and key not in self._post.shelf.records:
            try:
                text = (
                    self._line("chat_cut_off", text=message.text)
                    if received.progress is Progress.BEGUN
                    else await self._replying.reply(message, asker, step_aside)
                )
            except HeldBackError:
                self._offer(self._inbox.records[message.key])
                progress = Progress.ASKED
            except Exception:
                _LOGGER.exception("Could not answer a chat message")
                self._post.send(
                    Letter(key, received.person, self._line("broke"), Way.CHAT)
                )
            else:
                self._post.send(Letter(key, received.person, text, Way.CHAT))
            step_aside()
        if progress is Progress.DONE:
            await self._post.shelf.flush()
        self._inbox.mark(message.key, progress)

    def _offer(self, received: Received) -> None:
        message = received.message
        when = self._phrases.moment(dt_util.utc_from_timestamp(message.sent_at))
        self._post.send(
            Letter(
                f"offer {message.key} {message.sent_at}",
                received.person,
                self._line(
                    "chat_stale", when=when, text=message.text[:MAX_REQUEST_CHARS]
                ),
                Way.CHAT,
                {verb: self._line(f"button_{verb}") for verb in ("do", "leave")},
                about=message.key,
                expires_at=now_s() + OFFER_FOR_S,
            )
        )

    async def _go_ahead(self, letter: Letter) -> None:
        received = self._inbox.records.get(letter.about)
        if received and received.progress is Progress.ASKED:
            self._inbox.mark(letter.about, Progress.WAITING, sent_at=now_s())
            await self._inbox.flush()
            self._post.settle(letter.about, self._line("pressed_do"))
            self._queue(letter.about)

    async def _leave(self, letter: Letter) -> None:
        self._post.settle(letter.about, self._line("pressed_leave"))

    async def _show_typing(self, chat: int) -> None:
        await asyncio.sleep(_TYPING_AFTER_S)
        with suppress(ServiceError):
            while True:
                await self._replying.messenger.show_typing(chat)
                await asyncio.sleep(_TYPING_EVERY_S)
        await asyncio.Future()
