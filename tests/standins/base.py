"""What every stand-in has: a port, a key, a count of connections and a way to fail."""

from abc import ABC, abstractmethod
import asyncio
from enum import StrEnum, auto

from aiohttp import web

HOST = "127.0.0.1"


class Fault(StrEnum):
    REFUSE = auto()
    RATE_LIMIT = auto()
    SILENT = auto()
    """Takes the connection and never answers."""
    STALL = auto()
    """Begins to answer, then goes quiet."""
    CUT = auto()
    """Begins to answer, then drops the connection."""


def now():
    return asyncio.get_running_loop().time()


async def sleep_until(moment):
    await asyncio.sleep(max(0, moment - now()))


def error(status, code, message, **headers):
    body = {"error": {"message": message, "type": "api_error", "code": code}}
    return web.json_response(body, status=status, headers=headers)


class StandIn(ABC):
    name: str
    base_path = ""
    scheme = "Bearer"

    def __init__(self):
        self.key = f"{self.name}-key-0123456789"
        self.fault = None
        self.connections = 0
        self.requests = []

    @abstractmethod
    def routes(self):
        """Return what the service answers at."""

    async def __aenter__(self):
        app = web.Application(middlewares=[self._guard], client_max_size=25 << 20)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await self._runner.setup()

        def connected():
            self.connections += 1
            return self._runner.server()

        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(connected, HOST, 0)
        self.url = (
            f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}{self.base_path}"
        )
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self._server.abort_clients()
        await self._runner.cleanup()

    def key_in(self, request):
        return request.headers.get("Authorization", "").removeprefix(f"{self.scheme} ")

    @web.middleware
    async def _guard(self, request, handler):
        if self.fault is Fault.SILENT:
            await asyncio.Future()
        if self.fault is Fault.REFUSE:
            return error(503, "service_unavailable", "Over capacity")
        if self.key and (given := self.key_in(request)) != self.key:
            return error(401, "invalid_api_key", f"Incorrect API key provided: {given}")
        if self.fault is Fault.RATE_LIMIT:
            return error(429, "rate_limit_exceeded", "Rate limit reached")
        return await handler(request)

    async def break_off(self, request):
        """Fail in the middle of an answer, if told to."""
        if self.fault is Fault.CUT:
            request.transport.abort()
        if self.fault in (Fault.CUT, Fault.STALL):
            await asyncio.Future()
