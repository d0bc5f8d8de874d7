"""A simulated entity of any kind, behind Home Assistant's real services."""

from dataclasses import replace
from itertools import count

from homeassistant.components import (
    alarm_control_panel,
    binary_sensor,
    button,
    climate,
    cover,
    fan,
    humidifier,
    lawn_mower,
    light,
    lock,
    media_player,
    number,
    scene,
    select,
    siren,
    switch,
    todo,
    vacuum,
    valve,
    water_heater,
)  # fmt: skip
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import ToggleEntity
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

_IDS = count()
_SWITCHED = {
    "turn_on": lambda _, **k: {"is_on": True},
    "turn_off": lambda _, **k: {"is_on": False},
}


def _sets(name, value):
    return lambda _, *a, **k: {name: value}


def _takes(name):
    return lambda _, *a, **k: {name: (*a, *k.values())[0]}


def _adds(name, step):
    def add(entity, **_):
        shown = entity.extra_state_attributes or {}
        return {"extra_state_attributes": shown | {name: shown.get(name, 0) + step}}

    return add


def _moves(kind):
    def to(position):
        return {f"current_{kind}_position": position, "is_closed": not position}

    return {
        f"open_{kind}": lambda _, **k: to(100),
        f"close_{kind}": lambda _, **k: to(0),
        f"stop_{kind}": lambda _, **k: {},
        f"set_{kind}_position": lambda _, position: to(position),
    }


def _lit(_, **asked):
    mode = (
        "hs"
        if "hs_color" in asked
        else "color_temp"
        if "color_temp_kelvin" in asked
        else None
    )
    return {"is_on": True, **asked} | (
        {"color_mode": light.ColorMode(mode)} if mode else {}
    )


def _all(features):
    return features(sum(features))


_ROBOT, _ALARM = vacuum.VacuumActivity, alarm_control_panel.AlarmControlPanelState
# The class, how it starts, and what each method changes.
KINDS = {
    "alarm_control_panel": (
        alarm_control_panel.AlarmControlPanelEntity,
        {
            "supported_features": _all(
                alarm_control_panel.AlarmControlPanelEntityFeature
            ),
            "code_arm_required": False,
            "alarm_state": _ALARM.DISARMED,
        },
        {
            "alarm_disarm": _sets("alarm_state", _ALARM.DISARMED),
            "alarm_arm_away": _sets("alarm_state", _ALARM.ARMED_AWAY),
            "alarm_arm_home": _sets("alarm_state", _ALARM.ARMED_HOME),
        },
    ),
    "binary_sensor": (binary_sensor.BinarySensorEntity, {"is_on": False}, {}),
    "button": (button.ButtonEntity, {}, {"press": _adds("runs", 1)}),
    "climate": (
        climate.ClimateEntity,
        {
            "supported_features": climate.ClimateEntityFeature(1 | 128 | 256),
            "hvac_modes": ["off", "heat", "cool"],
            "hvac_mode": "heat",
            "native_temperature_unit": "°C",
            "native_target_temperature": 20,
            "native_current_temperature": 19,
            "min_temp": 0,
            "max_temp": 100,
        },
        {
            "set_hvac_mode": _takes("hvac_mode"),
            "set_fan_mode": _takes("fan_mode"),
            "set_preset_mode": _takes("preset_mode"),
            "turn_on": _sets("hvac_mode", "heat"),
            "set_temperature": lambda _, temperature, **k: {
                "native_target_temperature": temperature
            },
        },
    ),
    "cover": (
        cover.CoverEntity,
        {
            "supported_features": cover.CoverEntityFeature(15),
            "is_closed": True,
            "current_cover_position": 0,
        },
        _moves("cover"),
    ),
    "fan": (
        fan.FanEntity,
        {"supported_features": fan.FanEntityFeature(1 | 16 | 32), "percentage": 0},
        {
            "turn_on": lambda _, percentage=None, *a, **k: {
                "percentage": percentage or 100
            },
            "turn_off": _sets("percentage", 0),
            "set_percentage": _takes("percentage"),
        },
    ),
    "humidifier": (
        humidifier.HumidifierEntity,
        {"is_on": False, "target_humidity": 40},
        _SWITCHED | {"set_humidity": _takes("target_humidity")},
    ),
    "lawn_mower": (
        lawn_mower.LawnMowerEntity,
        {
            "supported_features": _all(lawn_mower.LawnMowerEntityFeature),
            "activity": "docked",
        },
        {
            "start_mowing": _sets("activity", "mowing"),
            "dock": _sets("activity", "docked"),
        },
    ),
    "light": (
        light.LightEntity,
        {
            "supported_color_modes": {light.ColorMode.HS, light.ColorMode.COLOR_TEMP},
            "color_mode": light.ColorMode.HS,
            "hs_color": (0, 0),
            "is_on": False,
            "brightness": 200,
            "min_color_temp_kelvin": 1500,
            "max_color_temp_kelvin": 9000,
        },
        _SWITCHED | {"turn_on": _lit},
    ),
    "lock": (
        lock.LockEntity,
        {"is_locked": True},
        {
            "lock": _sets("is_locked", True),
            "unlock": _sets("is_locked", False),
            "open": _sets("is_open", True),
        },
    ),
    "media_player": (
        media_player.MediaPlayerEntity,
        {
            "supported_features": _all(media_player.MediaPlayerEntityFeature),
            "state": "playing",
            "volume_level": 0.4,
            "is_volume_muted": False,
        },
        {
            "turn_on": _sets("state", "idle"),
            "turn_off": _sets("state", "off"),
            "media_play": _sets("state", "playing"),
            "media_pause": _sets("state", "paused"),
            "media_next_track": _adds("media_track", 1),
            "media_previous_track": _adds("media_track", -1),
            "set_volume_level": lambda _, volume: {"volume_level": round(volume, 2)},
            "mute_volume": lambda _, mute: (
                {"is_volume_muted": mute} | ({"volume_level": 0.0} if mute else {})
            ),
            "play_media": lambda _, media_id, **k: {
                "state": "playing",
                "media_content_id": media_id,
            },
        },
    ),
    "number": (
        number.NumberEntity,
        {"native_value": 1},
        {"set_native_value": _takes("native_value")},
    ),
    "scene": (scene.Scene, {}, {"activate": _adds("runs", 1)}),
    "script": (ToggleEntity, {"is_on": False}, {"turn_on": _adds("runs", 1)}),
    "select": (
        select.SelectEntity,
        {"options": ["Eco", "Quick wash"], "current_option": "Eco"},
        {"select_option": _takes("current_option")},
    ),
    "siren": (
        siren.SirenEntity,
        {"supported_features": siren.SirenEntityFeature(3), "is_on": False},
        _SWITCHED,
    ),
    "switch": (switch.SwitchEntity, {"is_on": False}, _SWITCHED),
    "todo": (
        todo.TodoListEntity,
        {"supported_features": todo.TodoListEntityFeature(7), "todo_items": []},
        {
            "create_todo_item": lambda e, item: {
                "todo_items": [*e.todo_items, replace(item, uid=f"item{next(_IDS)}")]
            },
            "update_todo_item": lambda e, item: {
                "todo_items": [item if i.uid == item.uid else i for i in e.todo_items]
            },
            "delete_todo_items": lambda e, uids: {
                "todo_items": [i for i in e.todo_items if i.uid not in uids]
            },
        },
    ),
    "vacuum": (
        vacuum.StateVacuumEntity,
        {
            "supported_features": vacuum.VacuumEntityFeature(4 | 8 | 16 | 4096 | 8192)
            | vacuum.VacuumEntityFeature.CLEAN_AREA,
            "activity": _ROBOT.DOCKED,
        },
        {
            "start": _sets("activity", _ROBOT.CLEANING),
            "stop": _sets("activity", _ROBOT.IDLE),
            "pause": _sets("activity", _ROBOT.PAUSED),
            "return_to_base": _sets("activity", _ROBOT.RETURNING),
            "clean_segments": lambda _, segment_ids: {
                "activity": _ROBOT.CLEANING,
                "extra_state_attributes": {"rooms": segment_ids},
            },
        },
    ),
    "valve": (
        valve.ValveEntity,
        {
            "supported_features": valve.ValveEntityFeature(15),
            "reports_position": True,
            "current_valve_position": 0,
        },
        _moves("valve"),
    ),
    "water_heater": (
        water_heater.WaterHeaterEntity,
        {
            "supported_features": water_heater.WaterHeaterEntityFeature(1 | 2 | 8),
            "temperature_unit": "°C",
            "native_temperature_unit": "°C",
            "target_temperature": 50,
            "operation_list": ["off", "eco", "gas"],
            "current_operation": "eco",
        },
        {
            "turn_on": _sets("current_operation", "eco"),
            "turn_off": _sets("current_operation", "off"),
            "set_operation_mode": _takes("current_operation"),
            "set_temperature": lambda _, temperature, **k: {
                "target_temperature": temperature,
                "native_target_temperature": temperature,
            },
        },
    ),
}


