"""The database of past turns. Its troubles never reach a reply."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, fields
from datetime import timedelta
import json
import logging
from pathlib import Path
import sqlite3
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from .migrations import migrate
from .trace import Ending, Stage, Step, Trace

_LOGGER = logging.getLogger(__name__)

_ISSUE = "history_unusable"
_COLUMNS = [field.name for field in fields(Trace) if not field.name.startswith("_")]
_INSERT = (
    f"INSERT INTO turns ({', '.join(_COLUMNS)}) "  # noqa: S608  Our own field names.
    f"VALUES ({', '.join(f':{column}' for column in _COLUMNS)})"
)


class History:
    """Keeps turns for a number of days, on a thread of its own."""

    def __init__(self, hass: HomeAssistant, path: Path, keep_days: int) -> None:
        self._hass = hass
        self._path = path
        self._keep = timedelta(days=keep_days)
        self._thread: ThreadPoolExecutor | None = ThreadPoolExecutor(
            1, thread_name_prefix="tars_history"
        )
        self._database: sqlite3.Connection | None = None

    @callback
    def add(self, trace: Trace) -> None:
        """Write a turn down, without waiting for the disk."""
        row = asdict(trace)
        row["started"] = trace.started.isoformat()
        row["done"] = json.dumps(row["done"])
        row["steps"] = json.dumps(row["steps"])
        self._run(lambda database: database.execute(_INSERT, row).rowcount)

    async def expire(self, *_: object) -> None:
        """Delete the turns that are too old to keep."""
        oldest = (dt_util.utcnow() - self._keep).isoformat()

        def delete(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM turns WHERE started < ?", (oldest,))
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await self._run(delete)

    async def latest(self, count: int) -> list[Trace]:
        """Return the last turns, newest first."""
        query = "SELECT * FROM turns ORDER BY id DESC LIMIT ?"
        rows = await self._run(lambda db: db.execute(query, (count,)).fetchall())
        return [
            _trace({column: row[column] for column in _COLUMNS}) for row in rows or []
        ]

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if thread := self._thread:
            self._thread = None
            thread.submit(self._disconnect)
            await self._hass.async_add_executor_job(thread.shutdown)

    def _run[T](
        self, work: Callable[[sqlite3.Connection], T]
    ) -> asyncio.Future[T | None]:
        if self._thread is None:
            nothing: asyncio.Future[T | None] = asyncio.Future()
            nothing.set_result(None)
            return nothing
        return self._hass.loop.run_in_executor(self._thread, self._guarded, work)

    def _guarded[T](self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        try:
            return work(self._database or self._connect())
        except (sqlite3.Error, OSError) as err:
            _LOGGER.warning("Cannot use %s: %s", self._path, err)
            self._disconnect()
            ir.create_issue(
                self._hass,
                DOMAIN,
                _ISSUE,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=_ISSUE,
                translation_placeholders={"path": str(self._path), "error": str(err)},
            )
            return None

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, exist_ok=True)
        self._database = database = sqlite3.connect(self._path, autocommit=True)
        database.row_factory = sqlite3.Row
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON;"
        )
        migrate(database)
        ir.delete_issue(self._hass, DOMAIN, _ISSUE)
        return database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _trace(row: dict[str, Any]) -> Trace:
    row["started"] = dt_util.parse_datetime(row["started"])
    row["done"] = json.loads(row["done"])
    row["ending"] = Ending(row["ending"])
    row["steps"] = [
        Step(**step | {"stage": Stage(step["stage"])})
        for step in json.loads(row["steps"])
    ]
    return Trace(**row)
