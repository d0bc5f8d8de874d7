"""Deepgram Flux: live transcription that also ends the turn."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import suppress
from typing import Any, cast, override
from urllib.parse import urlencode

from deepgram.listen.v2.socket_client import AsyncV2SocketClient
from deepgram.listen.v2.types import ListenV2FatalError, ListenV2TurnInfo
import httpx2
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from .base import HEARING_BYTES_PER_MS, HEARING_RATE, Heard, LiveTranscriber, Progress
from .connections import network_errors, socket_options
from .errors import ServiceError, Trouble, refusal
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

    def __init__(self, account: Account, http: httpx2.AsyncClient) -> None:
        self.key = account.key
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
        self._projects_url = f"{account.url}/v1/projects"
        self._headers = {"Authorization": f"Token {account.key}"}
        self._http = http

    @override
    async def check(self) -> None:
        # The SDK's own client reads its package's metadata on the event loop.
        with network_errors():
            response = await self._http.get(self._projects_url, headers=self._headers)
        # A key may be good for listening and not for listing projects.
        if not response.is_success and response.status_code != httpx2.codes.FORBIDDEN:
            raise refusal(response.status_code, response.text)

    @override
    async def follow(self, audio: AsyncIterable[bytes]) -> AsyncGenerator[Heard]:
        options = socket_options(self._url)
        options["additional_headers"] = self._headers
        # The SDK's own connect() loads certificates on the event loop.
        with network_errors():
            async with connect(self._url, **options) as raw:
                socket = AsyncV2SocketClient(websocket=cast(Any, raw))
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
                    sending.cancel()
                    await asyncio.gather(sending, return_exceptions=True)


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
