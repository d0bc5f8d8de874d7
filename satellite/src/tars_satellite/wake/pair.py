"""The two models of a phrase, as they lie on disk.

A pair's file is microWakeWord's, with a `stage2` object added. The phrases bundled with
pymicro-wakeword have none, and are judged by their one stage.
"""

from dataclasses import dataclass
import json
from pathlib import Path
import subprocess
import sys
from typing import Self

import numpy as np
from pymicro_wakeword import MicroWakeWord

from .verifier import Verifier

FILE_NAME = "pair.json"
FEATURES = 40
_TRIAL_DEADLINE_S = 30
_LOWEST_CUTOFF_ALONE = 0.55


class PairError(Exception):
    """A pair cannot be used; the text says why."""


@dataclass(frozen=True)
class Pair:
    """A phrase's models, and the score that each must reach."""

    phrase: str
    stage1: MicroWakeWord
    cutoff: float
    stage2: Verifier | None = None
    threshold: float = 1

    @classmethod
    def load(cls, path: Path) -> Self:
        """Load a pair that is known to be sound."""
        config = json.loads(path.read_bytes())
        stage1 = MicroWakeWord.from_config(path)
        first = str(stage1.wake_word), stage1, _share(stage1.probability_cutoff)
        if not (second := config.get("stage2")):
            return cls(*first)
        verifier = Verifier(path.parent / second["head"])
        return cls(*first, verifier, _share(second["threshold"]))


def vet(path: Path) -> None:
    """Try a pair in a process of its own, since a damaged model can crash TensorFlow Lite."""
    command = [sys.executable, "-P", "-m", __name__, str(path)]
    try:
        trial = subprocess.run(
            command,
            capture_output=True,
            text=True,
            timeout=_TRIAL_DEADLINE_S,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise PairError(f"{path} took over {_TRIAL_DEADLINE_S} s to load") from None
    if trial.returncode:
        last_words = trial.stderr.strip().rpartition("\n")[2]
        cause = (
            last_words if trial.returncode > 0 else "its stage 1 is missing or damaged"
        )
        raise PairError(f"{path} cannot be loaded: {cause}")


def _share(value: float) -> float:
    if not 0 < value < 1:
        raise ValueError(f"the threshold {value} is not between 0 and 1")
    return value


if __name__ == "__main__":
    tried = Pair.load(Path(sys.argv[1]))
    if not tried.stage2 and tried.cutoff < _LOWEST_CUTOFF_ALONE:
        sys.exit("it has no 'stage2', and its stage 1 is too eager to go without")
    model = tried.stage1
    if model.lib.TfLiteTensorDim(model.input_tensor, 2) != FEATURES:
        sys.exit(f"its stage 1 does not take {FEATURES} features")
    for _ in range(model.stride):
        model.process_streaming_prob(np.zeros((1, 1, FEATURES)))
