"""What sounded like the wake word, labelled by what came of it or by an answer."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto
import json
import sqlite3

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .database import Database, StorageError
from .trace import Stage, Trace

UNLABELLED_PER_VERDICT = 400
MOST_CLIPS = 2500
LABELLED_FOR = timedelta(days=365)
KEPT_ASIDE_EVERY = 5
_RETRY_WITHIN = timedelta(seconds=10)
_SAME_CALL_WITHIN = timedelta(seconds=1)
_TURN_WITHIN = timedelta(seconds=3)
# Stage 1 is eager, so a rejection that stage 2 had no doubt about is just talk.
_DOUBTFUL_STAGE2 = 0.15
_PRUNE_UNLABELLED = """
    UPDATE wakes SET audio = NULL WHERE id IN (
        SELECT id FROM wakes WHERE verdict = ? AND audio IS NOT NULL AND is_real IS NULL
        ORDER BY guess IS NULL, id DESC LIMIT -1 OFFSET ?
    )
"""
_PRUNE = """
    UPDATE wakes SET audio = NULL WHERE id IN (
        SELECT id FROM wakes WHERE audio IS NOT NULL
        ORDER BY is_real IS NULL, answer IS NULL, id DESC LIMIT -1 OFFSET ?
    )
"""


class Sequel(StrEnum):
    """What followed a wake."""

    REQUEST = auto()
    """One that TARS's own sentences fitted, that changed something, or in a known voice."""
    WORDS = auto()
    """They went to the model, and could have been the TV's."""
    DISMISSAL = auto()
    SILENCE = auto()
    RETRY = auto()
    """It did not wake TARS, and one just after it, or in another room, did."""


class Answer(StrEnum):
    """What someone who has listened to a wake says."""

    REAL = auto()
    FALSE = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Wake:
    """Something that sounded like the wake word, with 16 kHz audio while that is kept."""

    room: str
    phrase: str
    verdict: str
    stage1: float
    stage2: float | None
    audio: bytes | None = field(repr=False)
    started: datetime = field(default_factory=lambda: dt_util.utcnow())


class Wakes:
    """Adding never waits for the disk. Tries that follow one another closely are one attempt."""

    def __init__(self, database: Database, keep_days: int) -> None:
        self._database = database
        self._keep = timedelta(days=keep_days)

    @callback
    def add(self, wake: Wake) -> None:
        """Write a wake down, and its sound if there is room."""

        def add(database: sqlite3.Connection) -> None:
            insert(database, wake, has_room=self._database.has_room())
            database.execute(_PRUNE_UNLABELLED, (wake.verdict, UNLABELLED_PER_VERDICT))
            (count,) = database.execute(
                "SELECT count(*) FROM wakes WHERE audio IS NOT NULL"
            ).fetchone()
            if count > MOST_CLIPS:
                database.execute(_PRUNE, (MOST_CLIPS,))

        self._database.leave(add)

    @callback
    def follow(self, trace: Trace, *, is_dismissed: bool) -> None:
        """Label the wake that began a turn, and the tries before it."""
        quick = [step for step in trace.steps if step.stage is Stage.QUICK]
        is_request = (
            trace.done or trace.person or (quick and quick[-1].first_ms is not None)
        )
        if not trace.heard:
            sequel = Sequel.WORDS if trace.failure else Sequel.SILENCE
        elif is_dismissed:
            sequel = Sequel.DISMISSAL
        else:
            sequel = Sequel.REQUEST if is_request else Sequel.WORDS
        turn = trace.room or "", trace.started, trace.person
        self._database.leave(lambda database: follow(database, *turn, sequel))

    async def answer(self, wake_id: int, answer: Answer) -> bool:
        """Label a wake as someone says, and return whether it is still there."""

        def write(database: sqlite3.Connection) -> bool:
            is_real = {Answer.REAL: True, Answer.FALSE: False}.get(answer)
            query = "UPDATE wakes SET answer = ?, is_real = ? WHERE id = ?"
            is_there = database.execute(query, (answer, is_real, wake_id)).rowcount > 0
            _take_side(database, wake_id)
            return is_there

        return await self._database.run(write)

    async def forget(self, person: str | None, turns: Iterable[datetime]) -> None:
        """Delete a person's wakes, and those that began some turns, as every room heard them."""
        values = person, json.dumps([moment.isoformat() for moment in turns])
        query = (
            "DELETE FROM wakes WHERE attempt IN (SELECT attempt FROM wakes"
            " WHERE person = ? OR turn IN (SELECT value FROM json_each(?)))"
        )
        await self._database.erase(lambda database: database.execute(query, values))

    async def expire(self) -> None:
        """Delete what is too old to keep."""
        query = (
            "DELETE FROM wakes WHERE started < ? AND (is_real IS NULL OR started < ?)"
        )
        ages = self._keep, max(self._keep, LABELLED_FOR)
        values = [(dt_util.utcnow() - age).isoformat() for age in ages]
        with suppress(StorageError):
            await self._database.run(lambda database: database.execute(query, values))


