"""Telling the owner about the failures that only they can mend."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from .base import Provider
from .errors import Trouble


@callback
def report(
    hass: HomeAssistant, entry: ConfigEntry, provider: Provider, trouble: Trouble | None
) -> None:
    """Raise a repair notice for a bad key or a retired model; clear it on recovery."""
    issue_id = f"model_retired_{type(provider).__name__.lower()}"
    if trouble is Trouble.BAD_KEY:
        entry.async_start_reauth(hass, data={"service": provider.name})
    elif trouble is Trouble.RETIRED:
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key="model_retired",
            translation_placeholders={"service": provider.name},
        )
    elif trouble is None:
        ir.async_delete_issue(hass, DOMAIN, issue_id)
