"""A reply in the making. It thinks and synthesises at once, and plays only on commit."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from enum import Enum, auto

from ..brain.request import Answer, Cue, Foreseen, Gate
from ..concurrency import Changes
from ..journal.trace import Stage, Trace
from ..providers.base import Audio
from ..providers.errors import ServiceError
from .mouth import Mouth
from .phase import Phase
from .place import Place

SLOW_TOOL_S = 0.7


class _Part(Enum):
    WORDS = auto()
    SOUND = auto()


class Draft:
    """The reply to one version of what was heard."""

    def __init__(
        self,
        heard: str,
        answer: Callable[[Gate], Answer],
        place: Place,
        changes: Changes,
        trace: Trace,
    ) -> None:
        self.heard = heard
        self.gate = Gate()
        self.cues: list[Cue] = []
        self._answer = answer
        self._faculties = place.faculties
        self._changes = changes
        self._trace = trace
        self._show = place.show
        self._caption = place.caption
        self._said: list[str] = []
        self._awaited = set(_Part)
        self._sentences: asyncio.Queue[str | Cue | None] = asyncio.Queue()
        self._foreseen: dict[str, asyncio.Task[list[Audio]]] = {}

    @property
    def is_ready(self) -> bool:
        """Whether the reply is whole, changes nothing, and has its first sound waiting."""
        return not self._awaited

    async def run(self, mouth: Mouth) -> None:
        """Make the reply and, once committed, play it."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._think(tasks))
            try:
                await self._speak(mouth)
            except ServiceError as err:
                self._have(_Part.SOUND)
                await self.gate.wait()
                self._trace.fail(f"{Stage.VOICE}: {err}")
                await mouth.play("", self._gated(self._faculties.voice_failed()))
        await self.gate.wait()
        await mouth.finish()

    async def _think(self, tasks: asyncio.TaskGroup) -> None:
        async with aclosing(self._answer(self.gate)) as answer:
            async for item in answer:
                if isinstance(item, Foreseen):
                    self._foreseen[item.text] = tasks.create_task(self._made(item.text))
                else:
                    self._sentences.put_nowait(item)
        self._sentences.put_nowait(None)
        self._have(_Part.WORDS)

    async def _speak(self, mouth: Mouth) -> None:
        patience_s = None
        while True:
            try:
                async with asyncio.timeout(patience_s):
                    item = await self._sentences.get()
            except TimeoutError:
                filler = self._faculties.language.line("one_moment")
                await mouth.play("", self._voiced(filler))
                if Cue.AUTOMATION in self.cues:
                    await mouth.finish()
                    self._show(Phase.AUTOMATION)
                patience_s = None
                continue
            if item is None:
                self._have(_Part.SOUND)
                return
            patience_s = SLOW_TOOL_S if item in (Cue.WORKING, Cue.AUTOMATION) else None
            if isinstance(item, Cue):
                self.cues.append(item)
                if item is Cue.AUTOMATION:
                    self._show(Phase.AUTOMATION)
            else:
                self._said.append(item)
                await mouth.play(item, self._voiced(item))

    def _voiced(self, text: str) -> AsyncGenerator[Audio]:
        return self._gated(self._sound(text))

    async def _sound(self, text: str) -> AsyncGenerator[Audio]:
        if text in self._foreseen and (made := await self._foreseen[text]):
            for chunk in made:
                yield chunk
            return
        async with aclosing(self._faculties.speech.say(text, self._trace)) as audio:
            async for chunk in audio:
                yield chunk

    async def _made(self, text: str) -> list[Audio]:
        try:
            return [c async for c in self._faculties.speech.say(text, self._trace)]
        except ServiceError:
            return []

    async def _gated(self, audio: AsyncGenerator[Audio]) -> AsyncGenerator[Audio]:
        async with aclosing(audio):
            async for chunk in audio:
                self._have(_Part.SOUND)
                await self.gate.wait()
                self._show(Phase.SPEAKING)
                self._caption(self.heard, " ".join(self._said))
                yield chunk

    def _have(self, part: _Part) -> None:
        if part in self._awaited:
            self._awaited.remove(part)
            self._changes.notify()
