"""A SQLite file on a thread of its own."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
import logging
from pathlib import Path
import shutil
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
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
            ir.delete_issue(self._hass, DOMAIN, "disk_full")
            return True
        ir.create_issue(
            self._hass,
            DOMAIN,
            "disk_full",
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="disk_full",
            translation_placeholders={"least": str(LEAST_FREE_MB)},
        )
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
            ir.create_issue(
                self._hass,
                DOMAIN,
                self._issue,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=self._issue,
                translation_placeholders={"path": str(self.path), "error": str(err)},
            )
            raise StorageError(str(err)) from err

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        self._database = database = sqlite3.connect(self.path, autocommit=True)
        database.row_factory = sqlite3.Row
        database.executescript(f"{self._schema.pragmas} PRAGMA secure_delete=ON;")
        migrate(database, self._schema.steps)
        ir.delete_issue(self._hass, DOMAIN, self._issue)
        return database

    def _start_afresh(self, error: Exception) -> sqlite3.Connection:
        self._disconnect()
        aside = salvage.set_aside(self.path)
        _LOGGER.warning("%s is damaged (%s), and is now %s", self.path, error, aside)
        ir.create_issue(
            self._hass,
            DOMAIN,
            f"{self._schema.name}_damaged",
            is_fixable=True,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key="damaged",
            translation_placeholders={"name": self.path.name, "aside": str(aside)},
        )
        salvage.rescue(aside, database := self._connect())
        return database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None
