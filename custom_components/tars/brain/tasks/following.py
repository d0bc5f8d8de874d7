"""Following a job that a plugin has started elsewhere."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass

from ...journal.trace import Trace
from ...plugins.plugin import MOST_REPLY_CHARS, Plugin, PluginError, UnfitError
from ...plugins.plugins import Plugins
from ..language import Language
from .task import Finding, Step

LIMIT_S = 1800
_EVERY_S = 2
_MOST_MISSES = 5
_STEP_CHARS = 200


@dataclass(frozen=True)
class Following:
    """A job that is no longer followed is stopped."""

    plugins: Plugins
    plugin: Plugin
    job: str
    language: Language

    async def run(self, _: Trace) -> AsyncGenerator[Step | Finding]:
        """Yield the job's progress as it changes, and last its own word on how it went."""
        assert self.plugin.job_tools
        follow, stop = self.plugin.job_tools
        line, name = self.language.line, self.plugin.title
        last, misses, is_over = "", 0, False
        try:
            while not is_over and misses < _MOST_MISSES:
                await asyncio.sleep(_EVERY_S)
                try:
                    reply = await self.plugins.call(follow, {"job": self.job})
                except PluginError, UnfitError:
                    misses += 1
                    continue
                misses = misses + 1 if reply.is_error else 0
                status, text = (
                    str(reply.fields.get(k, "")) for k in ("status", "text")
                )
                if is_over := status in ("done", "failed"):
                    said = line(f"job_{status}", name=name)
                    yield Finding(said, is_setback=status == "failed")
                    if text:
                        yield Finding(line("job_says", text=text[:MOST_REPLY_CHARS]))
                elif text and text != last:
                    last = text
                    yield Step(text[:_STEP_CHARS], is_narrated=True)
            if not is_over:
                yield Finding(line("job_lost", name=name), is_setback=True)
        finally:
            if not is_over:
                with suppress(PluginError, UnfitError):
                    await self.plugins.call(stop, {"job": self.job})
