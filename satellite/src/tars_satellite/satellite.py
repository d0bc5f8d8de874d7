"""What the satellite does with what it hears and what it is told."""

from collections.abc import Callable
from enum import Enum, auto
import logging

from . import cues
from .ears import Ears
from .playback import Playback
from .protocol import (
    MIC_BYTES_PER_MS,
    MIC_RATE,
    Attend,
    AudioChunk,
    AudioStart,
    AudioStop,
    CloseCall,
    Confirm,
    Controls,
    Hush,
    Keyword,
    LearnedPair,
    Listen,
    Message,
    MuteSwitch,
    Refusal,
    Rest,
    Said,
    StandDown,
    Verdict,
)
from .samples import Samples
from .voice_activity import VoiceActivity
from .voiceprints import Voiceprints
from .wake.detector import FRAME_BYTES, FRAME_MS, Attempt

_LOGGER = logging.getLogger(__name__)

ANSWER_WAIT_MS = 2000
_CONFIRM_WITHIN_MS = 1000
LONGEST_STREAM_MS = 90_000
_LEAD_IN_BYTES = 64 * MIC_BYTES_PER_MS


class Microphone(Enum):
    """Where the microphone's audio goes."""

    MUTED = auto()
    ASLEEP = auto()
    HELD = auto()
    STREAMING = auto()
    AMBIENT = auto()


_SENDING = (Microphone.STREAMING, Microphone.AMBIENT)
# A `Rest` that meets a wake belongs to the turn before it.
_ENDED_BY = {Rest: _SENDING, StandDown: (Microphone.HELD,)}


