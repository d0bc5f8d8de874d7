"""Home Assistant in this process, with TARS, and homes that are built and cleared at will."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
import os
import tempfile
from typing import Any

import tests.preload  # noqa: F401  It has to come before the test helpers.

# isort: split
from homeassistant import auth, loader
from homeassistant.components import conversation, person, todo
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import frame
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_test_home_assistant,
)

from custom_components.tars.reminders.item import Item
from tests.standins import devices
from tests.standins.phone import Phone

TARS, BUILT_IN = "conversation.tars", conversation.HOME_ASSISTANT_AGENT
_MODEL_KEYS = ("groq_api_key", "cerebras_api_key", "openai_api_key")
_HARMLESS = ("button", "input_button", "scene", "script")

type Snapshot = dict[str, dict[str, Any]]


@dataclass
class Spec:
    """An entity, as the data sets describe one."""

    entity_id: str
    name: str
    area: str | None = None
    state: Any = None
    attributes: dict[str, Any] = field(default_factory=dict)


def model_keys() -> dict[str, str]:
    """Return the keys of language models that are in the environment."""
    return {name: key for name in _MODEL_KEYS if (key := os.environ.get(name.upper()))}


class Homes:
    """The person who asks is trusted with everything, and confirms on their phone at once."""

    def __init__(
        self, hass: HomeAssistant, entry: MockConfigEntry, user_id: str, phone: Phone
    ) -> None:
        self.hass = hass
        self.entry = entry
        self.user_id = user_id
        self.phone = phone
        self._specs: list[tuple[Spec, Any]] = []
        self.device_id: str | None = None

    async def build(
        self,
        specs: Sequence[Spec],
        areas: Mapping[str, str | None],
        here: str | None = None,
    ) -> None:
        """Replace the home. `areas` gives each one's floor, and `here` is where one speaks."""
        hass = self.hass
        await self._clear()
        floors = fr.async_get(hass)
        for name, floor in areas.items():
            on = floor and (
                floors.async_get_floor_by_name(floor) or floors.async_create(floor)
            )
            ar.async_get(hass).async_create(name, floor_id=on.floor_id if on else None)
        self.device_id = None
        if here:
            microphone = dr.async_get(hass).async_get_or_create(
                config_entry_id=self.entry.entry_id,
                identifiers={("bench", "microphone")},
            )
            area = ar.async_get(hass).async_get_or_create(here)
            dr.async_get(hass).async_update_device(microphone.id, area_id=area.id)
            self.device_id = microphone.id
        for spec in specs:
            is_simulated = spec.entity_id.partition(".")[0] in devices.KINDS
            device = (
                await devices.add(
                    hass, spec.entity_id, spec.name, spec.area, **_start(spec)
                )
                if is_simulated
                else None
            )
            self._specs.append((spec, device))
        self.reset()
        for spec, device in self._specs:
            if not device:
                async_expose_entity(hass, conversation.DOMAIN, spec.entity_id, True)
        # The data sets' scenes and scripts are empty, which their owner would say.
        everyday = self.entry.options["everyday"]
        everyday[:] = [s.entity_id for s in specs if s.entity_id.startswith(_HARMLESS)]
        trusted = {"person": "person.owner", "phone": self.phone.device_id}
        await hass.services.async_call(
            "tars", "revoke_trust", {"person": "person.owner"}, True
        )
        if entity_ids := [spec.entity_id for spec in specs]:
            await hass.services.async_call(
                "tars", "grant_trust", trusted | {"entity_id": entity_ids}, True
            )

    def reset(self) -> None:
        """Put every entity back as it was built."""
        for spec, device in self._specs:
            if device:
                usual = devices.KINDS[spec.entity_id.partition(".")[0]][1]
                device.become(
                    **{"extra_state_attributes": None, "media_content_id": None}
                    | usual
                    | _start(spec)
                )
            else:
                attributes = {"friendly_name": spec.name, **spec.attributes}
                self.hass.states.async_set(
                    spec.entity_id, str(spec.state or "unknown"), attributes
                )

    def snapshot(self) -> Snapshot:
        """Return each entity's state and attributes, and a list's items."""
        found: Snapshot = {}
        for spec, device in self._specs:
            state = self.hass.states.get(spec.entity_id)
            assert state, spec
            found[spec.entity_id] = own = dict(state.attributes)
            # The state of these is when they last ran.
            own["state"] = None if state.domain in _HARMLESS else state.state
            if state.domain == "todo":
                own["items"] = [
                    (i.summary.lower(), i.status) for i in device.todo_items
                ]
        return found

    async def clear_items(self) -> None:
        """Delete every timer, alarm and reminder."""
        store = self.entry.runtime_data.reminders.store
        if store.items:
            await store.delete(list(store.items))

    @property
    def items(self) -> list[Item]:
        """Every timer, alarm and reminder."""
        return list(self.entry.runtime_data.reminders.store.items.values())

    async def say(self, agent: str, text: str) -> str:
        """Start a conversation, and return the reply."""
        result = await conversation.async_converse(
            self.hass,
            text,
            None,
            Context(user_id=self.user_id),
            "en",
            agent,
            device_id=self.device_id,
        )
        return str(result.response.speech.get("plain", {}).get("speech", ""))

    def request(self, text: str) -> conversation.ConversationInput:
        """Return a sentence as it is spoken here."""
        return conversation.ConversationInput(
            text, Context(), None, self.device_id, None, "en", BUILT_IN
        )

    async def _clear(self) -> None:
        hass = self.hass
        for spec, device in self._specs:
            if device:
                await device.async_remove(force_remove=True)
                er.async_get(hass).async_remove(spec.entity_id)
            hass.states.async_remove(spec.entity_id)
        self._specs = []
        for area in list(ar.async_get(hass).async_list_areas()):
            ar.async_get(hass).async_delete(area.id)
        for floor in list(fr.async_get(hass).async_list_floors()):
            fr.async_get(hass).async_delete(floor.floor_id)


