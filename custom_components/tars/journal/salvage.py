"""Setting a damaged database aside, and saving what can be read of it."""

from contextlib import closing, suppress
from pathlib import Path
import sqlite3

from homeassistant.util import dt as dt_util


def is_damage(error: Exception) -> bool:
    """Whether an error says that the file itself is broken."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(path: Path) -> Path:
    """Rename a closed database, with its log."""
    aside = path.with_stem(f"{path.stem}.damaged-{dt_util.utcnow():%Y%m%d-%H%M%S-%f}")
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def rescue(damaged: Path, fresh: sqlite3.Connection) -> None:
    """Copy each table from both ends, as far as the damage."""
    query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with closing(
        sqlite3.connect(f"{damaged.absolute().as_uri()}?mode=ro", uri=True)
    ) as old:
        fresh.execute("BEGIN")
        for (table,) in fresh.execute(query).fetchall():
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.DatabaseError):
                    rows = old.execute(f"SELECT * FROM {table} ORDER BY rowid {order}")
                    names = ", ".join(f'"{column[0]}"' for column in rows.description)
                    blanks = ", ".join("?" * len(rows.description))
                    for row in rows:
                        fresh.execute(
                            f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({blanks})",
                            row,
                        )
        fresh.execute("COMMIT")
