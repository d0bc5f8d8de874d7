"""The administrator's actions on chats."""

from typing import Any

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..errors import failed, invalid
from ..providers.errors import ServiceError
from ..runtime import Runtime
from .calling import Action, person_in


async def link_chat(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Return a link that makes whoever opens it in Telegram this person, once."""
    if not (messenger := runtime.faculties.services.messenger):
        raise invalid("no_bot")
    secret, until = runtime.phones.chats.invite(person_in(call).id)
    try:
        link = await messenger.invitation(secret)
    except ServiceError as err:
        raise failed("bot_failed", err) from err
    return {
        "link": link,
        "expires": dt_util.as_local(until).isoformat(timespec="seconds"),
    }


async def unlink_chat(runtime: Runtime, call: ServiceCall) -> None:
    """Shut a person's chat out, and withdraw any link that was made for them."""
    person = person_in(call).id
    runtime.phones.post.discard(person)
    await runtime.phones.chats.unlink(person)


ACTIONS: dict[Action, probatio.Schema] = dict.fromkeys(
    (link_chat, unlink_chat),
    probatio.Schema({probatio.Required("person"): cv.entity_domain("person")}),
)
