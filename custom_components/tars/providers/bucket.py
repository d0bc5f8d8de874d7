"""The household's own S3-compatible bucket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, override
from urllib.parse import quote

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now
from yarl import URL

from .base import Provider
from .errors import ServiceError, Trouble
from .settings import Settings

if TYPE_CHECKING:
    from obstore.store import S3Store

_CONNECT_DEADLINE = timedelta(seconds=5)
_TRANSFER_DEADLINE = timedelta(hours=1)
_REFUSED = ("AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch")


class Bucket(Provider):
    """Every name is under `tars/`."""

    name = "Archive"
    deadline_s = 30.0

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        self._hass = hass
        self._settings = settings
        self._store: S3Store | None = None
        self.key = settings["archive_secret"]

    @override
    async def check(self) -> None:
        await self.put(name := f"check/{ulid_now()}", name.encode())
        found = await self.get(name)
        await self.names("check/")
        await self.delete(name)
        if found != name.encode():
            raise ServiceError(Trouble.OUTAGE, "it did not give back what it was given")

    async def put(self, name: str, data: bytes | Path) -> None:
        """Store an object. A large file goes in parts."""
        async with self._opened() as store:
            await store.put_async(name, data, max_concurrency=2)

    async def get(self, name: str) -> bytes | None:
        """Return an object, if it is there."""
        async with self._opened() as store:
            try:
                return bytes(await (await store.get_async(name)).bytes_async())
            except FileNotFoundError:
                return None

    async def download(self, name: str, path: Path) -> None:
        """Fetch a large file."""
        in_thread = self._hass.async_add_executor_job
        with await in_thread(path.open, "wb") as file:
            async with self._opened() as store:
                async for chunk in await store.get_async(name):
                    await in_thread(file.write, chunk)

    async def delete(self, name: str) -> None:
        """Delete an object, if it is there."""
        async with self._opened() as store:
            with suppress(FileNotFoundError):
                await store.delete_async(name)

    async def names(self, folder: str) -> list[str]:
        """Return the names in a folder and below it, in order."""
        async with self._opened() as store:
            found = await store.list(folder).collect_async()
        return sorted(one["path"] for one in found)

    @asynccontextmanager
    async def _opened(self) -> AsyncIterator[S3Store]:
        try:
            self._store = self._store or await self._hass.async_add_import_executor_job(
                self._connect
            )
            yield self._store
        except Exception as err:  # noqa: BLE001  Its errors have no common class.
            is_refused = any(code in str(err) for code in _REFUSED)
            trouble = Trouble.BAD_KEY if is_refused else Trouble.OUTAGE
            cause = str(err).partition("Debug source")[0].strip()
            raise ServiceError(trouble, cause).without(self.key) from None

    def _connect(self) -> S3Store:
        from obstore.store import S3Store

        settings = self._settings
        return S3Store(
            quote(settings["archive_bucket"]),
            prefix="tars",
            endpoint=str(URL(settings["archive_url"])).rstrip("/"),
            region=settings["archive_region"] or "us-east-1",
            access_key_id=settings["archive_key_id"],
            secret_access_key=self.key,
            disable_bulk_delete=True,  # Not every S3 server has it.
            client_options={
                "allow_http": True,
                "connect_timeout": _CONNECT_DEADLINE,
                "read_timeout": timedelta(seconds=self.deadline_s),
                "timeout": _TRANSFER_DEADLINE,
            },
            retry_config={"max_retries": 1},
        )
