"""From a phrase to a pair, and to the exams that it has never seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
import json
from pathlib import Path
import shutil
from typing import Any

import joblib
import numpy as np

from tars_satellite.wake.library import as_name
from tars_satellite.wake.pair import FILE_NAME
from tars_satellite.wake.verifier import ENCODER

from . import scenes, wording
from .material import Material
from .scenes import Setting
from .sounds import Sounds, Split
from .trial import Exam
from .voices import Cast
from .wording import Line
from .workshop import Workshop

Readers = Mapping[str, int]


@dataclass(frozen=True)
class Amounts:
    """How many lines each synthesiser reads, how many scenes are made, and steps taken."""

    phrase: Readers = field(
        default_factory=lambda: {"kokoro": 450, "piper": 300, "espeak-ng": 150}
    )
    lookalikes: Readers = field(
        default_factory=lambda: {"kokoro": 350, "piper": 700, "espeak-ng": 150}
    )
    others: Readers = field(
        default_factory=lambda: {"kokoro": 200, "piper": 800, "espeak-ng": 200}
    )
    validation: Readers = field(default_factory=lambda: {"kokoro": 50, "espeak-ng": 25})
    test: Readers = field(default_factory=lambda: {"kokoro": 100, "flite": 100})
    phrase_scenes: int = 7000
    lookalike_scenes: int = 6000
    other_scenes: int = 3000
    background_scenes: int = 14_000
    steps: int = 4000

    def times(self, effort: float) -> "Amounts":
        """Scale the work that belongs to one phrase."""

        def scaled(readers: Readers) -> Readers:
            return {
                name: max(1, round(count * effort)) for name, count in readers.items()
            }

        return replace(
            self,
            phrase=scaled(self.phrase),
            lookalikes=scaled(self.lookalikes),
            validation=scaled(self.validation),
            test=scaled(self.test),
            phrase_scenes=round(self.phrase_scenes * effort),
            lookalike_scenes=round(self.lookalike_scenes * effort),
            steps=round(self.steps * effort**0.5),
        )


@dataclass(frozen=True)
class Recipe:
    """A phrase, and everything that goes into its pair."""

    phrase: str
    spellings: tuple[str, ...]
    """Other ways in which people say it."""
    workshop: Workshop
    material: Mapping[Split, Material]
    amounts: Amounts = field(default_factory=Amounts)

    def train(self, folder: Path, false_per_hour: float = 0) -> None:
        """Write the pair into a folder."""
        # TensorFlow takes seconds to import, which an evaluation need not wait for.
        from . import stage1, stage2, thresholds

        steps, (shop, kinds) = self.amounts.steps, self.staged()
        phrase, lookalikes, words, background, _ = kinds
        # Trained for longer, stage 1 grows sure of itself and misses real voices.
        first = shop.keep("stage1", stage1.train, stage1.generic(*kinds), steps // 2)
        encoded = with_encoder(shop)
        windows = stage2.generic(encoded, first, phrase, lookalikes, background + words)
        second = encoded.keep("stage2", stage2.train, windows, steps)

        write_models(draft := shop.folder / "pair", first, second, kinds)
        exam = self.exam(Split.VALIDATE)
        cutoff = thresholds.cutoff(first, exam)
        self._describe(draft, cutoff, 0.5)
        self._describe(
            draft, cutoff, thresholds.threshold(draft / FILE_NAME, exam, false_per_hour)
        )
        shutil.copytree(draft, folder, dirs_exist_ok=True)

    def staged(self) -> tuple[Workshop, list[list[scenes.Scenes]]]:
        """Return the phrase, lookalikes, other words, real sounds and empty rooms to train on."""
        amounts, shop = self.amounts, self._shop(Split.TRAIN, self.amounts)
        near, held_out = wording.lookalikes(self.phrase)
        made_up = wording.made_up(
            self.phrase, shop.random("made up"), 2 * len(near) * 8, held_out
        )
        phrase = self._scenes(
            shop, "the phrase", self._lines(), amounts.phrase, amounts.phrase_scenes
        )
        lookalikes = self._scenes(
            shop,
            "lookalikes",
            near * 12 + made_up,
            amounts.lookalikes,
            amounts.lookalike_scenes,
        )
        return shop, [phrase, lookalikes, *self._other_scenes(held_out)]

    def exam(self, split: Split) -> Exam:
        """Return voices that training never heard. The test has unheard lookalikes too."""
        is_test = split is Split.TEST
        readers = self.amounts.test if is_test else self.amounts.validation
        shop, material = self._shop(split, readers), self.material[split]
        cast = self._cast(split)
        near = wording.lookalikes(self.phrase)[is_test]
        phrase = cast.read(
            shop, f"Saying the phrase to {split}", self._lines(), readers
        )
        lookalikes = cast.read(shop, f"Saying lookalikes to {split}", near, readers)

        def staged(title: str, voices: Sounds, setting: Setting) -> list[scenes.Scenes]:
            return scenes.stage(
                shop, f"Staging {title}", voices, material, 3 * len(voices), setting
            )

        return Exam(
            staged("quiet", phrase, Setting.QUIET),
            staged("noisy", phrase, Setting.NOISY),
            staged("lookalikes", lookalikes, Setting.QUIET),
            material,
        )

    def _lines(self) -> list[Line]:
        return [Line(text) for text in (self.phrase, self.phrase, *self.spellings)]

    def _shop(self, split: Split, amounts: object) -> Workshop:
        """Work is kept under everything that it depends on."""
        hours = self.material[split].speech.hours
        inputs = joblib.hash((self.workshop.seed, self._lines(), repr(amounts), hours))
        return self.workshop.within(f"{as_name(self.phrase)}-{split}-{inputs[:8]}")

    def _scenes(
        self,
        shop: Workshop,
        title: str,
        lines: list[Line],
        readers: Readers,
        count: int,
    ) -> list[scenes.Scenes]:
        voices = self._cast(Split.TRAIN).read(shop, f"Saying {title}", lines, readers)
        return scenes.stage(
            shop, f"Staging {title}", voices, self.material[Split.TRAIN], count
        )

    def _other_scenes(self, held_out: list[Line]) -> tuple[list[scenes.Scenes], ...]:
        """Return other words, real sounds and empty rooms, which phrases share."""
        amounts, material = self.amounts, self.material[Split.TRAIN]
        sizes = amounts.others, amounts.other_scenes, amounts.background_scenes
        inputs = joblib.hash((self.workshop.seed, repr(sizes), material.speech.hours))
        shop = self.workshop.within(f"any-phrase-{inputs[:8]}")
        background = scenes.stage(
            shop, "Staging real sounds", None, material, amounts.background_scenes
        )
        lines = wording.other_words(shop.random("words"), sum(amounts.others.values()))
        empty_rooms = scenes.empty_rooms(
            shop, material, amounts.background_scenes // 14
        )
        banned = [f" {line.text.lower()} " for line in (*self._lines(), *held_out)]
        own = [
            line for line in lines if any(text in f" {line.text} " for text in banned)
        ]
        voices = self._cast(Split.TRAIN).read(
            shop, "Saying other words", lines, amounts.others, own
        )
        if own:
            shop = shop.within(f"without-{as_name(self.phrase)}")
        return (
            scenes.stage(
                shop, "Staging other words", voices, material, amounts.other_scenes
            ),
            background,
            empty_rooms,
        )

    def _cast(self, split: Split) -> Cast:
        return Cast(split, self.workshop.folder.parent / "downloads")

    def _describe(self, folder: Path, cutoff: float, threshold: float) -> None:
        config = {
            "type": "micro",
            "version": 2,
            "wake_word": self.phrase,
            "spellings": self.spellings,
            "model": "stage1.tflite",
            "trained_languages": ["en"],
            "micro": {
                "probability_cutoff": cutoff,
                "sliding_window_size": 1,
                "feature_step_size": 10,
            },
            "stage2": {"head": "stage2.npz", "threshold": threshold},
        }
        (folder / FILE_NAME).write_text(json.dumps(config, indent=2) + "\n")


def with_encoder(shop: Workshop) -> Workshop:
    """Return where windows are kept. What was encoded with another encoder is of no use."""
    return shop.within(f"with-{joblib.hash(ENCODER.read_bytes())[:8]}")


def write_models(
    folder: Path, first: list[Any], second: list[Any], kinds: list[list[scenes.Scenes]]
) -> None:
    """Write both stages' files. Stage 1 is quantised on some of each kind of scene."""
    from . import stage1

    folder.mkdir(parents=True, exist_ok=True)
    examples = np.concatenate([stage1.steps_of(kind[:1])[:20] for kind in kinds])
    (folder / "stage1.tflite").write_bytes(stage1.export(first, examples))
    np.savez(folder / "stage2.npz", *(array.astype(np.float16) for array in second))
