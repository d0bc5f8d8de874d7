"""The history database's schema, one numbered step at a time."""

import sqlite3

# A released step never changes. The database's user_version counts those applied.
STEPS = (
    """
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        channel TEXT NOT NULL,
        room TEXT,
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
        id INTEGER PRIMARY KEY,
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
)


def migrate(database: sqlite3.Connection) -> None:
    """Apply the steps that the database lacks, each whole or not at all."""
    (applied,) = database.execute("PRAGMA user_version").fetchone()
    if applied > len(STEPS):
        raise sqlite3.OperationalError("it was written by a newer version of TARS")
    for number, step in enumerate(STEPS[applied:], applied + 1):
        database.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT;")
