"""Runs in the training environment: a whole recipe, very small, with nothing downloaded."""

import json
from pathlib import Path
import sys

import numpy as np

from tars_satellite import sound_files
from tars_satellite.wake import pair
from tars_train import learning, material, stage1, trial
from tars_train.recipe import Amounts, Recipe
from tars_train.sounds import Sounds, Split, to_samples
from tars_train.workshop import Workshop


def main(folder):
    random = np.random.default_rng(0)
    sounds = Path(__file__).parents[1] / "sounds"
    speech = Sounds.of(
        sound_files.read(sounds / f"{name}.flac") for name in ("talk", "egg", "boiler")
    )
    noise = Sounds.of([to_samples(random.normal(size=48_000))])
    everywhere = material.Material(speech, noise, noise, material.rooms(random, 2))
    readers = {"espeak-ng": 25}
    amounts = Amounts(
        readers,
        readers,
        readers,
        {"espeak-ng": 4},
        {"espeak-ng": 6},
        250,
        100,
        100,
        100,
        250,
    )
    recipe = Recipe(
        "okay robot",
        (),
        Workshop(folder / "work"),
        dict.fromkeys(Split, everywhere),
        amounts,
    )
    recipe.train(folder / "first")
    recipe.train(folder / "resumed")

    path, exam = folder / "first" / pair.FILE_NAME, recipe.exam(Split.TEST)
    (kept,) = folder.glob("work/*/stage1")
    steps = stage1.steps_of(exam.quiet)[:1]
    floats = learning.scores(Workshop(kept.parent).keep("stage1", None), steps)[0]
    streamed = pair.Pair.load(path).stage1
    scores = [
        streamed.process_streaming_prob(row)
        for row in steps.reshape(-1, 1, 1, 40).astype(float)
    ]
    found = vars(trial.sit(path, exam)) | {
        "export_error": float(np.abs(np.array(scores[2::3]) - floats)[20:].max()),
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