def insert(database: sqlite3.Connection, wake: Wake, *, has_room: bool = True) -> None:
    """Add a wake to the attempt that is going on, in any room, or begin one."""
    started, since = (
        wake.started.isoformat(),
        (wake.started - _RETRY_WITHIN).isoformat(),
    )
    query = (
        "SELECT attempt FROM wakes WHERE started BETWEEN ? AND ? ORDER BY started DESC"
    )
    (attempt,) = database.execute(query, (since, started)).fetchone() or (started,)
    is_doubtful = wake.verdict == "rejected" and (wake.stage2 or 0) >= _DOUBTFUL_STAGE2
    database.execute(
        "INSERT INTO wakes (started, room, phrase, verdict, stage1, stage2, audio, attempt, guess)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(started, wake.room, wake.phrase, wake.verdict, wake.stage1, wake.stage2),
            *(
                wake.audio if has_room else None,
                attempt,
                False if is_doubtful else None,
            ),
        ),
    )


def follow(
    database: sqlite3.Connection,
    room: str,
    began: datetime,
    person: str | None,
    sequel: Sequel,
) -> None:
    """Record what followed the wake that began a turn. Only a request settles it."""
    near = [(began + gap).isoformat() for gap in (-_TURN_WITHIN, _TURN_WITHIN)]
    wake = database.execute(
        "SELECT id FROM wakes WHERE started BETWEEN ? AND ? AND room = ?"
        # A close call begins a turn when another room's wake confirms it.
        " AND (verdict = 'accepted' OR stage2 >= ?) AND followed IS NULL"
        " ORDER BY verdict != 'accepted', id",
        (*near, room, _DOUBTFUL_STAGE2),
    ).fetchone()
    if not wake:
        return
    turn = began.isoformat(), person, sequel in (Sequel.REQUEST, Sequel.WORDS)
    database.execute(
        "UPDATE wakes SET turn = ?, person = ?, guess = ?, followed = ?, is_real = ? WHERE id = ?",
        (*turn, sequel, sequel is Sequel.REQUEST or None, wake[0]),
    )
    _take_side(database, wake[0])
    if turn[2]:
        ends = (began - _RETRY_WITHIN, began + _SAME_CALL_WITHIN)
        database.execute(
            "UPDATE wakes SET turn = ?, person = ?, guess = ?, followed = ?"
            " WHERE started BETWEEN ? AND ? AND (id < ? OR room != ?)"
            " AND verdict != 'accepted' AND turn IS NULL",
            (*turn, Sequel.RETRY, *(end.isoformat() for end in ends), wake[0], room),
        )


def _take_side(database: sqlite3.Connection, wake_id: int) -> None:
    """The first label settles an attempt's side for good. Real and false are counted apart."""
    database.execute(
        """
        UPDATE wakes AS own SET is_kept_aside = coalesce(
            (SELECT max(is_kept_aside) FROM wakes WHERE attempt = own.attempt),
            (
                SELECT count(DISTINCT attempt) % :every = :every - 1 FROM wakes
                WHERE is_real = own.is_real AND is_kept_aside IS NOT NULL
            )
        )
        WHERE id = :id AND is_real IS NOT NULL
        """,
        {"id": wake_id, "every": KEPT_ASIDE_EVERY},
    )
