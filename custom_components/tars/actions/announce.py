"""The action that speaks."""

from typing import Any

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
import probatio

from ..delivery.outlet import Notice, Reply
from ..entity_ids import current_ids
from ..errors import sayable
from ..runtime import Runtime
from .calling import Action, caller, places_in


async def announce(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Say a message, and return once it has been heard or put by."""
    reply = Reply.CALLER if call.return_response else Reply.TARS
    notice = Notice(
        sayable(call.data["message"]),
        has_chime=call.data["chime"],
        reply=reply if call.data["listen"] else Reply.NOBODY,
    )
    places = places_in(call, await caller(runtime, call))
    announced = await runtime.announcer.announce(
        notice, places, is_urgent=call.data["urgent"]
    )
    return {
        "heard": current_ids(call.hass, announced.told.heard),
        "held": announced.held and announced.held.id,
        "reply": announced.told.reply or None,
    }


ACTIONS: dict[Action, probatio.Schema] = {
    announce: probatio.Schema(
        {
            **cv.TARGET_FIELDS,
            probatio.Required("message"): cv.string,
            probatio.Optional("urgent", default=False): cv.boolean,
            probatio.Optional("chime", default=True): cv.boolean,
            probatio.Optional("listen", default=False): cv.boolean,
        }
    )
}