class Device:
    _attr_should_poll = False

    def become(self, **changes):
        for name, value in changes.items():
            setattr(self, f"_attr_{name}", value)
        if self.hass:
            self.async_write_ha_state()

    async def async_search_media(self, query):
        """Finds something under the very name, whatever is asked for."""
        kind = min(query.media_filter_classes or ["music"])
        found = media_player.BrowseMedia(
            media_class=kind,
            media_content_id=f"{kind}/{query.search_query.lower()}",
            media_content_type=kind,
            title=query.search_query,
            can_play=True,
            can_expand=False,
        )
        return media_player.SearchMedia(result=[found])


def _method(changes):
    async def method(self, *arguments, **named):
        self.become(**changes(self, *arguments, **named))

    return method


_CLASSES = {
    domain: type(
        domain,
        (Device, base),
        {f"async_{name}": _method(one) for name, one in methods.items()},
    )
    for domain, (base, _, methods) in KINDS.items()
}


async def add(hass, entity_id, name, area=None, **start):
    """Add an exposed device. `start` holds its entity's attributes, such as is_on."""
    domain = entity_id.partition(".")[0]
    assert await async_setup_component(hass, domain, {})
    device = _CLASSES[domain]()
    device.entity_id = entity_id
    device.become(
        **KINDS[domain][1] | start, name=name, unique_id=f"device{next(_IDS)}"
    )
    await hass.data[DATA_INSTANCES][domain].async_add_entities([device])
    registry, areas = er.async_get(hass), ar.async_get(hass)
    if area:
        registry.async_update_entity(
            device.entity_id, area_id=areas.async_get_or_create(area).id
        )
    if domain == "vacuum":
        rooms = {one.id: [one.name] for one in areas.async_list_areas()}
        registry.async_update_entity_options(
            device.entity_id, domain, {"area_mapping": rooms}
        )
    async_expose_entity(hass, "conversation", device.entity_id, True)
    return device


def in_room(hass, area):
    """Return the id of a device in a room, to speak from."""
    entry = hass.config_entries.async_entries("demo_house")[0]
    registry = dr.async_get(hass)
    device = registry.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("room", area)}
    )
    area_id = ar.async_get(hass).async_get_or_create(area).id
    return registry.async_update_device(device.id, area_id=area_id).id
