"""One turn: listen, draft, commit, speak."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto

import regex

from ..brain.request import Answer, Cue, Gate
from ..concurrency import Changes
from ..journal.trace import Ending, Stage, Step, Trace
from ..providers.base import Progress
from ..providers.errors import Trouble
from .draft import Draft
from .hearing import Hearing
from .phase import Phase
from .place import Place
from .recording import Recording

WINDOW_MS = 6000
CORRECTION_MS = 600
MAX_DRAFTS = 3
LONGEST_REQUEST_MS = 30_000
LONGEST_FOLLOW_UP_MS = 15_000
DEAD_MICROPHONE_S = 5
# Singing passes for speech with Silero. Then the transcriber's silence has to do.
_WORDLESS_MS = 1200

type Answerer = Callable[[str, Recording, Gate, Trace], Answer]


class Opening(Enum):
    """Why the microphone is open."""

    WAKE = auto()
    INVITED = auto()
    """An automation spoke first and asked for a reply."""
    FOLLOW_UP = auto()


class Turn:
    """Runs once. Afterwards `trace` and `cues` tell how it went."""

    def __init__(
        self,
        place: Place,
        opening: Opening,
        answer: Answerer,
        trace: Trace,
        window_ms: int,
    ) -> None:
        self._place = place
        self._faculties = faculties = place.faculties
        self._opening = opening
        self._answer = answer
        self._window_ms = window_ms
        self._changes = Changes()
        self._mouth = place.mouth
        self._tasks = asyncio.TaskGroup()
        self._draft: Draft | None = None
        self._drafting: asyncio.Task[None] | None = None
        self._drafts = 0
        self.trace = trace
        self.recording = Recording(self._changes)
        self._hearing = Hearing(
            faculties.services, faculties.language.words, self.recording, trace
        )

    @property
    def cues(self) -> list[Cue]:
        """What the brain said besides sentences."""
        return self._draft.cues if self._draft else []

    async def run(self) -> None:
        """Take the turn, returning when its reply has been heard."""
        if not self._place.station.can_listen:
            self.trace.ending = Ending.NOTHING_HEARD
            return
        began_at = asyncio.get_running_loop().time()
        with self._mouth:
            try:
                async with self._tasks:
                    woken = self._opening is Opening.WAKE
                    hearing = self._tasks.create_task(self._hearing.run(woken=woken))
                    warming = self._tasks.create_task(self._warm())
                    with self._place.station.listen(self.recording):
                        await self._listen()
                        self._commit()
                    hearing.cancel()
                    if self._drafting:
                        await asyncio.wait([self._drafting])
                    warming.cancel()
            finally:
                self._note_playback(began_at)

    async def _warm(self) -> None:
        if self._opening is not Opening.WAKE:
            await self._changes.until(lambda: self.recording.has_speech)
            self._place.show(Phase.LISTENING)
        await asyncio.gather(
            self._faculties.services.warm(), self._faculties.brain.warm()
        )

    async def _listen(self) -> None:
        """Return with the draft to commit in place, or none if there is nothing to answer."""
        recording, hearing = self.recording, self._hearing
        is_follow_up = self._opening is Opening.FOLLOW_UP
        longest_ms = LONGEST_FOLLOW_UP_MS if is_follow_up else LONGEST_REQUEST_MS
        while True:
            words = self._words()
            # A remark to someone else is shown no more than it is kept.
            if not is_follow_up:
                self._place.caption(words, "")
            self._redraft(words, hearing.heard.progress)
            if self._draft and self._is_settled(self._draft):
                return
            has_paused = recording.has_speech and recording.quiet_ms >= CORRECTION_MS
            spoken_ms = recording.length_ms - recording.utterance_ms
            is_over_limit = recording.has_speech and spoken_ms >= longest_ms
            if hearing.failure and (has_paused or is_over_limit):
                self.trace.fail(f"{Stage.HEARING}: {hearing.failure}")
                is_absent = hearing.failure.trouble is Trouble.ABSENT
                self._say_only("no_transcriber" if is_absent else "hearing_failed")
                return
            if is_over_limit:
                self._drop_draft()
                if not is_follow_up:
                    self.trace.fail(
                        f"{Stage.HEARING}: over {longest_ms // 1000} s of speech"
                    )
                    self._say_only("too_long")
                return
            is_caught_up = (
                has_paused and hearing.heard.until_ms >= recording.speech_end_ms
            )
            is_blank = not recording.has_speech or (is_caught_up and not words)
            if is_blank and recording.length_ms >= self._window_ms:
                return
            async with asyncio.timeout(DEAD_MICROPHONE_S):
                await self._changes.next()

    def _words(self) -> str:
        """What has been heard, less any of the wake word that a transcriber caught."""
        if not self.recording.has_speech:
            return ""
        *_, name = self._place.station.wake_phrase.split() or [""]
        called = rf"(?i)^\W*(?:(?:hey|hi|ok|okay)\W+)?{regex.escape(name)}\b\W*"
        text = regex.sub(called, "", self._hearing.heard.text)
        return text if any(map(str.isalnum, text)) else ""

    def _redraft(self, words: str, progress: Progress) -> None:
        if self._draft and (
            progress is Progress.SPEAKING or words != self._draft.heard
        ):
            self._drop_draft()
        if self._draft or not words or progress is Progress.SPEAKING:
            return
        if progress is Progress.DONE or self._drafts < self._drafts_allowed():
            # With `self` in it, the audio would stay until the cycle collector ran.
            answer, recording, trace = self._answer, self.recording, self.trace
            self._start_draft(words, lambda gate: answer(words, recording, gate, trace))

    def _drafts_allowed(self) -> float:
        """Guesses before the person is done: fewer when the model's quota runs low."""
        model = self._faculties.services.models.first
        spare = model.spare_requests() if model else float("inf")
        # One request is kept for the answer itself.
        return min(MAX_DRAFTS, (spare - 1) / 2) // 1

    def _is_settled(self, draft: Draft) -> bool:
        """Whether to commit: at once to what only speaks, after a silence to the rest."""
        heard, recording = self._hearing.heard, self.recording
        if heard.progress is not Progress.DONE:
            return False
        if heard.until_ms - self._hearing.done_at_ms >= _WORDLESS_MS:
            return True
        if recording.is_speaking or heard.until_ms < recording.speech_end_ms:
            return False
        return draft.is_ready or recording.quiet_ms >= CORRECTION_MS

    def _commit(self) -> None:
        if not self._draft:
            self.trace.ending = Ending.NOTHING_HEARD
            return
        self._place.show(Phase.THINKING)
        self._draft.gate.commit()
        self.trace.heard = self._draft.heard
        self.trace.commit_ms = self.trace.now_ms()
        self.trace.speech_end_ms = self.trace.commit_ms - self.recording.quiet_ms
        for step in self.trace.steps:
            if step.stage is Stage.HEARING and step.end_ms is None:
                step.end_ms = self.trace.commit_ms

    def _say_only(self, line: str) -> None:
        async def answer(_: Gate) -> Answer:
            yield self._faculties.language.line(line)
            yield Cue.GOODBYE

        self._start_draft("", answer)

    def _start_draft(self, words: str, answer: Callable[[Gate], Answer]) -> None:
        self._drafts += 1
        self._draft = Draft(words, answer, self._place, self._changes, self.trace)
        self._drafting = self._tasks.create_task(self._draft.run(self._mouth))

    def _drop_draft(self) -> None:
        if self._drafting:
            self._drafting.cancel()
        self._draft = self._drafting = None

    def _note_playback(self, began_at: float) -> None:
        self.trace.said = self._mouth.said
        started = [c.started_at for c in self._mouth.clips if c.text and c.started_at]
        if started:
            first_ms = self.trace.first_sound_ms = round((started[0] - began_at) * 1000)
            playback = Step(
                Stage.PLAYBACK, "satellite", first_ms, end_ms=self.trace.now_ms()
            )
            self.trace.steps.append(playback)
