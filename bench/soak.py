"""2,000 turns by voice, Assist and Telegram, while everything around TARS fails in turn."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
import random
import re
from typing import Any

import aiohttp
import psutil

from demo import journal
from tests.standins.base import Fault, now
from tests.standins.cloud import KEYED
from tests.standins.room import speech_for

from .chat import linked
from .report import Report
from .rig import PROBE, Rig, Sentence, rigged

_TURNS = {"voice": 80, "assist": 1320, "telegram": 600}
_MISHAPS = ("service", "link", "service", "lag", "satellite")
_PEOPLE = ("Ada", "Bob", "Cy", "Di")
_ERRAND = re.compile(r"errand[a-z]+x")
_OTHERS = (
    "What time is it?",
    "Is the boiler on?",
    "Why is the sky blue?",
    "Turn on the bedroom light.",
)
_FAULTS = (Fault.REFUSE, Fault.SILENT, Fault.CUT, Fault.STALL, Fault.RATE_LIMIT)
_SETTLE_S = 25


async def run(report: Report, _: Path | None) -> None:
    """Kills come first, since memory and tasks can be followed only within one process."""
    async with rigged([PROBE], local_speech=False) as rig:
        await rig.pair_room("Hall")
        await rig.use(*KEYED, "telegram")
        telegram = rig.cloud.telegram
        chats = [
            await linked(rig.household, telegram, n, i)
            for i, n in enumerate(_PEOPLE, 1)
        ]
        soak = _Soak(rig, chats)
        await soak.run(0.25, "reload", "kill")
        stuck = await soak.stuck_rooms()
        before = await soak.vitals()
        await soak.run(0.5, "reload")
        # A reload would tidy away whatever TARS had been gathering.
        await soak.run(0.25)
        stuck += await soak.stuck_rooms()
        after = await soak.vitals()
        await soak.judge(report)
        report.at_most("Rooms stuck", stuck, 0, "")
        report.at_most("Memory growth", after[0] - before[0], 20, " MB")
        print(f"Tasks left over: {dict(after[1] - before[1])}")
        report.at_most(
            "More tasks than at the start", after[1].total() - before[1].total(), 0, ""
        )
        report.at_most("More sockets than at the start", after[2] - before[2], 0, "")


class _Soak:
    """Half the requests set a reminder or add to the list under a name of their own, to be counted."""

    def __init__(self, rig: Rig, chats: list[Any]) -> None:
        self._rig = rig
        self._household = rig.household
        self._chats = chats
        self._chance = random.Random(0)
        self._numbers = count()
        self._replies: list[str] = []
        self._logs = ""
        self._taken: Counter[str] = Counter()
        self._befell: Counter[str] = Counter()

    async def run(self, share: float, *worse: str) -> None:
        """Take a share of the turns, on all channels at once."""
        takers = {"voice": self._speak, "assist": self._type, "telegram": self._write}

        async def take(channel: str, taker: Callable[[str], Awaitable[None]]) -> None:
            for _ in range(round(_TURNS[channel] * share)):
                await taker(self._request())
                self._taken[channel] += 1

        talking = asyncio.gather(*map(take, takers, takers.values(), strict=True))
        for mishap in cycle((*_MISHAPS, *worse)):
            await asyncio.wait([talking], timeout=self._chance.uniform(1, 4))
            if talking.done():
                break
            await self._befall(mishap)
            self._befell[mishap] += 1
        await talking

    async def stuck_rooms(self) -> int:
        """Return how many do not answer once all is well again."""
        await asyncio.sleep(_SETTLE_S)
        question = Sentence("Is the shed locked?", speech_for("Is the shed locked?"))
        stuck = 0
        for room in self._rig.rooms.values():
            await self._rig.ask(room, question)
            if "Shed" not in room.heard():
                stuck += 1
                last = journal.turns(self._household.plan.folder)[-1]
                print(f"{room.name} said {room.heard()!r}. The last turn: {last}")
        return stuck

    async def vitals(self) -> tuple[float, Counter[str], int]:
        """Return megabytes, tasks and sockets, once all is quiet."""
        await asyncio.sleep(_SETTLE_S)
        tasks = Counter((await self._rig.response("bench_probe.look"))["tasks"])
        process = psutil.Process(
            self._household.processes.running["home-assistant"].pid
        )
        return (
            process.memory_info().rss / 1e6,
            tasks,
            len(process.net_connections("tcp")),
        )

    async def judge(self, report: Report) -> None:
        """Hold what was said against what was done."""
        listed = (await self._rig.response("tars.list_reminders"))["reminders"]
        shopping = await self._household.api.command("shopping_list/items")
        done = Counter(_ERRAND.findall(str([listed, shopping]).lower()))
        replies = [*self._replies, *(t for chat in self._chats for t in chat.texts)]
        confirmed = set(
            _ERRAND.findall(str([r for r in replies if "I'll remind" in r]))
        )
        print(f"\nTurns: {dict(self._taken)}\nMishaps: {dict(self._befell)}")
        print(
            f"{len(confirmed)} reminders were confirmed, and {len(done)} errands done"
        )
        report.at_most("Confirmed reminders lost", len(confirmed - done.keys()), 0, "")
        report.at_most("Done twice", sum(n > 1 for n in done.values()), 0, "")
        logs = self._logs + self._household.processes.log("home-assistant").read_text()
        report.at_most("Blocking calls", logs.count("Detected blocking call"), 0, "")
        for error in Counter(re.findall(r" ERROR .*(?:\n(?!\d{4}-).*)*", logs)):
            print(error[:200], "…", error[-300:])

    def _request(self) -> str:
        letters = f"{next(self._numbers):04}".translate(
            str.maketrans("0123456789", "bcdfghjklm")
        )
        return self._chance.choice(
            [
                f"Remind me in 9 hours about errand{letters}x.",
                f"Add errand{letters}x to the shopping list.",
                *self._chance.sample(_OTHERS, 2),
            ]
        )

    async def _speak(self, text: str) -> None:
        room = self._chance.choice(list(self._rig.rooms.values()))
        room.played.clear()
        ended = await room.ask(text)
        while now() - max(ended + 1.5, room.played[-1].at if room.played else 0) < 0.3:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        self._replies.append(room.heard())

    async def _type(self, text: str) -> None:
        await asyncio.sleep(self._chance.uniform(0, 0.2))
        try:
            self._replies.append(await self._rig.type(text))
        except aiohttp.ClientError, KeyError:
            await asyncio.sleep(1)

    async def _write(self, text: str) -> None:
        await asyncio.sleep(self._chance.uniform(0.3, 0.9))
        self._chance.choice(self._chats).write(text)

    async def _befall(self, mishap: str) -> None:
        household, chance = self._household, self._chance
        room = chance.choice(list(self._rig.rooms.values()))
        match mishap:
            case "service":
                service = getattr(self._rig.cloud, chance.choice([*KEYED, "telegram"]))
                service.fault = chance.choice(
                    _FAULTS[:1] if service.name == "telegram" else _FAULTS
                )
                await asyncio.sleep(4)
                service.fault = None
            case "lag":
                await room.lag(chance.uniform(0.5, 3))
            case "link" | "satellite":
                if mishap == "satellite":
                    room.lose_power()
                    await asyncio.sleep(10)
                await room.unplug()
                await room.plug_in()
            case "reload":
                entry = await household.loaded_entry()
                with suppress(aiohttp.ClientError):
                    await household.api.rest(
                        f"/api/config/config_entries/entry/{entry}/reload", {}
                    )
            case _:
                household.processes.running["home-assistant"].kill()
                await household.processes.stop("home-assistant")
                self._logs += household.processes.log("home-assistant").read_text()
                await household.start_home_assistant()
                await household.api.until_running()
