"""One satellite, kept connected, as the microphone and speaker of a room."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
import logging
from typing import Any

import numpy as np

from ..concurrency import Listeners
from ..journal.wakes import Wake
from ..people.voices import Voiceprint
from ..providers.base import Audio
from ..turn.arbiter import Arbiter, Heard
from ..turn.faculties import Faculties
from ..turn.recording import Recording
from ..turn.room import Room
from ..turn.station import Clip
from . import protocol as events
from .pairing import Address, Obstacle, PairingError, connect
from .protocol import Controls, Message, ProtocolError, WakeWords, Welcome, Wire

_LOGGER = logging.getLogger(__name__)

_RETRY_S = (0.5, 1, 2, 5)
DEFAULT_ALARM_VOLUME = 80
DEFAULT_NIGHT_VOLUME = 40
_MOST_SAYING = 20
_CHUNK_BYTES = 1 << 15


class Satellite:
    """Reconnects unaided, and turns the link's events into calls on its room."""

    def __init__(
        self, name: str, address: Address, faculties: Faculties, arbiter: Arbiter
    ) -> None:
        self.name = name
        self.address = address
        self.room = Room(name, self, faculties)
        self.controls = Controls(muted=False, volume=80)
        self.alarm_volume = DEFAULT_ALARM_VOLUME
        self.night_volume = DEFAULT_NIGHT_VOLUME
        self.is_night = False
        self._is_alarm = False
        self.mute_switch: events.MuteSwitch | None = None
        """None if it has none, or is not connected."""
        self._arbiter = arbiter
        arbiter.add(self.room)
        self.welcome: Welcome | None = None
        """None while it is not connected."""
        self.obstacle: Obstacle | None = None
        self.vitals: events.Vitals | None = None
        self.heard_at: float | None = None
        """The event loop's time of its last heartbeat."""
        self.wake_words: WakeWords | None = None
        self.voice_model: events.VoiceModel | None = None
        self._wakes = faculties.wakes
        self._listeners: Listeners[[]] = Listeners()
        self.on_wake: Callable[[], None] = lambda: None
        self.on_keyword: Callable[[str], None] = lambda _: None
        self.on_say: Callable[[events.Say], Awaitable[events.Said]] | None = None
        self._link: _Link | None = None

    async def run(self) -> None:
        """Stay connected until cancelled."""
        failures = 0
        while True:
            try:
                wire, welcome = await connect(self.address)
            except PairingError as err:
                if err.obstacle is not self.obstacle:
                    _LOGGER.warning(
                        "Cannot connect to the %s satellite (%s)", self.name, err
                    )
                    self._become(None, err.obstacle)
                failures += 1
            else:
                failures = 0
                await self._serve(wire, welcome)
            await asyncio.sleep(_RETRY_S[min(failures, len(_RETRY_S) - 1)])

    def watch(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call a listener when the link, a control or a model changes, until told to stop."""
        return self._listeners.add(listener)

    def set_controls(self, **changes: Any) -> None:
        """Change some of the controls."""
        self.controls = replace(self.controls, **changes)
        if self._link:
            self._send_controls()
            if self.controls.muted and self._link.recording:
                self.room.interrupt()
            self._become(self.welcome, self.obstacle)

    def offer_pair(self, digest: str, parcel: bytes) -> None:
        """Have it use the household's pair or, with no digest, its own. Each is sent once."""
        if (link := self._link) and (words := self.wake_words):
            has_it = words.learned == digest and not link.offered
            if not has_it and link.offered != (words.name, digest):
                link.offered = words.name, digest
                link.send(events.LearnedPair(words.name, digest, parcel))

    @property
    def wake_phrase(self) -> str:
        """What wakes it."""
        return self.wake_words.phrase if self.wake_words else ""

    @property
    def can_listen(self) -> bool:
        """Whether it is connected and not muted."""
        return self._link is not None and not self.is_muted

    @property
    def is_muted(self) -> bool:
        """Whether either switch has turned its microphone off."""
        return self.controls.muted or bool(
            self.mute_switch and self.mute_switch.is_muted
        )

    @property
    def is_audible(self) -> bool:
        """Whether its volume is above nothing."""
        return self.controls.volume > 0

    @contextmanager
    def at_alarm_volume(self) -> Iterator[None]:
        """Play at the alarms' own volume while the context lasts."""
        self._is_alarm = True
        self._send_controls()
        try:
            yield
        finally:
            self._is_alarm = False
            self._send_controls()

    def attend(self, seconds: int) -> None:
        """Listen a while longer for the keywords."""
        self._send(events.Attend(seconds))

    def stand_down(self) -> None:
        """Stop waiting for an answer to the wake word."""
        self._send(events.StandDown())

    @contextmanager
    def listen(
        self, recording: Recording, *, is_ambient: bool = False
    ) -> Iterator[None]:
        """Fill a recording from the microphone while the context lasts."""
        link = self._link
        assert link  # The room is closed as soon as the link is lost.
        link.streams_asked += 1
        link.recording = link.last_recording = recording
        recording.expects_voiceprint = bool(self.voice_model and self.voice_model.name)
        link.send(events.Listen(is_ambient))
        try:
            yield
        finally:
            link.recording = None
            link.send(events.Rest())

    def play(self, clip: Clip, audio: Audio) -> None:
        """Send more of a clip. Its first audio queues it behind the others."""
        if not (link := self._link):
            return
        if link.newest_clip is not clip:
            link.newest_clip = clip
            link.clips_sent += 1
            link.clips[link.clips_sent] = clip
            link.send(events.AudioStart(link.clips_sent, rate=audio.rate))
        for start in range(0, len(audio.pcm), _CHUNK_BYTES):
            pcm = audio.pcm[start : start + _CHUNK_BYTES]
            link.send(events.AudioChunk(pcm, rate=audio.rate))

    def end(self) -> None:
        """Mark the last clip whole."""
        self._send(events.AudioStop())

    def hush(self) -> None:
        """Stop playing."""
        if self._link:
            self._link.clips.clear()
            self._link.send(events.Hush())

    def _send(self, message: Message) -> None:
        if self._link:
            self._link.send(message)

    def _send_controls(self) -> None:
        volume = min(self.controls.volume, self.night_volume if self.is_night else 100)
        volume = self.alarm_volume if self._is_alarm else volume
        self._send(replace(self.controls, volume=volume))

    async def _say(self, wanted: events.Say, link: _Link) -> None:
        if not self.on_say or link.saying >= _MOST_SAYING:
            link.send(
                events.Said(wanted.number, problem="Too much is waiting to be said")
            )
            return
        link.saying += 1
        try:
            link.send(await self.on_say(wanted))
        finally:
            link.saying -= 1

    async def _serve(self, wire: Wire, welcome: Welcome) -> None:
        link = self._link = _Link(wire)
        self._send_controls()
        _LOGGER.info("Connected to the %s satellite", self.name)
        self._become(welcome, None)
        obstacle = Obstacle.UNREACHABLE
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(link.write())
                tasks.create_task(link.ping())
                while True:
                    if isinstance(message := await wire.read(), events.Say):
                        tasks.create_task(self._say(message, link))
                    else:
                        self._take(message, link)
        except* ProtocolError as errors:
            obstacle = Obstacle.GARBLED
            cause = errors.exceptions[0]
            _LOGGER.warning(
                "Dropped the %s satellite: %s. Update both ends.", self.name, cause
            )
        except* OSError as errors:
            _LOGGER.warning(
                "Lost the %s satellite: %s", self.name, errors.exceptions[0]
            )
        finally:
            self._link = None
            wire.close()
            self._become(None, obstacle)
            await self.room.close()

    def _take(self, message: Message, link: _Link) -> None:
        match message:
            case WakeWords():
                self.wake_words = message
                self._become(self.welcome, None)
            case events.Pong():
                self.heard_at = asyncio.get_running_loop().time()
            case events.Vitals():
                is_first, self.vitals = not self.vitals, message
                if is_first:
                    self._become(self.welcome, None)
            case events.VoiceModel():
                self.voice_model = message
                self._become(self.welcome, None)
            case events.Voiceprint() if self.voice_model:
                link.take_voiceprint(message, self.voice_model.name)
            case events.MuteSwitch():
                self.mute_switch = message
                if message.is_muted and link.recording:
                    self.room.interrupt()
                self._become(self.welcome, None)
            case events.Detection() | events.CloseCall() if not self.controls.muted:
                self._on_detection(message)
            case events.WakeLog() if not self.controls.muted:
                self._wakes.add(Wake(self.name, **vars(message)))
            case events.Keyword():
                self.room.interrupt()
                self.on_keyword(message.phrase)
            case _:
                link.take(message)

    def _on_detection(self, heard: events.Detection | events.CloseCall) -> None:
        wake = Heard(heard.level_db, heard.noise_db, heard.ended_ms_ago)
        if isinstance(heard, events.CloseCall):
            if self._arbiter.would_outbid(self.room, wake):
                self._send(events.Confirm())
        elif self._arbiter.award(self.room, wake):
            self.on_wake()

    def _become(self, welcome: Welcome | None, obstacle: Obstacle | None) -> None:
        self.welcome, self.obstacle = welcome, obstacle
        if not welcome:
            self.wake_words = self.voice_model = self.vitals = self.mute_switch = None
        self._listeners.tell()


class _Link:
    """What belongs to one connection, and ends with it."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._outbox: asyncio.Queue[Message] = asyncio.Queue()
        self._stream = 0
        self.streams_asked = 0
        self.recording: Recording | None = None
        self.last_recording: Recording | None = None
        self.saying = 0
        self.offered: tuple[str, str] | None = None
        self.clips_sent = 0
        self.clips: dict[int, Clip] = {}
        self.newest_clip: Clip | None = None

    def send(self, message: Message) -> None:
        self._outbox.put_nowait(message)

    async def write(self) -> None:
        while True:
            await self._wire.write(await self._outbox.get())

    async def ping(self) -> None:
        while True:
            self.send(events.Ping())
            await asyncio.sleep(events.PING_INTERVAL_S)

    def take_voiceprint(self, message: events.Voiceprint, model: str) -> None:
        """One can come after its stream has ended."""
        vector = np.frombuffer(message.vector, "<f4")
        length = np.linalg.norm(vector)
        if (
            self.last_recording
            and message.stream == self.streams_asked
            and 0 < length < np.inf
        ):
            voiceprint = Voiceprint(model, vector / length, message.speech_ms)
            self.last_recording.add_voiceprint(voiceprint, message.until_ms)

    def take(self, message: Message) -> None:
        # Audio from an earlier stream may still be on its way.
        recording = self.recording if self._stream == self.streams_asked else None
        match message:
            case events.AudioStart():
                self._stream = message.clip
            case events.AudioChunk() if recording:
                recording.add(message.audio)
            case events.VoiceStarted() if recording:
                recording.voice_started(message.timestamp)
            case events.VoiceStopped() if recording:
                recording.voice_stopped(message.timestamp)
            case events.Playing() if message.clip in self.clips:
                self.clips[message.clip].started_at = asyncio.get_running_loop().time()
            case events.Played() if clip := self.clips.pop(message.clip, None):
                clip.cut_at_ms = message.cut_at_ms
                clip.over.set()
            case events.Refusal():
                raise ProtocolError(f"it says that {message.text}")
