"""Remembering which services are failing, so that a turn does not wait for them."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass
import logging

from ..concurrency import drop
from ..journal.trace import Stage, Step, Trace
from .base import Began, Provider
from .errors import ServiceError, Trouble

_LOGGER = logging.getLogger(__name__)

SKIP_S = 120
_NOT_OUTAGES = (Trouble.REJECTED, Trouble.TOO_LONG)


@dataclass(frozen=True)
class _Skip:
    until: float
    trouble: Trouble


class Breaker:
    """One breaker for every provider."""

    def __init__(self, report: Callable[[Provider, Trouble | None], None]) -> None:
        self._report = report
        self._skips: dict[Provider, _Skip] = {}
        self._probes: dict[Provider, asyncio.Task[None]] = {}

    def trouble(self, provider: Provider) -> Trouble | None:
        """Return why a provider is being skipped, if it is."""
        skip = self._skips.get(provider)
        is_current = skip and skip.until > asyncio.get_running_loop().time()
        return skip.trouble if skip and is_current else None

    def skipped_s(self, provider: Provider) -> float:
        """Return how much longer a provider is skipped."""
        skip = self._skips.get(provider)
        return max(0, skip.until - asyncio.get_running_loop().time()) if skip else 0

    def order[P: Provider](self, providers: Sequence[P]) -> list[P]:
        """Return whom to ask: the healthy, then as a last resort those that fail fast."""
        troubles = {provider: self.trouble(provider) for provider in providers}
        usable = [p for p in providers if troubles[p] is not Trouble.STALLED]
        return sorted(usable, key=lambda provider: troubles[provider] is not None)

    def trip(self, provider: Provider, error: ServiceError) -> None:
        """Skip a provider for a while, unless only the request was at fault."""
        if error.without(provider.key).trouble in _NOT_OUTAGES:
            return
        if not self.trouble(provider):
            _LOGGER.warning("%s is failing (%s)", provider.name, error)
        skip_s = min(SKIP_S, error.retry_after_s or SKIP_S)
        until = asyncio.get_running_loop().time() + skip_s
        self._skips[provider] = _Skip(until, error.trouble)
        self._report(provider, error.trouble)

    def recover(self, provider: Provider) -> None:
        """Note that a provider has delivered."""
        if self._skips.pop(provider, None):
            _LOGGER.info("%s works again", provider.name)
            self._report(provider, None)

    def probe[P: Provider](
        self, provider: P, ask: Callable[[P], AsyncGenerator[object]]
    ) -> None:
        """Put a request to a skipped provider in the background, only to see if it answers."""

        async def probe() -> None:
            with suppress(ServiceError, TimeoutError):
                async with (
                    asyncio.timeout(provider.deadline_s),
                    aclosing(ask(provider)) as items,
                ):
                    async for item in items:
                        if not isinstance(item, Began):
                            self.recover(provider)
                            break

        if provider not in self._probes:
            task = self._probes[provider] = asyncio.create_task(probe())
            task.add_done_callback(lambda _: self._probes.pop(provider))

    async def close(self) -> None:
        """Stop the probes."""
        await drop(*self._probes.values())

    @contextmanager
    def attempt(self, provider: Provider, stage: Stage, trace: Trace) -> Iterator[Step]:
        """Journal one use of a provider, and trip if it fails or runs out of time."""
        with trace.step(stage, provider.name) as step:
            step.model = provider.model
            try:
                try:
                    yield step
                except TimeoutError as err:
                    raise ServiceError(Trouble.STALLED) from err
            except ServiceError as err:
                self.trip(provider, err)
                raise
