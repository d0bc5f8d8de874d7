"""The one scheduler."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
import heapq
import logging

from homeassistant.util.ulid import ulid_now

from . import recurrence
from .item import Item, Status
from .reminders import Reminders

_LOGGER = logging.getLogger(__name__)

_TICK_S = 1
_STORAGE_RETRY_S = 30
_AFTER_A_BUG_S = 60


class Scheduler:
    """Runs one task for each item whose time has come, and ends it if the item changes."""

    def __init__(
        self, reminders: Reminders, attend: Callable[[Item], Awaitable[None]]
    ) -> None:
        self._reminders = reminders
        self._store = reminders.store
        self._attend = attend
        self._queue: list[tuple[datetime, str]] = []
        self._changed = asyncio.Event()
        self._running: dict[str, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Keep time until cancelled."""
        stop_watching = self._store.watch(self._on_change)
        self._on_change(None, None)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._mend_storage())
                while True:
                    self._changed.clear()
                    wait_s = self._start_what_is_due(tasks)
                    # The wall clock can jump, so no wait is long.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(min(wait_s, _TICK_S)):
                            await self._changed.wait()
        finally:
            stop_watching()

    async def _mend_storage(self) -> None:
        while True:
            await asyncio.sleep(_STORAGE_RETRY_S)
            await self._store.load()
            await self._store.flush()

    def _start_what_is_due(self, tasks: asyncio.TaskGroup) -> float:
        """Return the seconds until the next."""
        now, doubted = self._reminders.now(), []
        while self._queue and self._queue[0][0] <= now:
            at, item_id = entry = heapq.heappop(self._queue)
            item = self._store.items.get(item_id)
            if not item or item.acts_at != at or item_id in self._running:
                continue
            is_counted = item_id in self._reminders.counting
            is_doubted = not is_counted and self._reminders.clock.doubts(now - at)
            if is_doubted or item_id in self._store.saving:
                doubted.append(entry)
            elif item.status is Status.SCHEDULED:
                self._fall_due(item, now)
            else:
                self._running[item_id] = task = tasks.create_task(self._guarded(item))
                task.add_done_callback(partial(self._on_done, item_id))
        wait_s = (self._queue[0][0] - now).total_seconds() if self._queue else _TICK_S
        for entry in doubted:
            heapq.heappush(self._queue, entry)
        return wait_s

    def _fall_due(self, item: Item, now: datetime) -> None:
        if not item.rule:
            self._store.note(replace(item, status=Status.DUE))
            return
        # After a long time away, the last occurrence stands for those before it.
        last, series = recurrence.advanced(item, now)
        occurrence = replace(
            item,
            id=ulid_now(),
            status=Status.DUE,
            due=last,
            rule=None,
            anchor=None,
            skips=(),
            series=item.id,
        )
        overtaken = [
            self._reminders.ended(one, Status.MISSED)
            for one in self._store.items.values()
            if one.series == item.id and one.status is Status.DUE
        ]
        self._store.note(series, *([*overtaken, occurrence] if last else []))

    async def _guarded(self, item: Item) -> None:
        try:
            await self._attend(item)
        except Exception:
            _LOGGER.exception("Could not deliver a %s; it stays due", item.kind)
            await asyncio.sleep(_AFTER_A_BUG_S)

    def _on_done(self, item_id: str, _: object) -> None:
        del self._running[item_id]
        self._enqueue(self._store.items.get(item_id))

    def _on_change(self, before: Item | None, after: Item | None) -> None:
        if not (before or after):
            items = self._store.items.values()
            self._queue = [(at, one.id) for one in items if (at := one.acts_at)]
            heapq.heapify(self._queue)
            self._changed.set()
        task = self._running.get(before.id) if before else None
        is_still_due = after and after.status is Status.DUE
        if task and not is_still_due and task is not asyncio.current_task():
            task.cancel()
        self._enqueue(after)

    def _enqueue(self, item: Item | None) -> None:
        if item and item.acts_at:
            heapq.heappush(self._queue, (item.acts_at, item.id))
            self._changed.set()
