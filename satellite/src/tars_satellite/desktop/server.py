"""Serving the tools over HTTP, to whoever knows the secret."""

from collections.abc import Callable
from pathlib import Path
import secrets
import socket

from mcp.server.transport_security import TransportSecuritySettings
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
import uvicorn

from ..errors import SatelliteError
from .settings import Settings
from .tools import Desktop


def address(settings: Settings, folder: Path) -> str:
    """Return what Home Assistant is given. Its MCP client takes no secret but in the address."""
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    host = socket.gethostname() if host in ("0.0.0.0", "[::]") else host  # noqa: S104
    return f"http://{host}:{settings.port}/{_secret(folder)}/mcp"


async def serve(settings: Settings, folder: Path, on_ready: Callable[[], None]) -> None:
    """Serve until told to stop."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as err:
        raise SatelliteError(
            f"Cannot listen on {settings.host}, port {settings.port}: {err.strerror}."
        ) from err
    desktop = Desktop(settings, folder)
    tools = desktop.server().streamable_http_app(
        json_response=True,
        stateless_http=True,
        # A web page cannot know the secret, and a tunnel or a proxy brings its own host name.
        transport_security=TransportSecuritySettings(
            enable_dns_rebinding_protection=False
        ),
    )
    app = _guarded(tools, _secret(folder), desktop)
    # The access log would hold the secret.
    config = uvicorn.Config(app, access_log=False, log_level="warning", ws="none")
    on_ready()
    await uvicorn.Server(config).serve([listener])


def _guarded(tools: ASGIApp, secret: str, desktop: Desktop) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":

            async def wind_up() -> Scope:
                if (message := await receive())["type"] == "lifespan.shutdown":
                    await desktop.close()
                return message

            await tools(scope, wind_up, send)
        elif secrets.compare_digest(scope["path"].encode(), f"/{secret}/mcp".encode()):
            await tools({**scope, "path": "/mcp", "raw_path": b"/mcp"}, receive, send)
        else:
            # A 401 would send Home Assistant looking for OAuth.
            await PlainTextResponse("Wrong secret", 403)(scope, receive, send)

    return app


def _secret(folder: Path) -> str:
    path = folder / "desktop_secret"
    if not (path.exists() and path.read_text().strip()):
        path.touch(0o600)
        path.write_text(secrets.token_urlsafe(24))
    return path.read_text().strip()
