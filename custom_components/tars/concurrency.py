"""How tasks follow, feed and end one another."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Any


class Changes:
    """Whoever changes the state calls `notify`; whoever needs it waits."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def notify(self) -> None:
        """Wake everyone who is waiting."""
        self._event.set()
        self._event.clear()

    async def next(self, within_s: float | None = None) -> None:
        """Wait for any change, or until the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                await self._event.wait()

    async def until(
        self, condition: Callable[[], object], within_s: float | None = None
    ) -> bool:
        """Wait for a condition, and return whether it came to hold in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within_s):
                while not condition():
                    await self._event.wait()
                return True
        return False


class Listeners[**P]:
    """Whoever wants to be called at once on a change."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def add(self, listener: Callable[P, object]) -> Callable[[], None]:
        """Add one, and return what removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def tell(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call them all."""
        for listener in list(self._listeners):
            listener(*args, **kwargs)


async def drop(*tasks: asyncio.Future[Any]) -> None:
    """Cancel tasks, and wait until they have ended, however they do."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def streamed[T](*items: T) -> AsyncGenerator[T]:
    """Yield what is already at hand, for whoever takes a stream."""
    for item in items:
        yield item
