"""The commands of the Notes page."""

from dataclasses import replace
from typing import Any

import probatio

from ..errors import failed, invalid
from ..people.notes import MAX_NOTE_CHARS, MOST_NOTES, Note
from .command import Call, command


@command("notes")
async def notes(call: Call) -> dict[str, Any]:
    """Return the notes that the user may read."""
    if not call.runtime.notes.shelf.is_loaded:
        raise failed("notes_unread")
    return {
        "notes": [
            {"id": note.id, "text": note.text, "audience": _audience(note)}
            for note in call.runtime.notes.of(call.asker)
        ],
        "has_person": bool(call.asker.person),
        "most_chars": MAX_NOTE_CHARS,
    }


@command(
    "notes/save",
    {
        probatio.Optional("note"): str,
        probatio.Required("text"): str,
        probatio.Required("audience"): probatio.In(("me", "household", "anyone")),
    },
)
async def save(call: Call) -> None:
    """Add a note, or change one."""
    text, audience = " ".join(call.message["text"].split()), call.message["audience"]
    if not text:
        raise invalid("text_empty")
    if len(text) > MAX_NOTE_CHARS:
        raise invalid("text_too_long", str(MAX_NOTE_CHARS))
    if audience == "me" and not call.asker.person:
        raise invalid("note_needs_person")
    if "note" not in call.message and call.runtime.notes.is_full:
        raise invalid("notes_full", str(MOST_NOTES))
    await call.runtime.notes.keep(
        replace(
            _note(call) if "note" in call.message else Note(text),
            text=text,
            person=call.asker.person_id if audience == "me" else None,
            is_for_guests=audience == "anyone",
        )
    )


@command("notes/delete", {probatio.Required("note"): str})
async def delete(call: Call) -> None:
    """Delete a note."""
    await call.runtime.notes.forget(_note(call))


def _note(call: Call) -> Note:
    note = call.runtime.notes.shelf.records.get(call.message["note"])
    if not (note and note.is_visible_to(call.asker)):
        raise invalid("unknown_note")
    return note


def _audience(note: Note) -> str:
    return "me" if note.person else "anyone" if note.is_for_guests else "household"


COMMANDS = (notes, save, delete)