class Satellite:
    """Ears and mouth. Its clock is the audio that it is given."""

    def __init__(
        self, ears: Ears, playback: Playback, voiceprints: Voiceprints
    ) -> None:
        self._ears = ears
        self._voice = VoiceActivity()
        self._voiceprints = voiceprints
        voiceprints.report = self.report
        self._playback = playback
        self._cue = cues.wake_cue(playback.rate)
        self._away = cues.away_line(playback.rate)
        self._send: Callable[[Message], None] | None = None
        self._unframed = bytearray()
        self._unsent = bytearray()
        self._now_ms = 0
        self._microphone = Microphone.ASLEEP
        self._is_muted_from_afar = False
        self._switch: MuteSwitch | None = None
        self._since_ms = 0
        self._streams = 0
        self._close_call: tuple[Attempt, int] | None = None
        self._attends_until_ms = self._unmuted_ms = 0
        self.on_said: Callable[[Said | None], None] = lambda _: None
        """Gets each answer to `Say`, and None when no more will come."""
        self.spoke = ears.spoke

    @property
    def is_awake(self) -> bool:
        """Whether someone is waiting for the microphone's audio."""
        return self._microphone in (Microphone.HELD, Microphone.STREAMING)

    @property
    def microphone(self) -> Microphone:
        """Where its audio goes."""
        return self._microphone

    def flip_switch(self, *, is_muted: bool) -> None:
        """Follow the mute switch. While it is on, no message can open the microphone."""
        if (switch := MuteSwitch(is_muted)) != self._switch:
            self._switch = switch
            self._mute_as_told()
            self.report(switch)

    @property
    def has_peer(self) -> bool:
        """Whether Home Assistant is connected."""
        return self._send is not None

    def heard(self) -> Samples | None:
        """Return the last seconds of the microphone, unless it is muted or has only just begun."""
        is_fresh = self._now_ms - self._unmuted_ms < FRAME_MS
        return (
            None
            if self._microphone is Microphone.MUTED or is_fresh
            else self._ears.heard()
        )

    def attach(self, send: Callable[[Message], None] | None) -> None:
        """Report to a new peer, or to none."""
        self._send = send
        self._attends_until_ms = 0
        self.on_said(None)
        self._streams = 0
        was_speaking = self._playback.cut()
        if was_speaking or self.is_awake:
            self._say_away()
        self._rest()

    def hear(self, pcm: bytes) -> None:
        """Take 16 kHz audio from the microphone."""
        self._unframed += pcm
        while len(self._unframed) >= FRAME_BYTES:
            frame = bytes(self._unframed[:FRAME_BYTES])
            del self._unframed[:FRAME_BYTES]
            self._now_ms += FRAME_MS
            if self._microphone is not Microphone.MUTED:
                self._hear_frame(frame)

    def report(self, message: Message) -> None:
        """Tell the peer, if there is one."""
        if self._send:
            self._send(message)

    def obey(self, message: Message) -> None:
        """Do what the peer asks."""
        match message:
            case Listen():
                self._listen(message)
            case Rest() | StandDown() if self._microphone in _ENDED_BY[type(message)]:
                self._rest()
            case Confirm():
                self._wake_after_all()
            case Refusal():
                _LOGGER.warning("Home Assistant gave up: %s", message.text)
                self._rest()
            # While a wake is unanswered, arriving audio is the reply that it cut off.
            case AudioStart() if self._microphone is not Microphone.HELD:
                self._playback.begin(message.clip, message.rate)
            case AudioChunk():
                self._playback.add(message.audio)
            case AudioStop():
                self._playback.end()
            case Attend():
                self._attends_until_ms = self._now_ms + message.seconds * 1000
            case Said():
                self.on_said(message)
            case Hush():
                self._hush()
            case Controls():
                self._follow(message)

    def _follow(self, controls: Controls) -> None:
        self._playback.volume = controls.volume
        self._ears.choose(controls.wake_word, controls.sensitivity)
        if self._switch:
            self.report(self._switch)
        self.report(self._ears.describe())
        self.report(self._voiceprints.describe())
        self._is_muted_from_afar = controls.muted
        self._mute_as_told()

    def _mute_as_told(self) -> None:
        muted = self._is_muted_from_afar or bool(self._switch and self._switch.is_muted)
        if muted != (self._microphone is Microphone.MUTED):
            self._ears.forget()
            self._unmuted_ms = self._now_ms
            self._become(Microphone.MUTED if muted else Microphone.ASLEEP)

    async def learn(self, sent: LearnedPair) -> None:
        """Switch to the household's pair, and report what is in use then."""
        await self._ears.learn(sent)
        self.report(self._ears.describe())

    def _hear_frame(self, frame: bytes) -> None:
        if self._microphone is Microphone.HELD:
            self._unsent += frame
            if self._now_ms - self._since_ms >= ANSWER_WAIT_MS:
                self._say_away()
        elif self._microphone in _SENDING:
            self._stream(frame)
            if self._now_ms - self._since_ms >= LONGEST_STREAM_MS:
                self._rest()
        is_attending = self._now_ms < self._attends_until_ms and not self.is_awake
        for spotter, attempt in self._ears.hear(
            frame, keywords=self._playback.is_playing or is_attending
        ):
            is_accepted = attempt.verdict is Verdict.ACCEPTED
            if spotter is self._ears.wake_word:
                if is_accepted:
                    self._wake(attempt)
                elif attempt.is_close and not self.is_awake:
                    self._offer(attempt)
                if self._send and (log := self._ears.log_of(attempt)):
                    self.report(log)
            elif is_accepted:
                _LOGGER.info("Heard '%s'", attempt.phrase)
                self._hush()
                self.report(Keyword(attempt.phrase))

    def _wake(self, attempt: Attempt) -> None:
        _LOGGER.info("Heard '%s'", attempt.phrase)
        self._hush()
        if self._send is None:
            self._say_away()
            return
        self._become(Microphone.HELD)
        held = self._ears.after(attempt)
        self._unsent += bytes(_LEAD_IN_BYTES + -len(held) % FRAME_BYTES) + held
        self._playback.sound(self._cue)
        self.report(self._ears.detection(attempt))

    def _offer(self, attempt: Attempt) -> None:
        self._close_call = attempt, self._now_ms
        heard = self._ears.detection(attempt)
        self.report(CloseCall(heard.level_db, heard.noise_db, heard.ended_ms_ago))

    def _wake_after_all(self) -> None:
        if self._close_call:
            attempt, at_ms = self._close_call
            if (since_ms := self._now_ms - at_ms) <= _CONFIRM_WITHIN_MS:
                self._wake(attempt.aged(since_ms))

    def _listen(self, asked: Listen) -> None:
        self._streams += 1
        is_for_the_wake = asked.is_ambient and self._microphone is Microphone.HELD
        if self._microphone is Microphone.MUTED or is_for_the_wake:
            return
        held = bytes(self._unsent)
        self._become(Microphone.AMBIENT if asked.is_ambient else Microphone.STREAMING)
        self._voice.restart()
        self._voiceprints.begin(self._streams)
        self.report(AudioStart(clip=self._streams, rate=MIC_RATE))
        for start in range(0, len(held), FRAME_BYTES):
            self._stream(held[start : start + FRAME_BYTES])

    def _stream(self, frame: bytes) -> None:
        # The verdict goes first, so that a frame of speech is never counted as silence.
        if change := self._voice.take(frame):
            self.report(change)
        self.report(AudioChunk(frame, rate=MIC_RATE))
        if self._microphone is Microphone.STREAMING:
            self._voiceprints.take(frame, change)

    def _hush(self) -> None:
        for played in self._playback.cut():
            self.report(played)

    def _say_away(self) -> None:
        _LOGGER.warning("Home Assistant is not answering")
        self._rest()
        self._playback.sound(self._away)

    def _rest(self) -> None:
        if self._microphone is not Microphone.MUTED:
            self._become(Microphone.ASLEEP)

    def _become(self, microphone: Microphone) -> None:
        self._microphone = microphone
        self._since_ms = self._now_ms
        self._unsent.clear()
        self._close_call = None
