"""Calling a plugin for a request: the gate, the rights, and the words for how it went."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
import json

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..concurrency import streamed
from ..home.commands import Command, Result, Verb
from ..home.effects import Effect, walk
from ..home.naming import stems, words
from ..journal.trace import Stage, Trace
from ..people.asker import Asker
from ..plugins.plugin import (
    Plugin,
    PluginError,
    Reply,
    SlowError,
    UnfitError,
    without_addresses,
)
from ..plugins.plugins import Plugins
from ..signals import audit
from . import orders
from .changing import Changing
from .judgement import after_courtesy
from .kit import Returned, Use
from .language import Language
from .request import Cue, Foreseen, Gate, Request
from .tasks import following
from .tasks.foreman import Foreman
from .tasks.task import Work
from .thinking import Doing

_MOST_CONFIRMED_CHARS = 1000


@dataclass(frozen=True)
class Using:
    """Only a plugin that reads, at low risk, runs before its turn is committed."""

    hass: HomeAssistant
    plugins: Plugins
    changing: Changing
    foreman: Foreman
    language: Language

    def plainly(self, plugins: Sequence[Plugin], text: str) -> Use | None:
        """Return the call for "open my calendar": a plugin's own verb, and one of its choices."""
        verb, *rest = after_courtesy(words(text), self.language.words) or [""]
        named = stems(" ".join(rest)) - {"please", "up"}
        uses = [
            Use(plugin, {name: value})
            for plugin in plugins
            if words(plugin.title)[:1] == [verb] and not plugin.reads_only
            for name, value in plugin.choices
            if stems(value) == named and plugin.parameters.get("required") == [name]
        ]
        return uses[0] if len(uses) == 1 else None

    async def use(self, use: Use, request: Request, gate: Gate, trace: Trace) -> Doing:
        """Yield what to say of a call, or what it returned for a model to make sense of."""
        plugin, lists = use.plugin, self.language.words
        # What is high risk is shown to the person first, so a question may lead to it.
        if not (plugin.reads_only or plugin.is_high_risk) and orders.forbids(
            request.text, lists
        ):
            yield self.language.line("plugin_not_ordered", name=plugin.title)
            return
        if not plugin.reads_only or plugin.is_high_risk or plugin.script:
            await gate.wait()
            async with aclosing(self._vet(use, request)) as vetting:
                is_allowed = False
                async for item in vetting:
                    if is_allowed := isinstance(item, Asker):
                        break
                    assert not isinstance(item, Asker)
                    yield item
            if not is_allowed:
                trace.done.append(f"{plugin.name}: {Result.FORBIDDEN}")
                return
        yield Cue.WORKING
        calling = self._call(use, request, trace)
        if plugin.reads_only:
            items = await calling
        else:
            # It runs on even if its turn is cut short, and is then reported late.
            task = self.hass.async_create_background_task(calling, "tars plugin")
            try:
                items = await asyncio.shield(task)
            except asyncio.CancelledError:
                task.add_done_callback(partial(_tell_late, request))
                raise
        for one in items:
            yield one

    def _vet(self, use: Use, request: Request) -> AsyncGenerator[str | Cue | Asker]:
        plugin, lists = use.plugin, self.language.words
        if plugin.script:
            heard = orders.verb_for(request.text, plugin.title, lists)
            command = Command(Verb.TURN_ON, plugin.script, heard=heard)
            return self.changing.vet([command], request, is_for_now=True)
        shown = (
            f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in use.given.items()
        )
        what = ", ".join([plugin.title[:1].upper() + plugin.title[1:], *shown])
        if plugin.is_high_risk and len(what) > _MOST_CONFIRMED_CHARS:
            return streamed(self.language.line("too_long"))
        if not plugin.is_high_risk:
            return streamed(request.asker)
        return self.changing.vet_call(plugin.source, plugin.title, what, request)

    async def _call(
        self, use: Use, request: Request, trace: Trace
    ) -> list[str | Cue | Foreseen | Returned]:
        plugin, line = use.plugin, self.language.line
        name, place = plugin.title, len(trace.done)
        trace.done.append(f"{plugin.name}: {Result.UNCONFIRMED}")
        audit(self.hass, "plugin", request=request.context.id, tool=plugin.name)
        try:
            with trace.step(Stage.PLUGIN, name):
                reply = await self.plugins.call(plugin, use.given)
        except UnfitError as err:
            trace.done[place] = f"{plugin.name}: {Result.BAD_VALUE}"
            return [
                Returned(f"Not run: {without_addresses(str(err))}", is_complaint=True)
            ]
        except PluginError as err:
            trace.fail(f"{Stage.PLUGIN}: {err}")
            key = "plugin_slow" if isinstance(err, SlowError) else "plugin_broke"
            unsure = [] if plugin.reads_only else [line("plugin_unsure")]
            return [line(key, name=name), *unsure]
        result = Result.FAILED if reply.is_error else Result.DONE
        trace.done[place] = f"{plugin.name}: {result}"
        if plugin.job_tools and not reply.is_error and (job := reply.fields.get("job")):
            going = following.Following(self.plugins, plugin, str(job), self.language)
            work = Work(going.run, following.LIMIT_S, is_under_way=True)
            return [said async for said in self.foreman.start(work, request)]
        return [*self._worded(plugin, reply), *self._out_of_reach(plugin, request)]

    def _out_of_reach(self, plugin: Plugin, request: Request) -> list[str]:
        """Home Assistant passes over a device that is away without a word."""
        first = Effect(plugin.script or "", "turn_on")
        found = (
            walk(self.hass, first, lambda _: False, automations=False)
            if plugin.script
            else ()
        )
        names = {
            state.name
            for effect in found
            if (state := self.hass.states.get(effect.entity_id))
            if state.state == STATE_UNAVAILABLE
            and request.asker.may_see(state.entity_id)
        }
        listed = self.language.listed
        return (
            [self.language.line("unreachable", name=listed(sorted(names)))]
            if names
            else []
        )

    def _worded(self, plugin: Plugin, reply: Reply) -> Sequence[str | Returned]:
        line, name = self.language.line, plugin.title
        if reply.is_error:
            why = [without_addresses(reply.text)] if reply.is_a_sentence else []
            return [line("failed", name=name), *filter(None, why)]
        if reply.is_unfinished:
            return [line("plugin_unfinished", name=name)]
        if plugin.reads_only:
            return [Returned(reply.text)]
        if reply.is_a_sentence:
            return [reply.text.strip() or line("plugin_ran", name=name)]
        return [line("plugin_ran", name=name), Returned(reply.text)]


def _tell_late(
    request: Request, calling: asyncio.Task[list[str | Cue | Foreseen | Returned]]
) -> None:
    if not calling.cancelled() and not calling.exception():
        request.tell_late(" ".join(i for i in calling.result() if isinstance(i, str)))
