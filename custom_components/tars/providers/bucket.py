"""The household's own S3-compatible bucket."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from .base import Provider
from .errors import ServiceError, Trouble
from .settings import Settings

_PREFIX = "tars/"
_REFUSED = ("AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch")


class Bucket(Provider):
    """Every name is under `tars/`."""

    name = "Archive"
    deadline_s = 30.0

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        self._hass = hass
        self._settings = settings
        self._where = {"Bucket": settings["archive_bucket"]}
        self.key = settings["archive_secret"]

    @override
    async def check(self) -> None:
        await self.put(name := f"check/{ulid_now()}", name.encode())
        found = await self.get(name)
        await self.names("check/")
        await self.delete(name)
        if found != name.encode():
            raise ServiceError(Trouble.OUTAGE, "it did not give back what it was given")

    @override
    async def close(self) -> None:
        if client := vars(self).pop("_client", None):
            await self._hass.async_add_executor_job(client.close)

    async def put(self, name: str, data: bytes) -> None:
        """Store an object."""
        await self._run(lambda: self._client.put_object(**self._at(name), Body=data))

    async def get(self, name: str) -> bytes | None:
        """Return an object, if it is there."""

        def get() -> bytes | None:
            try:
                return bytes(self._client.get_object(**self._at(name))["Body"].read())
            except self._client.exceptions.NoSuchKey:
                return None

        return await self._run(get)

    async def upload(self, name: str, path: Path) -> None:
        """Store a large file."""
        await self._run(lambda: self._client.upload_file(str(path), **self._at(name)))

    async def download(self, name: str, path: Path) -> None:
        """Fetch a large file."""
        await self._run(
            lambda: self._client.download_file(**self._at(name), Filename=str(path))
        )

    async def delete(self, name: str) -> None:
        """Delete an object, if it is there."""
        await self._run(lambda: self._client.delete_object(**self._at(name)))

    async def names(self, prefix: str) -> list[str]:
        """Return the names that start so, in order."""

        def names() -> list[str]:
            pages = self._client.get_paginator("list_objects_v2").paginate(
                **self._where, Prefix=_PREFIX + prefix
            )
            keys = (one["Key"] for page in pages for one in page.get("Contents", ()))
            return sorted(key.removeprefix(_PREFIX) for key in keys)

        return await self._run(names)

    def _at(self, name: str) -> dict[str, str]:
        return self._where | {"Key": _PREFIX + name}

    @cached_property
    def _client(self) -> Any:
        import boto3
        from botocore.config import Config

        settings = self._settings
        return boto3.Session().client(
            "s3",
            endpoint_url=settings["archive_url"],
            region_name=settings["archive_region"] or "us-east-1",
            aws_access_key_id=settings["archive_key_id"],
            aws_secret_access_key=self.key,
            config=Config(
                connect_timeout=5,
                read_timeout=self.deadline_s,
                retries={"total_max_attempts": 2},
                # Not every S3 server takes the checksums that Amazon's does.
                request_checksum_calculation="when_required",
                response_checksum_validation="when_required",
            ),
        )

    async def _run[T](self, work: Callable[[], T]) -> T:
        def guarded() -> T:
            from boto3.exceptions import Boto3Error
            from botocore.exceptions import BotoCoreError, ClientError

            try:
                return work()
            except (Boto3Error, BotoCoreError, ClientError, ValueError) as err:
                is_refused = any(code in str(err) for code in _REFUSED)
                trouble = Trouble.BAD_KEY if is_refused else Trouble.OUTAGE
                raise ServiceError(trouble, err).without(self.key) from None

        return await self._hass.async_add_executor_job(guarded)
