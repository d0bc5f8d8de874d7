"""Reading a request to set something, and the answers to questions about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hassil import RecognizeResult, SlotList, recognize_all

from ...people.asker import Person
from ...reminders.item import Kind
from ...reminders.when import Flaw, When
from ..judgement import after_courtesy, is_question, verb_of
from ..language import Language
from ..matching import Match
from ..spoken_time import Piece
from .entry import Entry
from .sentence import Sentence
from .subjects import OF_DAYS, Subjects

_LONGEST_NAME_WORDS = 6
_AROUND_AN_ANSWER = frozenset(
    "a about actually at be do for is it it's let's make maybe no oh ok okay please "  # noqa: SIM905
    "say set thanks that then to uh um well yes how remind me wake up".split()
)
_NOT_A_NAME = frozenset(
    "a an the my our any all no not don't do is are was did what which how when why "  # noqa: SIM905
    "and cancel stop delete remove pause off on arm disarm snooze i you set change".split()
)
_OF_ONESELF = ("i", "i've", "i'm", "we", "we've", "my", "there", "there's")
_ASKING = ("how", "what", "what's", "when", "where", "which", "who", "why", "if")
_SETTING = ("set", "start", "create", "make", "new", "need", "want")
_WAKING = frozenset({"wake", "wakeup", "woken"})


@dataclass(frozen=True)
class Reading(Match):
    """A template that fits a sentence once its time is taken out."""

    sentence: Sentence
    kept: Sequence[int]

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

    @property
    def _subjects(self) -> Subjects:
        return Subjects(self.language)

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
        opening = after_courtesy(
            [one.word for one in sentence.tokens], self.language.words
        )
        if not self.language.words.managing.isdisjoint(opening[:1]):
            return None
        kept = sentence.outside(sentence.pieces)
        text = " ".join(map(sentence.word, kept))
        results = recognize_all(text, self.language.setting_sentences, names)
        for result in sorted(results, key=_looseness):
            reading = Reading(result, sentence, kept)
            kind = Kind(result.intent.name.lower())
            entry = Entry(
                kind,
                person=people.get(str(reading.slot("person"))),
                room=str(reading.slot("room") or "") or None,
                is_urgent=bool(reading.slot("urgency")),
                is_held=bool(reading.slot("is_held")),
                is_for_all=bool(reading.slot("all")),
                names_a_day=_has_another_day(sentence.pieces),
            )
            read = self._rung if kind.rings else self._said
            if found := read(reading, entry):
                return found
        return None

    def answered(self, entry: Entry, sentence: Sentence) -> Entry | None:
        """Return an entry with the answer to its question, if the sentence is one."""
        times = self.language.times
        said = [token.word for token in sentence.tokens]
        if entry.kind is Kind.TIMER and said and all(map(times.is_number, said)):
            in_minutes = Sentence.of(f"{sentence.text} minutes", times)
            if [piece.kind for piece in in_minutes.pieces] == ["Span"]:
                sentence = in_minutes
        others = [sentence.word(n) for n in sentence.outside(sentence.pieces)]
        if sentence.pieces and _AROUND_AN_ANSWER.issuperset(others):
            entry = entry.at(sentence.pieces, entry.when)
            when = entry.when
            is_dated = when.hour is None or when.has_day or when.frequency
            lacks_day = entry.names_a_day and not is_dated
            return replace(entry, flaw=Flaw.NO_DAY) if lacks_day else entry
        lists = self.language.words
        is_joined = sentence.word(0) in ("to", "about", "that")
        if not entry.lacks_subject or is_question(sentence.text, lists):
            return None
        whole = range(int(is_joined), len(sentence.tokens))
        if entry.kind is Kind.REMINDER and entry.when == When():
            return self._subjects.of_reminder(entry, sentence, whole, "to")
        return replace(
            entry,
            text=self._subjects.meaningful(sentence.as_said(whole.start, whole.stop)),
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
        if not pieces or (last and self._subjects.is_changed(sentence, last[0])):
            return None
        # The end of "turn it up by 10" is an amount.
        if any(_is_an_amount(sentence, piece) for piece in pieces):
            return None
        is_for_a_while = sentence.word(pieces[0].start) == "for" and all(
            piece.kind == "Span" for piece in pieces
        )
        if not (is_for_a_while or any(piece.is_plain for piece in pieces)):
            return None
        # Asking again for the time of "at six for an hour" would lose the hour.
        if _has_clock(pieces) and any("is_length" in piece.parts for piece in pieces):
            return None
        text = sentence.as_said(start, end, pieces).rstrip("?!")
        entry = Entry(
            Kind.COMMAND,
            text.lower() if text.isupper() else text[:1].lower() + text[1:],
            is_for_a_while=is_for_a_while,
            names_a_day=_has_another_day(pieces),
        )
        return text, entry.at(pieces)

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
        words = {token.word for token in sentence.tokens}
        # "Smoke alarm" and "play the final countdown" ask for nothing to be set.
        is_only_a_name = is_before_noun and not pieces and words.isdisjoint(_SETTING)
        if is_only_a_name or (reading.slot("needs_span") and not has_span):
            return None
        # A timer "for 1:30" could be a length.
        is_of_day = _has_clock(pieces) and bool(
            words & {"am", "pm", "at", "o'clock", "noon"}
        )
        first = named.start + (sentence.word(named.start) in ("the", "my", "our"))
        entry = replace(
            entry,
            kind=entry.kind if has_span or not is_of_day else Kind.ALARM,
            text=sentence.as_said(first, named.stop, pieces).rstrip("?!").strip('"'),
            is_waking=bool(reading.slot("is_waking") or words & _WAKING),
        )
        is_time = self.language.times.is_of_time
        changers = self.language.words.time_changers
        if any(is_time(word) or word in changers for word in own):
            return replace(entry, text="", flaw=Flaw.NO_TIME)
        if reading.slot("is_several"):
            return _several(entry, sentence)
        return entry.at(pieces)

    def _said(self, reading: Reading, entry: Entry) -> Entry | None:
        sentence, subject = reading.sentence, reading.range_of("subject")
        joint = str(reading.slot("joint") or "")
        # "Remind me how long an egg takes" is a question.
        is_asking = subject and not joint and sentence.word(subject.start) in _ASKING
        if entry.kind is Kind.REMINDER and is_asking:
            return None
        own = {sentence.word(number) for number in subject}
        if reading.slot("is_before_noun") and not own.isdisjoint(_NOT_A_NAME):
            return None
        if reading.slot("is_afterthought") and sentence.word(0) not in _OF_ONESELF:
            return None
        if entry.kind is Kind.REMINDER:
            if any(_begins_another(sentence, piece) for piece in sentence.pieces):
                return None
            found = self._subjects.of_reminder(entry, sentence, subject, joint)
            has_time = found.when.hour is not None or found.when.span
            is_asked = has_time and joint == "to"
            return found if is_asked or not reading.slot("needs_time") else None
        return self._subjects.of_message(entry, sentence, subject, joint)


def _looseness(result: RecognizeResult) -> int:
    """The reading that leaves least to its wildcards is the best."""
    wild = (one for one in result.entities.values() if one.is_wildcard)
    return sum(len(one.text.split()) for one in wild)


def _has_clock(pieces: Sequence[Piece]) -> bool:
    return any(piece.kind == "Clock" and piece.is_plain for piece in pieces)


def _has_another_day(pieces: Sequence[Piece]) -> bool:
    return any(one.kind in OF_DAYS and one.parts.get("days") != 0 for one in pieces)


def _begins_another(sentence: Sentence, piece: Piece) -> bool:
    """As in "…to call Mum and at six to feed the cat"."""
    before = [sentence.word(number) for number in range(piece.start)]
    is_new = before[-1:] == ["and"] or before[-3:] == ["and", "remind", "me"]
    is_a_time = piece.is_plain and piece.kind in ("Clock", "Span")
    return is_new and is_a_time and "to" in before and piece.end < len(sentence.tokens)


def _several(entry: Entry, sentence: Sentence) -> Entry:
    """Each run of pieces is one item's time. A day that is said once is for them all."""
    ends = {piece.end for piece in sentence.pieces}
    runs = [sentence.run_from(p.start) for p in sentence.pieces if p.start not in ends]
    # The "two" of "two alarms", and the "one" of "another one".
    runs = [[p for p in run if not _is_a_count(sentence, p)] for run in runs]
    runs = [run for run in runs if run]
    days = [own for run in runs if (own := [p for p in run if p.kind in OF_DAYS])]
    shared = days[0] if len(days) == 1 else []
    # So is a part of the day that comes after them all.
    parts = [piece for piece in sentence.pieces if piece.kind == "Part"]
    if parts and parts[0] is sentence.pieces[-1]:
        shared += parts
    each = [
        entry.at([*run, *(piece for piece in shared if piece not in run)])
        for run in runs or [[]]
    ]
    _, *others = (when for one in each for when in (one.when, *one.others))
    return replace(each[0], others=tuple(others))


def _is_an_amount(sentence: Sentence, piece: Piece) -> bool:
    said = [sentence.word(number) for number in range(piece.start, piece.end)]
    is_bare = piece.parts.keys() == {"hour", "minute"} and ":" not in said[-1]
    return said[0] == "by" and is_bare and not said[-1].endswith("clock")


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
