"""One reply from a chain of models."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from ..journal.trace import Trace
from ..providers.base import Began, Model, Prompt, Said, ToolCall
from ..providers.chain import Chain
from ..providers.errors import ServiceError, Trouble
from ..providers.sentences import written

_GO_ON = "Go on from exactly there, without repeating anything."


async def reply(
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
        async with aclosing(models.stream(ask, trace)) as replying:
            async for item in replying:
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
        async with aclosing(reply(longer, onward, [*said, *so_far], trace)) as rest:
            async for item in rest:
                yield item
