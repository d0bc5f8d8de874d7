"""Staying up to date: what has changed, and what a room is doing."""

from contextlib import ExitStack
from typing import Any

from homeassistant.components import conversation, websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import probatio

from ..const import DOMAIN
from ..errors import invalid
from ..people.asker import household
from ..signals import CHANGED, Topic
from ..turn.room import Room
from .command import Call, command


@websocket_api.websocket_command({"type": "tars/subscribe"})
@callback
def subscribe(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    """Send the name of whatever changes, and nothing of it. This outlasts a reload."""

    @callback
    def send(topic: Topic) -> None:
        connection.send_event(message["id"], topic)

    connection.subscriptions[message["id"]] = async_dispatcher_connect(
        hass, CHANGED, send
    )
    connection.send_result(message["id"])


@command("house")
async def house(call: Call) -> dict[str, Any]:
    """Return the rooms and people that the user can choose from."""
    (entry,) = call.hass.config_entries.async_loaded_entries(DOMAIN)
    registry = er.async_get(call.hass)
    return {
        "agent": registry.async_get_entity_id(
            conversation.DOMAIN, DOMAIN, entry.entry_id
        ),
        "rooms": [
            {"id": key, "name": one.name, "entity_id": one.room.here.satellite_id}
            for key, one in call.runtime.satellites.items()
            if _may_follow(call, one.room)
        ],
        "people": [
            {"id": one.id, "name": one.name, "entity_id": one.entity_id}
            for one in household(call.hass).values()
            if call.asker.may_see(one.entity_id)
        ],
    }


@command("follow", {probatio.Required("room"): str})
async def follow(call: Call) -> None:
    """Send a room's phase, with the words if the turn is the user's to see."""
    satellite = call.runtime.satellites.get(call.message["room"])
    if not satellite or not _may_follow(call, satellite.room):
        raise invalid("unknown_room")

    def send() -> None:
        face = live(call, satellite.room)
        if not satellite.can_listen:
            face["phase"] = "muted" if satellite.welcome else "away"
        call.send(face)

    watching = ExitStack()
    for watched in (satellite, satellite.room):
        watching.callback(watched.watch(send))
    call.connection.subscriptions[call.message["id"]] = watching.close
    send()


def live(call: Call, room: Room) -> dict[str, str]:
    """Return what a face shows of a room."""
    caption, trace = room.caption, room.caption.trace
    is_theirs = caption.is_public or call.reader.owns(
        trace.user if trace else None, trace.person if trace else None
    )
    return {
        "phase": room.phase.name.lower(),
        "heard": caption.heard if is_theirs else "",
        "said": caption.said if is_theirs else "",
    }


def _may_follow(call: Call, room: Room) -> bool:
    return call.asker.may_see(room.here.satellite_id or "")


COMMANDS = (subscribe, house, follow)
