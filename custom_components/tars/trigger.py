"""Triggers for an item falling due, being acknowledged, and being missed."""

from typing import ClassVar, cast, override

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
import probatio

from .item_data import described
from .people.asker import household
from .reminders.item import Item, Kind, Status
from .reminders.reminders import NEW_STATUS

_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_OPTIONS, default={}): {
            probatio.Optional("kind"): probatio.All(
                cv.ensure_list, [probatio.In([kind.value for kind in Kind])]
            ),
            probatio.Optional("person"): cv.entity_domain("person"),
        }
    }
)


class StatusTrigger(Trigger):
    """Fires when an item gets a status. It outlasts a reload of TARS."""

    status: ClassVar[Status]

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    @override
    @classmethod
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return cast(ConfigType, _SCHEMA(config))

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def on_status(item: Item) -> None:
            if item.status is not self.status:
                return
            data = described(self._hass, item, household(self._hass))
            is_of_kind = item.kind in (self._options.get("kind") or Kind)
            if is_of_kind and self._options.get("person") in (None, data["person"]):
                run_action({"reminder": data}, f"{item.kind} {item.status}")

        return async_dispatcher_connect(self._hass, NEW_STATUS, on_status)


class Due(StatusTrigger):
    """Its time has come, whether or not it can be said."""

    status = Status.DUE


class Acknowledged(StatusTrigger):
    """Someone stopped it, or said "got it"."""

    status = Status.ACKNOWLEDGED


class Missed(StatusTrigger):
    """TARS has given up on it."""

    status = Status.MISSED


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return {f"reminder_{one.status}": one for one in (Due, Acknowledged, Missed)}
