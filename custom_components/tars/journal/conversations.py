"""Looking through past turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
import json
import sqlite3
from typing import Any

from homeassistant.util import dt as dt_util
import numpy as np

from .database import Database

PAGE = 30
MOST_SEARCH_WORDS = 8
_LIKE = str.maketrans({"\\": "\\\\", "%": "\\%", "_": "\\_", "\u2019": "_", "'": "_"})
_WAITS = """
    SELECT group_concat(first_sound_ms - speech_end_ms) FROM turns
    WHERE first_sound_ms IS NOT NULL AND started >= ? AND started < ?
"""


@dataclass(frozen=True)
class Reader:
    """Whose turns may be read or deleted. An administrator's are everyone's."""

    is_admin: bool
    user: str
    person: str | None

    def owns(self, user: str | None, person: str | None) -> bool:
        """Whether a turn is theirs to see."""
        is_theirs = user == self.user or (person is not None and person == self.person)
        return self.is_admin or is_theirs


@dataclass(frozen=True)
class Query:
    """Every part that is given has to fit."""

    search: str = ""
    room: str | None = None
    person: str | None = None
    ending: str | None = None
    before: int | None = None


@dataclass(frozen=True)
class Day:
    """The time from the last word to the first sound."""

    day: date
    turns: int
    median_ms: int
    p95_ms: int


class Conversations:
    """Raises StorageError if the journal cannot be used."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, reader: Reader, query: Query) -> list[dict[str, Any]]:
        """Return a page of turns, newest first."""
        conditions, values = _own(reader)
        for name in ("room", "person", "ending"):
            if (value := getattr(query, name)) is not None:
                conditions.append(f"{name} = ?")
                values.append(value)
        if query.before is not None:
            conditions.append("id < ?")
            values.append(query.before)
        for word in query.search.split():
            conditions.append(r"(heard LIKE ? ESCAPE '\' OR said LIKE ? ESCAPE '\')")
            values += [f"%{word.translate(_LIKE)}%"] * 2
        sql = f"SELECT * FROM turns WHERE {' AND '.join(conditions)} ORDER BY id DESC LIMIT {PAGE}"  # noqa: S608
        rows = await self._database.rows(sql, *values)
        return [
            dict(row) | {name: json.loads(row[name]) for name in ("done", "steps")}
            for row in rows
        ]

    async def delete(self, reader: Reader, ids: Sequence[int] | None) -> None:
        """Delete some of a reader's turns, or all of them, with their clips and wakes."""
        conditions, values = _own(reader)
        if ids is not None:
            conditions.append("id IN (SELECT value FROM json_each(?))")
            values.append(json.dumps(ids))
        turns = f"FROM turns WHERE {' AND '.join(conditions)}"

        def delete(database: sqlite3.Connection) -> None:
            database.execute(
                f"DELETE FROM clips WHERE started IN (SELECT started {turns})",  # noqa: S608
                values,
            )
            database.execute(
                "DELETE FROM wakes WHERE attempt IN"  # noqa: S608
                f" (SELECT attempt FROM wakes WHERE turn IN (SELECT started {turns}))",
                values,
            )
            database.execute(f"DELETE {turns}", values)

        await self._database.erase(delete)

    async def speed(self, days: int) -> list[Day]:
        """Return the last days that had a spoken turn, oldest first."""
        today = dt_util.now().date()

        def measure(database: sqlite3.Connection) -> list[Day]:
            found = []
            for day in (today - timedelta(days=ago) for ago in reversed(range(days))):
                ends = (
                    dt_util.start_of_local_day(one)
                    for one in (day, day + timedelta(days=1))
                )
                (text,) = database.execute(
                    _WAITS, [dt_util.as_utc(end).isoformat() for end in ends]
                ).fetchone()
                if text:
                    waits = np.fromstring(text, sep=",")
                    median, p95 = np.percentile(waits, (50, 95))
                    found.append(Day(day, len(waits), round(median), round(p95)))
            return found

        return await self._database.run(measure)


def _own(reader: Reader) -> tuple[list[str], list[object]]:
    if reader.is_admin:
        return ["1"], []
    return ["(user = ? OR person = ?)"], [reader.user, reader.person]
