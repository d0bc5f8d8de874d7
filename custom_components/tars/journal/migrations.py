"""The two databases' schemas, one numbered step at a time."""

from dataclasses import dataclass
import sqlite3


@dataclass(frozen=True)
class Schema:
    """A released step never changes. The database's user_version counts those applied."""

    name: str
    pragmas: str
    steps: tuple[str, ...]


_HISTORY_STEPS = (
    """
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        channel TEXT NOT NULL,
        room TEXT,
        person TEXT,
        heard TEXT NOT NULL,
        said TEXT NOT NULL,
        done TEXT NOT NULL,
        ending TEXT NOT NULL,
        failure TEXT,
        speech_end_ms INTEGER,
        commit_ms INTEGER,
        first_sound_ms INTEGER,
        steps TEXT NOT NULL
    ) STRICT;
    CREATE INDEX turns_by_time ON turns (started);
    """,
    """
    CREATE TABLE wakes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        started TEXT NOT NULL,
        room TEXT NOT NULL,
        phrase TEXT NOT NULL,
        verdict TEXT NOT NULL,
        stage1 REAL NOT NULL,
        stage2 REAL,
        audio BLOB
    ) STRICT;
    CREATE INDEX wakes_by_time ON wakes (started);
    CREATE INDEX wakes_with_audio ON wakes (verdict) WHERE audio IS NOT NULL;
    """,
    """
    ALTER TABLE turns ADD COLUMN user TEXT;
    CREATE INDEX turns_by_user ON turns (user) WHERE user IS NOT NULL;
    CREATE INDEX turns_by_person ON turns (person) WHERE person IS NOT NULL;
    CREATE INDEX turns_spoken ON turns (started, first_sound_ms, speech_end_ms)
        WHERE first_sound_ms IS NOT NULL;
    CREATE TABLE clips (started TEXT PRIMARY KEY, audio BLOB NOT NULL) STRICT;
    """,
    """
    ALTER TABLE wakes ADD COLUMN attempt TEXT;
    ALTER TABLE wakes ADD COLUMN turn TEXT;
    ALTER TABLE wakes ADD COLUMN person TEXT;
    ALTER TABLE wakes ADD COLUMN followed TEXT;
    ALTER TABLE wakes ADD COLUMN guess INTEGER;
    ALTER TABLE wakes ADD COLUMN answer TEXT;
    ALTER TABLE wakes ADD COLUMN is_real INTEGER;
    ALTER TABLE wakes ADD COLUMN is_kept_aside INTEGER;
    ALTER TABLE wakes ADD COLUMN object TEXT;
    ALTER TABLE wakes ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;
    UPDATE wakes SET attempt = started;
    CREATE INDEX wakes_by_attempt ON wakes (attempt);
    CREATE INDEX wakes_labelled ON wakes (is_real, phrase, is_kept_aside, attempt)
        WHERE is_real IS NOT NULL;
    CREATE INDEX wakes_unsure ON wakes (id) WHERE guess IS NOT NULL AND is_real IS NULL;
    CREATE TABLE discarded (object TEXT PRIMARY KEY) STRICT;
    CREATE TRIGGER discard AFTER DELETE ON wakes WHEN old.object IS NOT NULL
    BEGIN
        REPLACE INTO discarded VALUES (old.object);
    END;
    """,
)


_HOUSEHOLD_STEPS = (
    """
    CREATE TABLE samples (
        id TEXT PRIMARY KEY,
        voice TEXT NOT NULL,
        standing TEXT NOT NULL,
        heard TEXT NOT NULL,
        room TEXT NOT NULL,
        model TEXT NOT NULL,
        speech_ms INTEGER NOT NULL,
        vector BLOB NOT NULL
    ) STRICT;
    CREATE TABLE grants (
        person TEXT NOT NULL,
        entity TEXT NOT NULL,
        needs_tap INTEGER NOT NULL,
        phone TEXT,
        PRIMARY KEY (person, entity)
    ) STRICT;
    """,
    """
    CREATE TABLE items (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        created TEXT NOT NULL,
        status TEXT NOT NULL,
        due TEXT,
        places TEXT NOT NULL,
        person TEXT,
        sender TEXT,
        is_urgent INTEGER NOT NULL,
        length REAL,
        longest REAL,
        "left" REAL,
        rule TEXT,
        anchor TEXT,
        skips TEXT NOT NULL,
        series TEXT,
        "order" TEXT,
        times_said INTEGER NOT NULL,
        again_at TEXT,
        ended TEXT,
        ended_by TEXT,
        ended_how TEXT
    ) STRICT;
    """,
    """
    ALTER TABLE items ADD COLUMN chat TEXT;
    ALTER TABLE items ADD COLUMN ended_in TEXT;
    CREATE TABLE chats (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    CREATE TABLE inbox (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    CREATE TABLE outbox (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    """,
    """
    CREATE TABLE pairs (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    CREATE TABLE marks (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    """,
    """
    CREATE TABLE notes (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    CREATE TABLE tasks (key TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT;
    """,
)

HISTORY = Schema(
    "history", "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;", _HISTORY_STEPS
)
HOUSEHOLD = Schema(
    "household", "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;", _HOUSEHOLD_STEPS
)
"""What must survive a power cut."""


def migrate(database: sqlite3.Connection, steps: tuple[str, ...]) -> None:
    """Apply the steps that the database lacks, each whole or not at all."""
    (applied,) = database.execute("PRAGMA user_version").fetchone()
    if applied > len(steps):
        raise sqlite3.OperationalError("it was written by a newer version of TARS")
    for number, step in enumerate(steps[applied:], applied + 1):
        database.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT;")
