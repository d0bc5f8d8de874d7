"""What TARS has been asked to remember."""

from dataclasses import dataclass, field

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..journal.database import Database
from ..journal.shelf import Shelf
from ..signals import Topic, publish
from .asker import Asker

MAX_NOTE_CHARS = 300
MOST_NOTES = 1000


@dataclass(frozen=True)
class Note:
    """With a person it is theirs alone. With none it is the household's."""

    text: str
    person: str | None = None
    is_for_guests: bool = False
    id: str = field(default_factory=ulid_now)
    written_at: float = field(default_factory=lambda: dt_util.utcnow().timestamp())

    def is_visible_to(self, asker: Asker) -> bool:
        """Being an administrator makes no difference."""
        if self.person:
            return self.person == asker.person_id
        return self.is_for_guests or bool(asker.person or asker.user)


class Notes:
    """A change is on disk before it counts, or raises StorageError."""

    def __init__(self, hass: HomeAssistant, database: Database) -> None:
        self._hass = hass
        self.shelf = Shelf(hass, database, "notes", Note)

    @property
    def is_full(self) -> bool:
        """Whether there is no room for another."""
        return len(self.shelf.records) >= MOST_NOTES

    def of(self, asker: Asker) -> list[Note]:
        """Return those that someone may read and change, newest first."""
        own = (one for one in self.shelf.records.values() if one.is_visible_to(asker))
        return sorted(own, key=lambda one: -one.written_at)

    async def keep(self, note: Note) -> None:
        """Add or replace a note."""
        await self.shelf.save(note.id, note)
        publish(self._hass, Topic.NOTES)

    async def forget(self, note: Note) -> None:
        """Delete a note."""
        await self.shelf.save(note.id, None)
        publish(self._hass, Topic.NOTES)
