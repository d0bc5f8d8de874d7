"""Asking providers in turn, or several at once, until one delivers."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing

from ..concurrency import drop
from ..journal.trace import Stage, Trace
from .base import Began, Provider
from .breaker import Breaker
from .errors import ServiceError, Trouble

type Ask[P, T] = Callable[[P], AsyncGenerator[T | Began]]

# With nobody left to ask, a provider gets as long as still lets a turn end within 5 s.
_PATIENCE_S = {Stage.HEARING: 3.0, Stage.MODEL: 4.4, Stage.VOICE: 3.5}
# When the transcriber has already kept the person waiting, the models share what is left.
_MODELS_AFTER_A_STALL_S = 2.0
_UNHURRIED_S = {Stage.HEARING: 60.0, Stage.MODEL: 30.0}


class Chain[P: Provider]:
    """The providers of one stage, best first."""

    def __init__(
        self,
        stage: Stage,
        providers: Sequence[P],
        breaker: Breaker,
        *,
        is_patient: bool = False,
    ) -> None:
        self.is_patient = is_patient
        self.stage = stage
        self.providers = providers
        self.breaker = breaker

    def __bool__(self) -> bool:
        return bool(self.providers)

    @property
    def first(self) -> P | None:
        """The provider that would be asked now."""
        return next(iter(self.breaker.order(self.providers)), None)

    @property
    def is_slow(self) -> bool:
        """Whether the provider that would be asked may take longer than a person waits."""
        return bool(self.first and self.first.deadline_s > _PATIENCE_S[self.stage])

    def only(self, wanted: Callable[[P], bool]) -> Chain[P]:
        """Return the chain of the providers that qualify."""
        providers = list(filter(wanted, self.providers))
        return Chain(self.stage, providers, self.breaker, is_patient=self.is_patient)

    def patient(self) -> Chain[P]:
        """Return the chain for when nobody is listening: one at a time, and each for long."""
        return Chain(self.stage, self.providers, self.breaker, is_patient=True)

    def deadline_s(self, provider: P) -> float:
        """Return how long a provider may take for each output."""
        return _UNHURRIED_S[self.stage] if self.is_patient else provider.deadline_s

    async def stream[T](self, ask: Ask[P, T], trace: Trace) -> AsyncGenerator[T]:
        """Yield the output of the first provider to have any.

        Once some has been yielded nobody else is asked, so nothing is said twice.
        """
        for provider in self.providers:
            await provider.load()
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
        self._now = asyncio.get_running_loop().time
        self._is_late = (
            chain.stage is Stage.MODEL
            and not chain.is_patient
            and any(
                step.stage is Stage.HEARING and step.failure == Trouble.STALLED
                for step in trace.steps
            )
        )
        patience_s = (
            _MODELS_AFTER_A_STALL_S if self._is_late else _PATIENCE_S[chain.stage]
        )
        self._give_up_at = self._now() + patience_s
        self._waiting = chain.breaker.order(chain.providers)
        self._tasks: dict[P, asyncio.Task[None]] = {}
        self._alive_at: dict[P, float] = {}
        self._outputs: asyncio.Queue[tuple[P, T | _Finished]] = asyncio.Queue()

    async def first_output(self) -> tuple[P, T | _Finished]:
        error = ServiceError(Trouble.STALLED if self._chain else Trouble.ABSENT)
        running: list[P] = []
        while running or self._waiting:
            hedge_at = self._hedge_at(running) if running else 0
            if hedge_at is not None and hedge_at <= self._now():
                running.append(self._start_next())
                continue
            try:
                async with asyncio.timeout_at(hedge_at):
                    provider, item = await self._outputs.get()
            except TimeoutError:
                continue
            if not isinstance(item, _Finished):
                self._drop_losers(running, provider)
                return provider, item
            running.remove(provider)
            try:
                self._tasks[provider].result()
            except ServiceError as err:
                error = err
        # Nobody waits for those that had stalled, but they get the chance to be back next time.
        for provider in self._chain.providers:
            if provider not in self._tasks:
                self._chain.breaker.probe(provider, self._ask)
        raise error

    async def next_from(self, winner: P) -> T | _Finished:
        provider, item = await self._outputs.get()
        while provider is not winner:
            provider, item = await self._outputs.get()
        if isinstance(item, _Finished):
            self._tasks[winner].result()
        return item

    async def stop(self) -> None:
        await drop(*self._tasks.values())

    def _hedge_at(self, running: list[P]) -> float | None:
        """When to ask the next provider too, if those running stay as quiet as they are."""
        helper = (
            self._waiting[0] if self._waiting and not self._chain.is_patient else None
        )
        if not (helper and helper.hedge_after_s) or self._chain.breaker.trouble(helper):
            return None
        return max(self._alive_at[one] for one in running) + helper.hedge_after_s

    def _drop_losers(self, running: list[P], winner: P) -> None:
        # Asked first and still quiet: the next turn should not wait for it again.
        for loser in running[: running.index(winner)]:
            if self._now() - self._alive_at[loser] >= (winner.hedge_after_s or 0):
                slow = ServiceError(
                    Trouble.OUTAGE, f"quiet while {winner.name} answered"
                )
                self._chain.breaker.trip(loser, slow)
        for provider in running:
            if provider is not winner:
                self._tasks[provider].cancel()

    def _start_next(self) -> P:
        provider = self._waiting.pop(0)
        self._alive_at[provider] = self._now()
        due_at = self._now() + self._chain.deadline_s(provider)
        if not self._waiting:
            due_at = max(due_at, self._give_up_at)
        if self._is_late and provider.deadline_s <= _PATIENCE_S[self._chain.stage]:
            due_at = min(due_at, self._give_up_at)
        task = asyncio.create_task(self._attempt(provider, due_at))
        task.add_done_callback(
            lambda _: self._outputs.put_nowait((provider, _Finished()))
        )
        self._tasks[provider] = task
        return provider

    async def _attempt(self, provider: P, due_at: float) -> None:
        breaker = self._chain.breaker
        with breaker.attempt(provider, self._chain.stage, self._trace) as step:
            async with (
                asyncio.timeout_at(due_at) as deadline,
                aclosing(self._ask(provider)) as items,
            ):
                async for item in items:
                    self._alive_at[provider] = self._now()
                    if isinstance(item, Began):
                        continue
                    if step.first_ms is None:
                        step.first_ms = self._trace.now_ms()
                    deadline.reschedule(self._now() + self._chain.deadline_s(provider))
                    self._outputs.put_nowait((provider, item))
            if step.first_ms is None:
                raise ServiceError(Trouble.REJECTED, "the answer was empty")
        breaker.recover(provider)
