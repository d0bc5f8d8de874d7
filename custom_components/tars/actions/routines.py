"""The actions with which an automation has TARS brief someone, or do something."""

from collections import deque
from contextlib import aclosing
from typing import Any

from homeassistant.auth.models import User
from homeassistant.core import Context, ServiceCall
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
import probatio

from ..brain.request import MAX_REQUEST_CHARS, Gate, Request
from ..delivery.letter import Letter, now_s
from ..delivery.outlet import Notice
from ..entity_ids import current_ids
from ..errors import failed, invalid
from ..journal.trace import Trace
from ..people.asker import Asker, Proof
from ..runtime import Runtime
from .calling import Action, caller, person_in, places_in

MOST_A_MINUTE = 60
"""Of instructions. An automation that sets itself off would spend a model's whole quota."""
_STARTED: HassKey[deque[float]] = HassKey("tars_instructions")
_WORTH_SENDING_S = 4 * 3600


async def brief(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Say or send a brief, now or never: a late one would be wrong."""
    asker, how = await caller(runtime, call), call.data["deliver"]
    person = person_in(call) if "person" in call.data else asker.person
    if asker.user and not asker.user.is_admin and person != asker.person:
        raise Unauthorized(call.context)
    for entity_id in call.data["include"]:
        if not call.hass.states.get(entity_id):
            raise invalid("unknown_entity", entity_id)
    places = places_in(call, asker)
    lines = await runtime.faculties.brain.briefing.lines(
        Asker(person, asker.proof, _limits(asker)), call.data["include"]
    )
    if how == "send":
        post = runtime.phones.post
        if not (person and post.way_to(person.id)):
            raise invalid("no_way_to_send")
        key, until = f"brief {now_s()} {person.id}", now_s() + _WORTH_SENDING_S
        post.send(Letter(key, person.id, "\n".join(lines), expires_at=until))
    elif how == "speak":
        delivery = runtime.delivery
        told = await delivery.tell(delivery.ready(places), Notice(" ".join(lines)))
        if not (told.heard or told.cut):
            raise failed("brief_unheard")
    return {"text": " ".join(lines)}


async def run_task(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Hand the brain an instruction as a guest's. With a target, the reply is said there."""
    text = call.data["instruction"].strip()
    if not text:
        raise invalid("text_empty")
    if len(text) > MAX_REQUEST_CHARS:
        raise invalid("text_too_long", str(MAX_REQUEST_CHARS))
    started, now = (
        call.hass.data.setdefault(_STARTED, deque(maxlen=MOST_A_MINUTE)),
        call.hass.loop.time(),
    )
    if len(started) == MOST_A_MINUTE and now - started[0] < 60:
        raise invalid("too_often", str(MOST_A_MINUTE))
    started.append(now)
    asker = await caller(runtime, call)
    places = places_in(call, asker)
    context = Context(call.context.user_id, call.context.id)
    request = Request(
        text,
        context,
        conversation_id=f"routine {context.id}",
        satellite_id=next(iter(current_ids(call.hass, places)), None),
        asker=Asker(None, Proof.ROUTINE, _limits(asker)),
    )
    trace = Trace("routine", heard=text)
    answer = runtime.faculties.brain.answer(request, Gate(committed=True), trace)
    try:
        async with aclosing(answer):
            trace.said = " ".join([one async for one in answer if isinstance(one, str)])
    finally:
        runtime.faculties.history.add(trace)
    delivery = runtime.delivery
    if places and trace.said and not delivery.quiet_hours.until(dt_util.utcnow()):
        await delivery.tell(delivery.ready(places), Notice(trace.said))
    return {"reply": trace.said, "done": trace.done}


def _limits(asker: Asker) -> User | None:
    """A caller's login may only narrow what is seen. An administrator's would widen it."""
    return asker.user if asker.user and not asker.user.is_admin else None


ACTIONS: dict[Action, probatio.Schema] = {
    brief: probatio.Schema(
        {
            **cv.TARGET_FIELDS,
            probatio.Optional("person"): cv.entity_domain("person"),
            probatio.Optional("deliver", default="speak"): probatio.In(
                ("speak", "send", "none")
            ),
            probatio.Optional("include", default=list): cv.entity_ids,
        }
    ),
    run_task: probatio.Schema(
        {**cv.TARGET_FIELDS, probatio.Required("instruction"): cv.string}
    ),
}
