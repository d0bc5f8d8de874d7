"""With no model and no wake word: which sentences TARS answers."""

from collections.abc import Sequence
from contextlib import aclosing
import csv
from pathlib import Path
import random

from . import homes  # It has to come before Home Assistant.

# isort: split
import regex
import soundfile

from custom_components.tars.brain.request import Cue, Gate, Request
from custom_components.tars.journal.trace import Trace
from demo import speech

from .homes import Homes, Spec
from .report import Report

_REMARKS = Path(__file__).with_name("household_remarks.txt")
_HOUSE = (
    Spec("light.kitchen", "Kitchen light", "Kitchen", "off"),
    Spec("climate.thermostat", "Thermostat", "Kitchen"),
    Spec("media_player.speaker", "Speaker", "Kitchen", "playing"),
    Spec("todo.shopping", "Shopping list"),
)


async def transcribed(port: int, data: Path) -> list[str]:
    """Return Moonshine's words for every clip of read speech."""
    paths = sorted((data / "audio/speakers").rglob("*.opus"))
    clips = (soundfile.read(path, dtype="int16")[0].tobytes() for path in paths)
    return [await speech.transcribe(port, pcm) for pcm in clips]


async def run(report: Report, data: Path, heard: Sequence[str]) -> None:
    """The word lists were written with SLURP's odd-numbered requests in view, so the others count."""
    with (data / "text/slurp-devel.tsv").open(newline="") as file:
        requests = [row["sentence"] for row in csv.DictReader(file, delimiter="\t")]
    chance, lengths = random.Random(0), [len(text.split()) for text in requests]
    clauses = [
        " ".join(said[: chance.choice(lengths)])
        for text in heard
        for clause in regex.split(r"[,.;:!?]", text)
        if len(said := clause.split()) > 1
    ]
    async with homes.running({}) as home:
        await home.build(_HOUSE, {"Kitchen": None}, "Kitchen")
        seen = await _share(home, requests[::2])
        print(f"\nSLURP's requests that were in view: {seen:.1f}% answered")
        report.at_least(
            f"{len(requests[1::2])} other SLURP requests answered",
            await _share(home, requests[1::2]),
            90,
            "%",
        )
        for name, texts in (
            ("clauses of read speech", clauses),
            ("model-labelled household remarks", _REMARKS.read_text().splitlines()[1:]),
        ):
            report.at_most(
                f"{len(texts)} {name} answered", await _share(home, texts), 5, "%"
            )


async def _share(home: Homes, texts: Sequence[str]) -> float:
    brain, answered = home.entry.runtime_data.faculties.brain, 0
    for text in texts:
        request = Request(text, device_id=home.device_id, overheard=True)
        async with aclosing(
            brain.answer(request, Gate(committed=True), Trace("voice"))
        ) as items:
            answered += Cue.NOT_FOR_TARS not in [item async for item in items]
        await home.clear_items()
    return 100 * answered / len(texts)
