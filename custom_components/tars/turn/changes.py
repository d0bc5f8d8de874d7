"""Waiting for a condition on state that several tasks move."""

import asyncio
from collections.abc import Callable


class Changes:
    """Whoever changes the state calls `notify`; whoever needs it waits."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def notify(self) -> None:
        """Wake everyone who is waiting."""
        self._event.set()
        self._event.clear()

    async def next(self) -> None:
        """Wait for any change."""
        await self._event.wait()

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until a condition holds."""
        while not condition():
            await self._event.wait()
