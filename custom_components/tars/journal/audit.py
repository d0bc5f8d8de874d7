"""The audit trail: a file for each month, only ever added to."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
import logging
import os
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from . import hash_chain
from .syslog import Syslog

_LOGGER = logging.getLogger(__name__)

MONTHS_KEPT = 13
_MOST_UNWRITTEN = 10_000
# Entries are written together, after the reply that they belong to has begun.
_GATHER_S = 1
_ENDS_S = 30
_RETRY_S = 60

type Entry = dict[str, Any]


class Audit:
    """An entry is forwarded even if the disk is full, and written once it is not."""

    def __init__(
        self, hass: HomeAssistant, folder: Path, syslog: Syslog | None
    ) -> None:
        self._hass = hass
        self._folder = folder
        self._syslog = syslog
        self._last: Entry | None = None
        self._unwritten: deque[Entry] = deque(maxlen=_MOST_UNWRITTEN)
        self._ends: Store[dict[str, Any]] = Store(hass, 1, "tars.audit")
        """Its first number and its last entry, kept apart so that a shortened trail shows."""
        self._first: int | None = None
        self._has_failed = False
        self._news = asyncio.Event()
        self._writing = asyncio.Lock()

    async def load(self) -> None:
        """Find the end of the chain."""
        try:
            self._last = await self._hass.async_add_executor_job(self._read_last)
        except OSError as err:
            _LOGGER.warning("Cannot read the audit trail: %s", err)
        if ends := await self._ends.async_load():
            self._first = ends["first"]
            if not self._last or self._last["number"] < ends["last"]["number"]:
                self._last = ends["last"]

    @callback
    def add(self, fields: dict[str, object]) -> None:
        """Append an entry."""
        at = dt_util.utcnow().isoformat(timespec="milliseconds")
        self._last = hash_chain.linked({"at": at, **fields}, self._last)
        self._unwritten.append(self._last)
        if self._syslog:
            self._syslog.send(self._last)
        self._news.set()

    async def run(self) -> None:
        """Write and forward what is added, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            if self._syslog:
                tasks.create_task(self._syslog.run())
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RETRY_S if self._has_failed else None):
                        await self._news.wait()
                await asyncio.sleep(_GATHER_S)
                self._news.clear()
                await asyncio.shield(self.flush())

    async def flush(self) -> None:
        """Write what is waiting, if the disk allows."""
        async with self._writing:
            if not (entries := list(self._unwritten)):
                return
            try:
                first = await self._hass.async_add_executor_job(self._write, entries)
            except OSError as err:
                if not self._has_failed:
                    _LOGGER.warning("Cannot write the audit trail: %s", err)
                self._has_failed = True
                return
            self._has_failed = False
            self._first = first or self._first or entries[0]["number"]
            ends = {"first": self._first, "last": entries[-1]}
            self._ends.async_delay_save(lambda: ends, _ENDS_S)
            while (
                self._unwritten
                and self._unwritten[0]["number"] <= entries[-1]["number"]
            ):
                self._unwritten.popleft()

    async def verify(self) -> hash_chain.Verdict:
        """Check the whole trail, and that it reaches the last entry that TARS made."""
        last = self._last
        await self.flush()
        verdict = await self._hass.async_add_executor_job(
            lambda: hash_chain.verify(hash_chain.entries(self._files()))
        )
        if (
            last
            and not verdict.flaw
            and (verdict.last or 0) <= last["number"]
            and verdict.head != last["hash"]
        ):
            return replace(verdict, flaw=f"it does not end with entry {last['number']}")
        if self._first and not verdict.flaw and (verdict.first or 0) > self._first:
            return replace(verdict, flaw=f"it does not start with entry {self._first}")
        return verdict

    async def close(self) -> None:
        """Write and forward what is waiting."""
        await self.flush()
        if self._syslog:
            await self._syslog.close()
        if self._last:
            await self._ends.async_save({"first": self._first, "last": self._last})

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("*.jsonl"))

    def _read_last(self) -> Entry | None:
        for path in reversed(self._files()):
            if last := deque(hash_chain.entries([path]), 1):
                return last[0]
        return None

    def _write(self, entries: list[Entry]) -> int | None:
        """Return the number that the trail now starts with, if a month has expired."""
        self._folder.parent.mkdir(mode=0o700, exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        # A clock that has gone back must not put entries into an earlier file.
        path = max([self._folder / f"{entries[-1]['at'][:7]}.jsonl", *self._files()])
        # A write that failed may have stored some of these, and twice would be a flaw.
        if self._has_failed and (last := self._read_last()):
            hashes = [entry["hash"] for entry in entries]
            if last["hash"] in hashes:
                entries = entries[hashes.index(last["hash"]) + 1 :]
        with path.open("a+b") as file:
            file.seek(max(0, file.tell() - 1))
            is_torn = file.read(1) not in (b"", b"\n")
            lines = "".join(f"{hash_chain.line_of(entry)}\n" for entry in entries)
            file.write(b"\n" * is_torn + lines.encode())
            file.flush()
            os.fsync(file.fileno())
        for old in (expired := self._files()[:-MONTHS_KEPT]):
            old.unlink()
        return (
            int(next(hash_chain.entries(self._files()))["number"]) if expired else None
        )
