"""Past turns and wakes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime, timedelta
import json
import sqlite3
from typing import Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .database import Database, StorageError
from .trace import Ending, Stage, Step, Trace

CLIPS_PER_VERDICT = 400
_FORGET_OLD_CLIPS = """
    UPDATE wakes SET audio = NULL WHERE id IN (
        SELECT id FROM wakes WHERE verdict = ? AND audio IS NOT NULL
        ORDER BY id DESC LIMIT -1 OFFSET ?
    )
"""
_EXCHANGES = """
    SELECT started, heard, said FROM turns INDEXED BY turns_by_time
    WHERE started > ? AND channel = ? AND person = ? AND heard != ''
    ORDER BY started DESC, id DESC LIMIT ?
"""


@dataclass(frozen=True)
class Wake:
    """Something that sounded like the wake word, with 16 kHz audio while that is kept."""

    room: str
    phrase: str
    verdict: str
    stage1: float
    stage2: float | None
    audio: bytes | None = field(repr=False)
    started: datetime = field(default_factory=dt_util.utcnow)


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
        self._database.leave(lambda database: _insert(database, "clips", row))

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

    @callback
    def add_wake(self, wake: Wake) -> None:
        """Write a wake down. Only the newest of each verdict keep their audio."""

        def add(database: sqlite3.Connection) -> None:
            _insert(database, "wakes", _row(wake))
            database.execute(_FORGET_OLD_CLIPS, (wake.verdict, CLIPS_PER_VERDICT))

        self._database.leave(add)

    async def expire(self, *_: object) -> None:
        """Delete what is too old to keep."""
        oldest = (dt_util.utcnow() - self._keep).isoformat()

        def delete(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM turns WHERE started < ?", (oldest,))
            database.execute("DELETE FROM wakes WHERE started < ?", (oldest,))
            database.execute("DELETE FROM clips WHERE started < ?", (oldest,))
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        with suppress(StorageError):
            await self._database.run(delete)

    async def latest(self, count: int) -> list[Trace]:
        """Return the last turns, newest first."""
        return [_trace(row) for row in await self._newest("turns", Trace, count)]

    async def latest_wakes(self, count: int) -> list[Wake]:
        """Return the last wakes, newest first."""
        return [Wake(**row) for row in await self._newest("wakes", Wake, count)]

    async def words_at(self, moments: Iterable[datetime]) -> dict[datetime, str]:
        """Return what was heard in the turns that began at some moments."""
        rows = await self._read(
            "SELECT started, heard FROM turns WHERE started IN (SELECT value FROM json_each(?))",
            json.dumps([moment.isoformat() for moment in moments]),
        )
        return {datetime.fromisoformat(started): heard for started, heard in rows}

    async def exchanges(
        self, channel: str, person: str, since: datetime, count: int
    ) -> list[tuple[datetime, str, str]]:
        """Return when a person's last turns began and what was heard and said, newest first."""
        rows = await self._read(_EXCHANGES, since.isoformat(), channel, person, count)
        return [(datetime.fromisoformat(at), heard, said) for at, heard, said in rows]

    async def _newest(self, table: str, kind: type, count: int) -> list[dict[str, Any]]:
        query = (
            f"SELECT {', '.join(_columns(kind))} FROM {table} ORDER BY id DESC LIMIT ?"  # noqa: S608
        )
        rows = await self._read(query, count)
        return [
            dict(row) | {"started": dt_util.parse_datetime(row["started"])}
            for row in rows
        ]

    async def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return await self._database.run(
                lambda db: db.execute(query, values).fetchall()
            )
        except StorageError:
            return []


def _columns(kind: type) -> list[str]:
    return [one.name for one in fields(kind) if not one.name.startswith("_")]


def _row(record: Trace | Wake) -> dict[str, Any]:
    values = asdict(record) | {"started": record.started.isoformat()}
    return {column: values[column] for column in _columns(type(record))}


def _insert(database: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    names, blanks = ", ".join(row), ", ".join(f":{name}" for name in row)
    database.execute(f"INSERT INTO {table} ({names}) VALUES ({blanks})", row)  # noqa: S608


def _trace(row: dict[str, Any]) -> Trace:
    row["done"] = json.loads(row["done"])
    row["ending"] = Ending(row["ending"])
    row["steps"] = [
        Step(**step | {"stage": Stage(step["stage"])})
        for step in json.loads(row["steps"])
    ]
    return Trace(**row)
