"""Asking providers in turn, or two at once, until one delivers."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing

from ..journal.trace import Stage, Trace
from .base import Began, Provider
from .breaker import Breaker
from .errors import ServiceError, Trouble

type Ask[P, T] = Callable[[P], AsyncGenerator[T | Began]]


class Chain[P: Provider]:
    """The providers of one stage, best first."""

    def __init__(self, stage: Stage, providers: Sequence[P], breaker: Breaker) -> None:
        self.stage = stage
        self.providers = providers
        self.breaker = breaker

    def __bool__(self) -> bool:
        return bool(self.providers)

    @property
    def first(self) -> P | None:
        """The provider that would be asked now."""
        return next(iter(self.breaker.order(self.providers)), None)

    def only(self, wanted: Callable[[P], bool]) -> Chain[P]:
        """Return the chain of the providers that qualify."""
        return Chain(self.stage, list(filter(wanted, self.providers)), self.breaker)

    async def stream[T](self, ask: Ask[P, T], trace: Trace) -> AsyncGenerator[T]:
        """Yield the output of the first provider to have any.

        Once some has been yielded nobody else is asked, so nothing is said twice.
        """
        race = _Race(self, ask, trace)
        try:
            winner, item = await race.first_output()
            while not isinstance(item, _Finished):
                yield item
                item = await race.next_from(winner)
        finally:
            await race.stop()


class _Finished:
    """Follows a provider's last output."""


class _Race[P: Provider, T]:
    """The attempts at one request."""

    def __init__(self, chain: Chain[P], ask: Ask[P, T], trace: Trace) -> None:
        self._chain = chain
        self._ask = ask
        self._trace = trace
        self._waiting = chain.breaker.order(chain.providers)
        self._tasks: dict[P, asyncio.Task[None]] = {}
        self._begun: set[P] = set()
        self._outputs: asyncio.Queue[tuple[P, T | _Finished]] = asyncio.Queue()

    async def first_output(self) -> tuple[P, T | _Finished]:
        error = ServiceError(Trouble.STALLED if self._chain else Trouble.ABSENT)
        running: list[P] = []
        while running or self._waiting:
            if not running:
                running.append(self._start_next())
            try:
                async with asyncio.timeout(self._hedge_after_s(running)):
                    provider, item = await self._outputs.get()
            except TimeoutError:
                if running[0] not in self._begun:
                    running.append(self._start_next())
                continue
            if not isinstance(item, _Finished):
                self._drop_losers(running, provider)
                return provider, item
            running.remove(provider)
            try:
                self._tasks[provider].result()
            except ServiceError as err:
                error = err
        raise error

    async def next_from(self, winner: P) -> T | _Finished:
        provider, item = await self._outputs.get()
        while provider is not winner:
            provider, item = await self._outputs.get()
        if isinstance(item, _Finished):
            self._tasks[winner].result()
        return item

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _hedge_after_s(self, running: list[P]) -> float | None:
        if len(running) > 1 or running[0] in self._begun or not self._waiting:
            return None
        second = self._waiting[0]
        can_help = second.hedge_after_s and not self._chain.breaker.trouble(second)
        return running[0].hedge_after_s if can_help else None

    def _drop_losers(self, running: list[P], winner: P) -> None:
        # Asked first and still silent: the next turn should not wait for it again.
        for loser in running[: running.index(winner)]:
            if loser not in self._begun:
                slow = ServiceError(
                    Trouble.OUTAGE, f"silent while {winner.name} answered"
                )
                self._chain.breaker.trip(loser, slow)
        for provider in running:
            if provider is not winner:
                self._tasks[provider].cancel()

    def _start_next(self) -> P:
        provider = self._waiting.pop(0)
        task = self._tasks[provider] = asyncio.create_task(self._attempt(provider))
        task.add_done_callback(
            lambda _: self._outputs.put_nowait((provider, _Finished()))
        )
        return provider

    async def _attempt(self, provider: P) -> None:
        breaker = self._chain.breaker
        with breaker.attempt(provider, self._chain.stage, self._trace) as step:
            async with (
                asyncio.timeout(provider.deadline_s) as deadline,
                aclosing(self._ask(provider)) as items,
            ):
                async for item in items:
                    self._begun.add(provider)
                    if isinstance(item, Began):
                        continue
                    if step.first_ms is None:
                        step.first_ms = self._trace.now_ms()
                    now = asyncio.get_running_loop().time()
                    deadline.reschedule(now + provider.deadline_s)
                    self._outputs.put_nowait((provider, item))
            if step.first_ms is None:
                raise ServiceError(Trouble.REJECTED, "the answer was empty")
        breaker.recover(provider)
