"""A table of small records, all of which are also in memory."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
import json
import sqlite3
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant

from .database import Database, StorageError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


class Shelf[T: DataclassInstance]:
    """A change counts at once, and is written as soon as it can be. The order is kept."""

    def __init__(
        self,
        hass: HomeAssistant,
        database: Database,
        table: str,
        make: Callable[..., T],
    ) -> None:
        self._hass = hass
        self._database = database
        self._table = table
        self._make = make
        self._unsaved: dict[str, T | None] = {}
        self._writing = asyncio.Lock()
        self.records: dict[str, T] = {}
        self.is_loaded = False

    async def load(self) -> None:
        """Read the records, if that has not been possible before."""
        if self.is_loaded:
            return
        query = f"SELECT key, record FROM {self._table} ORDER BY rowid"  # noqa: S608
        with suppress(StorageError):
            rows = await self._database.rows(query)
            stored = {key: self._make(**json.loads(text)) for key, text in rows}
            self.records, self.is_loaded = stored | self.records, True

    def put(self, key: str, record: T | None) -> None:
        """Add or replace a record or, with None, delete it."""
        self._count(key, record)
        self._unsaved[key] = record
        self._hass.async_create_task(self.flush(), "tars flush")

    async def save(self, key: str, record: T | None) -> None:
        """The same, but it counts only once it is written. Raises StorageError."""

        async def save() -> None:
            await self._database.write(lambda db: self._write(db, {key: record}))
            self._count(key, record)

        await asyncio.shield(self._hass.async_create_task(save(), "tars save"))

    async def flush(self) -> None:
        """Write what is not written yet, if the disk allows."""
        with suppress(StorageError):
            await self.commit()

    async def commit(self) -> None:
        """The same, or raise StorageError."""
        async with self._writing:
            if changes := dict(self._unsaved):
                await self._database.write(lambda db: self._write(db, changes))
                for key, record in changes.items():
                    if self._unsaved[key] is record:
                        del self._unsaved[key]

    def _count(self, key: str, record: T | None) -> None:
        if record:
            self.records[key] = record
        else:
            self.records.pop(key, None)

    def _write(self, database: sqlite3.Connection, changes: dict[str, Any]) -> None:
        for key, record in changes.items():
            if record:
                database.execute(
                    f"INSERT INTO {self._table} VALUES (?, ?)"  # noqa: S608
                    " ON CONFLICT DO UPDATE SET record = excluded.record",
                    (key, json.dumps(asdict(record))),
                )
            else:
                database.execute(f"DELETE FROM {self._table} WHERE key = ?", (key,))  # noqa: S608


@dataclass(frozen=True)
class Mark:
    """A record that is one text."""

    text: str
