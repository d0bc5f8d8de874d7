"""`tars-satellite listen`: what the wake word models make of a microphone or of files."""

from collections.abc import Sequence
from pathlib import Path
import sys

from . import sound_files
from .errors import SatelliteError
from .protocol import Sensitivity, Verdict
from .wake.detector import FRAME_MS, Attempt, Detector, Spotter, scan
from .wake.pair import Pair

_BAR = 30


def to_files(pair: Pair, sensitivity: Sensitivity, paths: Sequence[Path]) -> None:
    """Print each file's attempts. A file that cannot be read does not stop the others."""
    unread = 0
    for path in paths:
        try:
            samples = sound_files.read(path)
        except SatelliteError as err:
            print(f"tars-satellite: {err}", file=sys.stderr)
            unread += 1
            continue
        for at_s, attempt in scan(Spotter(pair, sensitivity), samples):
            _show(str(path), at_s, attempt)
    if unread:
        raise SatelliteError(f"{unread} of {len(paths)} files could not be read.")


def to_microphone(pair: Pair, sensitivity: Sensitivity, name: str) -> None:
    """Show stage 1's score as it moves, and each attempt, until interrupted."""
    from . import sound_card

    microphone = sound_card.find(name, "input")
    detector, spotter = Detector(), Spotter(pair, sensitivity)
    print(f"Say '{pair.phrase}' to {microphone.name!r}. Ctrl-C stops.", file=sys.stderr)
    for number, frame in enumerate(sound_card.frames(microphone)):
        for _, attempt in detector.hear(frame, [spotter]):
            _show("microphone", number * FRAME_MS / 1000, attempt)
        if sys.stderr.isatty():
            bar = "#" * round(spotter.score * _BAR)
            print(
                f"stage 1 {spotter.score:.2f} {bar:<{_BAR}}", end="\r", file=sys.stderr
            )


def _show(source: str, at_s: float, attempt: Attempt) -> None:
    """Only wakes go to standard output."""
    second = "-" if attempt.stage2 is None else f"{attempt.stage2:.3f}"
    print(
        f"{source}\t{at_s:.2f} s\t{attempt.verdict}\t{attempt.phrase}\t"
        f"stage 1 {attempt.stage1:.3f}\tstage 2 {second}",
        file=sys.stdout if attempt.verdict is Verdict.ACCEPTED else sys.stderr,
        flush=True,
    )
