"""Having the house carry out a request's commands, and saying how that went."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Sequence
from contextlib import aclosing
from functools import partial

from homeassistant.core import HomeAssistant

from ..concurrency import drop
from ..home.commands import Command, Outcome, Result
from ..home.house import House
from ..home.rights import Order
from ..journal.trace import Trace
from ..people.asker import Asker
from ..people.people import People
from .language import Language
from .recall import Recalls
from .request import Answer, Cue, Gate, Request
from .wording import Wording

type Vetting = AsyncGenerator[str | Cue | Asker]


class Changing:
    """Commands run on even if their turn is cut short."""

    def __init__(
        self,
        hass: HomeAssistant,
        house: House,
        people: People,
        language: Language,
        wording: Wording,
        recalls: Recalls,
    ) -> None:
        self._hass = hass
        self._house = house
        self._people = people
        self._language = language
        self._wording = wording
        self._recalls = recalls
        self._running: set[asyncio.Task[list[Outcome]]] = set()

    async def close(self) -> None:
        """Stop waiting for devices and phones."""
        await drop(*self._running)

    async def change(
        self,
        commands: Sequence[Command],
        request: Request,
        gate: Gate,
        trace: Trace,
        *,
        name_them: bool,
    ) -> Answer:
        """Wait for the commit, act, and yield the outcome."""
        await gate.wait()
        yield Cue.WORKING
        on_phone = asyncio.Event()
        order = Order(request.context, partial(self.asker, request), on_phone.set)
        acting = self._hass.async_create_background_task(
            self._perform(commands, order, request, trace), "tars command"
        )
        self._running.add(acting)
        acting.add_done_callback(self._running.discard)
        acting.add_done_callback(lambda _: on_phone.set())
        try:
            await on_phone.wait()
            if not acting.done():
                yield self._waiting_for_a_tap(request)
            outcomes = await asyncio.shield(acting)
        except asyncio.CancelledError, GeneratorExit:
            acting.add_done_callback(partial(self._tell_late, request))
            raise
        for sentence in self._wording.outcomes(outcomes, name_them=name_them):
            yield sentence

    async def vet(
        self, commands: Sequence[Command], request: Request, *, is_for_now: bool = False
    ) -> Vetting:
        """Yield why commands that run elsewhere may not be given or else, last, who gives them."""

        async def judge(order: Order) -> list[str]:
            refusals = await self._house.refusals(commands, order)
            if is_for_now and not refusals:
                refusals = list(filter(None, map(self._house.obstacle, commands)))
            return self._wording.outcomes(refusals, name_them=True)

        async with aclosing(self._vetted(judge, request)) as items:
            async for item in items:
                yield item

    def vet_call(self, source: str, name: str, what: str, request: Request) -> Vetting:
        """The same for a call to a high-risk plugin."""

        async def judge(order: Order) -> list[str]:
            why = await self._house.rights.refusal_of_call(source, what, order)
            return [self._language.line(why, name=name)] if why else []

        return self._vetted(judge, request)

    async def _vetted(
        self,
        judge: Callable[[Order], Coroutine[None, None, list[str]]],
        request: Request,
    ) -> Vetting:
        yield Cue.WORKING
        on_phone = asyncio.Event()
        order = Order(request.context, partial(self.asker, request), on_phone.set)
        vetting = asyncio.create_task(judge(order))
        vetting.add_done_callback(lambda _: on_phone.set())
        try:
            await on_phone.wait()
            if not vetting.done():
                yield self._waiting_for_a_tap(request)
            refusals = await vetting
        finally:
            vetting.cancel()
            await asyncio.wait([vetting])
        for sentence in refusals:
            yield sentence
        if not refusals:
            yield await self.asker(request)

    def _waiting_for_a_tap(self, request: Request) -> str | Cue:
        return Cue.CONFIRMING if request.is_chat else self._language.line("tap_phone")

    async def _perform(
        self, commands: Sequence[Command], order: Order, request: Request, trace: Trace
    ) -> list[Outcome]:
        subjects = tuple(dict.fromkeys(command.entity_id for command in commands))
        self._recalls.note(request.conversation, subjects=subjects, outcomes=())
        outcomes = await self._house.perform(commands, order, trace)
        # A later request may have moved the conversation on meanwhile.
        if self._recalls.of(request.conversation).subjects is subjects:
            # "Turn them back on" is about those that were turned off.
            changed = (o.command for o in outcomes if o.result is not Result.ALREADY)
            subjects = (
                tuple(dict.fromkeys(one.through or one.entity_id for one in changed))
                or subjects
            )
            self._recalls.note(
                request.conversation, subjects=subjects, outcomes=outcomes
            )
        return outcomes

    async def asker(self, request: Request) -> Asker:
        """Return who asks, judged by the whole of the request."""
        if not request.utterance:
            return request.asker
        if whole := await request.utterance.whole_voiceprint():
            return self._people.by_voice(whole, is_whole=True)
        return self._people.by_voice(request.utterance.voiceprint)

    def _tell_late(self, request: Request, acting: asyncio.Task[list[Outcome]]) -> None:
        """The turn was cut short, but a lock that then jams must still be heard of."""
        outcomes = [] if acting.cancelled() else acting.result()
        if failed := [one for one in outcomes if not one.result.is_as_asked]:
            request.tell_late(" ".join(self._wording.outcomes(failed, name_them=True)))
