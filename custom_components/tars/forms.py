"""The forms for keys and options, and checking what is entered in them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm, selector
import probatio
from yarl import URL

from .brain.prompt import DEFAULT_PERSONALITY, MAX_PERSONALITY_CHARS
from .const import (
    CONF_APIS,
    CONF_BRIEF,
    CONF_DOOR_SENSORS,
    CONF_EVERYDAY,
    CONF_HIGH_RISK,
    CONF_KEEP_DAYS,
    CONF_LOCAL_ONLY,
    CONF_PERSONALITY,
    CONF_QUIET_FROM,
    CONF_QUIET_UNTIL,
    CONF_SYSLOG,
    CONF_TV,
    DEFAULT_KEEP_DAYS,
    DOMAIN,
)
from .entity_ids import current_id, current_ids, lasting_id
from .journal.syslog import address_of
from .plugins.tools import OWN_APIS
from .providers import locality
from .providers.base import Provider
from .providers.errors import ServiceError, Trouble
from .providers.services import build_providers
from .providers.settings import (
    ARCHIVE,
    CONF_ARCHIVE_REGION,
    CONF_STT_ENTITY,
    CONF_TTS_ENTITY,
    CONF_TTS_VOICE,
    KEYS,
    MODELS,
    URLS,
    Settings,
)

CHECK_DEADLINE_S = 10
_SECTIONS = {
    "local": ("local_url", "local_model"),
    "models": (*MODELS, CONF_TTS_VOICE),
    "addresses": tuple(URLS),
    "archive": (*ARCHIVE, CONF_ARCHIVE_REGION),
}
_DEFAULTS = {
    **MODELS,
    **URLS,
    CONF_PERSONALITY: DEFAULT_PERSONALITY,
    CONF_KEEP_DAYS: DEFAULT_KEEP_DAYS,
}
_PASTED = (*KEYS, "archive_key_id", "archive_secret")
_ERRORS = {Trouble.BAD_KEY: "invalid_auth", Trouble.RETIRED: "unknown_model"}


@dataclass(frozen=True)
class Problem:
    """What a form shows when its input cannot be used."""

    errors: dict[str, str] = field(default_factory=dict)
    placeholders: dict[str, str] = field(default_factory=dict)


def keys_form(values: Mapping[str, Any]) -> dict[Any, Any]:
    """Return the fields of the keys."""
    return {_optional(name, values): _text(name) for name in KEYS}


def options_form(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[Any, Any]:
    """Return the fields of everything else."""
    values = {**_DEFAULTS, **values}
    own = _own_entities(hass)
    form: dict[Any, Any] = {
        _optional(name, values): selector.EntitySelector(
            {"domain": domain, "exclude_entities": own}
        )
        for name, domain in ((CONF_STT_ENTITY, "stt"), (CONF_TTS_ENTITY, "tts"))
    }
    form |= _risk_fields(hass, values) | _hands_fields(hass, values)
    form[_optional(CONF_LOCAL_ONLY, values)] = selector.BooleanSelector()
    form[_optional(CONF_SYSLOG, values)] = _text(CONF_SYSLOG)
    for name in (CONF_QUIET_FROM, CONF_QUIET_UNTIL):
        form[_optional(name, values)] = selector.TimeSelector()
    form[_optional(CONF_PERSONALITY, values)] = selector.TextSelector(
        {"multiline": True}
    )
    form[_optional(CONF_KEEP_DAYS, values)] = selector.NumberSelector(
        {"min": 1, "max": 3650, "mode": selector.NumberSelectorMode.BOX}
    )
    for title, names in _SECTIONS.items():
        fields = {_optional(name, values): _text(name) for name in names}
        form[probatio.Optional(title)] = section(
            probatio.Schema(fields), {"collapsed": True}
        )
    return form


def entered(hass: HomeAssistant, user_input: Mapping[str, Any]) -> dict[str, Any]:
    """Return a form's values, flat and trimmed.

    Defaults are left out, so that a later release can move on from a retired model.
    """
    flat: dict[str, Any] = {}
    for name, value in user_input.items():
        flat |= value if name in _SECTIONS else {name: value}
    for name, value in flat.items():
        if name in _PASTED:
            flat[name] = "".join(value.split())
        elif name.endswith("_url"):
            # A phone's keyboard starts with a capital.
            scheme, colon, rest = value.strip().partition(":")
            flat[name] = scheme.lower() + colon + rest
        elif name in (CONF_HIGH_RISK, CONF_EVERYDAY, CONF_BRIEF):
            flat[name] = [lasting_id(hass, entity_id) for entity_id in value]
        elif name == CONF_TV:
            flat[name] = lasting_id(hass, value)
        elif name == CONF_DOOR_SENSORS:
            flat[name] = [
                {k: lasting_id(hass, v) for k, v in pair.items()} for pair in value
            ]
        elif isinstance(value, str):
            flat[name] = value.strip()
    return {k: v for k, v in flat.items() if v and v != _DEFAULTS.get(k)}


async def check(
    hass: HomeAssistant,
    values: Mapping[str, Any],
    before: Mapping[str, Any] | None = None,
) -> Problem | None:
    """Try the services that `values` sets up, apart from those unchanged since `before`."""
    if problem := _check_spelling(values):
        return problem
    changed = {
        name.partition("_")[0]
        for name in {*values, *(before or {})}
        if before is None or values.get(name) != before.get(name)
    }
    off = await locality.turned_off(hass, values)
    in_force = {name: value for name, value in values.items() if name not in off}
    providers = await build_providers(hass, Settings(in_force))
    problems = await asyncio.gather(
        *(
            _try(setting, provider)
            for setting, provider in providers.by_setting
            if setting.partition("_")[0] in changed
        )
    )
    return next(filter(None, problems), None)


def _risk_fields(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[Any, Any]:
    shown: dict[str, Any] = {
        name: current_ids(hass, values.get(name, ()))
        for name in (CONF_HIGH_RISK, CONF_EVERYDAY)
    }
    shown[CONF_DOOR_SENSORS] = [
        now
        for pair in values.get(CONF_DOOR_SENSORS, ())
        if "lock"
        in (now := {k: e for k, v in pair.items() if (e := current_id(hass, v))})
    ]
    several = selector.EntitySelector({"multiple": True})
    sensors = {"entity": {"domain": ["binary_sensor", "input_boolean"]}}
    pairs = selector.ObjectSelector(
        {
            "multiple": True,
            "label_field": "lock",
            "description_field": "sensor",
            "translation_key": CONF_DOOR_SENSORS,
            "fields": {
                "lock": {"required": True, "selector": {"entity": {"domain": "lock"}}},
                "sensor": {"selector": sensors},
            },
        }
    )
    return {
        _optional(name, shown): pairs if name == CONF_DOOR_SENSORS else several
        for name in shown
    }


def _hands_fields(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[Any, Any]:
    # An API whose server is down is not registered, and has to stay chosen.
    apis = {one: one for one in values.get(CONF_APIS, ())} | {
        api.id: api.name for api in llm.async_get_apis(hass) if api.id not in OWN_APIS
    }
    options = [selector.SelectOptionDict(value=k, label=v) for k, v in apis.items()]
    shown = {
        CONF_TV: current_id(hass, values.get(CONF_TV, "")),
        CONF_BRIEF: current_ids(hass, values.get(CONF_BRIEF, ())),
    }
    return {
        _optional(CONF_BRIEF, shown): selector.EntitySelector({"multiple": True}),
        _optional(CONF_TV, shown): selector.EntitySelector(
            {"domain": "media_player", "integration": "androidtv"}
        ),
        _optional(CONF_APIS, values): selector.SelectSelector(
            {"options": options, "multiple": True}
        ),
    }


def _check_spelling(values: Mapping[str, Any]) -> Problem | None:
    if {*values.get(CONF_HIGH_RISK, ())} & {*values.get(CONF_EVERYDAY, ())}:
        return Problem({CONF_EVERYDAY: "both_risks"})
    if (CONF_QUIET_FROM in values) != (CONF_QUIET_UNTIL in values):
        return Problem({"base": "half_quiet"})
    if 0 < len(values.keys() & ARCHIVE) < len(ARCHIVE):
        return Problem({"base": "half_archive"})
    try:
        address_of(values.get(CONF_SYSLOG, "none"))
    except ValueError:
        return Problem({CONF_SYSLOG: "invalid_syslog"})
    for name, value in values.items():
        if name in _PASTED and not (value.isascii() and value.isprintable()):
            return Problem({name if name in KEYS else "base": "invalid_key"})
        if name.endswith("_url") and not _is_web_address(value):
            return Problem({"base": "invalid_url"}, {"service": name.partition("_")[0]})
    if len(values.get(CONF_PERSONALITY, "")) > MAX_PERSONALITY_CHARS:
        limit = {"limit": str(MAX_PERSONALITY_CHARS)}
        return Problem({CONF_PERSONALITY: "personality_too_long"}, limit)
    return None


def _is_web_address(text: str) -> bool:
    try:
        url = URL(text)
    except ValueError:
        return False
    is_plain = not (url.user or url.password or url.query_string or " " in text)
    return is_plain and text.startswith(("http://", "https://")) and bool(url.host)


async def _try(setting: str, provider: Provider) -> Problem | None:
    try:
        async with provider.on_trial(CHECK_DEADLINE_S):
            return None
    except ServiceError as err:
        error = err
    finally:
        await provider.close()
    code = _ERRORS.get(error.trouble, "cannot_connect")
    is_entity = setting in (CONF_STT_ENTITY, CONF_TTS_ENTITY)
    details = {"service": provider.name, "detail": error.detail[:300] or error.trouble}
    return Problem({"base": "unusable_entity" if is_entity else code}, details)


def _text(name: str) -> selector.TextSelector:
    is_secret = name in KEYS or name.endswith("_secret")
    return selector.TextSelector(
        {"type": selector.TextSelectorType.PASSWORD} if is_secret else {}
    )


def _optional(name: str, values: Mapping[str, Any]) -> probatio.Optional:
    return probatio.Optional(name, description={"suggested_value": values.get(name)})


def _own_entities(hass: HomeAssistant) -> list[str]:
    """TARS cannot be its own backup."""
    registry = er.async_get(hass)
    return [
        entity.entity_id
        for entry in hass.config_entries.async_entries(DOMAIN)
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id)
        if entity.domain in ("stt", "tts")
    ]
