"""Past turns."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import datetime, timedelta
import json
import sqlite3
from typing import Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .database import Database, StorageError
from .trace import Ending, Stage, Step, Trace

_COLUMNS = [one.name for one in fields(Trace) if not one.name.startswith("_")]
_EXCHANGES = """
    SELECT started, heard, said FROM turns INDEXED BY turns_by_time
    WHERE started > ? AND started <= ? AND channel = ? AND person = ? AND heard != ''
    ORDER BY started DESC, id DESC LIMIT ?
"""


class History:
    """Keeps them for a number of days. Adding never waits for the disk."""

    def __init__(
        self,
        database: Database,
        keep_days: int,
        on_turn: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_turn = on_turn
        self._database = database
        self._keep = timedelta(days=keep_days)

    @callback
    def add(self, trace: Trace) -> None:
        """Write a turn down."""
        row = _row(trace)
        row |= {name: json.dumps(row[name]) for name in ("done", "steps")}
        self._database.leave(lambda database: _insert(database, "turns", row))
        self._on_turn()

    @callback
    def add_clip(self, started: datetime, pcm: bytes) -> None:
        """Keep the 16 kHz sound of a turn, by which a voice can be named."""
        row = {"started": started.isoformat(), "audio": pcm}

        def add(database: sqlite3.Connection) -> None:
            if self._database.has_room():
                _insert(database, "clips", row)

        self._database.leave(add)

    @callback
    def drop_clips(self, moments: Iterable[datetime]) -> None:
        """Delete the sound of some turns."""
        rows = [(moment.isoformat(),) for moment in moments]
        self._database.leave(
            lambda db: db.executemany("DELETE FROM clips WHERE started = ?", rows)
        )

    async def clip(self, started: datetime) -> bytes | None:
        """Return the sound of a turn, if it is kept."""
        rows = await self._read(
            "SELECT audio FROM clips WHERE started = ?", started.isoformat()
        )
        return rows[0][0] if rows else None

    async def expire(self, *_: object) -> None:
        """Delete what is too old to keep."""
        oldest = (dt_util.utcnow() - self._keep).isoformat()

        def delete(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM turns WHERE started < ?", (oldest,))
            database.execute("DELETE FROM clips WHERE started < ?", (oldest,))
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        with suppress(StorageError):
            await self._database.run(delete)

    async def latest(self, count: int) -> list[Trace]:
        """Return the last turns, newest first."""
        query = f"SELECT {', '.join(_COLUMNS)} FROM turns ORDER BY id DESC LIMIT ?"  # noqa: S608
        return [_trace(dict(row)) for row in await self._read(query, count)]

    async def words_at(self, moments: Iterable[datetime]) -> dict[datetime, str]:
        """Return what was heard in the turns that began at some moments."""
        rows = await self._read(
            "SELECT started, heard FROM turns WHERE started IN (SELECT value FROM json_each(?))",
            json.dumps([moment.isoformat() for moment in moments]),
        )
        return {datetime.fromisoformat(started): heard for started, heard in rows}

    async def exchanges(
        self, channel: str, person: str, between: tuple[datetime, datetime], count: int
    ) -> list[tuple[datetime, str, str]]:
        """Return when a person's last turns began and what was heard and said, newest first."""
        rows = await self._read(
            _EXCHANGES, *(end.isoformat() for end in between), channel, person, count
        )
        return [(datetime.fromisoformat(at), heard, said) for at, heard, said in rows]

    async def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return await self._database.rows(query, *values)
        except StorageError:
            return []


def _row(trace: Trace) -> dict[str, Any]:
    values = asdict(trace) | {"started": trace.started.isoformat()}
    return {column: values[column] for column in _COLUMNS}


def _insert(database: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    names, blanks = ", ".join(row), ", ".join(f":{name}" for name in row)
    database.execute(f"INSERT INTO {table} ({names}) VALUES ({blanks})", row)  # noqa: S608


def _trace(row: dict[str, Any]) -> Trace:
    row["started"] = datetime.fromisoformat(row["started"])
    row["done"] = json.loads(row["done"])
    row["ending"] = Ending(row["ending"])
    row["steps"] = [
        Step(**step | {"stage": Stage(step["stage"])})
        for step in json.loads(row["steps"])
    ]
    return Trace(**row)
