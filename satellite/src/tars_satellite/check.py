"""`tars-satellite check`: trying each part, and saying what to do about it."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path
import socket

from . import identity, saying, sound_card, voice_model
from .ailments import ailments
from .errors import SatelliteError
from .samples import from_bytes
from .settings import Settings
from .vitals import Gauges
from .voiceprints import OFF
from .wake.detector import FRAME_MS
from .wake.library import Library

_LISTEN_MS = 2000


def run(settings: Settings, folder: Path) -> bool:
    """Print a line for each part, and return whether all is well."""
    is_running = _is_running(folder)
    checks: dict[str, Callable[[Settings, Path], str]] = {
        "Pairing key": _key,
        "Wake word": _wake_word,
        "Voiceprints": _voiceprints,
        "Microphone and computer": _microphone,
        "Speaker": _speaker,
    }
    is_well = True
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(settings, folder)}", flush=True)
        except SatelliteError as err:
            is_well = False
            print(f"FAIL  {name}: {err}", flush=True)
    if is_running and not is_well:
        print(
            "The satellite is running, and may hold its devices. Stop it, or use Run check in TARS's panel."
        )
    return is_well


def _is_running(folder: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(folder / saying.SOCKET_NAME))
        except OSError:
            return False
    return True


def _key(_: Settings, folder: Path) -> str:
    identity.load(folder)
    return "`tars-satellite key` prints it."


def _wake_word(settings: Settings, folder: Path) -> str:
    choice = Library(folder).choose(settings.wake_word)
    if choice.problem:
        raise SatelliteError(f"{choice.problem}. Replace or remove that model.")
    return f"'{choice.pair.phrase}' loads."


def _voiceprints(settings: Settings, folder: Path) -> str:
    if settings.voice_model.lower() == OFF:
        return "Off, so everyone is a guest here."
    voice_model.load(settings.voice_model, folder)
    return "The model loads."


def _microphone(settings: Settings, folder: Path) -> str:
    gauges, device = Gauges(folder), sound_card.find(settings.microphone, "input")
    print("      Say something...", flush=True)
    pcm = b"".join(islice(sound_card.frames(device), _LISTEN_MS // FRAME_MS))
    vitals = gauges.read(from_bytes(pcm))
    if found := ailments(vitals):
        raise SatelliteError(" ".join(f"{what} {fix}" for what, fix in found))
    return (
        f"{device.name!r} peaked at {vitals.level_db} dB. Processor {vitals.cpu_percent}%, "
        f"memory {vitals.memory_percent}%, {vitals.disk_free_mb} MB of disk free."
    )


def _speaker(settings: Settings, _: Path) -> str:
    device = sound_card.find(settings.speaker, "output")
    sound_card.play_cue(device)
    return f"{device.name!r} played three soft tones."
