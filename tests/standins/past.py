"""A made-up past for a household: turns, and voices with their sound."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
import json
import random
import sqlite3

import numpy as np

from custom_components.tars.journal import wakes
from custom_components.tars.journal.migrations import HISTORY, HOUSEHOLD, migrate

from .room import sound

EXCHANGES = (
    ("How long do I boil an egg?", "Seven minutes. Then cold water.", None),
    ("Turn on the kitchen light.", "Done.", "turn_on light.kitchen: done"),
    (
        "What can I use instead of buttermilk?",
        "Milk with a spoon of lemon juice.",
        None,
    ),
    ("Lock the shed.", "Shed has jammed.", "lock lock.shed: jammed"),
    ("Why is the sky blue?", "Air scatters blue light more than red.", None),
)


def open_database(folder, schema):
    folder.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(folder / f"{schema.name}.db", autocommit=True)
    migrate(database, schema.steps)
    database.autocommit = False
    return closing(database)


def add_turns(folder, count, days=90):
    """Spread turns evenly over the last days. The third from last has failed."""
    chance, now = random.Random(0), datetime.now(UTC)
    rows = [
        _turn(chance, now - timedelta(days=days) * ago / count, ago)
        for ago in range(count, 0, -1)
    ]
    columns = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
    with open_database(folder, HISTORY) as database:
        database.executemany(
            "INSERT INTO turns ({}) VALUES ({})".format(*columns),  # noqa: S608
            rows,
        )
        database.commit()
    return [row["started"] for row in rows]


def add_voices(folder, moments, voices):
    """Give each voice three samples, from the last turns."""
    owners = [voice for voice in voices for _ in range(3)]
    vector = (np.ones(256) / 16).astype("<f4").tobytes()
    with (
        open_database(folder, HOUSEHOLD) as household,
        open_database(folder, HISTORY) as history,
    ):
        for number, (voice, moment) in enumerate(
            zip(owners, reversed(moments), strict=False)
        ):
            row = f"sample{number}", voice, moment, vector
            household.execute(
                "INSERT INTO samples VALUES (?, ?, 'unnamed', ?, 'Kitchen', 'made up', 2000, ?)",
                row,
            )
            history.execute(
                "INSERT INTO clips VALUES (?, ?)", (moment, sound("egg").tobytes())
            )
        household.commit()
        history.commit()


def _turn(chance, started, ago):
    heard, said, done = EXCHANGES[(ago - 1) % len(EXCHANGES)]
    end, wait = chance.randint(1200, 2200), round(600 + chance.expovariate(1 / 160))
    failure = "model: no answer in time" if ago == 3 else None
    middle = (
        ("house", "tars", None, end + 600, end + wait)
        if done
        else ("model", "Groq", "qwen/qwen3.8-27b", end + 110, end + wait + 80)
    )
    steps = [
        ("hearing", "Deepgram", "flux-general-en", 0, end + 260),
        middle,
        ("voice", "Cartesia", "sonic-3.6", end + wait - 190, end + wait + 300),
        ("playback", "satellite", None, end + wait, end + wait + 1700),
    ]
    names = "stage", "provider", "model", "start_ms", "end_ms"
    steps = [
        dict(zip(names, step, strict=True), first_ms=None, failure=None, dropped=False)
        for step in steps
    ]
    steps[1]["failure"] = failure and "no answer in time"
    return {
        "started": started.isoformat(),
        "channel": "voice",
        "room": "Kitchen",
        "heard": heard,
        "said": "I can't reach my model. The house and the time still work."
        if failure
        else said,
        "done": json.dumps([done] if done else []),
        "ending": "failed" if failure else "answered",
        "failure": failure,
        "speech_end_ms": end,
        "first_sound_ms": end + wait,
        "steps": json.dumps(steps),
    }


def add_wakes(folder):
    """Twenty-five that led to a request, and three that are unsure."""
    sequels = (
        [wakes.Sequel.REQUEST] * 25 + [wakes.Sequel.SILENCE] * 2 + [wakes.Sequel.WORDS]
    )
    with closing(sqlite3.connect(folder / "history.db", autocommit=True)) as database:
        for number, sequel in enumerate(sequels):
            at = datetime.now(UTC) - timedelta(hours=len(sequels) - number)
            audio = sound("wake").tobytes()
            wakes.insert(
                database,
                wakes.Wake("Kitchen", "hey TARS", "accepted", 0.9, 0.8, audio, at),
            )
            wakes.follow(database, "Kitchen", at, None, sequel)
