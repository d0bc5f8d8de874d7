"""What a call really does, inside scenes, scripts, groups and stand-ins for other entities."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any
from weakref import WeakKeyDictionary

from homeassistant.const import ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES, Platform
from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import target
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import is_complex

UNKNOWN = "?"
"""The service of an effect that cannot be worked out."""

_HELPERS = {"counter", "input_boolean", "input_button", "input_datetime", "input_number",
            "input_select", "input_text", "timer"}  # fmt: skip
_WORK_ON_THEIR_TARGET = {*Platform, *_HELPERS, "automation", "homeassistant", "script"}
_ONLY_TELL = {"assist_satellite", "logbook", "notify", "persistent_notification",
              "system_log", "tts"}  # fmt: skip
# What these send is understood only by whatever receives it.
_SEND_CODES = {"infrared", "radio_frequency", "remote"}
_SCENES_OF_LIGHTS = {"deconz", "hue", "lifx_cloud"}
_INERT_STEPS = {
    cv.SCRIPT_ACTION_CHECK_CONDITION,
    cv.SCRIPT_ACTION_DELAY,
    cv.SCRIPT_ACTION_SET_CONVERSATION_RESPONSE,
    cv.SCRIPT_ACTION_STOP,
    cv.SCRIPT_ACTION_VARIABLES,
    cv.SCRIPT_ACTION_WAIT_FOR_TRIGGER,
    cv.SCRIPT_ACTION_WAIT_TEMPLATE,
}
_BRANCHES = ("choose", "default", "else", "parallel", "repeat", "sequence", "then")
_SERVICE_FOR = {
    ("lock", "locked"): "lock",
    ("cover", "close"): "close_cover",
    ("cover", "closed"): "close_cover",
    ("alarm_control_panel", "arm_away"): "alarm_arm_away",
    ("alarm_control_panel", "armed_away"): "alarm_arm_away",
    ("alarm_control_panel", "arm_home"): "alarm_arm_home",
    ("alarm_control_panel", "armed_home"): "alarm_arm_home",
    ("alarm_control_panel", "arm_night"): "alarm_arm_night",
    ("alarm_control_panel", "armed_night"): "alarm_arm_night",
}


_TRIGGER_WORDS: WeakKeyDictionary[object, set[str]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Effect:
    """A service, called on one entity."""

    entity_id: str
    service: str

    @classmethod
    def of(cls, entity_id: str, service: str, data: Mapping[str, Any]) -> Effect:
        """Return the effect of a call."""
        closes = service == "set_cover_position" and data.get("position") == 0
        return cls(entity_id, "close_cover" if closes else service)

    @property
    def domain(self) -> str:
        """The entity's kind."""
        return split_entity_id(self.entity_id)[0]


def walk(
    hass: HomeAssistant,
    first: Effect,
    is_final: Callable[[Effect], bool],
    *,
    automations: bool,
) -> Iterator[Effect]:
    """Yield an effect and all that it leads to, without looking inside the final ones."""
    seen, waiting = {first}, [first]
    while waiting:
        yield (effect := waiting.pop())
        if effect.service != UNKNOWN and not is_final(effect):
            set_off = _set_off_by(hass, effect.entity_id) if automations else ()
            fresh = {*_inside(hass, effect), *set_off} - seen
            seen |= fresh
            waiting += fresh


def members(state: State) -> list[str]:
    """Return the entities in a group. A scene lists its own likewise, and is no group."""
    listed = state.attributes.get(ATTR_ENTITY_ID) or state.attributes.get(
        ATTR_GROUP_ENTITIES
    )
    is_group = state.domain != "scene" and isinstance(listed, list | tuple | set)
    return [one for one in listed or () if cv.valid_entity_id(one)] if is_group else []


def scene_states(hass: HomeAssistant, entity_id: str) -> Mapping[str, State] | None:
    """Return what a scene sets, unless it is kept in a hub."""
    config = getattr(_entity(hass, entity_id), "scene_config", None)
    return config.states if config else None


def _component(hass: HomeAssistant, domain: str) -> Any:
    components: Any = hass.data.get(DATA_INSTANCES, {})
    return components.get(domain)


def _entity(hass: HomeAssistant, entity_id: str) -> Any:
    component = _component(hass, split_entity_id(entity_id)[0])
    return component and component.get_entity(entity_id)


def _inside(hass: HomeAssistant, effect: Effect) -> Iterator[Effect]:
    entity_id, entity = effect.entity_id, _entity(hass, effect.entity_id)
    entry = er.async_get(hass).async_get(entity_id)
    platform = getattr(getattr(entity, "platform", None), "platform_name", None)
    if state := hass.states.get(entity_id):
        yield from (Effect(member, effect.service) for member in members(state))
    if entry and "switch_as_x" in entry.options:
        yield Effect(entry.options["switch_as_x"][ATTR_ENTITY_ID], "toggle")
    if effect.domain == "scene" and platform not in _SCENES_OF_LIGHTS:
        yield from _in_scene(hass, entity_id)
    elif effect.domain in ("script", "automation") and effect.service != "turn_off":
        script = getattr(entity, "script", None) or getattr(
            entity, "action_script", None
        )
        yield from _in_script(hass, entity_id, script)
    elif platform == "template":
        for script in getattr(entity, "_action_scripts", {UNKNOWN: None}).values():
            yield from _in_script(hass, entity_id, script)


