"""What the services' SDKs have in common: their errors, and how they connect."""

from collections.abc import AsyncGenerator, AsyncIterable, Iterator
from contextlib import contextmanager, suppress
import logging
from typing import Any

from homeassistant.util.json import json_loads_object
from homeassistant.util.ssl import get_default_context
import httpx2
from websockets.exceptions import InvalidStatus, WebSocketException

from .errors import ServiceError, Trouble, refusal

CONNECT_DEADLINE_S = 2.0

# At debug level websockets logs each header, and the key is one.
_SOCKET_LOGGER = logging.Logger(f"{__name__}.socket", logging.WARNING)  # noqa: LOG001


def socket_options(url: str) -> dict[str, Any]:
    """Return the arguments with which a WebSocket opens without blocking the loop."""
    return {
        "ssl": get_default_context() if url.startswith("wss") else None,
        "proxy": None,
        "compression": None,
        "open_timeout": CONNECT_DEADLINE_S,
        "close_timeout": 0.1,
        "logger": _SOCKET_LOGGER,
    }


async def warm_http(http: httpx2.AsyncClient, url: str) -> None:
    """Leave a connection in the pool, by a request that has no key and costs no quota."""
    with suppress(httpx2.HTTPError):
        await http.head(url, timeout=CONNECT_DEADLINE_S)


@contextmanager
def network_errors() -> Iterator[None]:
    """Raise what a connection can throw as ServiceError."""
    try:
        yield
    except InvalidStatus as err:
        response = err.response
        body = response.body.decode(errors="replace")
        raise refusal(response.status_code, body, response.headers) from None
    except TimeoutError:
        raise ServiceError(Trouble.STALLED) from None
    except (OSError, WebSocketException, httpx2.HTTPError) as err:
        raise ServiceError(Trouble.OUTAGE, str(err) or type(err).__name__) from None
    except ValueError as err:
        raise ServiceError(Trouble.OUTAGE, f"unreadable answer ({err})") from None


async def server_events(lines: AsyncIterable[str]) -> AsyncGenerator[dict[str, Any]]:
    """Yield a streamed response's events.

    The SDKs' own readers stop at the last event, which throws the connection away.
    """
    async for line in lines:
        if line.startswith("data:") and (data := line[5:].strip()) != "[DONE]":
            yield json_loads_object(data)
