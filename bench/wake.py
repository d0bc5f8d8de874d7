"""The wake word pairs, end to end through the satellite's detector."""

import asyncio
import json
from pathlib import Path
import time
from typing import Any

import numpy as np

from demo.processes import ROOT, DemoError, program
from tars_satellite.wake import library, verifier
from tars_satellite.wake.pair import Pair

from .report import Report, median

_PAIRS = ROOT / ".venv/wake-pairs"
_KEYWORD_EFFORT = 0.2
_REAL_PHRASES = ("alexa", "jarvis")


async def run(report: Report, data: Path | None) -> None:
    """Judge the shipped pair, then the same recipe on phrases that real people recorded."""
    await output(ROOT / "script/setup", "training")
    common = ["--data", data] if data else []
    print(f"{'':<24}{'real':>8}{'quiet':>8}{'noise':>8}{'alike':>8}  false wakes")
    own = await _evaluate("hey TARS", library.DEFAULT, *common)
    report.at_least("Unseen synthetic voices, quiet", own["quiet"] * 100, 98, "%")
    report.at_least(
        "The same with reverb and noise at 10 dB", own["noisy"] * 100, 93, "%"
    )
    report.at_most("Lookalikes let through", own["lookalikes"] * 100, 1.5, "%")
    report.at_least("Unseen real speech and music", own["hours"], 2, " h")
    report.at_most("False wakes in it", own["false_wakes"], 0, "")
    for folder in sorted(library.KEYWORDS.iterdir()):
        await _evaluate(
            f"keyword {folder.name}", folder, "--effort", _KEYWORD_EFFORT, *common
        )
    _costs(report)
    if not data:
        print("Real voices are left out: they need --data with audio/wake-phrases.")
        return
    for phrase in _REAL_PHRASES:
        real = "--real", data / "audio/wake-phrases" / phrase
        if not (folder := _PAIRS / phrase).exists():
            await _train("generic", "--phrase", phrase, "--out", folder, *common)
        marks = await _evaluate(f"{phrase}, this recipe", folder, *common, *real)
        report.at_least(f"Real people saying '{phrase}'", marks["real"] * 100, 98, "%")
        report.at_most(f"False wakes of '{phrase}'", marks["false_wakes"], 0, "")
        if phrase in library.installed():
            await _evaluate(f"{phrase}, bundled", phrase, *common, *real)


def _costs(report: Report) -> None:
    path = library.installed()[library.DEFAULT]
    stage2 = Pair.load(path).stage2
    assert stage2
    noise = np.random.default_rng(0).integers(
        -999, 999, verifier.WINDOW_SAMPLES, np.int16
    )
    calls_ms = []
    for _ in range(50):
        began = time.perf_counter()
        stage2.check(noise)
        calls_ms.append((time.perf_counter() - began) * 1000)
    report.at_most(
        "Stage 1", path.with_name("stage1.tflite").stat().st_size / 1e3, 100, " KB"
    )
    report.at_most(
        "Stage 2's encoder", verifier.ENCODER.stat().st_size / 1e6, 12, " MB"
    )
    report.at_most("One call of stage 2", median(calls_ms), 30)


async def _evaluate(title: str, *arguments: object) -> dict[str, Any]:
    marks: dict[str, Any] = json.loads(await _train("evaluate", "--json", *arguments))
    shares = (marks.get(name) for name in ("real", "quiet", "noisy", "lookalikes"))
    figures = "".join(
        f"{share:>8.1%}" if share is not None else " " * 8 for share in shares
    )
    print(
        f"{title:<24}{figures}  {marks['false_wakes']} in {marks['hours']:.2f} h",
        flush=True,
    )
    return marks


async def _train(*arguments: object) -> bytes:
    return await output(program("training", "tars-train"), *arguments)


async def output(*command: object) -> bytes:
    """Run a program, and return what it printed."""
    process = await asyncio.create_subprocess_exec(
        *map(str, command), stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    if process.returncode:
        raise DemoError(f"{command[0]} failed.")
    return output
