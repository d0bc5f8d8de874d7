"""Reading wakes: those that want an answer, and those to train on."""

from dataclasses import dataclass
from typing import Any

from ..journal.database import Database

PAGE = 30
MOST_OF_EACH = 500
_HAS_SOUND = "(audio IS NOT NULL OR is_archived)"
_UNSURE = f"guess IS NOT NULL AND is_real IS NULL AND answer IS NULL AND {_HAS_SOUND}"
_SETTLED = f"(is_real IS NOT NULL OR answer IS NOT NULL) AND {_HAS_SOUND}"
_CARDS = """
    SELECT id, started, room, phrase, verdict, stage1, stage2, followed, guess, answer,
        (SELECT heard FROM turns WHERE started = wakes.turn) AS heard,
        (SELECT said FROM turns WHERE started = wakes.turn) AS said
    FROM wakes WHERE {} AND id < ? ORDER BY id DESC LIMIT ?
"""
_LESSONS = f"""
    SELECT id, is_real, is_kept_aside, followed IS 'request' FROM wakes
    WHERE is_real = ? AND phrase = ? AND {_HAS_SOUND}
    ORDER BY answer IS NULL, id DESC LIMIT {MOST_OF_EACH}
"""  # noqa: S608


@dataclass(frozen=True)
class Lesson:
    """A labelled wake. A proven one led to a request, whatever it was answered to be."""

    id: int
    is_real: bool
    is_kept_aside: bool
    is_proven: bool


@dataclass(frozen=True)
class Review:
    """Raises StorageError if the journal cannot be used."""

    database: Database

    async def cards(self, *, settled: bool, before: int) -> list[dict[str, Any]]:
        """Return a page of the unsure wakes, or of the others that are labelled, newest first."""
        query = _CARDS.format(_SETTLED if settled else _UNSURE)
        rows = await self.database.rows(query, before, PAGE)
        return list(map(dict, rows))

    async def unsure(self) -> int:
        """Return how many want an answer."""
        query = f"SELECT count(*) FROM wakes WHERE {_UNSURE}"  # noqa: S608
        return int(await self.database.run(lambda db: db.execute(query).fetchone()[0]))

    async def lessons(self, phrase: str) -> list[Lesson]:
        """Return a phrase's real and false wakes: those with an answer, and then the newest."""
        rows = await self.database.run(
            lambda db: [
                row
                for is_real in (True, False)
                for row in db.execute(_LESSONS, (is_real, phrase))
            ]
        )
        return [Lesson(wake_id, *map(bool, flags)) for wake_id, *flags in rows]
