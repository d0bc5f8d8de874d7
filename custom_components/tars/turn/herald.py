"""A room as an outlet for what TARS says unprompted."""

import asyncio
from collections.abc import AsyncGenerator, Callable

from ..concurrency import streamed
from ..delivery.outlet import CutShortError, Notice, Rank, Reply, UnheardError
from ..journal.trace import Trace
from ..providers.base import Audio
from ..providers.errors import ServiceError
from ..providers.sentences import speakable
from ..providers.speech import Speech
from .arbiter import SAME_WAKE_S
from .floor import InterruptionError
from .room import Announcement, Room
from .station import Station
from .tones import BELL, CHIME

_WORDS_EVERY_BURSTS = 4


class Herald:
    """Makes a notice's sound, and queues it on the room's floor."""

    hears_keywords = True

    def __init__(self, room: Room, station: Station, speech: Speech) -> None:
        self._room = room
        self._station = station
        self._speech = speech
        self._last: tuple[str, list[Audio]] = "", []

    def is_ready(self, *, for_alarm: bool) -> bool:
        """Whether it is connected, not muted, and loud enough."""
        return self._station.can_listen and (for_alarm or self._station.is_audible)

    async def tell(self, notice: Notice, on_start: Callable[[], None]) -> str:
        """Say a notice over nobody, and return the caller's reply."""
        began_at = asyncio.get_running_loop().time()
        try:
            announcement = Announcement(await self._sounds(notice), notice, on_start)
            if notice.reply is Reply.CALLER:
                return await self._room.ask(announcement)
            if notice.reply is Reply.TARS:
                await self._room.start_conversation(announcement, None)
            else:
                await self._room.announce(announcement)
        except InterruptionError:
            if await self._was_for_another_room(began_at):
                return await self.tell(notice, on_start)
            if self._station.can_listen:
                raise CutShortError from None
            raise UnheardError("its satellite is muted or away") from None
        except (ServiceError, TimeoutError) as err:
            raise UnheardError(str(err) or "its satellite did not play it") from err
        return ""

    async def _was_for_another_room(self, began_at: float) -> bool:
        """A satellite falls silent at any wake word, before it is known who answers."""
        if self._room.neighbours:
            await asyncio.sleep(2 * SAME_WAKE_S)
        return self._room.gave_way_at >= began_at

    async def _sounds(self, notice: Notice) -> list[AsyncGenerator[Audio]]:
        if notice.rank is Rank.RING:
            has_words = notice.burst % _WORDS_EVERY_BURSTS == 0
            return [streamed(BELL), *([self._if_possible(notice.text)] * has_words)]
        # Made first, or a voice that is down would leave a chime with no words.
        words = streamed(*await self._voiced(notice.text))
        return [streamed(CHIME), words] if notice.has_chime else [words]

    async def _if_possible(self, text: str) -> AsyncGenerator[Audio]:
        """A bell needs no voice, and does not wait for one."""
        try:
            audio = await self._voiced(text)
        except ServiceError:
            return
        for chunk in audio:
            yield chunk

    async def _voiced(self, text: str) -> list[Audio]:
        if text != self._last[0]:
            chunks = self._speech.say(speakable(text), Trace("notice"))
            self._last = text, [chunk async for chunk in chunks]
        return self._last[1]
