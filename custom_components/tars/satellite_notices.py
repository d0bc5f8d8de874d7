"""Telling the owner what a satellite needs from them."""

from homeassistant.core import HomeAssistant, callback

from . import repair_notice
from .link.pairing import Obstacle
from .link.satellite import Satellite

_NEEDS_THE_OWNER = (Obstacle.WRONG_KEY, Obstacle.WRONG_VERSION, Obstacle.GARBLED)


@callback
def update(hass: HomeAssistant, subentry_id: str, satellite: Satellite) -> None:
    """Raise the repair notices that hold, and clear those known to hold no longer."""

    def show(issue_id: str, key: str, problem: str = "") -> None:
        repair_notice.show(
            hass,
            f"satellite_{key}",
            issue_id=issue_id,
            is_error=not problem,
            name=satellite.name,
            phrase=satellite.wake_phrase,
            problem=problem,
        )

    own_id, voices_id = f"satellite_{subentry_id}", f"voices_{subentry_id}"
    if satellite.obstacle in _NEEDS_THE_OWNER:
        show(own_id, str(satellite.obstacle))
    elif satellite.wake_words and (problem := satellite.wake_words.problem):
        show(own_id, "wake_word", problem)
    elif satellite.welcome:
        repair_notice.clear(hass, own_id)
    if satellite.voice_model and (problem := satellite.voice_model.problem):
        show(voices_id, "voices", problem)
    elif satellite.voice_model:
        repair_notice.clear(hass, voices_id)
