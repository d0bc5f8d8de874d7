"""Turning a recording into words, and judging when they are over."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import replace

from ..brain.language import WordLists
from ..concurrency import drop
from ..journal.trace import Stage, Trace
from ..providers.base import Heard, LiveTranscriber, Progress
from ..providers.errors import ServiceError, Trouble
from ..providers.services import Services
from ..providers.transcription import transcribe
from .end_of_turn import COMPLETE_MS, DANGLING_MS, FIRST_PAUSE_MS, silence_needed_ms
from .recording import Recording

# A transcriber may keep working on a request that was dropped, so these are rationed.
_EARLY_TRANSCRIPTIONS = 3
_LIVE_OVERDUE_MS = DANGLING_MS + 1000


class Hearing:
    """Keeps `heard` up to date: by the live transcriber, or else by the local rules."""

    def __init__(
        self, services: Services, lists: WordLists, recording: Recording, trace: Trace
    ) -> None:
        self._services = services
        self._lists = lists
        self._recording = recording
        self._changes = recording.changes
        self._trace = trace
        self.heard = Heard()
        self.done_at_ms = 0
        self.failure: ServiceError | None = None

    async def run(self, *, woken: bool) -> None:
        """Listen until cancelled. With no wake word, nothing is sent before speech."""
        if not woken:
            await self._changes.until(lambda: self._recording.has_speech)
        try:
            if live := self._services.live_transcriber():
                try:
                    await self._by_live_transcriber(live)
                except ServiceError:
                    if not self._services.transcribers:
                        raise
            await self._by_local_rules()
        except ServiceError as err:
            self.failure = err
            self._publish(Heard())

    async def _by_live_transcriber(self, live: LiveTranscriber) -> None:
        recording, breaker = self._recording, self._services.breaker
        start_ms = recording.utterance_ms
        last_news_ms = recording.length_ms

        async def follow() -> None:
            nonlocal last_news_ms
            async with aclosing(live.follow(recording.follow(start_ms))) as news:
                async for heard in news:
                    last_news_ms = recording.length_ms
                    if heard.progress is Progress.DONE:
                        step.first_ms = step.first_ms or self._trace.now_ms()
                        breaker.recover(live)
                    self._publish(replace(heard, until_ms=start_ms + heard.until_ms))

        def has_stalled() -> bool:
            if recording.first_speech_ms is None:
                return False
            silent_ms = recording.length_ms - max(
                last_news_ms, recording.first_speech_ms
            )
            is_open = self.heard.text and self.heard.progress is not Progress.DONE
            overdue = is_open and recording.quiet_ms > _LIVE_OVERDUE_MS
            return bool(overdue) or silent_ms > live.deadline_s * 1000

        with breaker.attempt(live, Stage.HEARING, self._trace) as step:
            following = asyncio.create_task(follow())
            await self._race(following, has_stalled)
            if following.cancelled():
                raise ServiceError(Trouble.STALLED)
            following.result()

    async def _by_local_rules(self) -> None:
        recording = self._recording
        self._publish(Heard())
        attempts = 0
        while True:
            attempts += 1
            pause_ms = (
                FIRST_PAUSE_MS if attempts <= _EARLY_TRANSCRIPTIONS else COMPLETE_MS
            )
            while not (recording.has_speech and recording.quiet_ms >= pause_ms):
                await self._changes.next()
            await self._judge_pause(recording.speech_end_ms)
            self._publish(replace(self.heard, progress=Progress.SPEAKING))

    async def _judge_pause(self, speech_end_ms: int) -> None:
        """Transcribe all that came before a pause; return when the pause is over."""
        recording = self._recording

        def has_resumed() -> bool:
            return recording.is_speaking or recording.speech_end_ms != speech_end_ms

        until_ms = recording.length_ms
        transcribing = asyncio.create_task(
            transcribe(
                self._services, recording.since(recording.utterance_ms), self._trace
            )
        )
        await self._race(transcribing, has_resumed)
        if transcribing.cancelled():
            return
        text = transcribing.result()
        needed_ms = silence_needed_ms(text, self._lists)
        for progress, quiet_ms in (
            (Progress.MAYBE_DONE, needed_ms - COMPLETE_MS),
            (Progress.DONE, needed_ms),
        ):
            while not has_resumed() and recording.quiet_ms < quiet_ms:
                self._publish(replace(self.heard, text=text))
                await self._changes.next()
            if has_resumed():
                return
            self._publish(Heard(text, progress, until_ms))
        await self._changes.until(has_resumed)

    async def _race(
        self, task: asyncio.Task[object], give_up: Callable[[], bool]
    ) -> None:
        """Wait for a task, cancelling it if a condition comes true first."""
        task.add_done_callback(lambda _: self._changes.notify())
        try:
            await self._changes.until(lambda: task.done() or give_up())
        finally:
            await drop(task)

    def _publish(self, heard: Heard) -> None:
        if heard == self.heard and not self.failure:
            return
        if (heard.text, heard.progress) != (self.heard.text, self.heard.progress):
            self.done_at_ms = heard.until_ms
        self.heard = heard
        self._changes.notify()
