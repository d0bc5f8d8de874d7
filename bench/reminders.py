"""Timers, alarms and reminders: setting them, their times, their punctuality and their survival."""

import asyncio
from datetime import timedelta
from pathlib import Path
import random
import time

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from custom_components.tars.reminders.item import Item, Kind, Status
from custom_components.tars.reminders.reminders import NEW_STATUS
from demo.processes import DemoError

from . import homes, reminder_kills, reminder_sentences, reminder_times
from .homes import TARS, Homes
from .report import Report, median

_STORED = 10_000
_STARTS = 7
_FIRINGS = 20
_REQUESTS = (
    "set a timer for {} minutes",
    "remind me on friday at 9:{} to water plant {}",
    "how long is left on the {} minute timer",
    "cancel the {} minute timer",
)


async def run(report: Report, data: Path | None) -> None:
    """Run every part."""
    if not (data and (data / "text").is_dir()):
        raise DemoError(
            "Give --data: a folder with the CLINC and SLURP files in text/."
        )
    async with homes.running({}) as home:
        await reminder_sentences.score(home, report, data / "text")
        reminder_times.score(report, data / "text/date-times")
    async with homes.running({}) as home:
        await _requests(home, report)
        await _at_scale(home, report)
        await _requests(home, report)
    await reminder_kills.score(report)


async def _requests(home: Homes, report: Report) -> None:
    times: dict[str, list[float]] = {}
    for number in range(20, 50):
        for request in _REQUESTS:
            began = time.perf_counter()
            await home.say(TARS, request.format(number, number))
            times.setdefault(request[:41], []).append(
                (time.perf_counter() - began) * 1000
            )
    report.times(f"A typed request with {len(home.items)} stored items, ms", times)


async def _start_ms(home: Homes) -> float:
    times = []
    for _ in range(_STARTS):
        await home.hass.config_entries.async_unload(home.entry.entry_id)
        began = time.perf_counter()
        await home.hass.config_entries.async_setup(home.entry.entry_id)
        await home.hass.async_block_till_done()
        times.append((time.perf_counter() - began) * 1000)
    return median(times)


async def _at_scale(home: Homes, report: Report) -> None:
    await home.clear_items()
    empty_ms, now, chance = await _start_ms(home), dt_util.utcnow(), random.Random(0)
    await home.entry.runtime_data.reminders.store.save(
        *(
            Item(
                Kind.REMINDER,
                f"errand {n}",
                now,
                due=now + timedelta(days=chance.uniform(1, 900)),
            )
            for n in range(_STORED)
        )
    )
    growth_ms = await _start_ms(home) - empty_ms
    lateness: asyncio.Queue[float] = asyncio.Queue()

    def on_status(item: Item) -> None:
        if item.status is Status.DUE and item.due:
            lateness.put_nowait((dt_util.utcnow() - item.due).total_seconds() * 1000)

    stop = async_dispatcher_connect(home.hass, NEW_STATUS, callback(on_status))
    late_ms = []
    for _ in range(_FIRINGS):
        data = {"text": "now", "delay": chance.uniform(0.2, 1.2)}
        await home.hass.services.async_call("tars", "add_reminder", data, True)
        late_ms.append(await lateness.get())
    stop()
    report.at_most(f"Start-up grows, with {_STORED} items", growth_ms, 200)
    report.at_most(f"Latest of {_FIRINGS} to fire among them", max(late_ms), 100)
