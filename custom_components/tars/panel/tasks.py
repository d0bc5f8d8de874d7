"""The commands of the list of background tasks."""

from typing import Any

from homeassistant.util import dt as dt_util
import probatio

from ..errors import invalid
from .command import Call, command

_MOST_SHOWN = 10


@command("tasks")
async def tasks(call: Call) -> list[dict[str, Any]]:
    """Return the user's latest tasks, or everyone's for an administrator."""
    records = reversed(call.runtime.board.shelf.records.values())
    return [
        {
            "id": task.id,
            "goal": task.goal,
            "started": dt_util.utc_from_timestamp(task.started_at).isoformat(),
            "status": task.status,
            "steps": task.steps,
            "report": " ".join(task.findings),
        }
        for task in [one for one in records if one.is_of(call.asker)][:_MOST_SHOWN]
    ]


@command("tasks/cancel", {probatio.Required("task"): str})
async def cancel(call: Call) -> None:
    """Stop a task."""
    board = call.runtime.board
    own = {task.id for task in board.running() if task.is_of(call.asker)}
    if call.message["task"] not in own:
        raise invalid("unknown_task")
    await board.cancel(call.message["task"])


COMMANDS = (tasks, cancel)
