"""One round: from the generic pair and a household's wakes to a candidate, and both marked."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
import json
from pathlib import Path

import joblib
import numpy as np

from tars_satellite.protocol import MIC_RATE
from tars_satellite.samples import Samples
from tars_satellite.wake.pair import FILE_NAME

from . import learning, scenes, stage1, stage2, trial
from .learning import Examples, Weights
from .recipe import Amounts, Recipe, with_encoder, write_models
from .sounds import Sounds, Split
from .workshop import Workshop

AMOUNTS = Amounts(
    phrase={"kokoro": 150, "piper": 150, "espeak-ng": 50},
    lookalikes={"kokoro": 75, "piper": 600, "espeak-ng": 50},
    others={"piper": 200, "espeak-ng": 50},
    validation={"kokoro": 30, "espeak-ng": 20},
    test={"kokoro": 50, "flite": 50},
    phrase_scenes=2000,
    lookalike_scenes=2500,
    other_scenes=500,
    background_scenes=2500,
    steps=800,
)
"""Only enough to remind a pair of what it knows."""

_DRIFT_COST = 2
# The satellite sends a clip once stage 2 has decided, which is at most this long after.
_EARLIEST_END_MS, _LATEST_END_MS = 1100, 120

Rows = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Wake:
    """One of the household's. A proven one led to a request, whatever it was labelled."""

    samples: Samples
    is_real: bool
    is_proven: bool
    is_kept_aside: bool


@dataclass(frozen=True)
class Round:
    """It always starts from the generic pair, so a wake that was deleted leaves no trace."""

    recipe: Recipe
    base: Path
    tell: Callable[[str], None]

    def prepare(self) -> tuple[list[list[scenes.Scenes]], list[Examples]]:
        """Return the generic scenes and windows, which are made only once."""
        self.tell("Preparing other voices and noise")
        shop, kinds = self.recipe.staged()
        phrase, lookalikes, words, background, _ = kinds
        shop = with_encoder(shop).within(f"for-{_digest(self.base)}")
        windows = stage2.generic(
            shop, self._first(), phrase, lookalikes, background + words
        )
        self._generic_marks(self.base)
        return kinds, windows

    def train(self, wakes: Sequence[Wake], scratch: Workshop) -> Path:
        """Return a candidate, made from the wakes that are not kept aside."""
        kinds, windows = self.prepare()
        self.tell("Varying your wakes")
        first, steps = self._first(), self.recipe.amounts.steps
        steps_of, windows = _anchored(stage1.generic(*kinds)), _anchored(windows)
        real, false = (
            self._varied(
                scratch, first, [w for w in wakes if w.is_real is is_real], is_real
            )
            for is_real in (True, False)
        )
        if real:
            steps_of.append(stage1.examples(real, True, 16, 0.3))
            windows.append(replace(stage2.of_phrase(scratch, real), per_batch=16))
        if false:
            steps_of.append(stage1.examples(false, False, 6, 0.05))
            windows.append(replace(stage2.of_lookalikes(scratch, false), per_batch=10))
        self.tell("Training stage 1")
        first = stage1.train(scratch.random("stage1"), steps_of, steps // 2, first)
        self.tell("Training stage 2")
        second = stage2.train(
            scratch.random("stage2"), windows, 3 * steps, self._second()
        )
        write_models(folder := scratch.folder / "pair", first, second, kinds)
        config = json.loads(self.base.read_bytes()) | {"model": "stage1.tflite"}
        config["stage2"]["head"] = "stage2.npz"
        (path := folder / FILE_NAME).write_text(json.dumps(config, indent=2) + "\n")
        return path

    def compare(self, in_use: Path, new: Path, wakes: Sequence[Wake]) -> Rows:
        """Return how often each pair woke in each test, and out of how many clips or hours."""
        self.tell("Judging both pairs")
        aside = [wake for wake in wakes if wake.is_kept_aside]
        own = {
            "real": [wake.samples for wake in aside if wake.is_real],
            "proven": [wake.samples for wake in aside if wake.is_proven],
            "false": [wake.samples for wake in aside if not wake.is_real],
        }
        exam = self.recipe.exam(Split.TEST)
        sizes = {
            name: len(trial.clips_in(getattr(exam, name)))
            for name in ("quiet", "noisy", "lookalikes")
        }
        rows: Rows = {name: {"of": len(clips)} for name, clips in own.items()}
        rows |= {name: {"of": size} for name, size in sizes.items()}
        rows["speech"] = {"of": exam.hours}
        for side, path in (("in_use", in_use), ("new", new)):
            for name, clips in own.items():
                share = trial.share_woken(path, "Your wakes", clips) if clips else 0
                rows[name][side] = round(share * len(clips))
            marks = self._generic_marks(path)
            for name, size in sizes.items():
                rows[name][side] = round(marks[name] * size)
            rows["speech"][side] = marks["false_wakes"]
        return rows

    def _generic_marks(self, path: Path) -> dict[str, float]:
        """They are kept, since today's candidate is the next round's pair in use."""
        exam = self.recipe.exam(Split.TEST)
        return self._kept_for(path).keep(
            "marks", lambda _: asdict(trial.sit(path, exam))
        )

    def _kept_for(self, path: Path) -> Workshop:
        amounts = joblib.hash(repr(self.recipe.amounts))[:8]
        return with_encoder(self.recipe.workshop).within(f"{_digest(path)}-{amounts}")

    def _first(self) -> Weights:
        return stage1.read(
            self.base.parent / json.loads(self.base.read_bytes())["model"]
        )

    def _second(self) -> Weights:
        head = json.loads(self.base.read_bytes())["stage2"]["head"]
        with np.load(self.base.parent / head) as arrays:
            return [array.astype(np.float32) for array in arrays.values()]

    def _varied(
        self, scratch: Workshop, first: Weights, wakes: Sequence[Wake], is_real: bool
    ) -> list[scenes.Scenes]:
        clips = [_lined_up(first, w.samples) for w in wakes if not w.is_kept_aside]
        amounts = self.recipe.amounts
        count = amounts.phrase_scenes // (2 if is_real else 3)
        return scenes.restage(
            scratch,
            f"Varying {'real' if is_real else 'false'} wakes",
            Sounds.of(clips),
            self.recipe.material[Split.TRAIN],
            max(count, 2 * len(clips)) if clips else 0,
        )


def _anchored(kinds: Sequence[Examples]) -> list[Examples]:
    return [replace(kind, drift_cost=_DRIFT_COST) for kind in kinds]


def _lined_up(first: Weights, clip: Samples) -> Samples:
    """Return a clip as a scene. Its phrase ends as stage 1's score gets half-way up."""
    steps = stage1.steps_of([scenes.Scenes(clip[None], scenes.features_of(clip)[None])])
    (scores,) = learning.scores(first, steps)
    times_ms = stage1.step_times_ms(len(scores))
    scores = np.where(times_ms > times_ms[-1] - _EARLIEST_END_MS, scores, 0)
    end_ms = min(
        times_ms[np.argmax(scores >= scores.max() / 2)], times_ms[-1] - _LATEST_END_MS
    )
    return scenes.cut_around(clip, int(end_ms) * MIC_RATE // 1000)


def _digest(path: Path) -> str:
    files = sorted(one for one in path.parent.iterdir() if one.is_file())
    return str(joblib.hash([one.read_bytes() for one in files]))[:12]
