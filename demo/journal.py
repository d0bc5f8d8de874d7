"""Reading a running demo's journal."""

from contextlib import closing
import json
from pathlib import Path
import sqlite3
from typing import Any

from .home_assistant import eventually


def turns(folder: Path) -> list[dict[str, Any]]:
    """Return the spoken turns so far, oldest first."""
    path = folder / "config/tars/history.db"
    with closing(
        sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
    ) as database:
        database.row_factory = sqlite3.Row
        rows = database.execute(
            "SELECT * FROM turns WHERE channel = 'voice' ORDER BY id"
        )
        return [dict(row) | {"steps": json.loads(row["steps"])} for row in rows]


async def turn_after(
    folder: Path, count: int, deadline_s: float = 60
) -> dict[str, Any]:
    """Wait for the turn that follows the first `count`."""

    async def found() -> dict[str, Any] | None:
        return next(iter(turns(folder)[count:]), None)

    return await eventually("TARS to finish a turn", found, deadline_s)
