"""One real Home Assistant, the stand-ins, and rooms to speak in."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
import math
from pathlib import Path
import random
import tempfile
from typing import Any

import numpy as np

from demo import journal, speech
from demo.home_assistant import eventually
from demo.household import SATELLITE, Household, Plan, Sound, running
from demo.processes import free_port
from tars_satellite.samples import Samples
from tars_satellite.sound_card import PLAYBACK_BLOCK_S
from tests.standins import voice_model
from tests.standins.base import now
from tests.standins.cloud import KEYED, Cloud
from tests.standins.room import Room
from tests.standins.talk import RATE

PROBE = Path(__file__).with_name("custom_components") / "bench_probe"
_PAUSE_S = 0.2
_NO_REPLY_S = 12
_REPLY_OVER_S = 0.7


@dataclass(frozen=True)
class Sentence:
    """A request: its words, its speech, and the sound of its room after that."""

    text: str
    speech: Samples
    tail: Samples = field(default_factory=lambda: np.zeros(0, np.int16))


@dataclass(frozen=True)
class Rig:
    """A household in which TARS has the kitchen."""

    household: Household
    cloud: Cloud
    stack: AsyncExitStack
    rooms: dict[str, Room] = field(default_factory=dict)

    async def add_room(self, name: str, *, plain: bool) -> Room:
        """Start a satellite whose speaker takes blocks of the real sound card's size."""
        room = self.rooms[name] = Room(
            self.household.plan.folder / name,
            self.cloud.talk,
            self.cloud.voicebook,
            name=name,
            plain=plain,
            on_the_beat=False,
            embedder=None if plain else voice_model.embedder(),
            speaker_block=round(PLAYBACK_BLOCK_S * RATE),
        )
        await self.stack.enter_async_context(room)
        return room

    async def pair_room(self, name: str) -> Room:
        """Start one of TARS's satellites, and pair it."""
        room = await self.add_room(name, plain=False)
        entity_id = f"assist_satellite.{name.lower().replace(' ', '_')}"
        await self.household.pair(room.port, room.identity.key.text, entity_id)
        return room

    async def type(self, text: str) -> str:
        """Type into Assist, and return the reply."""
        asked = {"text": text, "agent_id": "conversation.tars"}
        answer = await self.household.api.rest("/api/conversation/process", asked)
        return str(answer["response"]["speech"]["plain"]["speech"])

    async def response(self, service: str, **data: object) -> Any:
        """Run an action, and return its response."""
        path = f"/api/services/{service.replace('.', '/')}?return_response"
        return (await self.household.api.rest(path, data))["service_response"]

    async def use(self, *services: str) -> None:
        """Restart TARS with these services before its local speech."""
        keys = {f"{name}_api_key": "" for name in KEYED}
        await self.household.configure(keys | self.cloud.settings(*services))
        await self.restart()

    async def restart(self) -> None:
        """Reload TARS, and wait until it has made its fixed phrases."""
        entry_id = await self.household.loaded_entry()
        api, folder = self.household.api, self.household.config / "tars/phrases"
        await api.rest(f"/api/config/config_entries/entry/{entry_id}/reload", {})
        await api.until_state(SATELLITE, "idle")
        before = None
        while before != (kept := set(folder.glob("*"))):
            before = kept
            await asyncio.sleep(1.5)
        await _quiet(self.rooms["Kitchen"])

    async def read(self, text: str) -> Sentence:
        """Have Piper read a request, for every pipeline to hear alike."""
        pcm = await speech.synthesise(self.household.state["tts_port"], text)
        return Sentence(text, np.frombuffer(pcm, np.int16))

    async def ask(self, room: Room, *sentences: Sentence) -> tuple[float, float]:
        """Return when a request ended and the milliseconds to the first sound after it."""
        # Or every request would fall at the same point of a block.
        await asyncio.sleep(random.uniform(0, 0.1))
        room.played.clear()
        *earlier, last = sentences
        parts = [part for one in earlier for part in ((one.text, one.speech), _PAUSE_S)]
        ended = await room.ask(*parts, (last.text, last.speech), last.tail)
        ended -= len(last.tail) / RATE
        while not (sound := room.first_sound(ended)):
            if now() - ended > _NO_REPLY_S:
                return ended, math.inf
            await asyncio.sleep(0.1)
        await _quiet(room)
        return ended, (sound - ended) * 1000

    async def ask_tars(
        self, *sentences: Sentence
    ) -> tuple[float, float, dict[str, Any]]:
        """The same in the kitchen, with the turn from TARS's journal."""
        folder = self.household.plan.folder
        count = len(journal.turns(folder))
        ended, wait_ms = await self.ask(self.rooms["Kitchen"], *sentences)
        return ended, wait_ms, await journal.turn_after(folder, count)

    async def call(self, service: str, data: Mapping[str, Any]) -> None:
        """Run an action."""
        await self.household.api.rest(
            f"/api/services/{service.replace('.', '/')}", data
        )

    async def entity(self, prefix: str) -> str:
        """Return the entity whose id starts so, once there is one."""

        async def found() -> str | None:
            ids = (
                state["entity_id"]
                for state in await self.household.api.rest("/api/states")
            )
            return next((one for one in ids if one.startswith(prefix)), None)

        return await eventually(prefix, found, 20)


async def _quiet(room: Room) -> None:
    while room.played and now() - room.played[-1].at < _REPLY_OVER_S:  # noqa: ASYNC110
        await asyncio.sleep(0.1)


@asynccontextmanager
async def rigged(
    components: Sequence[Path] = (),
    *,
    local_speech: bool = True,
    prepare: Callable[[Path], object] = lambda _: None,
) -> AsyncIterator[Rig]:
    """Run a rig for the length of the context. `prepare` gets its config folder first."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cloud = await stack.enter_async_context(Cloud())
        cloud.groq.tokens_per_minute = None
        (folder / "config").mkdir()
        prepare(folder / "config")
        plan = Plan(
            folder, free_port(), local_speech, Sound.NO_SATELLITE, components=components
        )
        rig = Rig(await stack.enter_async_context(running(plan)), cloud, stack)
        await rig.pair_room("Kitchen")
        yield rig
