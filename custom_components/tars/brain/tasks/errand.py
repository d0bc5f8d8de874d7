"""A model that works through a request in several steps, with the asker's own tools."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from ...home.commands import Result
from ...journal.trace import Trace
from ...providers.base import ToolCall, ToolResult
from ..kit import Kit, Returned, Use, Wanted, well_formed
from ..replying import reply
from ..request import Request
from ..thinking import Do, Thinking
from . import watching
from .task import Finding, Step

MOST_STEPS = 20
LIMIT_S = 300
_RESULTS_KEPT = 4
_OLD_RESULT_CHARS = 200
_FINE = tuple(f": {result}" for result in Result if result.is_as_asked)


@dataclass(frozen=True)
class Errand:
    """The report is what code said of each change, and as much of the model's answer as claims none."""

    thinking: Thinking
    kit: Kit
    request: Request
    do: Do

    async def run(self, trace: Trace) -> AsyncGenerator[Step | Finding]:
        """Yield each step, and what came of it."""
        thinking, line = self.thinking, self.thinking.language.line
        prompt = thinking.prompter.for_task(self.request, self.kit.tools)
        results: list[ToolResult] = []
        has_news = False
        while len(results) < MOST_STEPS:
            now = replace(
                prompt,
                messages=(*prompt.messages, *_shortened(results)),
                tools=self.kit.tools,
            )
            replied = [
                i async for i in reply(thinking.services.writers, now, [], trace)
            ]
            if not (calls := [one for one in replied if isinstance(one, ToolCall)]):
                claims = thinking.claims(self.request, self.kit)
                claims.held += (one for one in replied if isinstance(one, str))
                said = self.kit.last_words(claims, is_a_task=True)
                for sentence in said or ([] if has_news else [line("nothing_changed")]):
                    yield Finding(sentence.strip())
                return
            for call in calls[: MOST_STEPS - len(results)]:
                answer: list[str] = []
                wanted = self.kit.read(call, now, len(calls))
                if isinstance(wanted, str):
                    yield Step(line("step_look_up"))
                    answer.append(wanted)
                else:
                    self.kit.note(call, wanted)
                    async with aclosing(self._step(wanted, answer, trace)) as news:
                        async for one in news:
                            has_news |= isinstance(one, Finding)
                            yield one
                results.append(ToolResult(well_formed(call), " ".join(answer)))
        yield Finding(line("task_too_many_steps", most=MOST_STEPS), is_setback=True)

    async def _step(
        self, wanted: Wanted, answer: list[str], trace: Trace
    ) -> AsyncGenerator[Step | Finding]:
        yield Step(self._describe(wanted))
        before, wordings = len(trace.done), self.thinking.language.wordings
        async with aclosing(self.do(wanted, trace)) as items:
            async for item in items:
                if isinstance(item, Returned):
                    answer.append(self.kit.take(item))
                elif isinstance(item, str):
                    answer.append(item)
                    if item in (*wordings("tap_phone"), *wordings("on_it")):
                        yield Step(item)
                    else:
                        is_fine = all(o.endswith(_FINE) for o in trace.done[before:])
                        is_refusal = (
                            isinstance(wanted, list) and not trace.done[before:]
                        )
                        yield Finding(item, is_setback=is_refusal or not is_fine)

    def _describe(self, wanted: Wanted) -> str:
        language, catalog = self.thinking.language, self.thinking.prompter.catalog
        if isinstance(wanted, Use):
            return language.line("step_plugin", name=wanted.plugin.title)
        if isinstance(wanted, watching.Wanted):
            return language.line("step_tv_wake")
        if not isinstance(wanted, list):
            return language.line("step_schedule")
        states = (catalog.state(command.entity_id) for command in wanted)
        may_see = self.request.asker.may_see
        names = [one.name for one in states if one and may_see(one.entity_id)]
        return language.line(
            "step_control", name=language.listed(names or ["a device"])
        )


def _shortened(results: list[ToolResult]) -> list[ToolResult]:
    old = [
        replace(r, text=r.text[:_OLD_RESULT_CHARS]) for r in results[:-_RESULTS_KEPT]
    ]
    return [*old, *results[-_RESULTS_KEPT:]]
