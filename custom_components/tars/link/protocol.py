"""What a satellite and Home Assistant say to each other, in Wyoming framing.

Both packages ship this one file, so it runs on Python 3.11 and imports from neither.
"""

import asyncio
import base64
from collections.abc import Awaitable
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum, auto
import hashlib
from typing import Any, ClassVar, Self, cast

from wyoming.event import Event, async_read_event, async_write_event

VERSION = 1
DEFAULT_PORT = 10700
SERVICE_TYPE = "_tars._tcp.local."

MIC_RATE = 16_000
MIC_BYTES_PER_MS = 32
VOICEPRINT_LENGTH = 256
MAX_EVENT_BYTES = 1 << 20
PING_INTERVAL_S = 2.0
SILENT_PEER_S = 8.0
SILENCE_DB = -90

_FINGERPRINT_BYTES = 32
SECRET_BYTES = 18
_KEY_PREFIX = "TARS"


class ProtocolError(Exception):
    """The peer sent something that is not a usable event."""


@dataclass(frozen=True, repr=False)
class PairingKey:
    """Which certificate is the satellite's, and the secret that it asks for."""

    fingerprint: bytes
    secret: bytes

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a key as pasted, in any case or spacing; raise ValueError if it is none."""
        letters = "".join(filter(str.isalnum, text)).upper()
        raw = base64.b32decode(letters.removeprefix(_KEY_PREFIX))
        if len(raw) != _FINGERPRINT_BYTES + SECRET_BYTES:
            raise ValueError("not a whole pairing key")
        return cls(raw[:_FINGERPRINT_BYTES], raw[_FINGERPRINT_BYTES:])

    @property
    def text(self) -> str:
        """The key as the user sees it."""
        body = base64.b32encode(self.fingerprint + self.secret).decode()
        return f"{_KEY_PREFIX}-{body}"

    @property
    def satellite_id(self) -> str:
        """The public name of the satellite that this key opens."""
        return self.fingerprint[:8].hex()


def fingerprint(certificate_der: bytes) -> bytes:
    """Return what a pairing key records of a certificate."""
    return hashlib.sha256(certificate_der).digest()


class Sensitivity(StrEnum):
    """How readily a satellite wakes."""

    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


class Verdict(StrEnum):
    """What became of something that sounded like the wake word."""

    ACCEPTED = auto()
    REJECTED = auto()
    """Stage 1 fired, and stage 2 said no."""
    NEAR_MISS = auto()
    """Stage 1 almost fired, so stage 2 never ran."""


MESSAGES: dict[str, type["Message"]] = {}


@dataclass(frozen=True)
class Message:
    """A typed event. A field of bytes travels as the payload."""

    event_type: ClassVar[str]

    def __init_subclass__(cls, event_type: str | None = None) -> None:
        if event_type:
            cls.event_type = event_type
            MESSAGES[event_type] = cls

    def event(self) -> Event:
        """Return the Wyoming event for this message."""
        data = dict(vars(self))
        payload = next(
            (data.pop(one.name) for one in fields(self) if one.type is bytes), None
        )
        return Event(self.event_type, data, payload)


@dataclass(frozen=True, repr=False)
class Hello(Message, event_type="tars-hello"):
    """Home Assistant's first words. A probe checks the key and displaces nobody."""

    version: int
    secret: str
    probe: bool = False


@dataclass(frozen=True)
class Welcome(Message, event_type="tars-welcome"):
    """The satellite accepts the key."""

    name: str
    software: str


@dataclass(frozen=True)
class Refusal(Message, event_type="error"):
    """Why the sender gives up: code `unpaired`, `version` or `malformed`."""

    text: str
    code: str | None = None


@dataclass(frozen=True)
class Ping(Message, event_type="ping"):
    """Are you there?"""


@dataclass(frozen=True)
class Pong(Message, event_type="pong"):
    """Still here."""


@dataclass(frozen=True)
class Vitals(Message, event_type="tars-vitals"):
    """How the satellite's computer is. The level is the last 3 s at their loudest, in dBFS."""

    level_db: int | None
    cpu_percent: int
    memory_percent: int
    temperature_c: int | None
    disk_free_mb: int


