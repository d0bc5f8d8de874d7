"""Cartesia Sonic, over one WebSocket that every sentence shares."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any, cast, override
from uuid import uuid4

import cartesia
from cartesia.lib._tts import AsyncTTSResourceConnection
from cartesia.types import websocket_response as replies
import httpx2
import regex

from ..const import LANGUAGE
from .base import Audio, Voice
from .connections import sdk_errors, socket_options
from .errors import ServiceError, Trouble, refusal
from .settings import Account

RATE = 24_000
IDLE_CLOSE_S = 45


class Cartesia(Voice):
    """Each sentence is a context of its own, as one expires a second after its audio."""

    name = "Cartesia"
    deadline_s = 1.5

    def __init__(self, account: Account, voice: str, http: httpx2.AsyncClient) -> None:
        self.key, self.model = account.key, account.model
        self.identity = f"cartesia {account.model} {voice}"
        self._account = account
        self._voice = voice
        client = cartesia.AsyncCartesia(
            api_key=account.key,
            base_url=account.url,
            websocket_base_url=account.socket_url,
            http_client=cast(Any, http),
            max_retries=0,
        )
        # These load on first use, which must not be on the event loop.
        client.platform_headers()
        self._tts, self._voices, self._whoami = client.tts, client.voices, client.whoami
        self._socket: _Socket | None = None

    @override
    async def check(self) -> None:
        with sdk_errors(cartesia):
            await self._whoami.retrieve()
            try:
                await self._voices.get(self._voice)
            except cartesia.NotFoundError, cartesia.BadRequestError:
                detail = f"there is no voice '{self._voice}'"
                raise ServiceError(Trouble.RETIRED, detail) from None

    @override
    async def warm(self) -> None:
        self._open()

    @override
    async def close(self) -> None:
        if self._socket:
            self._socket.task.cancel()
            await asyncio.gather(self._socket.task, return_exceptions=True)

    @override
    async def speak(self, text: str) -> AsyncGenerator[Audio]:
        context = uuid4().hex
        request = {
            "context_id": context,
            "model_id": self._account.model,
            "voice": self._voice,
            "language": LANGUAGE,
            # Sonic obeys tags such as <break>, and a reminder's words are only words.
            "transcript": regex.sub(r"<(?=/?\p{L})", "", text),
            "continue": False,
            "max_buffer_delay_ms": 0,
            "output_format": {
                "container": "raw",
                "encoding": "pcm_s16le",
                "sample_rate": RATE,
            },
        }
        socket = self._open()
        inbox = socket.inboxes[context] = asyncio.Queue()
        socket.outbox.put_nowait(request)
        pending = b""
        try:
            while (reply := await inbox.get()) is not None:
                if isinstance(reply, ServiceError):
                    raise reply
                pending += reply
                if whole := len(pending) // 2 * 2:
                    yield Audio(RATE, pending[:whole])
                    pending = pending[whole:]
        finally:
            # A dropped draft must give back its slot: the free tier has two.
            if socket.inboxes.pop(context, None):
                socket.outbox.put_nowait({"context_id": context, "cancel": True})

    def _open(self) -> _Socket:
        if self._socket is None or not self._socket.is_usable:
            options = socket_options(self._account.socket_url)
            self._socket = _Socket(
                self._tts.websocket_connect(
                    websocket_connection_options=cast(Any, options)
                )
            )
        self._socket.keep_open()
        return self._socket


class _Socket:
    """One connection's life. The SDK's own receive() hangs when the socket drops."""

    def __init__(self, connecting: Any) -> None:
        self.outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self.inboxes: dict[str, asyncio.Queue[bytes | ServiceError | None]] = {}
        self.is_usable = True
        self._idle: asyncio.TimerHandle | None = None
        self.task = asyncio.create_task(self._run(connecting))

    def keep_open(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(
            IDLE_CLOSE_S, self.task.cancel
        )

    async def _run(self, connecting: Any) -> None:
        error = ServiceError(Trouble.OUTAGE, "it closed the connection")
        connection = sending = None
        try:
            with sdk_errors(cartesia):
                connection = await connecting.enter()
                sending = asyncio.create_task(self._send(connection))
                async for reply in connection:
                    self._deliver(reply)
        except ServiceError as err:
            error = err
        finally:
            self.is_usable = False
            if self._idle:
                self._idle.cancel()
            for context in list(self.inboxes):
                self._finish(context, error)
            if connection and sending:
                sending.cancel()
                await asyncio.gather(
                    sending, connection.close(), return_exceptions=True
                )

    async def _send(self, connection: AsyncTTSResourceConnection) -> None:
        with suppress(ServiceError), sdk_errors(cartesia):
            while True:
                await connection.send(cast(Any, await self.outbox.get()))

    def _deliver(self, reply: replies.WebsocketResponse) -> None:
        if isinstance(reply, replies.Error):
            detail = f"{reply.error_code} {reply.message}"
            error = refusal(reply.status_code or 500, detail)
            if not reply.context_id:
                raise error
            self._finish(reply.context_id, error)
        elif isinstance(reply, replies.Done):
            self._finish(reply.context_id, None)
        elif isinstance(reply, replies.Chunk) and reply.context_id in self.inboxes:
            self.inboxes[reply.context_id].put_nowait(reply.audio or b"")

    def _finish(self, context: str, error: ServiceError | None) -> None:
        if inbox := self.inboxes.pop(context, None):
            inbox.put_nowait(error)
