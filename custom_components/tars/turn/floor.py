"""A room's floor: whatever is heard or said there runs as its one task."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from typing import Any

from ..concurrency import Changes
from ..delivery.outlet import Rank
from .phase import Phase

type Work[T] = Callable[[], Coroutine[Any, Any, T]]


class InterruptionError(Exception):
    """The room was taken by a wake word or a keyword, or its satellite went away."""


class Floor:
    """A wake takes it at once. Everything else queues by rank."""

    def __init__(self, name: str, on_phase: Callable[[], None]) -> None:
        self._name = name
        self._on_phase = on_phase
        self._changes = Changes()
        self._tickets = count()
        self._queue: dict[tuple[Rank, int], Callable[[], bool]] = {}
        self.task: asyncio.Task[Any] | None = None
        self.phase = Phase.IDLE

    def interrupt(self) -> None:
        """Drop whatever has it."""
        if self.task:
            self.task.cancel()

    def look_again(self) -> None:
        """Have whatever is queued check whether it may start."""
        self._changes.notify()

    def show(self, phase: Phase) -> None:
        """Say what is going on."""
        if phase is not self.phase:
            self.phase = phase
            self._changes.notify()
            self._on_phase()

    async def when_free[T](
        self, rank: Rank, may_start: Callable[[], bool], work: Work[T]
    ) -> T:
        """Do some work once it may start, and nothing that may start is ahead of it."""
        ticket = rank, next(self._tickets)
        self._queue[ticket] = may_start
        try:
            await self._changes.until(
                lambda: (
                    may_start()
                    and ticket == min(one for one, may in self._queue.items() if may())
                )
            )
        finally:
            del self._queue[ticket]
            self._changes.notify()
        return await self._hold(Phase.SPEAKING, work)

    async def when_spare[T](self, work: Work[T]) -> T | None:
        """Do some work that counts as idling, if it is free. Anything else drops it."""
        with suppress(InterruptionError):
            return None if self.task else await self._hold(Phase.IDLE, work)
        return None

    async def _hold[T](self, phase: Phase, work: Work[T]) -> T:
        task = self.take(phase, work)
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        if task.cancelled():
            raise InterruptionError
        return task.result()

    def take[T](self, phase: Phase, work: Work[T]) -> asyncio.Task[T]:
        """Drop whatever has it, and do some work as soon as that has wound up."""
        previous = self.task
        self.interrupt()

        async def after_previous() -> T:
            if previous:
                try:
                    await asyncio.wait([previous])
                finally:
                    # Even when dropped itself, it stands for the one that is winding up.
                    await asyncio.wait([previous])
            self.show(phase)
            return await work()

        def on_done(done: asyncio.Task[T]) -> None:
            if self.task is done:
                self.task = None
                self.show(Phase.IDLE)

        task = self.task = asyncio.create_task(
            after_previous(), name=f"tars {self._name}"
        )
        task.add_done_callback(on_done)
        self.show(phase)
        return task
