"""What the actions have in common."""

from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.core import ServiceCall, ServiceResponse
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import target
import probatio

from ..delivery.stock import PLAYERS, SATELLITES
from ..entity_ids import lasting_id
from ..errors import invalid, saving
from ..people.asker import Asker, Person
from ..runtime import Runtime, loaded
from ..signals import audit

CASELESS = probatio.All(cv.string, str.strip, str.lower)
_IDS = ("entity_id", "person", "plugin")

type Action = Callable[[Runtime, ServiceCall], Awaitable[dict[str, Any] | None]]


async def run(action: Action, call: ServiceCall) -> ServiceResponse:
    """Run an action on the loaded entry."""
    decision = "refused"
    try:
        with saving():
            response = await action(loaded(call.hass), call)
        decision = "done"
    finally:
        if not call.service.startswith(("list_", "verify_")):
            context = call.context
            ids = {
                key: call.data[key]
                for key in _IDS
                if key in call.data and decision == "done"
            }
            audit(
                call.hass,
                "action",
                request=context.id,
                action=call.service,
                user=context.user_id,
                decision=decision,
                **ids,
            )
    return response if call.return_response else None


async def caller(runtime: Runtime, call: ServiceCall) -> Asker:
    """Return who calls. An automation is nobody."""
    user_id = call.context.user_id
    return await runtime.faculties.people.by_login(user_id) if user_id else Asker()


def person_in(call: ServiceCall) -> Person:
    """Return the person that a call names."""
    if not (state := call.hass.states.get(call.data["person"])):
        raise invalid("unknown_entity", call.data["person"])
    return Person.of(state)


def places_in(call: ServiceCall, asker: Asker) -> tuple[str, ...]:
    """Return a call's target. An area or a device means its satellites, or else its players."""
    selection = target.TargetSelection(call.data)
    if not selection.has_any_target or "all" in selection.entity_ids:
        return ()
    found = target.async_extract_referenced_entity_ids(call.hass, selection)
    for entity_id in found.referenced:
        if not call.hass.states.get(entity_id):
            raise invalid("unknown_entity", entity_id)
        if not entity_id.startswith((f"{SATELLITES}.", f"{PLAYERS}.")):
            raise invalid("not_a_speaker", entity_id)
    within = found.indirectly_referenced
    speakers = found.referenced | (
        {one for one in within if one.startswith(f"{SATELLITES}.")}
        or {one for one in within if one.startswith(f"{PLAYERS}.")}
    )
    if not speakers:
        raise invalid("no_speaker")
    for entity_id in speakers:
        if asker.user and not asker.user.permissions.check_entity(
            entity_id, POLICY_CONTROL
        ):
            raise Unauthorized(call.context, entity_id=entity_id)
    return tuple(lasting_id(call.hass, one) for one in sorted(speakers))
