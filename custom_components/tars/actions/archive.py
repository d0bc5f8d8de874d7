"""The administrator's action that brings the archive back."""

from pathlib import Path
import sqlite3
from typing import Any
import zipfile

from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..const import DOMAIN
from ..errors import failed, invalid
from ..journal.database import StorageError
from ..learning import snapshots
from ..learning.archive import scratch_folder
from ..providers.errors import ServiceError
from ..runtime import Runtime
from .calling import Action


async def restore_archive(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Replace both databases with a snapshot's. Nothing is touched until it has been checked."""
    hass, archive = call.hass, runtime.learning.archive
    if not (bucket := archive.bucket):
        raise invalid("no_archive")
    (entry,) = hass.config_entries.async_loaded_entries(DOMAIN)
    folder = Path(hass.config.path(DOMAIN))
    aside = folder / f"before-restore-{dt_util.now():%Y%m%d-%H%M%S}"
    try:
        days = await archive.restorable()
        if (day := str(call.data.get("day") or max(days, default=""))) not in days:
            raise invalid("no_snapshot", ", ".join(days) or "none")
        async with scratch_folder(hass) as scratch:
            await bucket.download(days[day], path := scratch / "snapshot.zip")
            await hass.async_add_executor_job(snapshots.unpack, path, scratch)
            await hass.config_entries.async_unload(entry.entry_id)
            try:
                await hass.async_add_executor_job(
                    snapshots.put_in_place, scratch, folder, aside
                )
            finally:
                await hass.config_entries.async_setup(entry.entry_id)
    except (
        ServiceError,
        StorageError,
        OSError,
        sqlite3.Error,
        zipfile.BadZipFile,
        KeyError,
    ) as err:
        raise failed("not_restored", err) from err
    return {"day": day, "set_aside": str(aside)}


ACTIONS: dict[Action, probatio.Schema] = {
    restore_archive: probatio.Schema({probatio.Optional("day"): cv.date})
}
