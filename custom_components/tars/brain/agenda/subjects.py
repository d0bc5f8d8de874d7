"""Telling what is to be said from when it is to be said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...home.naming import plain
from ...reminders.when import Flaw
from ..language import Language
from ..spoken_time import Piece
from .entry import Entry
from .sentence import Sentence

OF_DAYS = ("Day", "Repeat")
_OCCASIONS = frozenset(
    "anniversary birthday christmas day easter eve halloween thanksgiving".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Subjects:
    """`joint` is the word that led into a subject: "to", "about", "that", or none."""

    language: Language

    def of_message(
        self, entry: Entry, sentence: Sentence, subject: range, joint: str
    ) -> Entry | None:
        """A message's own words are never its time: "tell Sam dinner is at six" is for now."""
        start = subject.start
        # "Tell Sam and Alex…", "tell Sam's mum…".
        if subject and not joint and sentence.word(start) in ("and", "or"):
            return None
        if entry.person and any(
            token.word == f"{plain(entry.person.first_name)}'s"
            for token in sentence.tokens[: start + 1]
        ):
            return None
        timed = [p for p in sentence.pieces if p.start not in subject and p.is_plain]
        run = sentence.run_from(start) if subject and not joint else []
        if _has_time(run) and any(sentence.word(p.start) in ("at", "in") for p in run):
            timed, start = [*timed, *run], run[-1].end
        text = sentence.as_said(start, subject.stop)
        text = f"to {text}" if joint == "to" and text else text
        return replace(entry, text=text, is_held=entry.is_held and not timed).at(timed)

    def of_reminder(
        self, entry: Entry, sentence: Sentence, subject: range, joint: str
    ) -> Entry:
        """A time in the subject is the reminder's only if no other was given."""
        outside = [piece for piece in sentence.pieces if piece.start not in subject]
        inside: list[Piece] = []
        if subject and not joint:
            inside = sentence.run_from(subject.start)
        is_timed = _has_time([*outside, *inside])
        rest = range(inside[-1].end if inside else subject.start, subject.stop)
        opening = [sentence.word(number) for number in rest[:2]]
        if not joint and opening in (["not", "to"], ["never", "to"]):
            joint = "to"
        if not is_timed:
            found = self._time_in(sentence, rest)
            inside += [] if _is_the_events(found, [*outside, *inside], joint) else found
        elif joint != "that" and not _has_span([*outside, *inside]):
            has_day = any(p.kind in OF_DAYS for p in [*outside, *inside])
            if joint != "about" and not has_day:
                inside += _last_day(sentence, rest)
        inside += _end_of_a_repeat(sentence, rest, [*outside, *inside])
        pieces = [*outside, *inside]
        if (start := self._after_unfollowed(sentence, rest, joint, pieces)) is not None:
            text = self.meaningful(sentence.as_said(start, subject.stop, inside))
            return replace(entry, text=text, flaw=Flaw.UNFOLLOWED)
        kept = [] if joint == "that" else inside
        text = self.meaningful(sentence.as_said(subject.start, subject.stop, kept))
        entry = replace(entry, text=text)
        if any(self.is_changed(sentence, piece) for piece in inside):
            whole = sentence.as_said(subject.start, subject.stop)
            return replace(entry, text=whole, flaw=Flaw.NO_TIME)
        return entry.at(pieces)

    def _after_unfollowed(
        self, sentence: Sentence, rest: range, joint: str, taken: Sequence[Piece]
    ) -> int | None:
        """Return where the subject starts, if more was said of the time than was taken."""
        left = [p for p in sentence.pieces if p.start in rest and p not in taken]
        starts = {number for one in left for number in range(one.start, one.end)}
        to = next(
            (n for n in rest if sentence.word(n) == "to" and n not in starts), None
        )
        if _is_on_an_occasion(sentence, taken):
            return rest.start if joint or to is None else to + 1
        if not joint and taken:
            lead = range(rest.start, rest.start if to is None else to)
            changers = self.language.words.time_changers | {"and", "but", "or"}
            if sentence.word(rest.start) in changers or any(
                number in starts or sentence.word(number) == "time" for number in lead
            ):
                return rest.stop if to is None else to + 1
        is_repeat_left = joint in ("", "to") and any(p.kind == "Repeat" for p in left)
        return rest.start if is_repeat_left and _has_time(taken) else None

    def _time_in(self, sentence: Sentence, subject: range) -> list[Piece]:
        """Return the run of pieces at a subject's end, and any other that plainly is a time."""
        found: list[Piece] = []
        at = subject.start
        while at < subject.stop:
            run = [
                piece for piece in sentence.run_from(at) if piece.end <= subject.stop
            ]
            at = run[-1].end if run else at + 1
            is_last = at >= subject.stop
            is_over = is_last or sentence.word(at) in self.language.words.connectives
            # "Book a table for 2 tomorrow", but "call tomorrow six thirty".
            while run and not run[0].is_plain:
                run = run[1:]
            run = [
                piece
                for piece in run
                if piece.is_plain
                or (piece.kind == "Clock" and sentence.word(piece.start) != "for")
                or _is_more_of_a_span(piece, run)
            ]
            if (
                run
                and not _are_the_subjects_days(sentence, run)
                and (
                    is_last
                    or (is_over and _has_time(run))
                    or _names_a_day(sentence, run)
                )
            ):
                found += run
        return found

    def is_changed(self, sentence: Sentence, piece: Piece) -> bool:
        """Whether the word before a piece makes it mean something else."""
        if any(other.end == piece.start for other in sentence.pieces):
            return False
        before = sentence.word(piece.start - 1)
        is_bare = self.language.times.is_number(sentence.word(piece.start))
        return before in self.language.words.time_changers or (
            is_bare and self.language.times.is_number(before)
        )

    def meaningful(self, text: str) -> str:
        """Return a subject, unless it is only "something"."""
        words = text.casefold().strip("?!").split()
        return "" if self.language.words.placeholder.issuperset(words) else text


