"""A room's conversations and announcements, one at a time."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
import logging
from typing import Any

from homeassistant.core import Context

from ..brain.request import Answer, Cue, Gate, Request
from ..concurrency import Listeners, streamed
from ..delivery.loudspeaker import Loudspeaker
from ..delivery.outlet import Notice, Rank
from ..home.naming import words
from ..journal.trace import Ending, Trace
from ..providers.base import Audio, Said
from ..providers.errors import ServiceError
from .faculties import Faculties
from .far_mouth import FarMouth
from .floor import Floor, InterruptionError, Work
from .mouth import Mouth
from .phase import Phase
from .place import Place
from .recording import Recording
from .station import Station
from .turn import WINDOW_MS, Answerer, Opening, Turn

_LOGGER = logging.getLogger(__name__)

HISTORY_S = 300
ATTENTION_S = 30
CAPTION_S = 30
_HISTORY_MESSAGES = 12

type Sounds = Sequence[AsyncGenerator[Audio]]


@dataclass(frozen=True)
class Announcement:
    """The sounds of a notice."""

    sounds: Sounds
    notice: Notice
    on_start: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Caption:
    """The words of the turn or notice that is going on, or has just ended."""

    heard: str = ""
    said: str = ""
    trace: Trace | None = None
    is_public: bool = False


@dataclass(frozen=True)
class Patience:
    """How long a room listens after a reply, and for how many more sentences."""

    window_ms: int = WINDOW_MS
    most_follow_ups: int = 8
    most_ignored: int = 8


OPEN_CONVERSATION = Patience(60_000, 30, 3)


class Room:
    """Whatever is heard or said in the room goes by its floor."""

    def __init__(self, name: str, station: Station, faculties: Faculties) -> None:
        self._name = name
        self._station = station
        self._faculties = faculties
        self._floor = Floor(name, self._tell)
        self._listeners: Listeners[[]] = Listeners()
        self.caption = Caption()
        self._fading: asyncio.TimerHandle | None = None
        self._late: set[asyncio.Task[None]] = set()
        self._history: tuple[Said, ...] = ()
        self._history_at = 0.0
        self.here = Request("")
        """Where this room's requests come from; the satellite's entity fills it in."""
        self.patience = Patience()
        self.speaker: Loudspeaker | None = None
        self.neighbours: list[Room] = []
        self.busy_at = self.addressed_at = self.gave_way_at = 0.0
        """The event loop's time when it was last in use, spoken to, and outbid for a wake."""
        self.recording: Recording | None = None
        self._trace: Trace | None = None
        self._given_way: Trace | None = None

    @property
    def phase(self) -> Phase:
        """What is going on."""
        return self._floor.phase

    def watch(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call a listener when the phase or the caption changes, until told to stop."""
        return self._listeners.add(listener)

    def wake(self) -> None:
        """The wake word was heard: drop everything and listen."""
        self.addressed_at = _now()
        self._floor.take(Phase.LISTENING, lambda: self._converse(Opening.WAKE))

    def interrupt(self) -> None:
        """Drop everything."""
        self._floor.interrupt()

    def give_way(self) -> None:
        """Drop everything. A turn that has heard nothing yet was another room's, and leaves no record."""
        self._given_way, self.gave_way_at, self.addressed_at = self._trace, _now(), 0
        self.interrupt()
        self._station.stand_down()

    async def when_spare[T](self, work: Work[T]) -> T | None:
        """Do some work if nothing else has the room, until anything does."""
        return await self._floor.when_spare(work)

    async def close(self) -> None:
        """Drop everything, and wait until it is dropped."""
        self._caption(Caption())
        # A turn that is winding up can still start something.
        while tasks := [
            t for t in (*self._late, self._floor.task) if t and not t.done()
        ]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        self._caption(Caption())

    async def announce(self, announcement: Announcement) -> None:
        """Play an announcement as soon as it talks over nobody."""
        await self._when_free(announcement.notice, lambda: self._play(announcement))

    async def start_conversation(
        self, opener: Announcement, briefing: str | None
    ) -> None:
        """Speak first, and return as the room starts listening for the reply."""
        await self.announce(opener)
        self._history = ()
        self._remember(Said("assistant", opener.notice.text))
        self._floor.take(
            Phase.LISTENING, lambda: self._converse(Opening.INVITED, briefing)
        )

    async def ask(self, question: Announcement) -> str:
        """Ask, and return the words of the answer, which the brain never sees."""

        def no_reply(*_: object) -> Answer:
            return streamed(Cue.GOODBYE)

        async def ask() -> str:
            await self._play(question)
            return (
                await self._take_turn(Opening.INVITED, no_reply, WINDOW_MS)
            ).trace.heard

        return await self._when_free(question.notice, ask)

    async def _converse(self, opening: Opening, briefing: str | None = None) -> None:
        window_ms, ignored, patience = WINDOW_MS, 0, self.patience
        for _ in range(1 + patience.most_follow_ups):
            answer = self._answerer(opening, briefing)
            turn = await self._take_turn(opening, answer, window_ms)
            if Cue.NOT_FOR_TARS in turn.cues:
                window_ms, ignored = window_ms - turn.recording.length_ms, ignored + 1
            else:
                window_ms, ignored = patience.window_ms, 0
            is_spent = window_ms <= 0 or ignored >= patience.most_ignored
            if Cue.GOODBYE in turn.cues or not turn.trace.heard or is_spent:
                return
            opening = Opening.FOLLOW_UP

    def _answerer(self, opening: Opening, briefing: str | None) -> Answerer:
        if _now() - self._history_at > HISTORY_S:
            self._history = ()

        def answer(text: str, recording: Recording, gate: Gate, trace: Trace) -> Answer:
            user_id = self.here.context.user_id
            request = replace(
                self.here,
                text=text,
                context=Context(user_id=user_id),
                history=self._history,
                briefing=briefing,
                utterance=None if user_id else recording,
                tell_late=self._tell_late,
                overheard=opening is Opening.FOLLOW_UP,
            )
            # The satellite cannot tell when another speaker has really finished.
            is_an_echo = self.speaker and _is_an_echo(request)
            if request.overheard and (
                is_an_echo or self._is_heard_next_door(recording)
            ):
                return streamed(Cue.NOT_FOR_TARS)
            return self._faculties.brain.answer(request, gate, trace)

        return answer

    def _is_heard_next_door(self, recording: Recording) -> bool:
        """A sentence that two rooms hear is for the one that was woken last."""
        return any(
            other.addressed_at > self.addressed_at
            and other.recording
            and other.recording.coincides_with(recording)
            for other in self.neighbours
        )

    def _tell_late(self, text: str) -> None:
        async def tell() -> None:
            sound = self._faculties.speech.say(text, Trace("voice"))
            with suppress(InterruptionError, ServiceError, TimeoutError):
                await self.announce(Announcement([sound], Notice(text)))

        self._alongside(tell())

    def _alongside(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work, name=f"tars {self._name} late")
        self._late.add(task)
        task.add_done_callback(self._late.discard)

    async def _take_turn(
        self, opening: Opening, answer: Answerer, window_ms: int
    ) -> Turn:
        is_follow_up = opening is Opening.FOLLOW_UP
        self._floor.show(Phase.AWAITING_FOLLOW_UP if is_follow_up else Phase.LISTENING)
        trace = self._trace = Trace("voice", self._name, user=self.here.context.user_id)
        if not is_follow_up:
            self._caption(Caption())
        place = Place(
            self._station,
            self._faculties,
            self._floor.show,
            lambda heard, said: self._caption(Caption(heard, said, trace)),
            FarMouth(self._station, self.speaker)
            if self.speaker
            else Mouth(self._station),
        )
        turn = Turn(place, opening, answer, trace, window_ms)
        self.recording = turn.recording
        looking = asyncio.get_running_loop().call_later(
            WINDOW_MS / 1000, self._floor.look_again
        )
        try:
            await turn.run()
        except asyncio.CancelledError:
            if trace.ending is Ending.ANSWERED:
                trace.ending = Ending.INTERRUPTED
            raise
        except Exception as err:  # noqa: BLE001  The edge of the turn.
            await self._own_up(err, trace)
            turn.cues.append(Cue.GOODBYE)
        finally:
            looking.cancel()
            is_anothers = is_follow_up or trace is self._given_way
            is_unasked = is_anothers and not trace.heard and not trace.failure
            if not is_unasked and Cue.NOT_FOR_TARS not in turn.cues:
                self._remember(Said("user", trace.heard), Said("assistant", trace.said))
                self._faculties.history.add(trace)
                if opening is Opening.WAKE:
                    is_dismissed = Cue.DISMISSED in turn.cues
                    self._faculties.wakes.follow(trace, is_dismissed=is_dismissed)
                if trace.heard and (voiceprint := turn.recording.voiceprint):
                    people = self._faculties.people
                    self._alongside(
                        people.hear(
                            voiceprint, trace.started, self._name, turn.recording.clip
                        )
                    )
        return turn

    async def _own_up(self, error: Exception, trace: Trace) -> None:
        """Journal and say a failure that nothing inside the turn could handle."""
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, TimeoutError):
            _LOGGER.warning(
                "The satellite in %s stopped sending or playing", self._name
            )
            trace.fail("satellite: it stopped sending or playing audio")
            return
        _LOGGER.error("A turn in %s failed", self._name, exc_info=error)
        trace.fail(f"turn: {error!r}")
        line = self._faculties.language.line("broke")
        with suppress(InterruptionError, ServiceError, TimeoutError):
            await self._play(
                Announcement([self._faculties.speech.say(line, trace)], Notice(line))
            )

    async def _play(self, announcement: Announcement) -> None:
        station, notice = self._station, announcement.notice
        volume = station.at_alarm_volume() if notice.is_alarm else nullcontext()
        announcement.on_start()
        self._caption(Caption(said=notice.text, is_public=notice.is_public))
        with volume, Mouth(station) as mouth:
            for sound in announcement.sounds:
                await mouth.play("", sound)
            await mouth.finish()
            if notice.rank is not Rank.ANNOUNCEMENT:
                station.attend(ATTENTION_S)
        if any(clip.cut_at_ms is not None for clip in mouth.clips):
            raise InterruptionError

    def _caption(self, caption: Caption) -> None:
        if (caption.heard, caption.said) != (self.caption.heard, self.caption.said):
            self.caption = caption
            self._tell()

    def _tell(self) -> None:
        self.busy_at = _now()
        if self._fading:
            self._fading.cancel()
        if self.phase is Phase.IDLE and (self.caption.heard or self.caption.said):
            loop = asyncio.get_running_loop()
            self._fading = loop.call_later(CAPTION_S, self._caption, Caption())
        self._listeners.tell()

    def _remember(self, *said: Said) -> None:
        history = (*self._history, *(one for one in said if one.text))
        self._history = history[-_HISTORY_MESSAGES:]
        self._history_at = _now()

    async def _when_free[T](self, notice: Notice, work: Work[T]) -> T:
        def may_start() -> bool:
            if self.phase is Phase.AWAITING_FOLLOW_UP:
                # Neither a bell's next burst nor anything else cuts in on an answer.
                is_asked = bool(self._history) and self._history[-1].text.endswith("?")
                is_awaited = _now() - self._history_at < WINDOW_MS / 1000
                return not (is_awaited and (notice.burst or is_asked))
            # An automation may want the room for the request that set it off.
            is_wanted = (
                self.phase is Phase.AUTOMATION and notice.rank is Rank.ANNOUNCEMENT
            )
            return self.phase is Phase.IDLE or is_wanted

        return await self._floor.when_free(notice.rank, may_start, work)


def _is_an_echo(request: Request) -> bool:
    heard, said = words(request.text), words(request.last_said)
    return heard == said[-len(heard) :] and not request.last_said.endswith("?")


def _now() -> float:
    return asyncio.get_running_loop().time()
