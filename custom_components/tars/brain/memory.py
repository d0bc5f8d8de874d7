"""Remembering, recalling and forgetting notes, and keeping them to those who may hear them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import regex

from ..home.naming import Stems, stem, stems, words
from ..people.notes import MAX_NOTE_CHARS, MOST_NOTES, Note, Notes
from ..people.people import People
from .judgement import has_any, is_question, topic, verb_of
from .language import Language
from .matching import Match
from .orders import clauses
from .quick_answer import Quick
from .recall import Recall
from .request import Answer, Request

_NOTES_SAID = 3
_CONVERSATIONS_KEPT = 200
_OWN = {"i", "i'm", "i've", "i'd", "i'll", "me", "mine", "my"}
_PLEASE = regex.compile(r"(?i), (?:please|thanks|thank you)$")
_SET_APART = regex.compile(r"(?i)(?:, (?:just |only )?for [\w ]+|privately)\W*$")
_SECRET = ("a secret", "a surprise", "don't tell")
_DUTIES = ("have to", "need to", "must", "got to")


class Memory:
    """Finds answers, and changes nothing: that is left to their deeds."""

    def __init__(self, notes: Notes, people: People, language: Language) -> None:
        self._notes = notes
        self._people = people
        self._language = language
        self._aired: dict[str | None, set[Note]] = {}

    def find(
        self, talk: Sequence[Match], request: Request, recall: Recall
    ) -> Quick | None:
        """Return the answer to a request about notes."""
        line = self._language.line
        # A reading that says whose the note is takes fewer words for its text.
        for found in sorted(talk, key=lambda one: len(one.slot("note") or "")):
            match found.intent:
                case "Remember" if any(one.intent == "TakeBack" for one in talk):
                    return Quick((line("left_alone"),))
                case "Remember" if self._is_a_note(found, request):
                    return self._remember(found, request)
                case "Recall":
                    return self._recall(found.slot("note") or "", request)
                case "ForgetThat" if recall.notes:
                    return self._forget(
                        self._still_there(recall.notes, request), request
                    )
                case "Undo" | "CancelThat" | "ForgetIt" if recall.new_note:
                    return self._forget(
                        self._still_there([recall.new_note], request), request
                    )
                case "MayRecall" if notes := self._about(found.slot("note"), request):
                    return self._said(notes, request)
                case "Forget":
                    return self._forget(
                        self._about(found.slot("note"), request), request
                    )
        return None

    def find_loosely(self, talk: Sequence[Match], request: Request) -> Quick | None:
        """Return the answer to "forget about the key", once no reminder has fitted it."""
        for found in (one for one in talk if one.intent == "MayForget"):
            if notes := self._about(found.slot("note"), request):
                return self._forget(notes, request)
        return None

    def _is_a_note(self, found: Match, request: Request) -> bool:
        """Neither "remember that song?" nor "…that it is cold, and close the door" is just that."""
        lists, note = self._language.words, found.slot("note")
        is_asked = request.text.endswith("?") and words(request.text)[0] == "remember"
        orders = [one for one in clauses(note, lists)[1:] if verb_of(one, lists)]
        # Nor is the end of "the parcel is for me" about who may hear it.
        is_last = words(request.text)[-1] != words(note)[-1]
        is_cut = found.slot("whose") and is_last and not _SET_APART.search(request.text)
        is_fact = not found.slot("owner") or not lists.being.isdisjoint(words(note))
        return len(words(note)) > 1 and is_fact and not (is_asked or orders or is_cut)

    def answer(self, request: Request) -> Quick | None:
        """Return the notes that hold every telling word of a question."""
        is_asked = is_question(request.text, self._language.words)
        notes = self._about(request.text, request) if is_asked else []
        return self._said(notes, request) if notes else None

    def for_the_model(self, text: str, request: Request, room: int) -> list[str]:
        """Return the asker's notes that share most words with a text, in some characters."""
        wanted, lists = topic(text, self._language.words), self._language.words
        shared = {
            note: count
            for note in self._notes.of(request.asker)
            if (count := len(wanted & topic(note.text, lists)))
        }
        shown = []
        for note in sorted(shared, key=lambda one: -shared[one]):
            if (room := room - len(note.text)) < 0:
                break
            shown.append(note)
        self._air(shown, request)
        return [note.text for note in shown]

    def discreet(self, request: Request) -> Request:
        """Take away a conversation's history if it has a note that is not this asker's to hear."""
        aired = self._aired.get(request.conversation, ())
        if all(note.is_visible_to(request.asker) for note in aired):
            return request
        if not request.history:
            del self._aired[request.conversation]
        return replace(request, history=())

    def _air(self, notes: Iterable[Note], request: Request) -> None:
        if aired := self._aired.pop(request.conversation, set()).union(notes):
            self._aired[request.conversation] = aired
        if len(self._aired) > _CONVERSATIONS_KEPT:
            del self._aired[next(iter(self._aired))]

    def _remember(self, found: Match, request: Request) -> Quick:
        line, asker = self._language.line, request.asker
        text, whose = found.as_said("note", request.text), found.slot("whose")
        text = " ".join(filter(None, [found.slot("owner"), _PLEASE.sub("", text)]))
        is_known = bool(asker.person or asker.user)
        is_own = whose == "own" or (
            not whose and has_any(words(text), [*_OWN, *_SECRET])
        )
        if len(text) > MAX_NOTE_CHARS:
            return Quick((line("note_too_long", most=MAX_NOTE_CHARS),))
        # Where no voice has a name, there is nobody for a note to be private to.
        could_be_told = not is_known and self._people.knows_a_voice
        if is_own and not asker.person and (whose or could_be_told):
            return Quick((line("note_whose"),))
        note = Note(text, asker.person_id if is_own else None, not is_known)
        for kept in self._notes.of(asker):
            if (words(kept.text), kept.person) == (words(text), note.person):
                return Quick((line("note_known"),), notes=(kept,))
        if self._notes.is_full:
            return Quick((line("notes_full", most=MOST_NOTES),))
        self._air([note], request)
        return Quick(deeds=(partial(self._keep, note),), notes=(note,), new_note=note)

    async def _keep(self, note: Note) -> Answer:
        await self._notes.keep(note)
        line = self._language.line
        yield line("note_kept_own" if note.person else "note_kept", text=note.text)
        if has_any(words(note.text), _DUTIES):
            yield line("note_is_no_reminder")

    def _recall(self, subject: str, request: Request) -> Quick:
        if not self._notes.shelf.is_loaded:
            return Quick((self._language.line("notes_unread"),))
        is_all = words(subject) in ([], ["me"], ["us"])
        notes = (
            self._notes.of(request.asker) if is_all else self._about(subject, request)
        )
        if notes:
            return self._said(notes, request)
        return Quick((self._language.line("no_notes" if is_all else "no_such_note"),))

    def _said(self, notes: Sequence[Note], request: Request) -> Quick:
        line, said = self._language.line, notes[:_NOTES_SAID]
        self._air(said, request)
        lines = [line("note_said", text=note.text) for note in said]
        if more := len(notes) - len(said):
            lines.append(line("more_notes", count=more))
        return Quick(tuple(lines), notes=tuple(said))

    def _forget(self, notes: Sequence[Note], request: Request) -> Quick:
        line = self._language.line
        self._air(notes, request)
        if len(notes) != 1:
            return Quick((line("which_note" if notes else "no_such_note"),))
        return Quick(deeds=(partial(self._drop, notes[0]),))

    async def _drop(self, note: Note) -> Answer:
        await self._notes.forget(note)
        yield self._language.line("note_forgotten", text=note.text)

    def _still_there(self, notes: Sequence[Note], request: Request) -> list[Note]:
        ids = {note.id for note in notes}
        return [note for note in self._notes.of(request.asker) if note.id in ids]

    def _about(self, subject: str, request: Request) -> list[Note]:
        lists = self._language.words
        wanted = topic(subject, lists) - {"when"}
        notes = self._notes.of(request.asker) if wanted else []
        fitting = [note for note in notes if wanted <= topic(note.text, lists)]
        if has_any(words(request.text), (f"my {word}" for word in words(subject))):
            me = request.asker.person.first_name if request.asker.person else ""
            named = wanted | stems(me)
            fitting = [one for one in fitting if not self._is_anothers(one, named)]
        return [one for one in fitting if words(one.text) == words(subject)] or fitting

    def _is_anothers(self, note: Note, named: Stems) -> bool:
        """Whether it is about what is someone's, and the request did not name them."""
        said, filler = words(note.text), self._language.words.filler
        owners = {stem(one) for one in said if one.endswith("'s") and one not in filler}
        return bool(owners) and owners.isdisjoint(named) and _OWN.isdisjoint(said)
