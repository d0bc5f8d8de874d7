"""Reading a request to set something, and the answers to questions about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hassil import RecognizeResult, SlotList, recognize_all

from ...people.asker import Person
from ...reminders.item import Kind
from ...reminders.when import Flaw, When, WhenError
from ..judgement import after_courtesy, is_question, verb_of
from ..language import Language
from ..spoken_time import Piece, when_of
from .entry import Entry
from .sentence import Sentence

_LONGEST_NAME_WORDS = 6
_AROUND_AN_ANSWER = frozenset(
    "a about actually at be do for is it it's let's make maybe no oh ok okay please "  # noqa: SIM905
    "say set thanks that then to uh um well yes how remind me wake up".split()
)
_NOT_A_NAME = frozenset(
    "a an the my our any all no not don't do is are was did what which how when why "  # noqa: SIM905
    "and cancel stop delete remove pause off on arm disarm snooze i you set change".split()
)
_OF_DAYS = ("Day", "Repeat")
_OF_ONESELF = ("i", "i've", "i'm", "we", "we've", "my", "there", "there's")
_ASKING = ("how", "what", "what's", "when", "where", "which", "who", "why", "if")
_WAKING = frozenset({"wake", "wakeup", "woken"})


@dataclass(frozen=True)
class Reading:
    """A template that fits a sentence once its time is taken out."""

    sentence: Sentence
    result: RecognizeResult
    kept: Sequence[int]

    def slot(self, name: str) -> object:
        """Return a slot's value, or None."""
        entity = self.result.entities.get(name)
        return entity.value if entity else None

    def range_of(self, name: str) -> range:
        """Return a wildcard's tokens, with the pieces of time before and after it."""
        entity = self.result.entities.get(name)
        if not (entity and entity.text_span):
            return range(0)
        text, (start, end) = self.result.original_text, entity.text_span
        first, last = len(text[:start].split()), len(text[:end].split())
        bounds = [-1, *self.kept, len(self.sentence.tokens)]
        return range(bounds[first] + 1, bounds[last + 1])


