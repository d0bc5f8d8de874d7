"""Pairing a satellite, as a subentry."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.helpers import config_validation as cv
import probatio

from . import room_form
from .const import CONF_PAIRING_KEY, CONF_ROOM
from .furnishing import RoomSettings
from .link.pairing import Address, PairingError, connect
from .link.protocol import DEFAULT_PORT, PairingKey

KEY_FORM = probatio.Schema({probatio.Required(CONF_PAIRING_KEY): str})
_FORM = probatio.Schema(
    {
        probatio.Required(CONF_HOST): str,
        probatio.Required(CONF_PORT, default=DEFAULT_PORT): cv.port,
        probatio.Required(CONF_PAIRING_KEY): str,
    }
)


@dataclass(frozen=True)
class Paired:
    """A satellite that accepted a key."""

    title: str
    unique_id: str
    data: dict[str, Any]


async def pair(entered: Mapping[str, Any]) -> Paired | str:
    """Try a host, port and key; return the satellite, or the name of the error."""
    try:
        key = PairingKey.parse(entered[CONF_PAIRING_KEY])
    except ValueError:
        return "invalid_pairing_key"
    address = Address(entered[CONF_HOST].strip(), entered[CONF_PORT], key)
    try:
        wire, welcome = await connect(address, probe=True)
    except PairingError as err:
        return err.obstacle.value
    wire.close()
    data = {
        CONF_HOST: address.host,
        CONF_PORT: address.port,
        CONF_PAIRING_KEY: key.text,
    }
    return Paired(welcome.name, key.satellite_id, data)


class SatelliteFlow(ConfigSubentryFlow):
    """Adds a satellite by its address, or changes one."""

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Ask where the satellite is and for its key."""
        old = (
            self._get_reconfigure_subentry()
            if self.source == SOURCE_RECONFIGURE
            else None
        )
        errors = {}
        if user_input is not None:
            paired = await pair(user_input)
            if isinstance(paired, str):
                errors["base"] = paired
            elif any(
                other.unique_id == paired.unique_id and other is not old
                for other in self._get_entry().subentries.values()
            ):
                return self.async_abort(reason="already_configured")
            elif old:
                return self.async_update_and_abort(
                    self._get_entry(),
                    old,
                    unique_id=paired.unique_id,
                    data_updates=paired.data,
                )
            else:
                return self.async_create_entry(
                    title=paired.title, unique_id=paired.unique_id, data=paired.data
                )
        shown = user_input or (old.data if old else {})
        return self.async_show_form(
            step_id="address" if old else "user",
            data_schema=self.add_suggested_values_to_schema(_FORM, shown),
            errors=errors,
        )

    async_step_address = async_step_user

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Offer the room's settings, or the address."""
        return self.async_show_menu(
            step_id="reconfigure", menu_options=["room", "address"]
        )

    async def async_step_room(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the room's settings."""
        entry, old = self._get_entry(), self._get_reconfigure_subentry()
        settings, errors = RoomSettings.of(old.data), {}
        if user_input is not None:
            settings = room_form.entered(self.hass, user_input)
            if not (errors := await room_form.check(self.hass, entry, settings)):
                updates = {CONF_ROOM: asdict(settings)}
                return self.async_update_and_abort(entry, old, data_updates=updates)
        form = room_form.form(self.hass, settings)
        return self.async_show_form(step_id="room", data_schema=form, errors=errors)
