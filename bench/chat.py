"""Telegram: the time that TARS adds, and 200 messages through restarts and outages."""

import asyncio
from collections import Counter
from itertools import cycle
from pathlib import Path
import random
import re
import tempfile
from typing import Any

from demo.household import Household, Plan, Sound, running
from demo.processes import free_port
from tests.standins.base import Fault, now
from tests.standins.telegram import Telegram

from .report import Report, p95

_PEOPLE = ("Ada", "Bob", "Cy", "Di")
_QUICK = {
    "Reads": ("what time is it", "is the boiler on", "what are my reminders"),
    "Changes the house": ("turn off the boiler", "turn on the boiler"),
    "Sets or cancels a timer": ("set a timer for 50 minutes", "cancel the timer"),
}
_TIMED = 30
_MESSAGES = 200
_MISHAPS = ("reload", "error pages", "restart", "silence", "kill")
_EACH_MISHAP = 20
_DRAIN_S = 120
_ERRAND = re.compile(r"errand\d+x")


async def run(report: Report, _: Path | None) -> None:
    """A real Home Assistant, and a stand-in of the Bot API on loopback."""
    async with Telegram() as telegram:
        settings = {"telegram_url": telegram.url, "telegram_api_key": telegram.key}
        with tempfile.TemporaryDirectory() as folder:
            plan = Plan(Path(folder), free_port(), False, Sound.NO_SATELLITE, settings)
            async with running(plan) as household:
                chats = [
                    await linked(household, telegram, name, number)
                    for number, name in enumerate(_PEOPLE, 1)
                ]
                await _time(report, chats)
                await _disturb(report, household, telegram, chats)


async def linked(
    household: Household, telegram: Telegram, name: str, number: int
) -> Any:
    """Add a person, and return their chat."""
    await household.api.command("person/create", name=name)
    made = await household.api.rest(
        "/api/services/tars/link_chat?return_response",
        {"person": f"person.{name.lower()}"},
    )
    chat = telegram.chat(number)
    await chat.ask(f"/start {made['service_response']['link'].partition('=')[2]}")
    return chat


async def _time(report: Report, chats: list[Any]) -> None:
    rows: dict[str, list[float]] = {name: [] for name in _QUICK}
    for name, texts in _QUICK.items():
        for _, text, chat in zip(range(_TIMED), cycle(texts), cycle(chats)):
            await asyncio.sleep(random.uniform(0.3, 0.4))
            began = now()
            await chat.ask(text)
            rows[name].append((chat.messages[-1].at - began) * 1000)
    report.times("From a message reaching the stand-in to its reply doing so, ms", rows)
    for name, values in rows.items():
        report.at_most(f"{name}, p95", p95(values), 50)


async def _disturb(
    report: Report, household: Household, telegram: Telegram, chats: list[Any]
) -> None:
    """Each message sets a reminder, so what was done can be counted."""
    chance, mishaps = random.Random(0), cycle(_MISHAPS)
    errands = [f"errand{number}x" for number in range(_MESSAGES)]

    def replies() -> list[str]:
        return [text for chat in chats for text in chat.texts if _ERRAND.search(text)]

    for start in range(0, _MESSAGES, _EACH_MISHAP):
        befalling = asyncio.create_task(
            _befall(next(mishaps), chance.uniform(0.2, 1.5), household, telegram)
        )
        for errand, chat in zip(errands[start : start + _EACH_MISHAP], cycle(chats)):
            chat.write(f"remind me in 90 minutes about {errand}")
            await asyncio.sleep(chance.uniform(0, 0.2))
        await befalling
        for _ in range(_DRAIN_S * 5):
            if len({*_ERRAND.findall(str(replies()))}) == start + _EACH_MISHAP:
                break
            await asyncio.sleep(0.2)
    await asyncio.sleep(5)
    listed = await household.api.rest(
        "/api/services/tars/list_reminders?return_response", {}
    )
    done = Counter(item["text"] for item in listed["service_response"]["reminders"])
    answered = Counter(_ERRAND.findall(str(replies())))
    owned_up = set(_ERRAND.findall(str([one for one in replies() if "cut off" in one])))
    print(f"\n{_MESSAGES} messages through two each of: {', '.join(_MISHAPS)}")
    print(
        f"  {sum(done[one] == 1 for one in errands)} were done once. {len(owned_up)} that a kill cut off were reported."
    )
    faults = {
        "Done twice": sum(done[one] > 1 for one in errands),
        "Neither done nor reported": sum(
            not done[one] and one not in owned_up for one in errands
        ),
        "Not answered": sum(not answered[one] for one in errands),
        "Answered twice": sum(answered[one] > 1 for one in errands),
    }
    for name, count in faults.items():
        report.at_most(name, count, 0, "")


async def _befall(
    mishap: str, after_s: float, household: Household, telegram: Telegram
) -> None:
    await asyncio.sleep(after_s)
    processes = household.processes
    if mishap == "reload":
        entry = await household.loaded_entry()
        await household.api.rest(f"/api/config/config_entries/entry/{entry}/reload", {})
    elif mishap in ("error pages", "silence"):
        telegram.go_down(Fault.SILENT if mishap == "silence" else Fault.REFUSE)
        await asyncio.sleep(5)
        telegram.fault = None
    else:
        if mishap == "kill":
            processes.running["home-assistant"].kill()
        await processes.stop("home-assistant")
        await household.start_home_assistant()
        await household.api.until_running()
