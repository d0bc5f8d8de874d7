"""The items, in memory and in the household's database."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import fields
from datetime import UTC, datetime, timedelta
import sqlite3
from typing import Any

from homeassistant.core import HomeAssistant

from ..concurrency import Listeners
from ..journal.database import Database, StorageError
from .item import How, Item, Kind, Status

type Listener = Callable[[Item | None, Item | None], None]
"""Gets an item as it was and as it is."""

_COLUMNS = [one.name for one in fields(Item)]
_NAMES = ", ".join(f'"{name}"' for name in _COLUMNS)
_PUT = f"REPLACE INTO items ({_NAMES}) VALUES ({', '.join('?' * len(_COLUMNS))})"  # noqa: S608
_ALL = f"SELECT {_NAMES} FROM items ORDER BY id"  # noqa: S608
_READERS: dict[str, Callable[[Any], object]] = {
    "kind": Kind,
    "status": Status,
    "ended_how": How,
    **dict.fromkeys(("places", "skips"), lambda text: tuple(text.split())),
    "is_urgent": bool,
    **dict.fromkeys(
        ("length", "longest", "left"), lambda seconds: timedelta(seconds=seconds)
    ),
    **dict.fromkeys(
        ("created", "due", "anchor", "again_at", "ended"), datetime.fromisoformat
    ),
}


class Store:
    """What someone asks for is on disk before it counts. What falls due counts at once."""

    def __init__(self, hass: HomeAssistant, database: Database) -> None:
        self._hass = hass
        self._database = database
        self._listeners: Listeners[Item | None, Item | None] = Listeners()
        self._unsaved: dict[str, Item] = {}
        self.items: dict[str, Item] = {}
        self.is_loaded = False
        self.saving: Counter[str] = Counter()
        """The items that someone is changing, which must not fall due meanwhile."""

    def watch(self, listener: Listener) -> Callable[[], None]:
        """Call a listener on every change, until told to stop."""
        return self._listeners.add(listener)

    async def load(self) -> None:
        """Read the items, if that has not been possible before."""
        if self.is_loaded:
            return
        with suppress(StorageError):
            stored = await self._database.run(_read)
            self.items = {item.id: item for item in stored} | self.items
            self.is_loaded = True
            self._listeners.tell(None, None)

    async def save(self, *items: Item) -> None:
        """Write items and then let them count, or raise StorageError and change nothing."""

        async def save() -> None:
            before = [self.items.get(item.id) for item in items]
            was_unsaved = any(item.id in self._unsaved for item in items)
            self.saving += (ids := Counter(item.id for item in items))
            try:
                await self._database.write(lambda database: _write(database, items))
                if was_unsaved or before != [self.items.get(one.id) for one in items]:
                    # Or a flush of what was noted could be the last write.
                    self.note(*items)
                else:
                    self._take(items)
            finally:
                self.saving -= ids

        # Cut short half-way, the disk would hold what memory does not.
        await asyncio.shield(self._hass.async_create_task(save(), "tars save"))

    def note(self, *items: Item) -> None:
        """Let items count now, even with the disk full, and write them when possible."""
        self._take(items)
        self._unsaved |= {item.id: item for item in items}
        self._hass.async_create_task(self.flush(), "tars flush")

    async def flush(self) -> None:
        """Write what has only been noted."""
        if items := list(self._unsaved.values()):
            with suppress(StorageError):
                await self._database.write(lambda database: _write(database, items))
                for item in items:
                    if self._unsaved.get(item.id) is item:
                        del self._unsaved[item.id]

    async def delete(self, ids: list[str]) -> None:
        """Forget items, or raise StorageError."""
        query, rows = "DELETE FROM items WHERE id = ?", [(one,) for one in ids]
        for one in ids:
            self._unsaved.pop(one, None)
        await self._database.write(lambda database: database.executemany(query, rows))
        for one in ids:
            self._listeners.tell(self.items.pop(one, None), None)

    def _take(self, items: Iterable[Item]) -> None:
        for item in items:
            before, self.items[item.id] = self.items.get(item.id), item
            self._listeners.tell(before, item)


def _read(database: sqlite3.Connection) -> list[Item]:
    columns: list[Any] = list(zip(*database.execute(_ALL), strict=True))
    for number, name in enumerate(_COLUMNS if columns else ()):
        if read := _READERS.get(name):
            columns[number] = [v if v is None else read(v) for v in columns[number]]
    return [Item(*values) for values in zip(*columns, strict=True)]


def _write(database: sqlite3.Connection, items: Iterable[Item]) -> None:
    rows = ([_stored(getattr(item, name)) for name in _COLUMNS] for item in items)
    database.executemany(_PUT, rows)


def _stored(value: object) -> object:
    match value:
        case datetime():
            return (value.astimezone(UTC) if value.tzinfo else value).isoformat()
        case timedelta():
            return value.total_seconds()
        case tuple():
            return " ".join(value)
    return value
