"""Telling the owner, under Repairs, of what only they can mend."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN


@callback
def show(
    hass: HomeAssistant,
    key: str,
    *,
    issue_id: str = "",
    is_error: bool = False,
    until_confirmed: bool = False,
    **blanks: object,
) -> None:
    """Raise a notice. Its blanks stand in Markdown's backticks, so they get none."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id or key,
        is_fixable=until_confirmed,
        is_persistent=until_confirmed,
        severity=ir.IssueSeverity.ERROR if is_error else ir.IssueSeverity.WARNING,
        translation_key=key,
        translation_placeholders={
            name: " ".join(str(value).replace("`", "'").split())
            for name, value in blanks.items()
        },
    )


@callback
def clear(hass: HomeAssistant, issue_id: str) -> None:
    """Take a notice down, if it is up."""
    ir.async_delete_issue(hass, DOMAIN, issue_id)


@callback
def clear_passing(hass: HomeAssistant) -> None:
    """Take down all that would be raised again if they still held."""
    for (domain, issue_id), issue in list(ir.async_get(hass).issues.items()):
        if domain == DOMAIN and not issue.is_persistent:
            clear(hass, issue_id)
