"""The outbox: letters wait on disk, and go to each person in order."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
import logging
from typing import Any, Protocol

from homeassistant.core import HomeAssistant

from ..concurrency import Changes, drop
from ..journal.database import Database
from ..journal.shelf import Shelf
from ..providers.errors import ServiceError, Trouble
from .letter import Courier, Letter, Way, now_s

_LOGGER = logging.getLogger(__name__)

WIND_UP_S = 5
_LATE_AFTER_S = 120
_LONGEST_PAUSE_S = 30
# Telegram keeps an update for a day, and an answer's key has to outlast that.
_KEYS_KEPT_S = 3 * 86_400


class Words(Protocol):
    """What the post itself writes."""

    def held_up(self, since: float) -> str:
        """Return the line above a letter that goes late."""

    def expired(self) -> str:
        """Return what stands in place of buttons that were not pressed in time."""


class Post:
    """A button works once, for its letter's person, until the letter is settled or expires."""

    def __init__(
        self,
        hass: HomeAssistant,
        database: Database,
        couriers: Mapping[Way, Courier],
        words: Words,
    ) -> None:
        self.shelf = Shelf(hass, database, "outbox", _letter)
        self.on_press: dict[str, Callable[[Letter], Awaitable[None]]] = {}
        """By verb. Each settles its letter."""
        self._couriers = couriers
        self._words = words
        self._is_running = False
        self._rounds: dict[str, asyncio.Task[None]] = {}
        self._news: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._sending: set[asyncio.Task[None]] = set()
        self._changes = Changes()

    def start(self) -> None:
        """Begin to deliver, starting with what was left waiting."""
        self._is_running = True
        for letter in self.open():
            self._wake(letter.person)

    async def close(self) -> None:
        """Stop. What is on its way gets time to arrive, or it would have to go again."""
        self._is_running = False
        if self._sending:
            await asyncio.wait(self._sending, timeout=WIND_UP_S)
        await drop(*self._rounds.values())
        await self.shelf.flush()

    def way_to(self, person: str | None) -> Way | None:
        """Return the best way to reach a person, if there is one."""
        ways = self._couriers.items() if person else ()
        return next((way for way, one in ways if one.reaches(person or "")), None)

    def open(self) -> list[Letter]:
        """Return the letters that are yet to go, or whose buttons still show."""
        return [one for one in self.shelf.records.values() if not one.is_over]

    def send(self, letter: Letter) -> None:
        """Post a letter."""
        if letter.key not in self.shelf.records:
            self.shelf.put(letter.key, letter)
            self._wake(letter.person)

    async def arrives(self, key: str, within_s: float) -> bool:
        """Return whether all of a letter has gone, waiting a while for that."""
        await self._changes.until(
            lambda: (one := self.shelf.records[key]).receipt or one.is_over, within_s
        )
        return self.shelf.records[key].receipt is not None

    def settle(self, about: str, outcome: str) -> None:
        """Stop the buttons for something, and keep back its letters that have not gone."""
        for letter in self.open():
            if letter.about == about and letter.outcome is None:
                self._change(letter, outcome=outcome)
                self._wake(letter.person)

    def discard(self, person: str) -> None:
        """Forget what only a person's chat could take."""
        for letter in self.open():
            if letter.person == person and letter.way is Way.CHAT:
                self._finish(letter)

    def readdress(self, person: str) -> None:
        """Send a person's new chat whatever still has buttons in their old one."""
        for letter in self.open():
            if letter.person == person and letter.way is Way.CHAT:
                self._change(letter, sent_chars=0, receipt=None)
        self._wake(person)

    async def press(self, person: str, action: str) -> str:
        """Do what a button stands for, and return what has come of its letter."""
        for letter in list(self.shelf.records.values()):
            if letter.person == person and action in letter.actions:
                if not (letter.is_over or letter.outcome or _has_expired(letter)):
                    await self.on_press[action.partition(" ")[0]](letter)
                return self.shelf.records[letter.key].outcome or self._words.expired()
        return self._words.expired()

    def expire(self) -> None:
        """Delete old letters that are over, or whose person cannot be reached any more."""
        for letter in list(self.shelf.records.values()):
            is_old = now_s() - letter.posted_at > _KEYS_KEPT_S
            if is_old and (letter.is_over or not self.way_to(letter.person)):
                self.shelf.put(letter.key, None)

    def _wake(self, person: str) -> None:
        self._news[person].set()
        if self._is_running and person not in self._rounds:
            self._rounds[person] = asyncio.create_task(
                self._round(person), name="tars post"
            )

    async def _round(self, person: str) -> None:
        news, pause_s = self._news[person], 1.0
        while self._is_running:
            news.clear()
            try:
                if await self._step(person):
                    pause_s = 1
                    continue
            except ServiceError as err:
                _LOGGER.debug("A letter has to wait: %s", err)
                if err.retry_after_s:
                    await asyncio.sleep(err.retry_after_s)
                    continue
            except Exception:
                _LOGGER.exception("Could not send a letter; it waits")
            with suppress(TimeoutError):
                async with asyncio.timeout(pause_s):
                    await news.wait()
            pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)

    async def _step(self, person: str) -> bool:
        """Do the first thing that there is to do for a person, if any."""
        for letter in (one for one in self.open() if one.person == person):
            if letter.outcome is None and _has_expired(letter):
                self._change(letter, outcome=self._words.expired())
                return True
            if letter.outcome and not letter.receipt:
                self._finish(letter)
                return True
            way = letter.way or self.way_to(person)
            courier = self._couriers.get(way) if way else None
            is_waiting = letter.outcome or not letter.receipt
            if way and courier and courier.reaches(person) and is_waiting:
                task = asyncio.create_task(self._carry(letter, way, courier))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)
                await task
                return True
        return False

    async def _carry(self, letter: Letter, way: Way, courier: Courier) -> None:
        try:
            if letter.outcome:
                await courier.settle(letter)
            elif not await self._send_part(letter, way, courier):
                return
        except ServiceError as err:
            if err.trouble is not Trouble.REJECTED:
                raise
            # It would be refused for ever, and hold up all that come after it.
            if not letter.outcome:
                _LOGGER.warning("A letter was refused: %s", err)
        self._finish(letter)

    async def _send_part(self, letter: Letter, way: Way, courier: Courier) -> bool:
        """Return whether that leaves nothing more to do for it."""
        is_late = not letter.sent_chars and now_s() - letter.posted_at > _LATE_AFTER_S
        lead = f"{self._words.held_up(letter.posted_at)}\n" if is_late else ""
        taken, receipt = await courier.send(
            letter, lead + letter.text[letter.sent_chars :]
        )
        sent = letter.sent_chars + taken - len(lead)
        is_whole = sent == len(letter.text)
        self._change(
            letter, way=way, sent_chars=sent, receipt=receipt if is_whole else None
        )
        return is_whole and not letter.buttons

    def _finish(self, letter: Letter) -> None:
        self._change(letter, text="", is_over=True)

    def _change(self, letter: Letter, **changes: Any) -> None:
        if current := self.shelf.records.get(letter.key):
            self.shelf.put(letter.key, replace(current, **changes))
        self._changes.notify()


def _has_expired(letter: Letter) -> bool:
    return letter.expires_at is not None and now_s() >= letter.expires_at


def _letter(way: str | None, **fields: Any) -> Letter:
    return Letter(way=Way(way) if way else None, **fields)
