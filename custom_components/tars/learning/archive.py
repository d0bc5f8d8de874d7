"""The daily copy in the household's bucket, and every clip, wherever it is."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import date, timedelta
import json
import logging
from pathlib import Path
import shutil
import sqlite3
import tempfile

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .. import repair_notice
from ..journal.database import Database, StorageError
from ..journal.shelf import Mark, Shelf
from ..providers.base import HEARING_RATE, Audio
from ..providers.bucket import Bucket
from ..providers.errors import ServiceError, Trouble
from ..providers.wav import to_wav
from . import snapshots
from .pairs import Pairs

_LOGGER = logging.getLogger(__name__)

LOCAL_FOR = timedelta(days=30)
SNAPSHOTS_FOR = timedelta(days=7)
RESTORE_WITHIN = timedelta(days=30)
_LINE = "archive_line"
_STRAYS = "archive_strays"
_ISSUE = "archive_failed"


@asynccontextmanager
async def scratch_folder(hass: HomeAssistant) -> AsyncIterator[Path]:
    """Lend a folder on the config's own disk, which backups leave out."""

    def make() -> Path:
        (cache := Path(hass.config.cache_path())).mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="tars", dir=cache))

    folder = await hass.async_add_executor_job(make)
    try:
        yield folder
    finally:
        await hass.async_add_executor_job(shutil.rmtree, folder)


class Archive:
    """Snapshots are filed by line: an id that a fresh install makes, and a restore brings back.

    So for a month, a fresh install leaves alone what it may be about to be restored from.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        history: Database,
        marks: Shelf[Mark],
        pairs: Pairs,
        bucket: Bucket | None,
    ) -> None:
        self._hass = hass
        self._history = history
        self._marks = marks
        self._pairs = pairs
        self.bucket = bucket
        self._busy = asyncio.Lock()
        self._done_on: date | None = None

    async def clip(self, wake_id: int) -> bytes | None:
        """Return a wake's WAV file, if there is one. Raises ServiceError or StorageError."""
        for audio, name in await self._history.rows(
            "SELECT audio, object FROM wakes WHERE id = ?", wake_id
        ):
            if audio:
                return _wav(audio)
            if name and self.bucket:
                return await self.bucket.get(name)
        return None

    async def tend(self) -> None:
        """Delete what was forgotten and, once a day, copy. A failure becomes a repair notice."""
        if not (bucket := self.bucket):
            with suppress(StorageError):
                await self._history.rows(
                    "UPDATE wakes SET is_archived = 0 WHERE is_archived"
                )
            return
        today = _today()
        try:
            async with self._busy:
                for (name,) in await self._history.rows("SELECT object FROM discarded"):
                    await bucket.delete(name)
                    await self._history.rows(
                        "DELETE FROM discarded WHERE object = ?", name
                    )
                if self._done_on != today:
                    await self._expire_snapshots(bucket)
                    await self._take_stock(bucket)
                    await self._copy_clips(bucket)
                    await self._copy_pairs(bucket)
                    await self._snapshot(bucket)
                    self._done_on = today
        except (ServiceError, StorageError, sqlite3.Error, OSError) as err:
            _LOGGER.warning("Could not archive: %s", err)
            repair_notice.show(self._hass, _ISSUE, error=err)
        else:
            repair_notice.clear(self._hass, _ISSUE)

    async def restorable(self) -> dict[str, str]:
        """Return snapshots' names by their days. A new install's own give way to its forerunners'."""
        names = await self.bucket.names("snapshots/") if self.bucket else []
        line = await self._line()
        earlier = [name for name in names if name < line and _is_new(line)]
        return {
            Path(name).stem: name
            for name in earlier or names
            if earlier or name.startswith(line)
        }

    async def _line(self) -> str:
        if not self._marks.is_loaded:
            raise StorageError("the household's database cannot be read")
        if _LINE not in self._marks.records:
            self._marks.put(_LINE, Mark(f"{_today()}_{ulid_now()}"))
        await self._marks.commit()
        return f"snapshots/{self._marks.records[_LINE].text}/"

    async def _expire_snapshots(self, bucket: Bucket) -> None:
        """Done first, so that a bucket which has filled up is emptied again."""
        line, names = await self._line(), await bucket.names("snapshots/")
        newest = max((name for name in names if name.startswith(line)), default=None)
        for name in names:
            is_awaited = name < line and (_is_new(line) or not newest)
            if (
                Path(name).stem < str(_today() - SNAPSHOTS_FOR)
                and name != newest
                and not is_awaited
            ):
                await bucket.delete(name)

    async def _take_stock(self, bucket: Bucket) -> None:
        """Go by what the bucket really holds: it may be another, or the journal an older one."""
        there = await bucket.names("clips/")
        await self._history.rows(
            "UPDATE wakes SET is_archived = (is_archived OR audio IS NULL)"
            " AND object IN (SELECT value FROM json_each(?)) WHERE object IS NOT NULL",
            json.dumps(there),
        )
        named = await self._history.rows(
            "SELECT object FROM wakes WHERE object IS NOT NULL"
        )
        strays, since = (
            set(there) - {name for (name,) in named},
            self._marks.records.get(_STRAYS),
        )
        if strays and not since:
            self._marks.put(_STRAYS, Mark(str(_today())))
        elif since and (not strays or since.text < str(_today() - RESTORE_WITHIN)):
            for name in strays:
                await bucket.delete(name)
            self._marks.put(_STRAYS, None)

    async def _copy_clips(self, bucket: Bucket) -> None:
        """Copy the new ones. Those over a month old are compared once more, and then go."""
        old = (dt_util.utcnow() - LOCAL_FOR).isoformat()
        for wake_id, started, was_archived in await self._history.rows(
            "SELECT id, started, is_archived FROM wakes"
            " WHERE audio IS NOT NULL AND (NOT is_archived OR started < ?)",
            old,
        ):
            name = (
                f"clips/{started[:10]}/{started[11:26].replace(':', '')}-{wake_id}.wav"
            )
            # Named first, so that forgetting it meanwhile deletes the copy too.
            for (audio,) in await self._history.rows(
                "UPDATE wakes SET object = ? WHERE id = ? AND audio IS NOT NULL RETURNING audio",
                name,
                wake_id,
            ):
                if not (was_archived and await bucket.get(name) == _wav(audio)):
                    await bucket.put(name, _wav(audio))
                    if await bucket.get(name) != _wav(audio):
                        raise ServiceError(
                            Trouble.OUTAGE, f"the copy of {name} differs"
                        )
                await self._history.rows(
                    "UPDATE wakes SET is_archived = 1, audio = iif(started < ?, NULL, audio)"
                    " WHERE id = ?",
                    old,
                    wake_id,
                )

    async def _copy_pairs(self, bucket: Bucket) -> None:
        there = await bucket.names("models/")
        for version in list(self._pairs.shelf.records.values()):
            if (name := f"models/{version.id}.zip") not in there:
                await bucket.put(name, version.parcel)

    async def _snapshot(self, bucket: Bucket) -> None:
        name = f"{await self._line()}{_today()}.zip"
        if name not in await bucket.names("snapshots/"):
            async with scratch_folder(self._hass) as scratch:
                path = await self._hass.async_add_executor_job(
                    snapshots.take, self._history.path.parent, scratch
                )
                await bucket.put(name, path)


def _wav(pcm: bytes) -> bytes:
    return to_wav(Audio(HEARING_RATE, pcm))


def _today() -> date:
    return dt_util.utcnow().date()


def _is_new(line: str) -> bool:
    return Path(line).name > str(_today() - RESTORE_WITHIN)
