"""Telling the owner what a satellite needs from them."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .link.pairing import Obstacle
from .link.satellite import Satellite

_NEEDS_THE_OWNER = (Obstacle.WRONG_KEY, Obstacle.WRONG_VERSION, Obstacle.GARBLED)


@callback
def update(hass: HomeAssistant, subentry_id: str, satellite: Satellite) -> None:
    """Raise the repair notices that hold, and clear those known to hold no longer."""

    def show(issue_id: str, key: str, problem: str, severity: ir.IssueSeverity) -> None:
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=severity,
            translation_key=f"satellite_{key}",
            translation_placeholders={
                "name": satellite.name,
                "phrase": satellite.wake_phrase,
                "problem": problem.replace("`", "'"),
            },
        )

    own_id, voices_id = f"satellite_{subentry_id}", f"voices_{subentry_id}"
    if satellite.obstacle in _NEEDS_THE_OWNER:
        show(own_id, str(satellite.obstacle), "", ir.IssueSeverity.ERROR)
    elif satellite.wake_words and (problem := satellite.wake_words.problem):
        show(own_id, "wake_word", problem, ir.IssueSeverity.WARNING)
    elif satellite.welcome:
        ir.async_delete_issue(hass, DOMAIN, own_id)
    if satellite.voice_model and (problem := satellite.voice_model.problem):
        show(voices_id, "voices", problem, ir.IssueSeverity.WARNING)
    elif satellite.voice_model:
        ir.async_delete_issue(hass, DOMAIN, voices_id)
