"""Answering with a model."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from ..home.house import Command
from ..journal.trace import Trace
from ..providers.base import Began, Model, Prompt, Said, ToolCall, ToolResult
from ..providers.chain import Chain
from ..providers.errors import ServiceError, Trouble
from ..providers.services import Services
from . import tools
from .judgement import may_be_command
from .language import Language
from .prompt import Prompter
from .request import Cue, Request

_ROUNDS = 3
_GO_ON = "Go on from exactly there, without repeating anything."

type Thought = str | Cue | list[Command]


@dataclass(frozen=True)
class Thinking:
    """The model loop. It only reads; commands go back to the brain, which has the gate."""

    services: Services
    prompter: Prompter
    language: Language

    async def think(self, request: Request, trace: Trace) -> AsyncGenerator[Thought]:
        """Yield a model's sentences and, at most once and last, its commands."""
        offered = [tools.CONTROL, tools.LOOK_UP, tools.STAY_SILENT]
        if self.services.researchers:
            offered.append(tools.RESEARCH)
        prompt = self.prompter.prompt(request, tuple(offered))
        names_a_device = bool(self.prompter.catalog.search(request.text, None, 1))
        hold = may_be_command(request.text, names_a_device, self.language.words)
        said: list[str] = []
        for _ in range(_ROUNDS):
            calls: list[ToolCall] = []
            held: list[str] = []
            reply = _reply(self.services.models, prompt, said, trace, whole=hold)
            async with aclosing(reply):
                async for item in reply:
                    if isinstance(item, ToolCall):
                        calls.append(item)
                    elif hold:
                        held.append(item)
                    else:
                        said.append(item)
                        yield item
            if not calls:
                if hold:
                    yield self._without_claims(held)
                return
            ending, results = self._follow(calls, request)
            if isinstance(ending, Prompt):
                yield Cue.WORKING
                research = _reply(self.services.researchers, ending, said, trace)
                async with aclosing(research):
                    async for item in research:
                        if isinstance(item, str):
                            yield item
                return
            if ending:
                yield ending
                return
            prompt = replace(prompt, messages=(*prompt.messages, *results))
        yield self.language.line("gave_up")

    def _without_claims(self, held: list[str]) -> str:
        """A command that led to no call changed nothing, so only a question may be said."""
        if not held or not held[-1].endswith("?"):
            return self.language.line("nothing_changed")
        is_in_two_parts = len(held) == 2 and held[0][-1] not in ".!?"
        return " ".join(held) if is_in_two_parts else held[-1]

    def _follow(
        self, calls: list[ToolCall], request: Request
    ) -> tuple[Thought | Prompt | None, list[ToolResult]]:
        """Return what ends the loop, or else the answers for the next round."""
        commands: list[Command] = []
        answers: dict[ToolCall, str] = {}
        for call in calls:
            try:
                given = tools.arguments(call)
                if call.name == tools.STAY_SILENT.name and request.overheard:
                    return Cue.NOT_FOR_TARS, []
                if call.name == tools.CONTROL.name:
                    commands += tools.commands(call)
                elif call.name == tools.LOOK_UP.name:
                    answers[call] = self.prompter.look_up(str(given.get("query", "")))
                elif call.name == tools.RESEARCH.name and len(calls) == 1:
                    question = str(given.get("question", ""))
                    return self.prompter.for_research(request, question), []
                else:
                    answers[call] = "Not available here. Answer the person."
            except ValueError as err:
                answers[call] = f"Not run: {err}"
        if not answers:
            return commands, []
        # Commands run together in the last round, or not at all, so none runs twice.
        postponed = "Not run. Call it again together with any other changes."
        return None, [
            ToolResult(_well_formed(call), answers.get(call, postponed))
            for call in calls
        ]


def _well_formed(call: ToolCall) -> ToolCall:
    """Providers reject a history that holds arguments which are not JSON."""
    try:
        tools.arguments(call)
    except ValueError:
        return replace(call, arguments="{}")
    return replace(call, arguments=call.arguments or "{}")


async def _reply(
    models: Chain[Model],
    prompt: Prompt,
    said: list[str],
    trace: Trace,
    *,
    whole: bool = False,
) -> AsyncGenerator[str | ToolCall]:
    """Yield one reply, less what is `said` already. One that hits a cap goes on elsewhere."""
    earlier = set(said)
    written: list[str] = []

    async def ask(model: Model) -> AsyncGenerator[Began | str | ToolCall]:
        waiting: list[str | ToolCall] = []
        async with aclosing(model.reply(prompt)) as items:
            async for item in items:
                # Held back in here, a reply that fails half-way can still fail over.
                if whole and not isinstance(item, Began):
                    waiting.append(item)
                else:
                    yield item
        for item in waiting:
            yield item

    try:
        async with aclosing(models.stream(ask, trace)) as reply:
            async for item in reply:
                if item not in earlier:
                    written += [item] if isinstance(item, str) else []
                    yield item
    except ServiceError as err:
        longer = models.only(lambda model: model.writes_long)
        was_capped = len(longer.providers) < len(models.providers)
        if not (err.trouble is Trouble.TOO_LONG and written and was_capped and longer):
            raise
        so_far = Said("assistant", " ".join(written)), Said("user", _GO_ON)
        onward = replace(prompt, messages=(*prompt.messages, *so_far))
        async with aclosing(_reply(longer, onward, [*said, *written], trace)) as rest:
            async for item in rest:
                yield item
