"""The one way in: every channel's request is answered here."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import replace
from functools import partial
import logging
import unicodedata

from homeassistant.core import HomeAssistant

from ..home.catalog import Catalog
from ..home.house import Command, House, Outcome, Result
from ..journal.trace import Stage, Trace
from ..providers.errors import ServiceError
from ..providers.services import Services
from . import matching
from .judgement import Addressee, addressee
from .language import Language
from .prompt import Prompter
from .quick import QuickAnswers
from .request import MAX_REQUEST_CHARS, Answer, Cue, Gate, Request
from .thinking import Thinking
from .wording import Wording

_LOGGER = logging.getLogger(__name__)

AUTOMATION_DEADLINE_S = 60
_AS_ASKED = (Result.DONE, Result.ALREADY, Result.SENT)
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


class Brain:
    """Tries the user's automations, then a quick answer, then a model."""

    def __init__(
        self,
        hass: HomeAssistant,
        services: Services,
        catalog: Catalog,
        language: Language,
        personality: str,
    ) -> None:
        self._hass = hass
        self._services = services
        self._catalog = catalog
        self._language = language
        self._house = House(hass, catalog)
        self._wording = Wording(hass, language)
        self._quick = QuickAnswers(hass, catalog, language, self._wording)
        self._thinking = Thinking(
            services, Prompter(hass, catalog, personality), language, self._wording
        )

    async def warm(self) -> None:
        """Build the indexes that the first request would otherwise wait for."""
        self._catalog.index()
        await self._quick.find(Request("is this warm"))

    async def answer(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        """Yield the reply. A failure is journalled and put into words, never raised."""
        has_spoken = False
        try:
            async with aclosing(self._answer(request, gate, trace)) as items:
                async for item in items:
                    has_spoken |= isinstance(item, str)
                    yield item
        except ServiceError as err:
            if self._addressee(request) is Addressee.UNCLEAR and not has_spoken:
                yield Cue.NOT_FOR_TARS
                return
            await gate.wait()
            trace.fail(f"{Stage.MODEL}: {err}")
            yield self._language.line("model_cut_off" if has_spoken else "model_failed")
        except Exception as err:
            _LOGGER.exception("Could not answer a request")
            trace.fail(f"brain: {err!r}")
            yield self._language.line("broke")

    async def _answer(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        if len(request.text) > MAX_REQUEST_CHARS or not request.text.strip():
            yield self._language.line("too_long" if request.text.strip() else "empty")
            return
        text = unicodedata.normalize("NFC", request.text).translate(_PLAIN_QUOTES)
        request = replace(request, text=" ".join(text.split()))
        if self._addressee(request) is Addressee.SOMEONE_ELSE:
            yield Cue.NOT_FOR_TARS
            return
        with trace.step(Stage.QUICK):
            is_triggered = await matching.triggers_automation(self._hass, request)
            quick = None if is_triggered else await self._quick.find(request)
        if is_triggered:
            items = self._run_automation(request, gate, trace)
        elif quick and quick.commands:
            items = self._change(quick.commands, request, gate, trace, name_them=False)
        elif quick:
            for item in quick.say:
                yield item
            return
        else:
            items = self._think(request, gate, trace)
        async with aclosing(items):
            async for item in items:
                yield item

    async def _run_automation(
        self, request: Request, gate: Gate, trace: Trace
    ) -> Answer:
        await gate.wait()
        yield Cue.AUTOMATION
        # It is the user's own rule, so it runs on even if this turn is cut short.
        running = self._hass.async_create_background_task(
            matching.run_automation(self._hass, request), "tars sentence trigger"
        )
        with trace.step(Stage.AUTOMATION):
            done, _ = await asyncio.wait([running], timeout=AUTOMATION_DEADLINE_S)
        if not done:
            yield Cue.GOODBYE
        elif response := running.result():
            yield response

    async def _change(
        self,
        commands: Sequence[Command],
        request: Request,
        gate: Gate,
        trace: Trace,
        *,
        name_them: bool,
    ) -> Answer:
        await gate.wait()
        yield Cue.WORKING
        acting = self._hass.async_create_background_task(
            self._house.perform(commands, request.context, trace), "tars command"
        )
        try:
            outcomes = await asyncio.shield(acting)
        except asyncio.CancelledError:
            acting.add_done_callback(partial(self._tell_late, request))
            raise
        for sentence in self._wording.outcomes(outcomes, name_them=name_them):
            yield sentence

    def _tell_late(self, request: Request, acting: asyncio.Task[list[Outcome]]) -> None:
        """The turn was cut short, but a lock that then jams must still be heard of."""
        outcomes = [] if acting.cancelled() else acting.result()
        if failed := [one for one in outcomes if one.result not in _AS_ASKED]:
            request.tell_late(" ".join(self._wording.outcomes(failed, name_them=True)))

    def _addressee(self, request: Request) -> Addressee:
        if not request.overheard:
            return Addressee.TARS
        people = (state.name for state in self._hass.states.async_all("person"))
        return addressee(request, people, self._language.words)

    async def _think(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        if not self._services.models:
            is_asked = self._addressee(request) is Addressee.TARS
            yield self._language.line("no_model") if is_asked else Cue.NOT_FOR_TARS
            return
        async with aclosing(self._thinking.think(request, trace)) as thoughts:
            async for thought in thoughts:
                if not isinstance(thought, list):
                    yield thought
                    continue
                async for item in self._change(
                    thought, request, gate, trace, name_them=True
                ):
                    yield item
