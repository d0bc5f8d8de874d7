"""Listening with no wake word, while nothing else wants the room."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from ..brain.language import WordLists
from ..concurrency import Changes
from ..journal.trace import Trace
from ..providers.base import Progress
from ..providers.services import Services
from .hearing import Hearing
from .phase import Phase
from .recording import Recording
from .room import Room
from .station import Station
from .turn import DEAD_MICROPHONE_S, LONGEST_FOLLOW_UP_MS

_LOOK_AGAIN_S = 1
_AFTER_A_FAILURE_S = 30
_FRESH_STREAM_MS = 30_000


@dataclass(frozen=True)
class Overhearing:
    """Its services have to be at home. It never speaks, and keeps nothing."""

    room: Room
    station: Station
    services: Services
    lists: WordLists
    consider: Callable[[str], Awaitable[None]]

    async def run(self) -> None:
        """Hand on each remark, until cancelled."""
        while True:
            remark = await self.room.when_spare(self._remark)
            if remark is None:
                await asyncio.sleep(_LOOK_AGAIN_S)
            elif remark:
                await self.consider(remark)

    async def _remark(self) -> str | None:
        if not self.station.can_listen:
            return None
        recording = Recording(changes := Changes())
        hearing = Hearing(self.services, self.lists, recording, Trace("wish"))

        def is_over() -> bool:
            if recording.has_speech:
                return (
                    recording.length_ms - recording.utterance_ms > LONGEST_FOLLOW_UP_MS
                )
            return recording.length_ms > _FRESH_STREAM_MS

        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(hearing.run(woken=False))
            with (
                self.station.listen(recording, is_ambient=True),
                suppress(TimeoutError),
            ):
                while not (
                    hearing.heard.progress is Progress.DONE
                    or hearing.failure
                    or is_over()
                ):
                    async with asyncio.timeout(DEAD_MICROPHONE_S):
                        await changes.next()
            listening.cancel()
        if hearing.failure:
            await asyncio.sleep(_AFTER_A_FAILURE_S)
        spoken_s = (recording.length_ms - recording.utterance_ms) / 1000
        since = asyncio.get_running_loop().time() - spoken_s
        # It may have been a request to another room, or that room's reply.
        is_anothers = any(
            other.phase is not Phase.IDLE or other.busy_at > since
            for other in self.room.neighbours
        )
        is_whole = hearing.heard.progress is Progress.DONE
        return hearing.heard.text if is_whole and not is_anothers else ""
