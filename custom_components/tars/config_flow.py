"""Setting up TARS in the UI."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_REAUTH,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentry,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import callback
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
import probatio

from . import forms
from .const import DOMAIN, SATELLITE
from .providers.settings import KEYS
from .satellite_flow import KEY_FORM, Paired, SatelliteFlow, pair


def _show(
    flow: ConfigFlow | OptionsFlow,
    step_id: str,
    fields: dict[Any, Any],
    problem: forms.Problem | None,
    **placeholders: str,
) -> ConfigFlowResult:
    problem = problem or forms.Problem()
    return flow.async_show_form(
        step_id=step_id,
        data_schema=probatio.Schema(fields),
        errors=problem.errors,
        description_placeholders=placeholders | problem.placeholders,
    )


class TarsConfigFlow(ConfigFlow, domain=DOMAIN):
    """One entry for the household. Keys are its data, and the rest its options."""

    def __init__(self) -> None:
        self._found: dict[str, Any] = {}
        self._first_satellite: Paired | None = None
        self._refused_by = ""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return TarsOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SATELLITE: SatelliteFlow}

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Take any keys and options, all optional."""
        # The manifest's single_config_entry would also stop satellites being discovered.
        if self._entry():
            return self.async_abort(reason="single_instance_allowed")
        values, problem = forms.entered(self.hass, user_input or {}), None
        if user_input is not None and not (
            problem := await forms.check(self.hass, values)
        ):
            await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
            paired = self._first_satellite
            return self.async_create_entry(
                title="TARS",
                data={k: v for k, v in values.items() if k in KEYS},
                options={k: v for k, v in values.items() if k not in KEYS},
                subentries=[
                    {
                        "subentry_type": SATELLITE,
                        "title": paired.title,
                        "unique_id": paired.unique_id,
                        "data": paired.data,
                    }
                ]
                if paired
                else [],
            )
        fields = forms.keys_form(values) | forms.options_form(self.hass, values)
        return _show(self, "user", fields, problem)

    async def async_step_reauth(
        self, entry_data: Mapping[str, Any]
    ) -> ConfigFlowResult:
        """A service has refused its key."""
        self._refused_by = entry_data.get("service", "A service")
        return await self.async_step_reauth_confirm()

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Add, change or remove keys."""
        is_reauth = self.source == SOURCE_REAUTH
        entry = self._get_reauth_entry() if is_reauth else self._get_reconfigure_entry()
        keys, problem = dict(entry.data), None
        if user_input is not None:
            keys = forms.entered(self.hass, user_input)
            values = {**entry.options, **keys}
            # A refused key that is entered again unchanged still has to be tried.
            before = None if keys == entry.data else {**entry.options, **entry.data}
            if not (problem := await forms.check(self.hass, values, before)):
                return self.async_update_and_abort(entry, data=keys)
        step_id = "reauth_confirm" if is_reauth else "reconfigure"
        return _show(
            self, step_id, forms.keys_form(keys), problem, refused_by=self._refused_by
        )

    async_step_reauth_confirm = async_step_reconfigure

    @override
    async def async_step_zeroconf(
        self, discovery_info: ZeroconfServiceInfo
    ) -> ConfigFlowResult:
        """A satellite has announced itself."""
        satellite_id = discovery_info.properties.get("id")
        if not satellite_id or not discovery_info.port:
            return self.async_abort(reason="not_a_satellite")
        self._found = {CONF_HOST: discovery_info.host, CONF_PORT: discovery_info.port}
        entry = self._entry()
        for known in entry.subentries.values() if entry else ():
            if entry and known.unique_id == satellite_id:
                await self._follow_move(entry, known)
                return self.async_abort(reason="already_configured")
        await self.async_set_unique_id(satellite_id)
        self._abort_if_unique_id_configured()
        name = discovery_info.properties.get("name") or discovery_info.host
        self.context["title_placeholders"] = {"name": name}
        return await self.async_step_pair()

    async def async_step_pair(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the key of a satellite that was discovered."""
        paired = await pair(self._found | user_input) if user_input else None
        if not isinstance(paired, Paired):
            return self.async_show_form(
                step_id="pair",
                data_schema=KEY_FORM,
                errors={"base": paired} if paired else {},
                description_placeholders={"host": self._found[CONF_HOST]},
            )
        if not (entry := self._entry()):
            self._first_satellite = paired
            return await self.async_step_user()
        if any(
            known.unique_id == paired.unique_id for known in entry.subentries.values()
        ):
            return self.async_abort(reason="already_configured")
        subentry = ConfigSubentry(
            subentry_type=SATELLITE,
            title=paired.title,
            unique_id=paired.unique_id,
            data=MappingProxyType(paired.data),
        )
        self.hass.config_entries.async_add_subentry(entry, subentry)
        return self.async_abort(reason="satellite_added")

    async def _follow_move(self, entry: ConfigEntry, known: ConfigSubentry) -> None:
        """Anyone can announce anything, so a new address must first show the certificate."""
        moved = {**known.data, **self._found}
        if moved != known.data and isinstance(await pair(moved), Paired):
            self.hass.config_entries.async_update_subentry(entry, known, data=moved)

    def _entry(self) -> ConfigEntry | None:
        return next(iter(self._async_current_entries(include_ignore=False)), None)


class TarsOptionsFlow(OptionsFlow):
    """Everything but the keys."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Take the options, and try the services that they change."""
        entry = self.config_entry
        options, problem = dict(entry.options), None
        if user_input is not None:
            options = forms.entered(self.hass, user_input)
            before = {**entry.options, **entry.data}
            if not (
                problem := await forms.check(self.hass, options | entry.data, before)
            ):
                return self.async_create_entry(data=options)
        return _show(self, "init", forms.options_form(self.hass, options), problem)
