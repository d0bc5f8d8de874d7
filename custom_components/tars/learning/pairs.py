"""The household's own pairs, and which is in use."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..journal.database import Database
from ..journal.shelf import Shelf
from .judge import Rows

KEPT = 10


@dataclass(frozen=True)
class Version:
    """One round's pair, with its marks beside those of the pair that was in use then."""

    phrase: str
    packed: str = field(repr=False)
    """Its zip file, in base64."""
    rows: Rows
    wakes: int
    id: str = field(default_factory=ulid_now)
    made: str = field(default_factory=lambda: dt_util.utcnow().isoformat())
    is_in_use: bool = False

    @property
    def parcel(self) -> bytes:
        """Its zip file."""
        return base64.b64decode(self.packed)

    @cached_property
    def digest(self) -> str:
        """What a satellite knows it by."""
        return sha256(self.parcel).hexdigest()


class Pairs:
    """With none of a phrase's in use, its satellites use their generic pair."""

    def __init__(self, hass: HomeAssistant, database: Database) -> None:
        self.shelf = Shelf(hass, database, "pairs", Version)
        self.on_change: Callable[[], None] = lambda: None

    def in_use(self, phrase: str) -> Version | None:
        """Return a phrase's."""
        own = (one for one in self.shelf.records.values() if one.phrase == phrase)
        return next((one for one in own if one.is_in_use), None)

    def add(self, version: Version) -> None:
        """Keep a new one, and drop the oldest that are not in use."""
        self.shelf.put(version.id, version)
        for old in list(self.shelf.records.values())[:-KEPT]:
            if not old.is_in_use:
                self.shelf.put(old.id, None)
        self.on_change()

    async def install(self, phrase: str, version_id: str | None) -> None:
        """Use one of a phrase's, or the generic pair. Raises StorageError if that is not kept."""
        for one in list(self.shelf.records.values()):
            if one.phrase == phrase and one.is_in_use != (one.id == version_id):
                self.shelf.put(one.id, replace(one, is_in_use=not one.is_in_use))
        self.on_change()
        await self.shelf.commit()
