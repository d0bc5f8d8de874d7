"""What a satellite's vitals say is wrong. Like protocol.py, both packages have this file."""

from .protocol import SILENCE_DB, Vitals


def ailments(vitals: Vitals) -> list[tuple[str, str]]:
    """Return what is wrong with a satellite, each with what to do about it."""
    level_db = vitals.level_db
    signs = (
        (
            level_db is not None and level_db <= SILENCE_DB,
            "Its microphone gives only silence.",
            "Check the microphone's own mute button, and its level in alsamixer.",
        ),
        (
            level_db == 0,
            "Its microphone is clipping.",
            "Lower its level in alsamixer, or move it away from the speaker.",
        ),
        (
            vitals.cpu_percent > 90,
            "Its processor is nearly full.",
            "Stop what else runs there.",
        ),
        (
            vitals.memory_percent > 95,
            "Its memory is nearly full.",
            "Stop what else runs there.",
        ),
        (
            (vitals.temperature_c or 0) >= 80,
            "It is hot enough to slow down.",
            "Give it more air, or a heat sink.",
        ),
        (vitals.disk_free_mb < 200, "Its disk is nearly full.", "Free some space."),
    )
    return [(what, fix) for is_so, what, fix in signs if is_so]