@dataclass(frozen=True)
class Setting:
    """Turns sentences into entries."""

    language: Language

    def read(
        self,
        sentence: Sentence,
        names: dict[str, SlotList],
        people: Mapping[str, Person],
    ) -> Entry | None:
        """Return what a sentence asks to have set, if it does."""
        reason, comma, rest = sentence.text.partition(",")
        if comma and self._is_only_a_reason(Sentence.of(reason, self.language.times)):
            without = self.read(Sentence.of(rest, self.language.times), names, people)
            if without and not without.lacks_subject:
                return without
        kept = sentence.outside(sentence.pieces)
        text = " ".join(map(sentence.word, kept))
        results = recognize_all(text, self.language.setting_sentences, names)
        for result in sorted(results, key=_looseness):
            reading = Reading(sentence, result, kept)
            kind = Kind(result.intent.name.lower())
            entry = Entry(
                kind,
                person=people.get(str(reading.slot("person"))),
                room=str(reading.slot("room") or "") or None,
                is_urgent=bool(reading.slot("urgency")),
                is_held=bool(reading.slot("is_held")),
                is_for_all=bool(reading.slot("all")),
            )
            read = self._rung if kind.rings else self._said
            if found := read(reading, entry):
                return found
        return None

    def answered(self, entry: Entry, sentence: Sentence) -> Entry | None:
        """Return an entry with the answer to its question, if the sentence is one."""
        others = [sentence.word(n) for n in sentence.outside(sentence.pieces)]
        if sentence.pieces and _AROUND_AN_ANSWER.issuperset(others):
            return _timed(entry, sentence.pieces, entry.when)
        lists = self.language.words
        is_joined = sentence.word(0) in ("to", "about", "that")
        if not entry.lacks_subject or is_question(sentence.text, lists):
            return None
        whole = range(int(is_joined), len(sentence.tokens))
        if entry.kind is Kind.REMINDER and entry.when == When():
            return self._with_subject(entry, sentence, whole, "to")
        return replace(
            entry, text=self._meaningful(sentence.as_said(whole.start, whole.stop))
        )

    def command(self, sentence: Sentence) -> tuple[str, Entry] | None:
        """Return a request less the time at its start or end, and an entry with that time."""
        words = [token.word for token in sentence.tokens]
        start = len(words) - len(after_courtesy(words, self.language.words))
        end = len(words) - (words[-1:] == ["please"])
        first, last = sentence.run_from(start), sentence.run_to(end)
        # "Set it to 20 at nine": the run can begin with the command's own number.
        while last and not last[0].is_plain and len(last) > 1:
            last = last[1:]
        pieces = first if first == last else [*first, *last]
        if not pieces or (last and self._is_changed(sentence, last[0])):
            return None
        is_for_a_while = sentence.word(pieces[0].start) == "for" and all(
            piece.kind == "Span" for piece in pieces
        )
        if not (is_for_a_while or any(piece.is_plain for piece in pieces)):
            return None
        text = sentence.as_said(start, end, pieces).rstrip("?!")
        order = text[:1].lower() + text[1:]
        entry = Entry(Kind.COMMAND, order, is_for_a_while=is_for_a_while)
        return text, _timed(entry, pieces)

    def _is_only_a_reason(self, sentence: Sentence) -> bool:
        """The start of "I'm making tea, set a timer" changes nothing."""
        lists, said = self.language.words, {token.word for token in sentence.tokens}
        is_plain = said.isdisjoint(lists.negation | lists.later | lists.agenda)
        return sentence.word(0) in lists.remark and is_plain and not sentence.pieces

    def _rung(self, reading: Reading, entry: Entry) -> Entry | None:
        sentence, named = reading.sentence, reading.range_of("name")
        own = [sentence.word(n) for n in named if n in reading.kept]
        is_before_noun = bool(named) and (
            sentence.word(named.stop)
            in ("timer", "countdown", "count", "alarm", "wake", "wakeup")
        )
        if len(own) > _LONGEST_NAME_WORDS or (
            is_before_noun
            and (
                not _NOT_A_NAME.isdisjoint(own)
                or verb_of(" ".join(own), self.language.words)
            )
        ):
            return None
        pieces = [one for one in sentence.pieces if not _is_an_article(sentence, one)]
        has_span = any(piece.kind == "Span" for piece in pieces)
        if reading.slot("needs_span") and not has_span:
            return None
        words = {token.word for token in sentence.tokens}
        first = named.start + (sentence.word(named.start) in ("the", "my", "our"))
        entry = replace(
            entry,
            kind=entry.kind if has_span or not _has_clock(pieces) else Kind.ALARM,
            text=sentence.as_said(first, named.stop, pieces).rstrip("?!"),
            is_waking=bool(reading.slot("is_waking") or words & _WAKING),
        )
        is_time = self.language.times.is_of_time
        changers = self.language.words.time_changers
        if any(is_time(word) or word in changers for word in own):
            return replace(entry, text="", flaw=Flaw.NO_TIME)
        if reading.slot("is_several"):
            return _several(entry, sentence)
        return _timed(entry, pieces)

    def _said(self, reading: Reading, entry: Entry) -> Entry | None:
        sentence, subject = reading.sentence, reading.range_of("subject")
        joint = str(reading.slot("joint") or "")
        # "Remind me how long an egg takes" is a question.
        is_asking = subject and not joint and sentence.word(subject.start) in _ASKING
        if entry.kind is Kind.REMINDER and is_asking:
            return None
        if reading.slot("is_afterthought") and sentence.word(0) not in _OF_ONESELF:
            return None
        if entry.kind is Kind.REMINDER:
            found = self._with_subject(entry, sentence, subject, joint)
            has_time = found.when.hour is not None or found.when.span
            is_asked = has_time and joint == "to"
            return found if is_asked or not reading.slot("needs_time") else None
        # "Tell Sam dinner is at six" is for now, and "tell Sam at six that…" is not.
        timed = [p for p in sentence.pieces if p.start not in subject and p.is_plain]
        start = subject.start
        if subject and not joint and (run := sentence.run_from(start)):
            is_of_when = run[0].kind in ("Clock", "Span") and run[0].is_plain
            if is_of_when or _has_clock(run):
                timed, start = [*timed, *run], run[-1].end
        text = sentence.as_said(start, subject.stop)
        text = f"to {text}" if joint == "to" and text else text
        is_held = entry.is_held and not timed
        return _timed(replace(entry, text=text, is_held=is_held), timed)

    def _with_subject(
        self, entry: Entry, sentence: Sentence, subject: range, joint: str
    ) -> Entry:
        """A time in the subject is the reminder's only if no other was given."""
        outside = [piece for piece in sentence.pieces if piece.start not in subject]
        inside: list[Piece] = []
        if subject and not joint:
            inside = sentence.run_from(subject.start)
        is_timed = _has_time([*outside, *inside])
        rest = range(inside[-1].end if inside else subject.start, subject.stop)
        if not is_timed:
            inside += self._time_in(sentence, rest)
        elif joint != "that" and not _has_span([*outside, *inside]):
            trailing = sentence.run_to(subject.stop, rest.start)
            has_day = any(p.kind in _OF_DAYS for p in [*outside, *inside])
            if joint != "about" and not has_day and not _has_time(trailing):
                inside += [p for p in trailing if p.is_plain]
        pieces = [*outside, *inside]
        kept = [] if joint == "that" else inside
        text = self._meaningful(sentence.as_said(subject.start, subject.stop, kept))
        entry = replace(entry, text=text)
        if any(self._is_changed(sentence, piece) for piece in inside):
            whole = sentence.as_said(subject.start, subject.stop)
            return replace(entry, text=whole, flaw=Flaw.NO_TIME)
        return _timed(entry, pieces)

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
            if run and (
                is_last or (is_over and _has_time(run)) or _names_a_day(sentence, run)
            ):
                found += run
        return found

    def _is_changed(self, sentence: Sentence, piece: Piece) -> bool:
        """Whether the word before a piece makes it mean something else."""
        if any(other.end == piece.start for other in sentence.pieces):
            return False
        before = sentence.word(piece.start - 1)
        is_bare = self.language.times.is_number(sentence.word(piece.start))
        return before in self.language.words.time_changers or (
            is_bare and self.language.times.is_number(before)
        )

    def _meaningful(self, text: str) -> str:
        words = text.casefold().strip("?!").split()
        return "" if self.language.words.placeholder.issuperset(words) else text


