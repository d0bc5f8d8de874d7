"""The command of the Reminders page. Its changes are TARS's own actions."""

import heapq
from typing import Any

from ..brain.agenda.phrases import Phrases
from ..errors import failed
from ..item_data import described
from ..people.asker import household
from ..reminders.item import Item, Kind, Status
from .command import Call, command

_MOST_OPEN = 200
_MOST_OVER = 30
_MOST_LETTERS = 10
_SHOWN_OVER = (Status.ACKNOWLEDGED, Status.DONE, Status.FAILED)


@command("reminders")
async def reminders(call: Call) -> dict[str, Any]:
    """Return what is soonest due, and what was last missed or finished."""
    own = call.runtime.reminders
    if not own.store.is_loaded:
        raise failed("not_read")
    now, people = own.now(), household(call.hass)
    phrases = Phrases(call.hass, call.runtime.faculties.language)
    items = [
        item for item in own.store.items.values() if item.is_visible_to(call.asker)
    ]
    waiting = [item for item in items if item.status.is_open]
    shown = heapq.nsmallest(_MOST_OPEN, waiting, lambda item: item.due or now)
    for statuses in ((Status.MISSED,), _SHOWN_OVER):
        over = (i for i in items if i.status in statuses and i.kind is not Kind.LETTER)
        shown += heapq.nlargest(_MOST_OVER, over, lambda item: item.ended or now)
    letters = (item for item in items if item.kind is Kind.LETTER)
    shown += heapq.nlargest(_MOST_LETTERS, letters, lambda item: item.created)

    def row(item: Item) -> dict[str, Any]:
        return described(call.hass, item, people) | {
            "repeats": phrases.when(item) if item.rule else None,
            "length_s": item.length.total_seconds() if item.length else None,
            "left_s": item.left_at(now).total_seconds(),
        }

    return {"items": list(map(row, shown)), "more": max(0, len(waiting) - _MOST_OPEN)}


COMMANDS = (reminders,)
