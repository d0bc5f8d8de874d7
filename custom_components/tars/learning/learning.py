"""The parts of this room, put together."""

from homeassistant.core import HomeAssistant

from ..journal.database import Database
from ..journal.shelf import Mark, Shelf
from ..providers.bucket import Bucket
from .archive import Archive
from .pairs import Pairs
from .review import Review
from .training import Training


class Learning:
    """Wakes are in the journal, and all that is made of them in the household's database."""

    def __init__(
        self,
        hass: HomeAssistant,
        history: Database,
        household: Database,
        bucket: Bucket | None,
    ) -> None:
        self._marks = Shelf(hass, household, "marks", Mark)
        self.review = Review(history)
        self.pairs = Pairs(hass, household)
        self.training = Training(self._marks, self.pairs)
        self.archive = Archive(hass, history, self._marks, self.pairs, bucket)

    async def load(self) -> None:
        """Read the pairs and the keys, if that has not been possible before."""
        await self._marks.load()
        await self.pairs.shelf.load()
