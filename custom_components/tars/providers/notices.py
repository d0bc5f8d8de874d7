"""Telling the owner about the failures that only they can mend."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .. import repair_notice
from .base import Provider
from .errors import Trouble

_NOTICES = {Trouble.RETIRED: "model_retired", Trouble.CONTESTED: "bot_contested"}


@callback
def report(
    hass: HomeAssistant, entry: ConfigEntry, provider: Provider, trouble: Trouble | None
) -> None:
    """Raise a repair notice for what will not pass by itself; clear it on recovery."""
    issue_id = f"service_{type(provider).__name__.lower()}"
    if trouble is Trouble.BAD_KEY:
        entry.async_start_reauth(hass, data={"service": provider.name})
    elif trouble in _NOTICES:
        repair_notice.show(
            hass,
            _NOTICES[trouble],
            issue_id=issue_id,
            is_error=True,
            service=provider.name,
        )
    elif trouble is None:
        repair_notice.clear(hass, issue_id)
