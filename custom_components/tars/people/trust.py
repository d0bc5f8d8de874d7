"""Who is trusted with which way into the house. Nobody is until an administrator says so."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
import sqlite3

from homeassistant.core import HomeAssistant

from ..entity_ids import current_id, lasting_id
from ..journal.database import Database, StorageError
from ..signals import Topic, publish

PLUGIN = "plugin:"
"""Stands before a plugin's source, where a grant has an entity."""


@dataclass(frozen=True)
class Grant:
    """One person's trust with one entity or plugin."""

    person: str
    entity: str
    needs_tap: bool
    phone: str | None
    """The device of their companion app."""


class Trust:
    """The grants. If they cannot be read, there are none."""

    def __init__(self, hass: HomeAssistant, database: Database) -> None:
        self._hass = hass
        self._database = database
        self._grants: list[Grant] = []

    async def load(self) -> None:
        """Read the grants."""
        with suppress(StorageError):
            self._grants = await self._database.run(_read)

    def of(self, person: str) -> dict[str, Grant]:
        """Return a person's grants, by entity id."""
        return {
            entity_id: grant
            for grant in self._grants
            if grant.person == person and (entity_id := self._current(grant))
        }

    async def grant(
        self, person: str, entity_ids: Sequence[str], needs_tap: bool, phone: str | None
    ) -> None:
        """Trust a person with some entities."""
        rows = [
            astuple(Grant(person, lasting_id(self._hass, entity_id), needs_tap, phone))
            for entity_id in entity_ids
        ]
        await self._write(
            lambda db: db.executemany("REPLACE INTO grants VALUES (?, ?, ?, ?)", rows)
        )

    async def revoke(self, person: str, entity_ids: Sequence[str] | None) -> None:
        """Withdraw their trust with some entities, or with all."""
        rows = [
            (person, grant.entity)
            for grant in self._grants
            if entity_ids is None or self._current(grant) in entity_ids
        ]
        # It stops counting at once, even if the disk then fails.
        self._grants = [g for g in self._grants if (g.person, g.entity) not in rows]
        delete = "DELETE FROM grants WHERE person = ? AND entity = ?"
        await self._write(lambda database: database.executemany(delete, rows))

    def _current(self, grant: Grant) -> str | None:
        is_plugin = grant.entity.startswith(PLUGIN)
        return grant.entity if is_plugin else current_id(self._hass, grant.entity)

    async def _write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        await self._database.write(work)
        self._grants = await self._database.run(_read)
        publish(self._hass, Topic.PEOPLE)


def _read(database: sqlite3.Connection) -> list[Grant]:
    rows = database.execute("SELECT person, entity, needs_tap, phone FROM grants")
    return [
        Grant(person, entity, bool(tap), phone) for person, entity, tap, phone in rows
    ]
