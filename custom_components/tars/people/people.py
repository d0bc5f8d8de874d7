"""Telling who asks, and keeping the household's voices."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
import numpy as np

from ..journal.database import Database, StorageError
from ..journal.history import History
from ..signals import Topic, publish
from .asker import Asker, Person, Proof, household
from .voices import Change, Sample, Standing, Voiceprint, Voices

_GREET_AFTER = timedelta(hours=4)
_VECTOR = "<f4"


class People:
    """A change to the voices is on disk before it counts."""

    def __init__(
        self, hass: HomeAssistant, database: Database, history: History, keep_days: int
    ) -> None:
        self._history = history
        self._hass = hass
        self._database = database
        self._keep = timedelta(days=keep_days)
        self._changing = asyncio.Lock()
        self._last_met: dict[str, datetime] = {}
        self.voices = Voices()

    async def load(self) -> None:
        """Read the voices. If they cannot be read, everyone is a guest."""
        query = "SELECT * FROM samples"
        with suppress(StorageError):
            rows = await self._database.rows(query)
            self.voices = Voices(map(_sample, rows))

    async def by_login(self, user_id: str) -> Asker:
        """Return who a Home Assistant user is."""
        user = await self._hass.auth.async_get_user(user_id)
        people = household(self._hass).values()
        person = next((one for one in people if one.user_id == user_id), None)
        return Asker(person, Proof.LOGIN, user)

    def by_voice(
        self, voiceprint: Voiceprint | None, *, is_whole: bool = False
    ) -> Asker:
        """Return who speaks. Only the voiceprint of a whole request can make it sure."""
        if not voiceprint:
            return Asker()
        sure = self.voices.surely(voiceprint) if is_whole else None
        person = household(self._hass).get(
            sure or self.voices.nearest(voiceprint) or ""
        )
        if not person:
            return Asker()
        return Asker(person, Proof.SURE_VOICE if sure else Proof.LIKELY_VOICE)

    @property
    def knows_a_voice(self) -> bool:
        """Whether any voice has a name."""
        return not household(self._hass).keys().isdisjoint(self.voices.by_voice)

    def is_due_a_greeting(self, person: Person) -> bool:
        """Whether they have not spoken to TARS for some hours."""
        last = self._last_met.get(person.id)
        return last is None or dt_util.utcnow() - last > _GREET_AFTER

    def meet(self, person: Person) -> None:
        """Note that they have spoken to TARS."""
        self._last_met[person.id] = dt_util.utcnow()

    async def hear(
        self, voiceprint: Voiceprint, heard: datetime, room: str, pcm: bytes
    ) -> None:
        """File the voiceprint of a request and, for as long as that is kept, its sound."""

        def hearing(voices: Voices) -> Change:
            change = voices.hearing(voiceprint, heard, room)
            if any(sample.heard == heard for sample in change.put):
                self._history.add_clip(heard, pcm)
            return change

        with suppress(StorageError):
            await self._change(hearing)

    async def refile(
        self, samples: Sequence[Sample], voice: str, standing: Standing
    ) -> None:
        """Move samples to a voice. One stays confirmed only while it stays its person's."""
        moved = tuple(
            replace(sample, voice=voice, standing=standing)
            for sample in samples
            if sample.voice != voice or standing is Standing.CONFIRMED
        )
        await self._change(lambda _: Change(put=moved))

    async def forget(self, samples: Sequence[Sample]) -> None:
        """Delete samples."""
        await self._change(lambda _: Change(drop=tuple(samples)))

    async def expire(self) -> None:
        """Delete the samples of strangers once the conversations are deleted too."""
        oldest = dt_util.utcnow() - self._keep
        samples = (one for own in self.voices.by_voice.values() for one in own)
        with suppress(StorageError):
            await self.forget(
                [
                    s
                    for s in samples
                    if s.standing is Standing.UNNAMED and s.heard < oldest
                ]
            )

    async def _change(self, make: Callable[[Voices], Change]) -> None:
        async with self._changing:
            if (change := make(self.voices)) != Change():
                await self._database.write(lambda database: _save(database, change))
                self.voices = self.voices.after(change)
                self._history.drop_clips(sample.heard for sample in change.drop)
                publish(self._hass, Topic.PEOPLE)


def _save(database: sqlite3.Connection, change: Change) -> None:
    database.executemany(
        "DELETE FROM samples WHERE id = ?", [(sample.id,) for sample in change.drop]
    )
    database.executemany(
        "REPLACE INTO samples VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(one.id, one.voice, one.standing, one.heard.isoformat(), one.room),
                *(one.voiceprint.model, one.voiceprint.speech_ms),
                one.voiceprint.vector.astype(_VECTOR).tobytes(),
            )
            for one in change.put
        ],
    )


def _sample(row: sqlite3.Row) -> Sample:
    vector = np.frombuffer(row["vector"], _VECTOR)
    return Sample(
        row["id"],
        row["voice"],
        Standing(row["standing"]),
        Voiceprint(row["model"], vector, row["speech_ms"]),
        datetime.fromisoformat(row["heard"]),
        row["room"],
    )
