"""Cartesia Sonic, over one WebSocket that every sentence shares."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Any, cast, override
from uuid import uuid4

from homeassistant.core import HomeAssistant
import regex

from ..concurrency import drop
from ..const import LANGUAGE
from .base import Audio, Voice
from .connections import socket_options
from .errors import ServiceError, Trouble, refusal
from .sdk import SdkProvider
from .settings import Account

if TYPE_CHECKING:
    from cartesia.lib._tts import AsyncTTSResourceConnection
    from cartesia.types.websocket_response import WebsocketResponse

RATE = 24_000
IDLE_CLOSE_S = 45


class Cartesia(SdkProvider, Voice):
    """Each sentence is a context of its own, as one expires a second after its audio."""

    name = "Cartesia"
    deadline_s = 1.5
    _sdk_name, _client_name = "cartesia", "AsyncCartesia"

    def __init__(self, hass: HomeAssistant, account: Account, voice: str) -> None:
        super().__init__(hass, account)
        self.identity = f"cartesia {account.model} {voice}"
        self._voice = voice
        self._socket: _Socket | None = None

    @override
    def _take_parts(self, client: Any) -> None:
        client.websocket_base_url = self._account.socket_url
        self._tts, self._voices, self._whoami = client.tts, client.voices, client.whoami

    @override
    async def check(self) -> None:
        with self._errors():
            await self._whoami.retrieve()
            try:
                await self._voices.get(self._voice)
            except self._sdk.NotFoundError, self._sdk.BadRequestError:
                detail = f"there is no voice '{self._voice}'"
                raise ServiceError(Trouble.RETIRED, detail) from None

    @override
    async def warm(self) -> None:
        self._open()

    @override
    async def close(self) -> None:
        if self._socket:
            await drop(self._socket.task)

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
                self._tts.websocket_connect(websocket_connection_options=options),
                self._errors,
            )
        self._socket.keep_open()
        return self._socket


class _Socket:
    """One connection's life. The SDK's own receive() hangs when the socket drops."""

    def __init__(
        self, connecting: Any, errors: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._errors = errors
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
            with self._errors():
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
        with suppress(ServiceError), self._errors():
            while True:
                await connection.send(cast(Any, await self.outbox.get()))

    def _deliver(self, reply: WebsocketResponse) -> None:
        if reply.type == "error":
            detail = f"{reply.error_code} {reply.message}"
            error = refusal(reply.status_code or 500, detail)
            if not reply.context_id:
                raise error
            self._finish(reply.context_id, error)
        elif reply.type == "done":
            self._finish(reply.context_id, None)
        elif reply.type == "chunk" and reply.context_id in self.inboxes:
            self.inboxes[reply.context_id].put_nowait(reply.audio or b"")

    def _finish(self, context: str, error: ServiceError | None) -> None:
        if inbox := self.inboxes.pop(context, None):
            inbox.put_nowait(error)
