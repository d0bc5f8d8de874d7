"""Serving Home Assistant: TARS over TLS, or the stock Wyoming integration in the clear."""

from abc import ABC, abstractmethod
import asyncio
from contextlib import suppress
import hmac
from importlib.metadata import version
import logging

from wyoming import info
from wyoming.asr import Transcript
from wyoming.event import Event
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import PauseSatellite, RunSatellite

from .protocol import (
    VERSION,
    AudioChunk,
    Controls,
    Detection,
    Hello,
    LearnedPair,
    Message,
    PairingKey,
    Ping,
    Played,
    Pong,
    ProtocolError,
    Refusal,
    Rest,
    Welcome,
    Wire,
    decode,
)
from .satellite import Satellite
from .vitals import Gauges

_LOGGER = logging.getLogger(__name__)

SOFTWARE = version("tars-satellite")
HELLO_DEADLINE_S = 5


class Server(ABC):
    """Takes connections; the last one to prove itself has the satellite."""

    def __init__(self, satellite: Satellite, name: str) -> None:
        self._satellite = satellite
        self._name = name
        self._peer: Wire | None = None
        self._gauges: Gauges | None = None

    async def handle(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """Serve one connection until it ends."""
        wire = Wire(reader, writer)
        address = writer.get_extra_info("peername")
        try:
            async with asyncio.timeout(HELLO_DEADLINE_S):
                admitted = await self._admit(wire)
            if admitted:
                _LOGGER.info("Home Assistant connected from %s", address)
                await self._serve(wire)
        except* ProtocolError as errors:
            cause = errors.exceptions[0]
            _LOGGER.warning("Dropped %s: %s. Update both ends.", address, cause)
            with suppress(OSError):
                await wire.write(Refusal(str(cause), "malformed"))
        except* OSError as errors:
            if self._peer is wire:
                _LOGGER.warning("Lost Home Assistant: %s", errors.exceptions[0])
        finally:
            if self._peer is wire:
                self._peer = None
                self._satellite.attach(None)
            wire.close()

    async def _serve(self, wire: Wire) -> None:
        if self._peer:
            self._peer.close()
        self._peer = wire
        outbox: asyncio.Queue[Message] = asyncio.Queue()
        self._satellite.attach(outbox.put_nowait)

        async def write() -> None:
            while True:
                for event in self._outgoing(await outbox.get()):
                    await wire.write(event)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(write())
            while True:
                message = await self._incoming(wire)
                if self._peer is not wire:
                    raise ConnectionAbortedError("a newer connection took over")
                if isinstance(message, Ping):
                    outbox.put_nowait(Pong())
                    if self._gauges:
                        outbox.put_nowait(self._gauges.read(self._satellite.heard()))
                elif isinstance(message, LearnedPair):
                    tasks.create_task(self._satellite.learn(message))
                elif message:
                    self._satellite.obey(message)

    @abstractmethod
    async def _admit(self, wire: Wire) -> bool:
        """Hear a new connection out; return whether it gets the satellite."""

    @abstractmethod
    async def _incoming(self, wire: Wire) -> Message | None:
        """Return what the peer's next event asks of the satellite."""

    @abstractmethod
    def _outgoing(self, message: Message) -> list[Event]:
        """Return the events that tell the peer a message."""


class PairedServer(Server):
    """Serves the TARS integration, which must know the pairing key."""

    def __init__(
        self, satellite: Satellite, name: str, key: PairingKey, gauges: Gauges
    ) -> None:
        super().__init__(satellite, name)
        self._gauges = gauges
        self._secret = key.secret.hex()

    async def _admit(self, wire: Wire) -> bool:
        hello = await wire.read()
        if not (
            isinstance(hello, Hello)
            and hello.secret.isascii()
            and hmac.compare_digest(hello.secret, self._secret)
        ):
            text = "Wrong pairing key. `tars-satellite key` prints the right one."
            _LOGGER.warning("Refused a connection: %s", text)
            await wire.write(Refusal(text, "unpaired"))
            return False
        if hello.version != VERSION:
            text = f"The satellite speaks version {VERSION}, TARS {hello.version}."
            _LOGGER.warning("Refused a connection: %s Update the older one.", text)
            await wire.write(Refusal(text, "version"))
            return False
        await wire.write(Welcome(self._name, SOFTWARE))
        return not hello.probe

    async def _incoming(self, wire: Wire) -> Message:
        return await wire.read()

    def _outgoing(self, message: Message) -> list[Event]:
        return [message.event()]


class PlainServer(Server):
    """Serves Home Assistant's own Wyoming integration, which has no pairing."""

    async def _admit(self, wire: Wire) -> bool:
        while not RunSatellite.is_type((await self._read(wire)).type):
            pass
        self._satellite.obey(Controls(muted=False, volume=100))
        return True

    async def _incoming(self, wire: Wire) -> Message | None:
        event = await self._read(wire)
        if PauseSatellite.is_type(event.type):
            return Controls(muted=True, volume=100)
        if Transcript.is_type(event.type):
            return Rest()
        return decode(event)

    def _outgoing(self, message: Message) -> list[Event]:
        if isinstance(message, Detection):
            run = RunPipeline(PipelineStage.ASR, PipelineStage.TTS)
            return [message.event(), run.event()]
        is_understood = isinstance(message, AudioChunk | Played | Pong)
        return [message.event()] if is_understood else []

    async def _read(self, wire: Wire) -> Event:
        """Return the next event, answering requests to describe the satellite."""
        while info.Describe.is_type((event := await wire.read_event()).type):
            description = info.Satellite(
                name=self._name,
                attribution=info.Attribution("TARS", ""),
                installed=True,
                description=self._name,
                version=SOFTWARE,
            )
            await wire.write(info.Info(satellite=description).event())
        return event