def _has_span(pieces: Sequence[Piece]) -> bool:
    return any("in_seconds" in one.parts and one.kind == "Span" for one in pieces)


def _has_time(pieces: Sequence[Piece]) -> bool:
    is_hourly = (one.parts.get("frequency") in ("HOURLY", "MINUTELY") for one in pieces)
    return _has_span(pieces) or any(is_hourly) or any(p.kind == "Clock" for p in pieces)


def _is_the_events(found: Sequence[Piece], taken: Sequence[Piece], joint: str) -> bool:
    """The dentist "at three" is not the hour of a reminder "tomorrow morning"."""
    parts = {piece.parts.get("part") for piece in taken} - {None}
    hours = (
        p.parts["hour"] for p in found if "hour" in p.parts and "part" not in p.parts
    )
    is_small = "morning" in parts and any(hour % 12 < 5 for hour in hours)
    is_other_day = all(
        any("weekdays" in p.parts for p in own) for own in (found, taken)
    )
    return is_small or is_other_day or (joint == "that" and bool(parts))


def _is_more_of_a_span(piece: Piece, run: Sequence[Piece]) -> bool:
    return piece.kind == "Span" and any(
        other.kind == "Span" and other.end == piece.start for other in run
    )


def _names_a_day(sentence: Sentence, run: Sequence[Piece]) -> bool:
    """Wherever they stand, "on Friday" and "tomorrow" do, and "Friday's party" does not."""
    last = sentence.word(run[-1].end - 1)
    first = sentence.word(run[0].start)
    return not last.endswith("'s") and first in ("on", "tomorrow", "tonight", "every")


def _are_the_subjects_days(sentence: Sentence, run: Sequence[Piece]) -> bool:
    """As in "book the hotel for Friday and Saturday"."""
    is_several = len(run) > 1 and all(piece.kind == "Day" for piece in run)
    is_of_weekdays = all("weekdays" in piece.parts for piece in run)
    return is_several and is_of_weekdays and sentence.word(run[0].start) != "on"


def _is_on_an_occasion(sentence: Sentence, taken: Sequence[Piece]) -> bool:
    """The day of "at five on her birthday" is not today, and TARS does not know it."""
    return not any(piece.kind in OF_DAYS for piece in taken) and any(
        piece.kind == "Clock"
        and sentence.word(piece.end) == "on"
        and not _OCCASIONS.isdisjoint(sentence.word(piece.end + n) for n in (1, 2, 3))
        for piece in taken
    )


def _end_of_a_repeat(
    sentence: Sentence, subject: range, taken: Sequence[Piece]
) -> list[Piece]:
    """Return the "for a week" of "every day for a week", but not "walk for an hour"."""
    if not any(piece.kind == "Repeat" for piece in taken):
        return []
    return [
        piece
        for piece in sentence.run_to(subject.stop, subject.start)[-1:]
        if piece not in taken
        and piece.parts.get("is_length")
        and "in_seconds" not in piece.parts
    ]


def _last_day(sentence: Sentence, subject: range) -> list[Piece]:
    """Return the day of "call Mum tomorrow", but not of "pack for tomorrow"."""
    run = sentence.run_to(subject.stop, subject.start)
    if not run or _has_time(run) or sentence.word(run[0].start) == "for":
        return []
    is_told = sentence.word(run[0].start - 1) in ("is", "are", "was", "be", "it's")
    if is_told or _are_the_subjects_days(sentence, run):
        return []
    return [piece for piece in run if piece.is_plain]
