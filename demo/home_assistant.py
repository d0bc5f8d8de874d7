"""A real Home Assistant on loopback: its folder, its first login and its API."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
import json
import os
from pathlib import Path
import secrets
from typing import Any
from zoneinfo import available_timezones

import aiohttp

from .processes import HOST, ROOT, DemoError

USERNAME = "demo"
_FLOWS = "/api/config/config_entries"


def write_private(path: Path, data: Mapping[str, Any]) -> None:
    """Write JSON that only its owner can read, whole or not at all."""
    scratch = path.with_suffix(".new")
    scratch.touch(mode=0o600)
    scratch.write_text(json.dumps(data, indent=2) + "\n")
    scratch.replace(path)


def prepare(config: Path, port: int, components: list[Path]) -> None:
    """Lay out the config folder, keeping whatever an earlier run left in it."""
    (config / ".storage").mkdir(parents=True, exist_ok=True)
    (config / "custom_components").mkdir(exist_ok=True)
    for component in (ROOT / "custom_components/tars", *components):
        link = config / "custom_components" / component.name
        link.unlink(missing_ok=True)
        link.symlink_to(component)
    core = {
        "name": "Demo house",
        "country": "GB",
        "unit_system": "metric",
        "time_zone": _time_zone(),
        "internal_url": f"http://{HOST}:{port}",
    }
    (config / "core.yaml").write_text(json.dumps(core))
    if not (config / "configuration.yaml").exists():
        (config / "automations.yaml").write_text("[]\n")
        (config / "configuration.yaml").write_text(
            "homeassistant: !include core.yaml\n"
            "automation: !include automations.yaml\n"
            "assist_pipeline:\n" + "".join(f"{c.name}:\n" for c in components)
        )
        # Or it would fetch the Marketplace catalogue, and set up cloud weather and radio.
        _store(config, "onboarding", 4, {"done": ["core_config"]})
        _store(config, "core.config_entries", 1, {"entries": [_NO_MARKETPLACE]})
        _store(config, "core.network", 1, {"configured_adapters": ["lo"]})
    # In configuration.yaml this would be a trial, and then open to the whole network.
    _store(config, "http", 1, {"server_host": [HOST], "server_port": port})


_NO_MARKETPLACE = {
    "entry_id": "marketplace",
    "domain": "marketplace",
    "title": "Marketplace",
    "source": "system",
    "version": 1,
    "data": {},
    "disabled_by": "user",
}


def _store(config: Path, key: str, version: int, data: Mapping[str, Any]) -> None:
    write_private(
        config / ".storage" / key, {"version": version, "key": key, "data": data}
    )


def _time_zone() -> str:
    local = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2]
    name = os.environ.get("TZ", "").removeprefix(":") or local or "UTC"
    if name not in available_timezones():
        raise DemoError(
            f"There is no time zone {name!r}. Set TZ to one like Europe/Oslo."
        )
    return name


async def eventually[T](
    what: str, probe: Callable[[], Awaitable[T | None]], deadline_s: float = 120
) -> T:
    """Ask until the answer is something."""
    for _ in range(int(deadline_s * 10)):
        with suppress(aiohttp.ClientError):
            if answer := await probe():
                return answer
        await asyncio.sleep(0.1)
    raise DemoError(f"Waited {deadline_s:g} s for {what}.")


class Api:
    """Home Assistant's REST and WebSocket APIs."""

    def __init__(
        self, session: aiohttp.ClientSession, url: str, token: str = ""
    ) -> None:
        self._session = session
        self.url = url
        self.token = token

    async def rest(
        self, path: str, body: object = None, method: str | None = None
    ) -> Any:
        """GET a path, or POST a body to it."""
        async with self._session.request(
            method or ("GET" if body is None else "POST"),
            self.url + path,
            json=body,
            headers={"Authorization": f"Bearer {self.token}"} if self.token else None,
            raise_for_status=True,
        ) as response:
            return await response.json()

    async def command(self, kind: str, /, **fields: object) -> Any:
        """Send one WebSocket command and return its result."""
        async with self._session.ws_connect(f"{self.url}/api/websocket") as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.token})
            await socket.receive_json()
            await socket.send_json({"id": 1, "type": kind, **fields})
            reply = await socket.receive_json()
        if not reply.get("success"):
            raise DemoError(f"Home Assistant refused {kind}: {reply.get('error')}")
        return reply["result"]

    async def state(self, entity_id: str) -> str:
        """Return an entity's state."""
        return str((await self.rest(f"/api/states/{entity_id}"))["state"])

    async def until_state(self, entity_id: str, wanted: str) -> None:
        """Wait until an entity has a state."""

        async def has_it() -> bool:
            return await self.state(entity_id) == wanted

        await eventually(f"{entity_id} to be {wanted}", has_it)

    async def until_running(self) -> None:
        """Wait until start-up is over."""

        async def is_running() -> bool:
            return bool((await self.rest("/api/config"))["state"] == "RUNNING")

        await eventually("Home Assistant to start", is_running)

    async def onboard(self) -> str:
        """Make the owner and a lasting token; return the password."""
        await eventually("onboarding", lambda: self.rest("/api/onboarding"))
        password, client = secrets.token_urlsafe(12), {"client_id": f"{self.url}/"}
        owner = {"name": "Demo", "username": USERNAME, "password": password}
        made = await self.rest(
            "/api/onboarding/users", owner | client | {"language": "en"}
        )
        grant = client | {"grant_type": "authorization_code", "code": made["auth_code"]}
        async with self._session.post(f"{self.url}/auth/token", data=grant) as response:
            self.token = (await response.json())["access_token"]
        await self.rest("/api/onboarding/analytics", {})
        await self.rest(
            "/api/onboarding/integration", client | {"redirect_uri": self.url}
        )
        self.token = await self.command(
            "auth/long_lived_access_token", client_name="Demo", lifespan=3650
        )
        return password

    async def entries(self, domain: str) -> list[dict[str, Any]]:
        """Return an integration's config entries."""
        return list(await self.rest(f"{_FLOWS}/entry?domain={domain}"))

    async def fill_in(
        self, kind: str, start: Mapping[str, Any], values: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Submit a flow's form as the UI would, with `values` over what it shows."""
        path = f"{_FLOWS}/{kind}"
        form = await self.rest(path, start)
        if form["type"] == "form":
            path += f"/{form['flow_id']}"
            form = await self.rest(path, _filled(form["data_schema"], values))
        if form["type"] == "form" and form["errors"]:
            await self.rest(path, method="DELETE")
            details = ", ".join(
                filter(None, (form["description_placeholders"] or {}).values())
            )
            raise DemoError(f"{', '.join(form['errors'].values())} ({details})")
        return dict(form)


def _filled(schema: list[dict[str, Any]], values: Mapping[str, Any]) -> dict[str, Any]:
    filled = {}
    for field in schema:
        shown = field.get("description", {}).get(
            "suggested_value", field.get("default")
        )
        is_section = field.get("type") == "expandable"
        value = (
            _filled(field["schema"], values)
            if is_section
            else values.get(field["name"], shown)
        )
        if value is not None:
            filled[field["name"]] = value
    return filled
