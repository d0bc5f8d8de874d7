"""A SQLite file on a thread of its own."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
import logging
from pathlib import Path
import shutil
import sqlite3
from typing import Any

from homeassistant.core import HomeAssistant

from .. import repair_notice
from . import salvage
from .migrations import Schema, migrate

_LOGGER = logging.getLogger(__name__)

LEAST_FREE_MB = 200


class StorageError(Exception):
    """A database cannot be used. A repair notice already says so."""


class Database:
    """Opens on first use, and again after an error."""

    def __init__(self, hass: HomeAssistant, folder: Path, schema: Schema) -> None:
        self._hass = hass
        self.path = folder / f"{schema.name}.db"
        self._schema = schema
        self._issue = f"{schema.name}_unusable"
        self._thread: ThreadPoolExecutor | None = ThreadPoolExecutor(
            1, thread_name_prefix=f"tars_{schema.name}"
        )
        self._database: sqlite3.Connection | None = None

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if thread := self._thread:
            self._thread = None
            thread.submit(self._disconnect)
            await self._hass.async_add_executor_job(thread.shutdown)

    async def run[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do some work in turn, or raise StorageError."""
        if self._thread is None:
            raise StorageError("TARS is shutting down")
        return await self._hass.loop.run_in_executor(self._thread, self._guarded, work)

    async def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """The same, whole or not at all."""

        def transaction(database: sqlite3.Connection) -> None:
            database.execute("BEGIN")
            work(database)
            database.execute("COMMIT")

        await self.run(transaction)

    async def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """Run one statement."""
        return await self.run(lambda db: db.execute(query, values).fetchall())

    async def erase(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Write, and leave no copy of what was deleted in the write-ahead log."""
        await self.write(work)
        await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    async def check(self) -> None:
        """Write the version that is already there, or raise StorageError."""
        version = f"PRAGMA user_version = {len(self._schema.steps)}"
        await self.write(lambda database: database.execute(version))

    def leave(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Queue work that nobody waits for."""

        def quietly() -> None:
            with suppress(StorageError):
                self._guarded(work)

        if self._thread:
            self._hass.loop.run_in_executor(self._thread, quietly)

    def has_room(self) -> bool:
        """Whether sound may be kept, with a repair notice while it may not. Blocks."""
        if shutil.disk_usage(self.path.parent).free >= LEAST_FREE_MB * 1e6:
            self._clear("disk_full")
            return True
        self._show("disk_full", least=LEAST_FREE_MB)
        return False

    def _guarded[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            try:
                return work(self._database or self._connect())
            except sqlite3.DatabaseError as err:
                if not salvage.is_damage(err):
                    raise
                return work(self._start_afresh(err))
        except (sqlite3.Error, OSError) as err:
            _LOGGER.warning("Cannot use %s: %s", self.path, err)
            self._disconnect()
            self._show(self._issue, path=self.path, error=err)
            raise StorageError(str(err)) from err

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        self._database = database = sqlite3.connect(self.path, autocommit=True)
        database.row_factory = sqlite3.Row
        database.executescript(f"{self._schema.pragmas} PRAGMA secure_delete=ON;")
        migrate(database, self._schema.steps)
        self._clear(self._issue)
        return database

    def _start_afresh(self, error: Exception) -> sqlite3.Connection:
        self._disconnect()
        aside = salvage.set_aside(self.path)
        _LOGGER.warning("%s is damaged (%s), and is now %s", self.path, error, aside)
        self._show(
            "damaged",
            issue_id=f"{self._schema.name}_damaged",
            is_error=True,
            until_confirmed=True,
            name=self.path.name,
            aside=aside,
        )
        salvage.rescue(aside, database := self._connect())
        return database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _show(self, key: str, **details: Any) -> None:
        show = partial(repair_notice.show, self._hass, key, **details)
        self._hass.loop.call_soon_threadsafe(show)

    def _clear(self, issue_id: str) -> None:
        self._hass.loop.call_soon_threadsafe(repair_notice.clear, self._hass, issue_id)
