"""The audit trail's format. It needs only Python 3.11, so that a copy can be checked anywhere.

Usage: hash_chain.py FILE...
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
import json
from pathlib import Path
import sys
from typing import Any

START = '{"number":'


@dataclass(frozen=True)
class Verdict:
    """The numbers that the trail runs between, its last hash, and its first flaw."""

    first: int | None = None
    last: int | None = None
    head: str | None = None
    flaw: str | None = None


def linked(fields: dict[str, Any], before: dict[str, Any] | None) -> dict[str, Any]:
    """Return the entry that follows another."""
    number, previous = (before["number"], before["hash"]) if before else (0, "")
    entry = {"number": number + 1, **fields, "previous": previous}
    return entry | {"hash": _hash(entry)}


def line_of(entry: dict[str, Any]) -> str:
    """Return an entry as it is written."""
    return json.dumps(entry, separators=(",", ":"))


def entries(paths: Iterable[Path]) -> Iterator[dict[str, Any]]:
    """Yield the entries in some files, whatever a syslog server has put before each."""
    for path in paths:
        with path.open(errors="replace") as lines:
            for line in lines:
                try:
                    entry = json.loads(line[line.index(START) :])
                except ValueError:
                    continue  # If it was an entry, the next one shows the gap.
                if isinstance(entry["number"], int) and "hash" in entry:
                    yield entry


def verify(trail: Iterable[dict[str, Any]]) -> Verdict:
    """Check each entry against its own hash and the one before it."""
    found = Verdict()
    for entry in trail:
        number, own = entry["number"], entry.pop("hash")
        flaw = None
        if _hash(entry) != own:
            flaw = f"entry {number} has been changed"
        elif own == found.head:
            continue  # It was forwarded twice.
        elif found.last is not None and number != found.last + 1:
            flaw = f"entry {number} follows entry {found.last}"
        elif found.head not in (None, entry.get("previous")):
            flaw = f"entry {number} does not follow from the one before"
        found = Verdict(found.first or number, number, own, found.flaw or flaw)
    return found


def _hash(entry: dict[str, Any]) -> str:
    return sha256(line_of(entry).encode()).hexdigest()


if __name__ == "__main__":
    try:
        verdict = verify(entries(map(Path, sys.argv[1:])))
    except OSError as err:
        sys.exit(str(err))
    if verdict.flaw or not verdict.head:
        sys.exit(f"Broken: {verdict.flaw or 'there are no entries'}.")
    print(f"Entries {verdict.first} to {verdict.last} are whole. Head: {verdict.head}")