@dataclass(frozen=True)
class Controls(Message, event_type="tars-controls"):
    """The mute switch, the volume in percent, and the wake word, if not its own choice."""

    muted: bool
    volume: int
    wake_word: str = ""
    sensitivity: Sensitivity = Sensitivity.MEDIUM

    def __post_init__(self) -> None:
        if not 0 <= self.volume <= 100:
            raise ProtocolError(f"volume {self.volume} is outside 0 to 100")


@dataclass(frozen=True)
class Detection(Message, event_type="detection"):
    """The wake word was heard. What follows it is held until `Listen`.

    Its level and that of the room's noise are in dBFS.
    """

    name: str
    level_db: int = SILENCE_DB
    noise_db: int = SILENCE_DB
    ended_ms_ago: int = 0


@dataclass(frozen=True)
class CloseCall(Message, event_type="tars-close-call"):
    """Stage 2 only just rejected something. Nothing is held, and no sound is made."""

    level_db: int
    noise_db: int
    ended_ms_ago: int


@dataclass(frozen=True)
class Confirm(Message, event_type="tars-confirm"):
    """The close call woke another satellite that heard it worse, so take it as a wake."""


@dataclass(frozen=True)
class StandDown(Message, event_type="tars-stand-down"):
    """Another satellite answers this wake, so drop what is held."""


@dataclass(frozen=True)
class MuteSwitch(Message, event_type="tars-mute-switch"):
    """The satellite has a switch of its own, which nothing can override."""

    is_muted: bool


@dataclass(frozen=True)
class WakeWords(Message, event_type="tars-wake-words"):
    """The wake word in use, the names of all, and why the one wanted is not in use."""

    name: str
    phrase: str
    offered: list[str]
    problem: str
    learned: str = ""
    """The digest of the household's own pair, if that is the one in use."""


@dataclass(frozen=True, repr=False)
class LearnedPair(Message, event_type="tars-learned-pair"):
    """The household's own pair for the wake word in use, and its SHA-256. None, if empty."""

    name: str
    digest: str
    parcel: bytes


@dataclass(frozen=True, repr=False)
class WakeLog(Message, event_type="tars-wake-log"):
    """An attempt at the wake word, with the 3 s that led up to it."""

    phrase: str
    verdict: Verdict
    stage1: float
    stage2: float | None
    audio: bytes


@dataclass(frozen=True)
class Keyword(Message, event_type="tars-keyword"):
    """A word that needs no wake word was said, and playback has stopped."""

    phrase: str


@dataclass(frozen=True)
class Attend(Message, event_type="tars-attend"):
    """Listen for the keywords this much longer, or until the wake word."""

    seconds: int


@dataclass(frozen=True, repr=False)
class Say(Message, event_type="tars-say"):
    """A program on the satellite's computer wants something announced."""

    number: int
    text: str
    everywhere: bool = False
    urgent: bool = False
    listen: bool = False


@dataclass(frozen=True, repr=False)
class Said(Message, event_type="tars-said"):
    """What came of `Say`: the reply, or why it is held, or why it was refused."""

    number: int
    reply: str = ""
    held: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Listen(Message, event_type="transcribe"):
    """Send the microphone: from the wake if one is waiting, else from now.

    Nobody waits for an answer to an ambient stream, so the keywords still work.
    """

    is_ambient: bool = False


@dataclass(frozen=True)
class Rest(Message, event_type="tars-rest"):
    """Stop sending the microphone."""


@dataclass(frozen=True)
class VoiceStarted(Message, event_type="voice-started"):
    """Speech began this many milliseconds into the microphone stream."""

    timestamp: int


@dataclass(frozen=True)
class VoiceStopped(Message, event_type="voice-stopped"):
    """Speech ended this many milliseconds into the microphone stream."""

    timestamp: int


@dataclass(frozen=True)
class VoiceModel(Message, event_type="tars-voice-model"):
    """The name of the model that makes voiceprints, or why there is none."""

    name: str
    problem: str


@dataclass(frozen=True, repr=False)
class Voiceprint(Message, event_type="tars-voiceprint"):
    """Little-endian 32-bit floats, of all the speech in a stream before `until_ms`."""

    stream: int
    until_ms: int
    speech_ms: int
    vector: bytes

    def __post_init__(self) -> None:
        if len(self.vector) != VOICEPRINT_LENGTH * 4:
            raise ProtocolError(f"a voiceprint must be {VOICEPRINT_LENGTH} numbers")