def _looseness(result: RecognizeResult) -> int:
    """The reading that leaves least to its wildcards is the best."""
    wild = (one for one in result.entities.values() if one.is_wildcard)
    return sum(len(one.text.split()) for one in wild)


def _has_clock(pieces: Sequence[Piece]) -> bool:
    return any(piece.kind == "Clock" and piece.is_plain for piece in pieces)


def _has_span(pieces: Sequence[Piece]) -> bool:
    return any("in_seconds" in one.parts and one.kind == "Span" for one in pieces)


def _has_time(pieces: Sequence[Piece]) -> bool:
    is_hourly = (one.parts.get("frequency") in ("HOURLY", "MINUTELY") for one in pieces)
    return _has_span(pieces) or any(is_hourly) or any(p.kind == "Clock" for p in pieces)


def _is_more_of_a_span(piece: Piece, run: Sequence[Piece]) -> bool:
    return piece.kind == "Span" and any(
        other.kind == "Span" and other.end == piece.start for other in run
    )


def _names_a_day(sentence: Sentence, run: Sequence[Piece]) -> bool:
    """Wherever they stand, "on Friday" and "tomorrow" do, and "Friday's party" does not."""
    last = sentence.word(run[-1].end - 1)
    first = sentence.word(run[0].start)
    return not last.endswith("'s") and first in ("on", "tomorrow", "tonight", "every")


def _several(entry: Entry, sentence: Sentence) -> Entry:
    """Each run of pieces is one item's time. A day that is said once is for them all."""
    ends = {piece.end for piece in sentence.pieces}
    runs = [sentence.run_from(p.start) for p in sentence.pieces if p.start not in ends]
    # The "two" of "two alarms", and the "one" of "another one".
    runs = [[p for p in run if not _is_a_count(sentence, p)] for run in runs]
    runs = [run for run in runs if run]
    days = [own for run in runs if (own := [p for p in run if p.kind in _OF_DAYS])]
    shared = days[0] if len(days) == 1 else []
    first, *others = [
        _timed(entry, [*run, *(piece for piece in shared if piece not in run)])
        for run in runs or [[]]
    ]
    return replace(first, others=tuple(others))


def _is_an_article(sentence: Sentence, piece: Piece) -> bool:
    return sentence.word(piece.end) in ("alarm", "timer") and (
        sentence.word(piece.start),
        piece.end - piece.start,
    ) == ("one", 1)


def _is_a_count(sentence: Sentence, piece: Piece) -> bool:
    word = sentence.word(piece.start)
    is_alone = piece.kind == "Clock" and piece.end == piece.start + 1
    return is_alone and (
        word == "one" or sentence.word(piece.end) in ("alarms", "timers")
    )


def _timed(entry: Entry, pieces: Sequence[Piece], before: When | None = None) -> Entry:
    try:
        return replace(entry, when=when_of(pieces, before), flaw=None)
    except WhenError as err:
        return replace(entry, when=When(), flaw=err.flaw)
