"""A round of learning through a real Home Assistant, worker and satellite, and one on wrong labels."""

import asyncio
from contextlib import closing
from datetime import UTC, datetime, timedelta
import json
import os
from pathlib import Path
import sqlite3
import tempfile
import time
from typing import Any

import soundfile

from custom_components.tars.journal import wakes
from custom_components.tars.journal.migrations import HISTORY, migrate
from custom_components.tars.learning.pairs import Version
from demo.home_assistant import Api, eventually
from demo.household import Plan, Sound, running
from demo.processes import ROOT, DemoError, free_port, program

from .report import Report
from .wake import output

_SEED = 3
_ROUND_DEADLINE_S = 3600


async def run(report: Report, data: Path | None) -> None:
    """The generic data is made first, and kept in the trainer's usual cache."""
    await output(ROOT / "script/setup", "training", "satellite")
    work = (
        Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        / "tars-train-bench"
    )
    arguments = ["--work", work, *(["--data", data.absolute()] if data else [])]
    await output(program("training", "tars-train"), "worker", "--prepare", *arguments)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        await _household("make", folder, work, data or "", _SEED)
        truth = _journal(folder, folder / "config/tars")
        print(f"{len(truth)} wakes, {sum(truth.values())} of them real")
        plan = Plan(folder, free_port(), False, Sound.VIRTUAL, trainer=arguments)
        async with running(plan) as household:
            api = household.api
            taps = await _review(api, truth, settled=False)
            print(f"{taps} were unsure, and were answered")
            version = await _round(report, api)
            report.at_least("Installed by itself", version["in_use"], 1, "")
            await _on_unseen(report, folder, version)
            await _switch(report, api, version)
            await _review(
                api,
                {wake: not is_real for wake, is_real in truth.items()},
                settled=True,
            )
            wrong = await _round(report, api)
            report.at_most("Installed after wrong labels", wrong["in_use"], 0, "")


async def _household(*arguments: object) -> bytes:
    script = Path(__file__).with_name("learning_household.py")
    return await output(program("training", "python"), "-P", script, *arguments)


def _journal(folder: Path, stored: Path) -> dict[int, bool]:
    """Log each wake as TARS would. A call that woke it is followed by a request."""
    stored.mkdir(parents=True)
    logged, truth = json.loads((folder / "wakes.json").read_bytes()), {}
    with closing(sqlite3.connect(stored / "history.db", autocommit=True)) as database:
        migrate(database, HISTORY.steps)
        for number, fields in enumerate(logged):
            at = datetime.now(UTC) - timedelta(hours=len(logged) - number)
            truth[number + 1] = is_real = fields.pop("is_real")
            audio = soundfile.read(folder / f"{number}.wav", dtype="int16")[0].tobytes()
            wakes.insert(
                database, wakes.Wake("Kitchen", audio=audio, started=at, **fields)
            )
            if fields["verdict"] == "accepted":
                sequel = wakes.Sequel.REQUEST if is_real else wakes.Sequel.SILENCE
                wakes.follow(database, "Kitchen", at, None, sequel)
        # Whoever is not answered calls again. That call has no clip here.
        for wake_id, is_real in truth.items():
            query = "SELECT started FROM wakes WHERE id = ? AND verdict != 'accepted'"
            for (started,) in (
                database.execute(query, (wake_id,)).fetchall() if is_real else ()
            ):
                at = datetime.fromisoformat(started) + timedelta(seconds=4)
                wakes.insert(
                    database,
                    wakes.Wake("Kitchen", "hey TARS", "accepted", 1, 1, None, at),
                )
                wakes.follow(database, "Kitchen", at, None, wakes.Sequel.WORDS)
    return truth


async def _review(api: Api, labels: dict[int, bool], *, settled: bool) -> int:
    """Answer every card that the Review page shows."""
    cards: list[dict[str, Any]] = []
    while page := (
        await api.command(
            "tars/wakes", settled=settled, before=cards[-1]["id"] if cards else 2**62
        )
    )["wakes"]:
        cards += page
    for card in cards:
        answer = "real" if labels[card["id"]] else "false"
        await api.command("tars/wakes/answer", wake=card["id"], answer=answer)
    return len(cards)


async def _round(report: Report, api: Api) -> dict[str, Any]:
    async def has_worker() -> bool:
        return bool((await api.command("tars/models"))["has_worker"])

    await eventually("the worker", has_worker)
    began = time.monotonic()
    await api.command("tars/models/train")
    for _ in range(_ROUND_DEADLINE_S):
        if not (state := await api.command("tars/models"))["job"]:
            break
        await asyncio.sleep(1)
    if state["job"] or state["failure"]:
        raise DemoError(
            f"The round failed: {state['failure'] or 'it took over an hour'}"
        )
    report.at_most(
        "One round, beside a satellite", (time.monotonic() - began) / 60, 10, " min"
    )
    version: dict[str, Any] = state["versions"][0]
    print(f"\nFrom {version['wakes']} labelled wakes{'in use':>13}{'new':>6}{'of':>7}")
    for row in version["rows"]:
        print(
            f"  {row['test']:<28}{row['in_use']:>6}{row['new']:>6}{row['of']:>7.3g}  {row['change']}",
            flush=True,
        )
    return version


async def _on_unseen(report: Report, folder: Path, version: dict[str, Any]) -> None:
    with closing(sqlite3.connect(folder / "config/tars/household.db")) as database:
        (record,) = database.execute(
            "SELECT record FROM pairs WHERE key = ?", (version["id"],)
        ).fetchone()
    (path := folder / "new.zip").write_bytes(Version(**json.loads(record)).parcel)
    before, after = [
        json.loads(await _household("mark", folder, *one)) for one in ((), (path,))
    ]
    for name, what, count in (
        ("missed", "Misses", "calls"),
        ("false", "False wakes", "adverts"),
    ):
        print(
            f"{what} on {before[count]} unseen {count}: {before[name]:.1%}, then {after[name]:.1%}"
        )
        report.at_most(
            f"{what} on unseen clips", after[name] * 100, before[name] * 50, "%"
        )
    for row in version["rows"]:
        if row["test"] in ("quiet", "noisy"):
            lost = (row["in_use"] - row["new"]) / row["of"] * 100
            report.at_most(f"Lost on other voices, {row['test']}", lost, 1, " points")


async def _switch(report: Report, api: Api, version: dict[str, Any]) -> None:
    """End on the generic pair, which wrong labels have the best chance to beat."""

    async def has_switched() -> bool:
        return bool((await api.command("tars/models"))["satellites"][0]["is_current"])

    times_s = []
    for wanted in (None, version["id"], None):
        began = time.monotonic()
        await api.command(
            "tars/models/install", phrase=version["phrase"], version=wanted
        )
        await eventually("the satellite to switch", has_switched)
        times_s.append(time.monotonic() - began)
    report.at_most("A satellite's switch", max(times_s), 5, " s")
