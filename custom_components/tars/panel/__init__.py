"""The panel and the cards: their bundle, their commands and their clips."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from . import (
    agenda,
    chats,
    clips,
    following,
    learning,
    notes,
    status,
    talk,
    tasks,
    training_api,
    turns,
)

BUNDLE = Path(__file__).with_name("tars.js")
_URL = "/tars_static/tars.js"


async def register(hass: HomeAssistant) -> None:
    """Add what lasts as long as Home Assistant runs."""
    for room in (agenda, chats, following, learning, notes, status, talk, tasks, turns):
        for command in room.COMMANDS:
            websocket_api.async_register_command(hass, command)
    for view in (*clips.VIEWS, *training_api.VIEWS):
        hass.http.register_view(view)
    if frontend.DOMAIN in hass.config.components:
        await hass.http.async_register_static_paths(
            [StaticPathConfig(_URL, str(BUNDLE))]
        )


async def show(hass: HomeAssistant) -> None:
    """Put the panel in the sidebar and the cards on offer, unless they are there."""
    if frontend.DOMAIN not in hass.config.components or frontend.async_panel_exists(
        hass, DOMAIN
    ):
        return
    bundle = await hass.async_add_executor_job(BUNDLE.read_bytes)
    url = f"{_URL}?v={sha256(bundle).hexdigest()[:12]}"
    frontend.add_extra_js_url(hass, url)
    await panel_custom.async_register_panel(
        hass, DOMAIN, "tars-panel", "TARS", "mdi:account-voice", module_url=url
    )


def hide(hass: HomeAssistant) -> None:
    """Take the panel out of the sidebar."""
    frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)
