"""The commands of the Conversations page."""

from dataclasses import asdict
from typing import Any

import probatio

from ..errors import invalid
from ..journal.conversations import MOST_SEARCH_WORDS, PAGE, Query
from ..people.asker import household
from ..signals import Topic, publish
from .command import Call, command

_ID = probatio.All(int, probatio.Range(0, 2**62))
_TEXT = probatio.All(str, probatio.Length(max=200))
_DAYS = 30


@command(
    "turns",
    {
        **{
            probatio.Optional(name): _TEXT
            for name in ("search", "room", "person", "ending")
        },
        probatio.Optional("before"): _ID,
    },
)
async def find(call: Call) -> dict[str, Any]:
    """Return a page of the turns that the user may see."""
    query = Query(**{k: v for k, v in call.message.items() if k not in ("id", "type")})
    if len(query.search.split()) > MOST_SEARCH_WORDS:
        raise invalid("search_too_long", str(MOST_SEARCH_WORDS))
    turns = await call.runtime.conversations.find(call.reader, query)
    people = household(call.hass)
    users = {user.id: user.name for user in await call.hass.auth.async_get_users()}
    for turn in turns:
        person, user = people.get(turn.pop("person")), users.get(turn.pop("user"))
        turn["who"] = person.name if person else user
    return {"turns": turns, "has_more": len(turns) == PAGE}


@command("turns/delete", {probatio.Required("turns"): probatio.Any("all", [_ID])})
async def delete(call: Call) -> None:
    """Delete those of some turns that are the user's to see."""
    wanted = call.message["turns"]
    await call.runtime.conversations.delete(
        call.reader, None if wanted == "all" else wanted
    )
    board = call.runtime.board
    for task in list(board.shelf.records.values()) if wanted == "all" else ():
        if task.is_of(call.asker):
            board.delete(task)
    publish(call.hass, Topic.TURNS)


@command("speed")
async def speed(call: Call) -> list[dict[str, Any]]:
    """Return the household's time to the first sound, by day."""
    return [asdict(day) for day in await call.runtime.conversations.speed(_DAYS)]


COMMANDS = (find, delete, speed)
