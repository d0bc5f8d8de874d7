"""Runs in the training environment: a whole recipe, very small, with nothing downloaded."""

import json
from pathlib import Path
import sys

import numpy as np
import soundfile

from tars_satellite import sound_files
from tars_satellite.wake import pair
from tars_train import household, job, learning, material, stage1, trial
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
        "read_error": float(
            np.abs(
                learning.scores(stage1.read(path.with_name("stage1.tflite")), steps)[0]
                - floats
            ).max()
        ),
        "export_error": float(np.abs(np.array(scores[2::3]) - floats)[20:].max()),
    }
    print(json.dumps(found | {"round": one_round(recipe, path, exam, folder)}))


def one_round(recipe, base, exam, folder):
    """The test's voices as a household."""
    (job_folder := folder / "job").mkdir()
    clips = trial.clips_in(exam.quiet) + trial.clips_in(exam.lookalikes)
    wakes = []
    for number, clip in enumerate(clips):
        soundfile.write(job_folder / f"{number}.wav", clip[:-3000], 16_000)
        is_real = number < len(clips) / 2
        wakes.append(
            {
                "id": number,
                "is_real": is_real,
                "is_proven": is_real,
                "is_kept_aside": number % 5 == 4,
            }
        )
    (job_folder / "job.json").write_text(json.dumps({"wakes": wakes, "in_use": None}))
    job.run(household.Round(recipe, base, lambda _: None), job_folder)
    return json.loads((job_folder / "result.json").read_text())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
