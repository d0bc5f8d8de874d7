"""Answering with a model."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from ..home.commands import Command
from ..home.naming import words
from ..journal.trace import Trace
from ..providers.base import Began, Model, Prompt, Said, Tool, ToolCall, ToolResult
from ..providers.chain import Chain
from ..providers.errors import ServiceError, Trouble
from ..providers.sentences import written
from ..providers.services import Services
from . import tools
from .claims import Claims
from .language import Language
from .orders import is_for_later
from .prompt import Prompter
from .request import MAX_REQUEST_CHARS, Cue, Request
from .wording import Wording

_ROUNDS = 3
_GO_ON = "Go on from exactly there, without repeating anything."


@dataclass(frozen=True)
class Reworded:
    """A request about the agenda, in words that TARS's own sentences may fit."""

    text: str


type Thought = str | Cue | list[Command] | Reworded


@dataclass(frozen=True)
class Thinking:
    """The model loop. It only reads; commands go back to the brain, which has the gate."""

    services: Services
    prompter: Prompter
    language: Language
    wording: Wording

    async def think(self, request: Request, trace: Trace) -> AsyncGenerator[Thought]:
        """Yield a model's sentences and, last, what it wants done."""
        prompt = self.prompter.prompt(request, self._offered(request))
        claims = Claims(request, self.prompter.catalog, self.language, self.wording)
        models = self.services.writers if request.is_chat else self.services.models
        said: list[str] = []
        if models.is_slow and not request.overheard:
            yield Cue.WORKING
        for _ in range(_ROUNDS):
            calls: list[ToolCall] = []
            claims.held.clear()
            reply = _reply(models, prompt, said, trace, whole=claims.is_command)
            async with aclosing(reply):
                async for item in reply:
                    if isinstance(item, ToolCall):
                        calls.append(item)
                    elif not claims.holds(item):
                        said.append(item)
                        yield item
            if not calls:
                for sentence in claims.release():
                    yield sentence
                return
            ending, results = self._follow(calls, request, prompt)
            if isinstance(ending, Prompt):
                async with aclosing(self._research(ending, said, trace)) as thoughts:
                    async for thought in thoughts:
                        yield thought
                return
            for thought in ending:
                yield thought
            if ending:
                return
            prompt = replace(prompt, messages=(*prompt.messages, *results))
        yield self.language.line("gave_up")

    async def write_out(self, request: Request, trace: Trace) -> str:
        """Return the long form of what a request wants sent. The model gets no tools."""
        prompt = self.prompter.for_letter(request)
        reply = _reply(self.services.writers, prompt, [], trace)
        return written([item async for item in reply if isinstance(item, str)])

    def _offered(self, request: Request) -> tuple[Tool, ...]:
        """A tool that is seldom wanted goes last, and only then: a free tier counts its tokens."""
        offered = [tools.CONTROL, tools.LOOK_UP, tools.STAY_SILENT]
        if self.services.researchers:
            offered.append(tools.RESEARCH)
        text, lists = request.text, self.language.words
        is_named = not (lists.agenda | lists.sending).isdisjoint(words(text))
        is_of_agenda = is_named or is_for_later(text, lists)
        if is_of_agenda or request.last_said.endswith("?"):
            offered.append(tools.SCHEDULE)
        return tuple(offered)

    async def _research(
        self, prompt: Prompt, said: list[str], trace: Trace
    ) -> AsyncGenerator[Thought]:
        yield Cue.WORKING
        async with aclosing(
            _reply(self.services.researchers, prompt, said, trace)
        ) as reply:
            async for item in reply:
                if isinstance(item, str):
                    yield item

    def _follow(
        self, calls: list[ToolCall], request: Request, prompt: Prompt
    ) -> tuple[list[Thought] | Prompt, list[ToolResult]]:
        """Return what ends the loop, or else the answers for the next round."""
        commands: list[Command] = []
        sentences: list[str] = []
        answers: dict[ToolCall, str] = {}
        for call in calls:
            try:
                given = tools.arguments(call)
                if call.name == tools.STAY_SILENT.name and request.overheard:
                    return [Cue.NOT_FOR_TARS], []
                if call.name == tools.CONTROL.name:
                    commands += tools.commands(call)
                elif call.name == tools.LOOK_UP.name:
                    query = str(given.get("query", ""))
                    answers[call] = self.prompter.look_up(
                        query, request, prompt, len(calls)
                    )
                elif call.name == tools.SCHEDULE.name:
                    sentences.append(str(given.get("sentence", ""))[:MAX_REQUEST_CHARS])
                elif call.name == tools.RESEARCH.name and len(calls) == 1:
                    question = str(given.get("question", ""))
                    return self.prompter.for_research(request, question), []
                else:
                    answers[call] = "Not available here. Answer the person."
            except ValueError as err:
                answers[call] = f"Not run: {err}"
        if not answers:
            return [*([commands] if commands else []), *map(Reworded, sentences)], []
        # Commands run together in the last round, or not at all, so none runs twice.
        postponed = "Not run. Call it again together with any other changes."
        return [], [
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
    so_far: list[str] = []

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
                    so_far += [item] if isinstance(item, str) else []
                    yield item
    except ServiceError as err:
        longer = models.only(lambda model: model.writes_long)
        was_capped = len(longer.providers) < len(models.providers)
        if not (err.trouble is Trouble.TOO_LONG and so_far and was_capped and longer):
            raise
        cut = Said("assistant", written(so_far)), Said("user", _GO_ON)
        onward = replace(prompt, messages=(*prompt.messages, *cut))
        async with aclosing(_reply(longer, onward, [*said, *so_far], trace)) as rest:
            async for item in rest:
                yield item