def _set_off_by(hass: HomeAssistant, entity_id: str) -> Iterator[Effect]:
    """An automation is the user's own rule, so only what it is known to do counts."""
    entry = er.async_get(hass).async_get(entity_id)
    # A device trigger holds the registry id, and a template the entity id as text.
    own = {entity_id, entry.id} if entry else {entity_id}
    for rule in getattr(_component(hass, "automation"), "entities", ()):
        if rule not in _TRIGGER_WORDS:
            config = rule.raw_config or {}
            text = str(config.get("triggers") or config.get("trigger") or config)
            _TRIGGER_WORDS[rule] = set(re.findall(r"(?=\b(\w+\.\w+|\w+))", text))
        if rule.is_on and not own.isdisjoint(_TRIGGER_WORDS[rule]):
            inside = _inside(hass, Effect(rule.entity_id, "trigger"))
            yield from (effect for effect in inside if effect.service != UNKNOWN)


def _in_scene(hass: HomeAssistant, entity_id: str) -> Iterator[Effect]:
    if (states := scene_states(hass, entity_id)) is None:
        yield Effect(entity_id, UNKNOWN)
    for member, wanted in (states or {}).items():
        is_ajar = wanted.attributes.get("current_position")
        service = (
            _SERVICE_FOR.get((wanted.domain, wanted.state)) if not is_ajar else None
        )
        yield Effect(member, service or "toggle")


def _in_script(hass: HomeAssistant, owner: str, script: Any) -> Iterator[Effect]:
    found = list(_in_steps(hass, script.sequence)) if script else [None]
    return (effect or Effect(owner, UNKNOWN) for effect in found)


def _in_steps(hass: HomeAssistant, steps: Any) -> Iterator[Effect | None]:
    """Every branch counts, whatever its condition. None is a step of unknown effect."""
    for step in [steps] if isinstance(steps, Mapping) else steps:
        if step.get("enabled") is False:
            continue
        if branches := [step[name] for name in _BRANCHES if name in step]:
            for branch in branches:
                yield from _in_steps(hass, branch)
            continue
        match cv.determine_script_action(dict(step)):
            case cv.SCRIPT_ACTION_CALL_SERVICE:
                yield from _in_call(hass, step)
            case cv.SCRIPT_ACTION_ACTIVATE_SCENE:
                yield Effect(step["scene"], "turn_on")
            case cv.SCRIPT_ACTION_DEVICE_AUTOMATION:
                yield from _in_device_action(hass, step)
            case kind if kind not in _INERT_STEPS:
                yield None


def _in_device_action(
    hass: HomeAssistant, step: Mapping[str, Any]
) -> Iterator[Effect | None]:
    domain, kind = step["domain"], step.get("type", "")
    entity_id = er.async_resolve_entity_id(
        er.async_get(hass), step.get(ATTR_ENTITY_ID, "")
    )
    if entity_id and domain in _WORK_ON_THEIR_TARGET:
        yield Effect(entity_id, _SERVICE_FOR.get((domain, kind), kind))
    elif domain != "mobile_app":
        yield None


def _in_call(hass: HomeAssistant, step: Mapping[str, Any]) -> Iterator[Effect | None]:
    name = step.get("action")
    domain, _, service = name.partition(".") if isinstance(name, str) else ("", "", "")
    if domain in _ONLY_TELL:
        return
    if domain == "script" and service not in ("turn_on", "turn_off", "toggle"):
        yield Effect(f"script.{service}", "turn_on")
        return
    parts = [step.get(key, {}) for key in ("data", "data_template", "target")]
    is_code = domain in _SEND_CODES and service not in ("turn_on", "turn_off")
    if (
        is_code
        or domain not in _WORK_ON_THEIR_TARGET
        or (domain == "scene" and service != "turn_on")
    ):
        yield None
        return
    data = {
        k: v for part in parts if isinstance(part, Mapping) for k, v in part.items()
    }
    aimed = {key: value for key, value in data.items() if key.endswith("_id")}
    aimed |= {ATTR_ENTITY_ID: step[ATTR_ENTITY_ID]} if ATTR_ENTITY_ID in step else {}
    is_open_ended = (
        not all(isinstance(part, Mapping) for part in parts)
        or is_complex(
            {key: aimed.get(key) for key in map(str, cv.TARGET_SERVICE_FIELDS)}
        )
        or "all" in cv.ensure_list(aimed.get(ATTR_ENTITY_ID))
    )
    if domain == "homeassistant" and (is_open_ended or not aimed):
        yield None
        return
    # A target that is only known when it runs could be any entity of its kind.
    entity_ids = (
        hass.states.async_entity_ids(domain)
        if is_open_ended
        else _aimed_at(hass, aimed)
    )
    for entity_id in entity_ids:
        if domain in ("homeassistant", split_entity_id(entity_id)[0]):
            yield Effect.of(entity_id, service, data)


def _aimed_at(hass: HomeAssistant, aimed: dict[str, Any]) -> list[str]:
    registry = er.async_get(hass)
    named = (
        er.async_resolve_entity_id(registry, one)
        for one in cv.ensure_list(aimed.get(ATTR_ENTITY_ID))
        for one in one.replace(",", " ").lower().split()
    )
    selection = target.TargetSelection(aimed | {ATTR_ENTITY_ID: [*filter(None, named)]})
    found = target.async_extract_referenced_entity_ids(
        hass, selection, primary_entities_only=False
    )
    return [*found.referenced, *found.indirectly_referenced]