@asynccontextmanager
async def running(
    keys: Mapping[str, str], config: str | None = None, **options: str
) -> AsyncIterator[Homes]:
    """Run Home Assistant, with no network of its own, for the length of the context."""
    with tempfile.TemporaryDirectory() as folder:
        async with async_test_home_assistant(config_dir=config or folder) as hass:
            frame.async_setup(hass)
            del hass.data[loader.DATA_CUSTOM_COMPONENTS]
            hass.auth = await auth.auth_manager_from_config(hass, [], [])
            for domain in (
                "homeassistant",
                "assist_pipeline",
                "person",
                *devices.KINDS,
                "weather",
            ):
                assert await async_setup_component(hass, domain, {})
            owner = await hass.auth.async_create_user("Owner")
            await person.async_create_person(hass, "Owner", user_id=owner.id)
            phone = await Phone(hass, "phone").register(owner)
            phone.taps = "Confirm"
            entry = MockConfigEntry(
                domain="tars", data=keys, options={"everyday": [], **options}
            )
            entry.add_to_hass(hass)
            await hass.config_entries.async_setup(entry.entry_id)
            try:
                yield Homes(hass, entry, owner.id, phone)
            finally:
                await hass.async_stop(force=True)


def _start(spec: Spec) -> dict[str, Any]:
    """Return a description as the attributes of a simulated device's entity."""
    domain, given = spec.entity_id.partition(".")[0], spec.attributes
    state = {True: "on", False: "off"}.get(spec.state, spec.state)
    start: dict[str, Any] = {
        name: given[name]
        for name in ("brightness", "volume_level", "is_volume_muted")
        if name in given
    }
    if device_class := given.get("device_class"):
        start["device_class"] = device_class.rpartition(".")[2].lower()
    if given.get("supported_color_modes") in (["onoff"], ["brightness"]):
        start |= {
            "supported_color_modes": set(given["supported_color_modes"]),
            "color_mode": given["supported_color_modes"][0],
        }
    if "current_temperature" in given:
        start["native_current_temperature"] = given["current_temperature"]
    start["extra_state_attributes"] = {
        k: v for k, v in given.items() if k == "media_track"
    }
    start["todo_items"] = [
        todo.TodoItem(str(item), str(number), todo.TodoItemStatus.NEEDS_ACTION)
        for number, item in enumerate(given.get("todo_items", ()))
    ]
    position = given.get("current_position", 100) if state in ("open", "on") else 0
    by_state: dict[str, dict[str, Any]] = {
        "climate": {"hvac_mode": "off" if state == "off" else "heat"},
        "cover": {"is_closed": not position, "current_cover_position": position},
        "fan": {"percentage": 100 if state == "on" else 0},
        "lawn_mower": {"activity": state},
        "lock": {"is_locked": state == "locked"},
        "media_player": {"state": state},
        "vacuum": {"activity": "docked" if state == "off" else state},
        "valve": {"current_valve_position": position},
    }
    return start | (by_state.get(domain, {"is_on": state == "on"}) if state else {})
