"""Answering with a model."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace

from ..home.commands import Command
from ..home.naming import words
from ..journal.trace import Trace
from ..plugins.plugin import Plugin
from ..providers.base import Prompt, Tool, ToolCall, ToolResult
from ..providers.sentences import written
from ..providers.services import Services
from . import tools
from .claims import Claims
from .kit import Kit, Returned, Use, Wanted, well_formed
from .language import Language
from .orders import forbids, is_for_later, pieces
from .prompt import Prompter
from .replying import reply
from .request import Answer, Cue, Foreseen, Request
from .wording import Wording

_ROUNDS = 3
_ANNOUNCED = "How that went has been announced for you."
_POSTPONED = "Not run. Call it again together with any other changes."

type Doing = AsyncGenerator[str | Cue | Foreseen | Returned]
type Do = Callable[[Wanted, Trace], Doing]
"""Does what a model wants, as far as the gate and the asker's rights allow."""


@dataclass(frozen=True)
class Thinking:
    """The model loop. Whatever has an effect goes back to the brain, which has the gate."""

    services: Services
    prompter: Prompter
    language: Language
    wording: Wording

    def kit(
        self, request: Request, plugins: Sequence[Plugin], *, has_tv: bool = False
    ) -> Kit:
        """A tool that is seldom wanted goes last, and only then: a free tier counts its tokens."""
        text, lists = request.text, self.language.words
        said, is_order = words(text), not forbids(text, lists)
        is_of_agenda = not (lists.agenda | lists.sending).isdisjoint(said)
        is_of_agenda |= is_for_later(text, lists) or request.last_said.endswith("?")
        has_steps = len(pieces(text)) > 1 or not lists.conditions.isdisjoint(said)
        wanted: list[tuple[Tool, object]] = [
            (tools.RESEARCH, self.services.researchers),
            (tools.SCHEDULE, is_of_agenda),
            (tools.NOTE, not lists.noting.isdisjoint(said)),
            (tools.TASK, has_steps or "background" in said),
            (tools.TV, has_tv and is_order and not lists.watching.isdisjoint(said)),
        ]
        own = [tools.CONTROL, tools.LOOK_UP, tools.STAY_SILENT]
        own += (tool for tool, is_wanted in wanted if is_wanted)
        return Kit(self.prompter, lists, request, own, plugins)

    def claims(self, request: Request, kit: Kit) -> Claims:
        """Return the guard on what a model says for a request."""
        catalog = self.prompter.catalog
        return Claims(
            request, catalog, self.language, self.wording, kit.verbs, kit.claims
        )

    async def think(self, request: Request, kit: Kit, do: Do, trace: Trace) -> Answer:
        """Yield a model's sentences, and the outcome of what it wants done."""
        prompt, claims = (
            self.prompter.prompt(request, kit.tools),
            self.claims(request, kit),
        )
        models = self.services.writers if request.is_chat else self.services.models
        said: list[str] = []
        if models.is_slow and not request.overheard:
            yield Cue.WORKING
        for _ in range(_ROUNDS):
            calls: list[ToolCall] = []
            claims.held.clear()
            replying = reply(models, prompt, said, trace, whole=claims.is_command)
            async with aclosing(replying):
                async for item in replying:
                    if isinstance(item, ToolCall):
                        calls.append(item)
                    elif not claims.holds(item):
                        said.append(item)
                        yield item
            if not calls:
                for sentence in kit.last_words(claims):
                    yield sentence
                return
            results: list[ToolResult] = []
            following = self._follow(calls, request, kit, prompt, do, said, trace)
            async with aclosing(following):
                async for one in following:
                    if isinstance(one, ToolResult):
                        results.append(one)
                    else:
                        yield one
            if not results:
                return
            messages = (*prompt.messages, *results)
            prompt = replace(prompt, messages=messages, tools=kit.tools)
        yield self.language.line("gave_up")

    async def write_out(self, request: Request, trace: Trace) -> str:
        """Return the long form of what a request wants sent. The model gets no tools."""
        prompt = self.prompter.for_letter(request)
        replying = reply(self.services.writers, prompt, [], trace)
        return written([item async for item in replying if isinstance(item, str)])

    async def _follow(
        self,
        calls: list[ToolCall],
        request: Request,
        kit: Kit,
        prompt: Prompt,
        do: Do,
        said: list[str],
        trace: Trace,
    ) -> AsyncGenerator[str | Cue | Foreseen | ToolResult]:
        """Yield what there is to say and, if the model has to go on, each call's answer."""
        if request.overheard and any(c.name == tools.STAY_SILENT.name for c in calls):
            yield Cue.NOT_FOR_TARS
            return
        if question := self._for_research(calls, request, kit):
            kit.audit(calls[0])
            yield Cue.WORKING
            researchers = self.services.researchers
            async with aclosing(reply(researchers, question, said, trace)) as replying:
                async for item in replying:
                    if isinstance(item, str):
                        yield item
            return
        read = {call: kit.read(call, prompt, len(calls)) for call in calls}
        answers = {call: one for call, one in read.items() if isinstance(one, str)}
        goes_on = bool(answers)
        for call, wanted in _in_order(read):
            kit.note(call, wanted)
            async with aclosing(do(wanted, trace)) as doing:
                async for one in doing:
                    if isinstance(one, Returned):
                        answers[call], goes_on = kit.take(one), True
                    else:
                        answers.setdefault(call, _ANNOUNCED)
                        yield one
        rest = _ANNOUNCED if kit.has_commanded else _POSTPONED
        for call in calls if goes_on else ():
            yield ToolResult(well_formed(call), answers.get(call, rest))

    def _for_research(
        self, calls: list[ToolCall], request: Request, kit: Kit
    ) -> Prompt | None:
        if [call.name for call in calls] != [
            tools.RESEARCH.name
        ] or not kit.may_research:
            return None
        given = tools.arguments(well_formed(calls[0]))
        return self.prompter.for_research(request, str(given.get("question", "")))


def _in_order(read: dict[ToolCall, Wanted | str]) -> list[tuple[ToolCall, Wanted]]:
    """Changes run together in the last round, or not at all, so none runs twice."""
    wanted = {call: one for call, one in read.items() if not isinstance(one, str)}
    reads = {
        c: o for c, o in wanted.items() if isinstance(o, Use) and o.plugin.reads_only
    }
    if reads or len(wanted) < len(read):
        return list(reads.items())
    if handed_over := [(c, o) for c, o in wanted.items() if c.name == tools.TASK.name]:
        return handed_over[:1]
    controls = {call: one for call, one in wanted.items() if isinstance(one, list)}
    commands: list[Command] = [one for own in controls.values() for one in own]
    others = [(call, one) for call, one in wanted.items() if call not in controls]
    return [(next(iter(controls)), commands), *others] if controls else others
