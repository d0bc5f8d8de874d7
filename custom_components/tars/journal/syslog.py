"""Forwarding the audit trail, one way, as RFC 5424 messages."""

import asyncio
from collections import deque
from contextlib import closing, suppress
import logging
from typing import Any

from yarl import URL

from .hash_chain import line_of

_LOGGER = logging.getLogger(__name__)

_PORT = 514
_LOG_AUDIT_INFO = 13 * 8 + 6
_MOST_WAITING = 10_000
_DEADLINE_S = 10
_RETRY_S = 5
_LAST_TRY_S = 1


def address_of(text: str) -> URL:
    """Return a server's address, or raise ValueError. A bare host means TCP."""
    url = URL(text if "://" in text else f"tcp://{text}")
    if (
        url.scheme not in ("tcp", "udp")
        or not url.host
        or (url.path != "/" and url.path)
        or " " in text
        or url.user
    ):
        raise ValueError("not a syslog server's address")
    return url.with_port(url.port or _PORT)


class Syslog:
    """Nothing that the server sends is ever read. Over TCP, entries wait while it is away."""

    def __init__(self, address: URL) -> None:
        self._address = address
        self._waiting: deque[bytes] = deque(maxlen=_MOST_WAITING)
        self._news = asyncio.Event()

    def send(self, entry: dict[str, Any]) -> None:
        """Queue an entry."""
        text = f"<{_LOG_AUDIT_INFO}>1 {entry['at']} - tars - - - {line_of(entry)}\n"
        self._waiting.append(text.encode())
        self._news.set()

    async def run(self) -> None:
        """Send what is queued, until cancelled."""
        is_failing = False
        while True:
            await self._news.wait()
            try:
                async with asyncio.timeout(_DEADLINE_S):
                    await self._send_waiting()
            except OSError as err:
                if not is_failing:
                    _LOGGER.warning("Cannot forward the audit trail: %r", err)
                is_failing = True
                await asyncio.sleep(_RETRY_S)
            else:
                is_failing = False

    async def close(self) -> None:
        """Give what is queued a last, short try."""
        with suppress(OSError):
            if self._waiting:
                await asyncio.wait_for(self._send_waiting(), _LAST_TRY_S)

    async def _send_waiting(self) -> None:
        """Each batch has a connection of its own, since a dead one would swallow it."""
        host, port = self._address.host or "", self._address.port or _PORT
        if self._address.scheme == "udp":
            transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
                asyncio.DatagramProtocol, remote_addr=(host, port)
            )
            with closing(transport):
                while self._waiting:
                    transport.sendto(self._waiting.popleft())
        else:
            _, writer = await asyncio.open_connection(host, port)
            with closing(writer):
                while self._waiting:
                    writer.write(self._waiting[0])
                    await writer.drain()
                    self._waiting.popleft()
        self._news.clear()
