"""The form of a room's settings, and checking what is entered in it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
import probatio

from .brain.nudging import DOMAINS
from .const import CONF_EVERYDAY, CONF_HIGH_RISK
from .entity_ids import current_id, current_ids, lasting_id
from .furnishing import RoomSettings
from .home.effects import Effect
from .home.risk import Risk
from .providers import locality
from .providers.settings import CONF_STT_ENTITY

_USUAL_BOUNDS = {
    UnitOfTemperature.CELSIUS: (18, 22),
    UnitOfTemperature.FAHRENHEIT: (64, 72),
}


def form(hass: HomeAssistant, settings: RoomSettings) -> probatio.Schema:
    """Return the fields, filled in."""
    unit = hass.config.units.temperature_unit
    coldest, warmest = _USUAL_BOUNDS[unit]
    degrees = selector.NumberSelector(
        {
            "mode": selector.NumberSelectorMode.BOX,
            "step": 0.5,
            "unit_of_measurement": unit,
        }
    )

    def optional(name: str, value: object) -> probatio.Optional:
        return probatio.Optional(name, description={"suggested_value": value})

    return probatio.Schema(
        {
            probatio.Required("duck", default=settings.duck): bool,
            optional(
                "speaker", current_id(hass, settings.speaker or "")
            ): selector.EntitySelector({"domain": "media_player"}),
            probatio.Required(
                "open_conversation", default=settings.open_conversation
            ): bool,
            optional(
                "wishes", current_ids(hass, settings.wishes)
            ): selector.EntitySelector({"domain": list(DOMAINS), "multiple": True}),
            probatio.Required("coldest", default=settings.coldest or coldest): degrees,
            probatio.Required("warmest", default=settings.warmest or warmest): degrees,
        }
    )


def entered(hass: HomeAssistant, user_input: Mapping[str, Any]) -> RoomSettings:
    """Return the form's values."""
    given = RoomSettings(**user_input)
    return replace(
        given,
        speaker=given.speaker and lasting_id(hass, given.speaker),
        wishes=[lasting_id(hass, entity_id) for entity_id in given.wishes],
    )


async def check(
    hass: HomeAssistant, entry: ConfigEntry, settings: RoomSettings
) -> dict[str, str]:
    """Return the form's errors."""
    if settings.coldest >= settings.warmest:
        return {"coldest": "bounds_crossed"}
    if not (wishes := current_ids(hass, settings.wishes)):
        return {}
    options = entry.options
    away = await locality.away(hass, options)
    if not all(
        options.get(k) and k not in away for k in (CONF_STT_ENTITY, "local_url")
    ):
        return {"wishes": "not_at_home"}
    if not all(async_should_expose(hass, conversation.DOMAIN, one) for one in wishes):
        return {"wishes": "not_exposed"}
    risk = Risk(hass, options.get(CONF_HIGH_RISK, []), options.get(CONF_EVERYDAY, []))
    is_risky = any(risk.of(Effect(entity_id, "turn_on")) for entity_id in wishes)
    return {"wishes": "high_risk"} if is_risky else {}
