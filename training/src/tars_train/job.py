"""A round in a process of its own, which gives its memory back and can be killed.

It reads `job.json` and the clips from a folder, prints each step, and leaves `result.json`.
"""

import base64
import json
from pathlib import Path
import sys

import soundfile

from tars_satellite.errors import SatelliteError
from tars_satellite.wake import parcel
from tars_satellite.wake.pair import PairError

from . import material
from .errors import TrainingError
from .household import AMOUNTS, Round, Wake
from .recipe import Recipe
from .workshop import Workshop


def round_of(base: Path, work: Path, data: Path | None) -> Round:
    """Return the round for a generic pair, fetching the public material the first time."""
    _tell("Gathering speech, music and rooms")
    name, gathered = material.gather(Workshop(work), data)
    config = json.loads(base.read_bytes())
    spellings = tuple(config.get("spellings", ()))
    shop = Workshop(work / f"from-{name}")
    return Round(
        Recipe(config["wake_word"], spellings, shop, gathered, AMOUNTS), base, _tell
    )


def run(one: Round, folder: Path) -> None:
    """Do the job that is in a folder."""
    job = json.loads((folder / "job.json").read_bytes())
    wakes = [
        Wake(
            soundfile.read(path, dtype="int16")[0],
            w["is_real"],
            w["is_proven"],
            w["is_kept_aside"],
        )
        for w in job["wakes"]
        if (path := folder / f"{int(w['id'])}.wav").exists()
    ]
    in_use = one.base
    if job["in_use"]:
        in_use = parcel.unpack(base64.b64decode(job["in_use"]), folder / "in_use")
    new = one.train(wakes, Workshop(folder / "scratch"))
    result = {
        "pair": base64.b64encode(parcel.pack(new.parent)).decode(),
        "rows": one.compare(in_use, new, wakes),
    }
    (folder / "result.json").write_text(json.dumps(result))


def _tell(step: str) -> None:
    print(step, flush=True)


def _main(folder: str, base: str, work: str, data: str) -> None:
    try:
        one = round_of(Path(base), Path(work), Path(data) if data else None)
        if folder:
            run(one, Path(folder))
        else:
            one.prepare()
    except (TrainingError, SatelliteError, PairError, OSError) as err:
        _tell(str(err))
        sys.exit(1)


if __name__ == "__main__":
    _main(*sys.argv[1:])
