"""Which of twelve satellites answers, four rooms at once, and whom a sentence is for."""

import asyncio
from pathlib import Path

from demo import speech
from demo.processes import DemoError
from tests.standins.base import now
from tests.standins.cloud import KEYED
from tests.standins.room import sound

from . import rooms_addressee, rooms_house
from .latency import QUESTIONS
from .report import Report, median
from .rig import Rig, Sentence, rigged

_ROOMS = ("Hall", "Office", "Bedroom")
_ROUNDS = 2
# How many rooms ask, and how many sentences Cartesia's plan speaks at once.
_AT_ONCE = {
    "One room": (1, 2),
    "Four rooms, Cartesia Free": (4, 2),
    "Four rooms, Cartesia Startup": (4, 5),
}


async def run(report: Report, data: Path | None) -> None:
    """The cloud services are stand-ins, and the house's acoustics are simulated."""
    if not data:
        raise DemoError(
            "Give --data: a folder with audio/speakers and text/slurp-devel.tsv."
        )
    async with rigged() as rig:
        await _at_once(rig, report)
        heard = await rooms_addressee.transcribed(rig.household.state["stt_port"], data)
        wakes = [
            await speech.wake_word(rig.household.state["tts_port"]) for _ in range(10)
        ]
    await rooms_house.run(report, wakes, data)
    await rooms_addressee.run(report, data, heard)


async def _at_once(rig: Rig, report: Report) -> None:
    for name in _ROOMS:
        await rig.pair_room(name)
    await rig.use(*KEYED)
    rows: dict[str, list[float]] = {name: [] for name in _AT_ONCE}
    for text, answer in [*QUESTIONS.items()] * _ROUNDS:
        rig.cloud.groq.answers(answer)
        sentence = await rig.read(text)
        for name, (count, slots) in _AT_ONCE.items():
            rig.cloud.cartesia.slots = slots
            rows[name] += await _together(rig, count, sentence)
    report.times("Last speech to first sound, on stand-ins (ms)", rows)
    alone, *others = rows
    for name in others:
        report.at_most(f"{name}: added", median(rows[name]) - median(rows[alone]), 30)


async def _together(rig: Rig, count: int, sentence: Sentence) -> list[float]:
    """Each room is woken by its own call, and all the requests end in the same instant."""
    first, *others = rooms = list(rig.rooms.values())[:count]
    for room in rooms:
        room.played.clear()
        await room.say(sound("wake"))
    await asyncio.sleep(0.6)
    for room in others:
        room.overhear(sentence.speech)
    ended = await first.say((sentence.text, sentence.speech))
    await asyncio.sleep(2)
    while any(room.played and now() - room.played[-1].at < 0.7 for room in rooms):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    sounds = (room.first_sound(ended) or float("inf") for room in rooms)
    times = [(at - ended) * 1000 for at in sounds]
    # Or those not woken again would take the next request for a follow-up.
    for room in rooms:
        await rig.household.api.until_state(
            f"assist_satellite.{room.name.lower()}", "idle"
        )
    return times