@dataclass(frozen=True, kw_only=True)
class _Pcm(Message):
    rate: int
    width: int = 2
    channels: int = 1

    def __post_init__(self) -> None:
        if not 8_000 <= self.rate <= 192_000 or (self.width, self.channels) != (2, 1):
            raise ProtocolError("audio must be 16-bit mono at 8 to 192 kHz")


@dataclass(frozen=True)
class AudioStart(_Pcm, event_type="audio-start"):
    """A microphone stream or a clip to play begins; `clip` numbers it."""

    clip: int = 0


@dataclass(frozen=True, repr=False)
class AudioChunk(_Pcm, event_type="audio-chunk"):
    """Samples of the stream last begun."""

    audio: bytes

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.audio) % self.width:
            raise ProtocolError("an audio chunk ends in the middle of a sample")


@dataclass(frozen=True)
class AudioStop(Message, event_type="audio-stop"):
    """The clip last begun is whole."""


@dataclass(frozen=True)
class Hush(Message, event_type="tars-hush"):
    """Stop playing and drop what is queued."""


@dataclass(frozen=True)
class Playing(Message, event_type="tars-playing"):
    """A clip's first sample has reached the speaker."""

    clip: int


@dataclass(frozen=True)
class Played(Message, event_type="played"):
    """A clip's last sample has left the speaker, or it was cut after `cut_at_ms`."""

    clip: int = 0
    cut_at_ms: int | None = None


def decode(event: Event) -> Message | None:
    """Return the message in an event, or None if its type is not one of ours."""
    if (kind := MESSAGES.get(event.type)) is None:
        return None
    values: dict[str, Any] = {}
    for field in fields(kind):
        given = event.data.get(field.name, field.default)
        value = (
            (event.payload or b"") if field.type is bytes else _as(field.type, given)
        )
        if value is MISSING:
            raise ProtocolError(f"'{event.type}' has a missing or wrong '{field.name}'")
        values[field.name] = value
    return kind(**values)


def _as(kind: Any, value: Any) -> Any:
    """Return a value as a field's type, or MISSING if it is not one."""
    if kind == list[str]:
        fits = isinstance(value, list) and all(isinstance(one, str) for one in value)
        return value if fits else MISSING
    if kind in (Sensitivity, Verdict):
        return kind(value) if value in list(kind) else MISSING
    return value if isinstance(value, kind) else MISSING


class _BoundedReader:
    """Gives Wyoming's reader the limits and the named errors that it lacks."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader

    async def readline(self) -> bytes:
        try:
            return await self._whole(self._reader.readuntil())
        except asyncio.LimitOverrunError as err:
            raise ProtocolError("an event's first line is over 64 KiB") from err

    async def readexactly(self, size: int) -> bytes:
        if size > MAX_EVENT_BYTES:
            raise ProtocolError(f"an event of {size} bytes is over the 1 MiB limit")
        return await self._whole(self._reader.readexactly(size))

    async def _whole(self, reading: Awaitable[bytes]) -> bytes:
        try:
            return await reading
        except asyncio.IncompleteReadError as err:
            raise ConnectionResetError("the connection was closed") from err


class Wire:
    """One connection. A lost or silent peer raises OSError, a garbled one ProtocolError."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._reader = cast(asyncio.StreamReader, _BoundedReader(reader))
        self._writer = writer

    async def read_event(self) -> Event:
        """Wait for the next event of any type."""
        try:
            async with asyncio.timeout(SILENT_PEER_S):
                event = await async_read_event(self._reader)
        except TimeoutError as err:
            raise TimeoutError(f"nothing heard for {SILENT_PEER_S:g} s") from err
        except (AttributeError, KeyError, TypeError, RecursionError):
            event = None
        if not (event and isinstance(event.type, str) and isinstance(event.data, dict)):
            raise ProtocolError("an event is not Wyoming's JSON object with a type")
        return event

    async def read(self) -> Message:
        """Wait for the next message, passing over types that a newer peer may add."""
        while (message := decode(await self.read_event())) is None:
            pass
        return message

    async def write(self, message: Message | Event) -> None:
        """Send a message."""
        if self._writer.is_closing():
            raise ConnectionResetError("the connection was closed")
        event = message.event() if isinstance(message, Message) else message
        async with asyncio.timeout(SILENT_PEER_S):
            await async_write_event(event, self._writer)

    def close(self) -> None:
        """Hang up without waiting for a peer that may be gone."""
        self._writer.transport.abort()
