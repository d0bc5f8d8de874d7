"""The trainer, in its own environment."""

import base64
import json
from pathlib import Path
import subprocess

import pytest

from custom_components.tars.learning.judge import TESTS
from demo.processes import program
from tars_satellite.wake import pair, parcel

# It waits for whatever else wants the processor.
pytestmark = pytest.mark.timeout(1200)


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, text=True, check=False, **options
    )


def test_a_tiny_run_trains_exports_and_resumes_a_pair_that_the_satellite_loads(
    tmp_path,
):
    result = run(
        program("training", "python"), Path(__file__).with_name("tiny.py"), tmp_path
    )
    assert result.returncode == 0, result.stderr[-3000:]
    found = json.loads(result.stdout)

    pair.vet(tmp_path / "first/pair.json")
    assert (tmp_path / "first/stage1.tflite").stat().st_size < 100_000
    assert found["export_error"] < 0.15
    assert found["read_error"] < 0.15
    assert found["quiet"] > 0.5
    rows, learned = found["round"]["rows"], base64.b64decode(found["round"]["pair"])
    pair.vet(parcel.unpack(learned, tmp_path / "learned"))
    assert rows.keys() == TESTS.keys()
    assert rows["quiet"]["new"] >= max(
        rows["quiet"]["in_use"], rows["lookalikes"]["new"] + 1
    )
    assert found["lookalikes"] < found["quiet"]
    for name in ("pair.json", "stage2.npz"):
        assert (tmp_path / "first" / name).read_bytes() == (
            tmp_path / "resumed" / name
        ).read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["generic", "--phrase", "R2-D2"], "Spell 'R2-D2' in English letters"),
        (["generic", "--phrase", "oh"], "Use 3 to 16"),
        (["generic", "--phrase", "would you kindly wake up right now"], "Use 3 to 16"),
        (["generic", "--phrase", "hey robot", "--out", ".."], "is in use"),
        (["generic", "--phrase", "hey robot", "--data", "nowhere"], "not a folder"),
        (["generic", "--phrase", "hey robot", "--data", "."], "has no sound files"),
        (["evaluate", "computer"], "one of: hey_tars"),
        (["evaluate", "."], "There is no pair"),
        (["worker"], "Pair first"),
        (["worker", "--url", "ftp://home"], "not an http"),
        (["worker", "--url", "127.0.0.1:1"], "not a whole key"),
        (["worker", "--pair", "alexa"], "one stage only"),
    ],
)
def test_bad_input_is_refused_before_any_work(tmp_path, arguments, message):
    result = run(
        program("training", "tars-train"),
        *arguments,
        "--work",
        "work",
        cwd=tmp_path,
        input="",
    )

    assert result.returncode == 1
    assert message in result.stderr.splitlines()[-1]
    assert not list(tmp_path.iterdir())
