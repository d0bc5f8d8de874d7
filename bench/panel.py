"""How soon each page of the panel has its data, from a real Home Assistant with a long past."""

import asyncio
import gzip
from itertools import count
from pathlib import Path
import tempfile
import time
from typing import Any

import aiohttp

from custom_components.tars.panel import BUNDLE
from demo.household import Plan, Sound, running
from demo.processes import free_port
from tests.standins import past

from .report import Report, p95

_TURNS = 100_000
_REMINDERS = 200
_ROUNDS = 20

type Message = dict[str, Any]

_HOUSE = {"type": "tars/house"}
_VOICES = {"type": "call_service", "domain": "tars", "service": "list_voices", "return_response": True}  # fmt: skip
_PAGES: dict[str, list[Message]] = {
    "Talk": [_HOUSE],
    "Conversations": [{"type": "tars/turns"}, _HOUSE, {"type": "tars/speed"}],
    "Reminders": [_HOUSE, {"type": "tars/reminders"}],
    "People": [_HOUSE, _VOICES],
    "Status": [{"type": "tars/status"}],
}
_SEARCHES: dict[str, list[Message]] = {
    "a common word": [{"type": "tars/turns", "search": "egg"}],
    "a word that is in no turn": [{"type": "tars/turns", "search": "aardvark"}],
    "common words that are never together": [
        {"type": "tars/turns", "search": "a e egg shed"}
    ],
    "a filter that one turn fits": [{"type": "tars/turns", "ending": "failed"}],
}


async def run(report: Report, _: Path | None) -> None:
    """Time all that a page asks for as it opens, over one websocket."""
    with tempfile.TemporaryDirectory() as folder:
        stored = Path(folder) / "config/tars"
        moments = past.add_turns(stored, _TURNS, days=89)
        past.add_voices(stored, moments, [f"voice_{number}" for number in range(30)])
        plan = Plan(Path(folder), free_port(), False, Sound.NO_SATELLITE)
        async with running(plan) as household, aiohttp.ClientSession() as session:
            api = household.api
            for number in range(_REMINDERS):
                data = {"text": f"errand {number}", "delay": {"hours": number + 1}}
                await api.rest("/api/services/tars/add_reminder", data)
            async with session.ws_connect(f"{api.url}/api/websocket") as socket:
                await socket.receive_json()
                await socket.send_json({"type": "auth", "access_token": api.token})
                await socket.receive_json()
                ids = count(1)

                async def timed(messages: list[Message]) -> float:
                    await asyncio.sleep(0.05)
                    began = time.perf_counter()
                    for message in messages:
                        await socket.send_json({"id": next(ids), **message})
                    for _ in messages:
                        assert (reply := await socket.receive_json())["success"], reply
                    return (time.perf_counter() - began) * 1000

                for title, cases, limit in (
                    ("page", _PAGES, 100),
                    ("search", _SEARCHES, 300),
                ):
                    times = {
                        name: [await timed(own) for _ in range(_ROUNDS)]
                        for name, own in cases.items()
                    }
                    report.times(f"A {title}, with {_TURNS} made-up turns (ms)", times)
                    report.at_most(
                        f"The slowest {title}, p95",
                        max(map(p95, times.values())),
                        limit,
                    )
    report.at_most(
        "The bundle, gzipped",
        len(gzip.compress(BUNDLE.read_bytes())) / 1000,
        150,
        " KB",
    )
