"""Deepgram Flux: live transcription that also ends the turn."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, cast, override
from urllib.parse import urlencode

from deepgram.listen.v2.socket_client import AsyncV2SocketClient
from deepgram.listen.v2.types import ListenV2FatalError, ListenV2TurnInfo
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from ..concurrency import drop
from .base import HEARING_BYTES_PER_MS, HEARING_RATE, Heard, LiveTranscriber, Progress
from .connections import network_errors, socket_options
from .errors import ServiceError, Trouble
from .settings import Account

_CHUNK_BYTES = 80 * HEARING_BYTES_PER_MS
_PROGRESS = {
    "StartOfTurn": Progress.SPEAKING,
    "TurnResumed": Progress.SPEAKING,
    "EagerEndOfTurn": Progress.MAYBE_DONE,
    "EndOfTurn": Progress.DONE,
}


class Flux(LiveTranscriber):
    """One WebSocket for each utterance."""

    name = "Deepgram"
    deadline_s = 1.5

    def __init__(self, account: Account) -> None:
        self.key, self.model = account.key, account.model
        query = {
            "model": account.model,
            "encoding": "linear16",
            "sample_rate": HEARING_RATE,
            "eager_eot_threshold": 0.4,
            "eot_threshold": 0.7,
            "eot_timeout_ms": 3000,
            "mip_opt_out": "true",
        }
        self._url = f"{account.socket_url}/v2/listen?{urlencode(query)}"

    @override
    async def check(self) -> None:
        async with self._connection():
            pass

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[AsyncV2SocketClient]:
        """The SDK's own connect() loads certificates on the event loop."""
        options = socket_options(self._url)
        options["additional_headers"] = {"Authorization": f"Token {self.key}"}
        try:
            with network_errors():
                async with connect(self._url, **options) as raw:
                    yield AsyncV2SocketClient(websocket=cast(Any, raw))
        except ServiceError as err:
            # The model is the only part of the handshake that can vary.
            if err.trouble is Trouble.REJECTED:
                err.trouble = Trouble.RETIRED
            raise

    @override
    async def follow(self, audio: AsyncIterable[bytes]) -> AsyncGenerator[Heard]:
        async with self._connection() as socket:
            sending = asyncio.create_task(_send(socket, audio))
            turns = _Turns()
            try:
                async for message in socket:
                    if isinstance(message, ListenV2FatalError):
                        detail = f"{message.code} {message.description}"
                        raise ServiceError(Trouble.OUTAGE, detail)
                    if isinstance(message, ListenV2TurnInfo):
                        yield turns.take(message)
                if not (sending.done() and sending.result()):
                    raise ServiceError(Trouble.OUTAGE, "it closed the stream")
            finally:
                await drop(sending)


async def _send(socket: AsyncV2SocketClient, audio: AsyncIterable[bytes]) -> bool:
    """Send in the chunks that Flux asks for; return whether all of it went."""
    pending = b""
    with suppress(ConnectionClosed):
        async for pcm in audio:
            pending += pcm
            while len(pending) >= _CHUNK_BYTES:
                await socket.send_media(pending[:_CHUNK_BYTES])
                pending = pending[_CHUNK_BYTES:]
        if pending:
            await socket.send_media(pending)
        await socket.send_close_stream()
        return True
    return False


class _Turns:
    """Joins Flux's turns, since a correction after a pause is still the same request."""

    def __init__(self) -> None:
        self._texts: dict[int, str] = {}
        self._progress = Progress.SPEAKING

    def take(self, info: ListenV2TurnInfo) -> Heard:
        text = info.transcript.strip()
        if text != self._texts.get(info.turn_index, ""):
            self._texts[info.turn_index] = text
            self._progress = Progress.SPEAKING
        self._progress = _PROGRESS.get(info.event, self._progress)
        whole = " ".join(filter(None, self._texts.values()))
        return Heard(whole, self._progress, round(info.audio_window_end * 1000))
