"""A SQLite file on a thread of its own. Its troubles never reach a reply."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
import logging
from pathlib import Path
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from .migrations import migrate

_LOGGER = logging.getLogger(__name__)

_ISSUE = "history_unusable"


class Database:
    """Opens on first use, and again after an error."""

    def __init__(self, hass: HomeAssistant, path: Path) -> None:
        self._hass = hass
        self._path = path
        self._thread: ThreadPoolExecutor | None = ThreadPoolExecutor(
            1, thread_name_prefix="tars_history"
        )
        self._database: sqlite3.Connection | None = None

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if thread := self._thread:
            self._thread = None
            thread.submit(self._disconnect)
            await self._hass.async_add_executor_job(thread.shutdown)

    def run[T](
        self, work: Callable[[sqlite3.Connection], T]
    ) -> asyncio.Future[T | None]:
        """Do some work in turn. Its result is None if the file cannot be used."""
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
