"""Both databases as one file, and back. All of it blocks."""

from contextlib import closing
from pathlib import Path
import sqlite3
import zipfile

from ..journal.migrations import HISTORY, HOUSEHOLD, migrate

_SCHEMAS = (HISTORY, HOUSEHOLD)
# Whatever lets someone in may have been withdrawn since, and the letters sent.
_NOT_RESTORED = """
    DELETE FROM marks WHERE key = 'training_key'; DELETE FROM grants; DELETE FROM chats;
    DELETE FROM outbox; DELETE FROM inbox;
"""


def take(folder: Path, scratch: Path) -> Path:
    """Return a zip file of the databases, less the clips that are archived by themselves."""
    with zipfile.ZipFile(
        path := scratch / "snapshot.zip", "w", zipfile.ZIP_DEFLATED
    ) as file:
        for schema in _SCHEMAS:
            copy = scratch / (name := f"{schema.name}.db")
            with closing(sqlite3.connect(folder / name)) as live:
                live.execute("VACUUM INTO ?", (str(copy),))
            if schema is HISTORY:
                with closing(sqlite3.connect(copy, autocommit=True)) as database:
                    database.executescript(
                        "UPDATE wakes SET audio = NULL WHERE is_archived; VACUUM;"
                    )
            file.write(copy, name)
    return path


def unpack(path: Path, scratch: Path) -> None:
    """Write a snapshot's databases into a folder, or raise an error if either is unusable."""
    with zipfile.ZipFile(path) as file:
        for schema in _SCHEMAS:
            copy = file.extract(f"{schema.name}.db", scratch)
            with closing(sqlite3.connect(copy, autocommit=True)) as database:
                if (
                    found := database.execute("PRAGMA quick_check").fetchone()[0]
                ) != "ok":
                    raise sqlite3.DatabaseError(found)
                migrate(database, schema.steps)
                if schema is HOUSEHOLD:
                    database.executescript(_NOT_RESTORED)


def put_in_place(scratch: Path, folder: Path, aside: Path) -> None:
    """Swap unpacked databases for those of a TARS that is not loaded, which are set aside."""
    aside.mkdir(mode=0o700, parents=True)
    for schema in _SCHEMAS:
        for old in folder.glob(f"{schema.name}.db*"):
            old.rename(aside / old.name)
        (scratch / f"{schema.name}.db").move_into(folder)
