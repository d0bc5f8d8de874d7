"""Holding the databases still while Home Assistant backs them up.

With a reader open on an emptied write-ahead log, SQLite leaves the main file alone and only
appends to the log. Whenever each is copied, they fit together, and TARS goes on writing.
"""

from contextlib import ExitStack, closing, suppress
from pathlib import Path
import sqlite3

from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN

_READERS: HassKey[ExitStack] = HassKey(f"{DOMAIN}_backup")


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Open the readers."""
    await async_post_backup(hass)
    readers = hass.data[_READERS] = ExitStack()
    await hass.async_add_executor_job(_hold, Path(hass.config.path(DOMAIN)), readers)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Close them."""
    if readers := hass.data.pop(_READERS, None):
        await hass.async_add_executor_job(readers.close)


def _hold(folder: Path, readers: ExitStack) -> None:
    for path in folder.glob("*.db"):
        # One that is damaged has its own notice, and must not stop the backup.
        with suppress(sqlite3.DatabaseError):
            reader = sqlite3.connect(path, autocommit=True, check_same_thread=False)
            readers.enter_context(closing(reader))
            reader.executescript(
                "PRAGMA wal_checkpoint(TRUNCATE); BEGIN; SELECT count(*) FROM sqlite_schema;"
            )
