"""The command of the People page's Telegram section. Its changes are TARS's own actions."""

from typing import Any

from ..people.asker import household
from .command import Call, command


@command("chats", for_admins=True)
async def chats(call: Call) -> dict[str, Any]:
    """Return whether there is a bot, and who has a chat with it."""
    own = call.runtime.phones.chats
    return {
        "has_bot": call.runtime.faculties.services.messenger is not None,
        "people": [
            {
                "entity_id": person.entity_id,
                "name": person.name,
                "linked": own.of(person.id) is not None,
            }
            for person in household(call.hass).values()
        ],
    }


COMMANDS = (chats,)
