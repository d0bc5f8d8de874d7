"""Every feature through each interface, in a small home and in one ten times the usual size."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
import time

import psutil

from demo.processes import program
from tests.standins import past
from tests.standins.cloud import KEYED
from tests.standins.room import speech_for

from .chat import linked
from .report import Report, median
from .rig import PROBE, Rig, Sentence, rigged

_ROUNDS = 6
_STARTS = 3
_TYPED = {
    "a state": ("Is the cellar vent 1 on?", "is attic strip 1 off"),
    "a survey": ("Are any fans on?", "How many lights are on?"),
    "a change": ("Switch the bedroom light on", "Put the bedroom light off please"),
    "a timer": ("Start a 25 minute bread timer", "Cancel the bread timer"),
    "a reminder": (
        "Remind me on Sunday at 4 pm to ring Gran",
        "What are my reminders?",
    ),
    "a note": (
        "Remember that the fuse box is in the cellar",
        "Forget the note about the fuse box",
    ),
    "a command for later": (
        "Switch the bedroom light on at 9 pm",
        "Cancel all commands",
    ),
    "a message": ("Leave a message for Ada that the post has come",),
    "a high-risk command, refused": ("Unlock the front door",),
    "the weather": ("How's the weather?", "How cold is it outside?"),
    "the calendar": ("What's on my calendar tomorrow?",),
    "the brief": ("Brief me",),
    "the model, less its own time": ("Which socket suits a kettle in the pantry?",),
}
_SPOKEN = ("Is the garage door closed?", "Why do onions make me cry?")


@dataclass(frozen=True)
class _Size:
    name: str
    entities: int
    satellites: int
    turns: int
    days: int


_SIZES = (_Size("Small", 50, 1, 500, 10), _Size("Large", 5000, 20, 91_000, 1825))


async def run(report: Report, _: Path | None) -> None:
    """The cloud services are stand-ins."""
    for size in _SIZES:
        prepare = partial(_prepare, size)
        async with rigged([PROBE], local_speech=False, prepare=prepare) as rig:
            await rig.use(*KEYED, "telegram")
            await rig.household.configure({"keep_days": 3650})
            for number in range(1, size.satellites):
                await rig.pair_room(f"Room {number}")
            await rig.restart()
            await _add_past(rig, size)
            report.times(
                f"{size.name}: {size.entities} entities, {size.satellites} satellites, {size.turns} turns (ms)",
                await _times(rig),
            )
            await _footprint(rig, report, size.name)


def _prepare(size: _Size, config: Path) -> None:
    (config / "entities.txt").write_text(str(size.entities))


async def _add_past(rig: Rig, size: _Size) -> None:
    await asyncio.to_thread(
        past.add_turns, rig.household.config / "tars", size.turns, size.days
    )


async def _times(rig: Rig) -> dict[str, list[float]]:
    api, kitchen = rig.household.api, rig.rooms["Kitchen"]
    chat = await linked(rig.household, rig.cloud.telegram, "Ada", 1)
    rows: dict[str, list[float]] = {}
    for text in _SPOKEN:
        asked = Sentence(text, speech_for(text))
        rows[f"Voice: {text}"] = [
            (await rig.ask(kitchen, asked))[1] for _ in range(_ROUNDS)
        ]
    await api.until_state("assist_satellite.kitchen", "idle")
    for model in (rig.cloud.groq, rig.cloud.openai):
        model.first_token_s = model.first_sentence_s = 0
        model.script = lambda _: "Any."

    async def timed(
        name: str, work: Callable[[], Awaitable[object]], pause_s: float = 0.1
    ) -> None:
        for _ in range(_ROUNDS):
            await asyncio.sleep(pause_s)
            began = time.perf_counter()
            await work()
            rows.setdefault(name, []).append((time.perf_counter() - began) * 1000)

    # First, since the message for Ada would be taken for a reply.
    for name in ("a state", "a reminder"):
        await timed(
            f"Telegram: {name}",
            partial(_next_of, chat.ask, cycle(_TYPED[name]).__next__),
            1.1,
        )
    for name, texts in _TYPED.items():
        await timed(
            f"Assist: {name}", partial(_next_of, rig.type, cycle(texts).__next__)
        )
    actions: dict[str, dict[str, object]] = {
        "add_reminder": {"text": "water the fern", "delay": {"hours": 5}},
        "list_reminders": {},
        "brief": {"deliver": "none"},
        "run_task": {"instruction": "Is the boiler on?"},
        "verify_audit": {},
        "list_voices": {},
    }
    for name, data in actions.items():
        await timed(f"Action: {name}", partial(rig.response, f"tars.{name}", **data))
    listed = (await rig.response("tars.list_reminders"))["reminders"]
    ferns = iter([one["id"] for one in listed if "fern" in one["text"]])
    await timed(
        "Action: cancel_reminder",
        lambda: rig.call("tars.cancel_reminder", {"id": next(ferns)}),
    )
    for name in (
        "turns",
        "speed",
        "reminders",
        "notes",
        "tasks",
        "wakes",
        "models",
        "status",
    ):
        await timed(f"Panel: {name}", partial(api.command, f"tars/{name}"))
    await timed(
        "Panel: a search", partial(api.command, "tars/turns", search="marzipan")
    )
    await timed(
        "Command line: key",
        partial(_command, "key", "--dir", rig.household.plan.folder / "Kitchen"),
    )
    wake = Path(past.__file__).parents[1] / "sounds/wake.flac"
    await timed("Command line: listen to a file", partial(_command, "listen", wake))
    return rows


async def _next_of(
    ask: Callable[[str], Awaitable[object]], text: Callable[[], str]
) -> None:
    await ask(text())


async def _command(*arguments: str | Path) -> None:
    process = await asyncio.create_subprocess_exec(
        program("satellite", "tars-satellite"),
        *arguments,
        stdout=asyncio.subprocess.DEVNULL,
    )
    assert await process.wait() == 0


async def _footprint(rig: Rig, report: Report, name: str) -> None:
    """Start Home Assistant with TARS enabled and disabled, in turn."""
    household, api = rig.household, rig.household.api
    entry = await household.loaded_entry()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    megabytes: dict[bool, list[float]] = {True: [], False: []}
    for is_on in (False, True) * _STARTS:
        await api.command(
            "config_entries/disable",
            entry_id=entry,
            disabled_by=None if is_on else "user",
        )
        await household.processes.stop("home-assistant")
        began = time.perf_counter()
        await household.start_home_assistant()
        await api.until_running()
        seconds[is_on].append(time.perf_counter() - began)
        await asyncio.sleep(5)
        process = psutil.Process(household.processes.running["home-assistant"].pid)
        megabytes[is_on].append(process.memory_info().rss / 1e6)
    for what, values, limit, unit in (
        ("start", seconds, 1, " s"),
        ("memory", megabytes, 100, " MB"),
    ):
        added = median(values[True]) - median(values[False])
        report.at_most(f"{name}: added to Home Assistant's {what}", added, limit, unit)
