"""Plans that first have to look something up: a list's item, a room, something to play."""

import asyncio
from typing import cast

from homeassistant.components import todo
from homeassistant.components.media_player import SearchMedia
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import intent

from .commands import CannotError, Command, Plan, Result, Verb, is_in
from .naming import stems

DOMAINS = {
    Verb.ADD_ITEM: "todo",
    Verb.COMPLETE_ITEM: "todo",
    Verb.REMOVE_ITEM: "todo",
    Verb.FIND_AND_PLAY: "media_player",
    Verb.CLEAN_ROOM: "vacuum",
}
_SEARCH_S = 10
_CLOUD_S = 15


def _items(hass: HomeAssistant, entity_id: str) -> list[todo.TodoItem]:
    """Return what is on a list, ticked off or not."""
    component = hass.data.get(todo.DATA_COMPONENT)
    entity = component.get_entity(entity_id) if component else None
    return list(entity.todo_items or ()) if entity else []


def to_do(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return what is still to be done on a list."""
    return [item.summary or "" for item in _items(hass, entity_id) if _is_open(item)]


def _is_open(item: todo.TodoItem) -> bool:
    """Whether an item is still to be done."""
    return item.status != todo.TodoItemStatus.COMPLETED


async def plan(
    hass: HomeAssistant, command: Command, state: State, context: Context
) -> Plan:
    """Return the plan, or raise CannotError. A search raises what its service does."""
    if DOMAINS[command.verb] != state.domain:
        raise CannotError(Result.UNSUPPORTED)
    if not (text := str(command.value or "").strip()):
        raise CannotError(Result.BAD_VALUE)
    if command.verb is Verb.FIND_AND_PLAY:
        return await _find(hass, command, state, context)
    if command.verb is Verb.CLEAN_ROOM:
        return _clean(hass, text)
    return _change_list(hass, command.verb, state, text)


def _clean(hass: HomeAssistant, room: str) -> Plan:
    if not (areas := [area.id for area in intent.find_areas(room, ar.async_get(hass))]):
        raise CannotError(Result.BAD_VALUE)
    return Plan("clean_area", is_in("cleaning"), {"cleaning_area_id": areas}, _CLOUD_S)


def _change_list(hass: HomeAssistant, verb: Verb, state: State, text: str) -> Plan:
    def alike() -> list[todo.TodoItem]:
        return [
            item
            for item in _items(hass, state.entity_id)
            if stems(item.summary or "") == stems(text)
            and (_is_open(item) or verb is Verb.REMOVE_ITEM)
        ]

    found = alike()
    if verb is Verb.ADD_ITEM:
        data = {"item": text[0].upper() + text[1:]}
        return Plan("add_item", lambda _: len(alike()) > len(found), data, _CLOUD_S)
    if not found:
        raise CannotError(Result.NOT_FOUND)
    item = max(found, key=_is_open)
    service, data = "remove_item", {"item": str(item.uid or item.summary)}
    if verb is Verb.COMPLETE_ITEM:
        service, data = "update_item", data | {"status": "completed"}
    return Plan(service, lambda _: len(alike()) < len(found), data, _CLOUD_S)


async def _find(
    hass: HomeAssistant, command: Command, before: State, context: Context
) -> Plan:
    query: dict[str, object] = {
        ATTR_ENTITY_ID: before.entity_id,
        "search_query": command.value,
    }
    if command.media_class:
        query["media_filter_classes"] = [command.media_class]
    async with asyncio.timeout(_SEARCH_S):
        response = await hass.services.async_call(
            before.domain, "search_media", query, True, context, return_response=True
        )
    results = cast(dict[str, SearchMedia], response)[before.entity_id].result
    # A search always finds something, even for "play fair".
    wanted = stems(str(command.value))
    if not (found := next((one for one in results if wanted & stems(one.title)), None)):
        raise CannotError(Result.NOT_FOUND)

    def playing(state: State) -> list[object]:
        shown = map(state.attributes.get, ("media_content_id", "media_title"))
        return [state.state, *shown]

    def is_done(state: State) -> bool:
        is_new = playing(state) != playing(before)
        return state.state == "playing" and (
            is_new or found.media_content_id in playing(state)
        )

    data = {
        "media_content_id": found.media_content_id,
        "media_content_type": found.media_content_type,
    }
    return Plan("play_media", is_done, data, _CLOUD_S)
