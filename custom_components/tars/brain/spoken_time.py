"""Finding the pieces of a time among a request's words."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any
import unicodedata

from dateutil import parser as dates
from hassil import Intents, RecognizeResult, TextSlotList, recognize_all
import regex
from unicode_rbnf import FormatPurpose, RbnfEngine

from ..const import LANGUAGE
from ..home.naming import NUMBERS, plain
from ..reminders.when import Flaw, When, WhenError

_NUMERIC_DATE = regex.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{2,4})?")
_OF_A_UNIT = r"(?=[ \-]?(?:h|hrs?|hours?|mins?|minutes?|secs?|seconds?|days?)\b)"
# "1½", and before a unit "1 1/2", "1,000" and "1,5".
_FIGURE = regex.compile(
    rf"(?i)(?:\d+ ?)?[¼-¾⅓⅔]|\d+(?: [13]/[24]|,\d{{1,3}}){_OF_A_UNIT}"
)
_DECIMAL = regex.compile(r"\b\d{1,6}\.\d+(?: (?:of )?an?\b)?")
_HOUR = rf"\b(?:\d\d?(?::\d\d)?|{'|'.join(NUMBERS)}|noon)(?: ?[ap]m)?\b"
# The comma of "at 9, 12 and 3" is an "and", without which the first would be 9:12.
_BETWEEN_HOURS = rf"(?<={_HOUR}),(?=(?: ?{_HOUR},?){{1,8}} and {_HOUR})"
_TOKEN = regex.compile(
    rf"(?i){_BETWEEN_HOURS}|{_NUMERIC_DATE.pattern}|{_FIGURE.pattern}|\d+(?:st|nd|rd|th)\b"
    r"|(?<![\w\-])-\d+|\d*\.?\d+(?::\d+)*"
    r"|\b[ap]\.\s?m\b\.?|(?<=\d)[ap]\.m\b\.?|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)?"
)
_WRITTEN_CLOCK = regex.compile(r"(\d\d?)(\.?)([0-5]\d)")
_SHORT = {",": "and", "pls": "please", "plz": "please", "tmrw": "tomorrow"}
# These are words too, as in "put on sun cream", so what is around them decides.
_SHORT_DAYS = {"sat": "saturday", "sun": "sunday"}
_BEFORE_A_DAY = ("on", "every", "next", "this")
_AFTER_A_DAY = regex.compile(r"|at|to|please|morning|afternoon|evening|night|\d.*")
_LONGEST_PIECE_WORDS = 10
_SMALL_WORDS = frozenset(
    "a an and at by for from in of on or s m h the this to every each other another more "  # noqa: SIM905
    "time long about around may am once all per single end next last early ahead i is".split()
)
_SIGNS = {
    "Clock": {"at", "by", "around", "am", "pm", "m", "o'clock", "oclock", "clock"},
    "Span": {"in", "after", "within", "now", "later"},
}
_CORRECTIONS = {"no", "actually", "sorry", "wait", "i", "mean", "make", "that", "it"}
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "year": 12}
_WEEK = frozenset(range(7))
_FIELDS = {one.name for one in fields(When)}
_ADD_UP = ("in_seconds", "in_days", "in_months")


@dataclass(frozen=True)
class Token:
    """A word as it is matched, and where it stands in the request."""

    word: str
    start: int
    end: int


@dataclass(frozen=True)
class Piece:
    """Tokens `start` to `end` that say part of a time."""

    kind: str
    start: int
    end: int
    parts: dict[str, Any]
    is_plain: bool
    """"At five" and "in ten minutes" are. "For five" and "ten minutes" need their context."""


def tokens_of(text: str) -> list[Token]:
    """Cut a text into words, with the ways of typing a time made one."""
    found = list(_TOKEN.finditer(text))
    words = [plain(one[0]) for one in found]
    words = [_SHORT.get(word, word) for word in words]
    words = [regex.sub(r"^([ap])\.\s?m\.?$", r"\1m", word) for word in words]
    for number, word in enumerate(words):
        before, after = words[number - 1] if number else "", words[number + 1 :][:1]
        written = _WRITTEN_CLOCK.fullmatch(word)
        is_of_an_alarm = words[:number][-2:] == ["alarm", "for"] and not regex.match(
            r"h|min|sec", "".join(after)
        )
        is_clock = after in (["am"], ["pm"]) or before == "at" or is_of_an_alarm
        is_dotted = (
            written and written[2] and not regex.match(r"h|m|s|d", "".join(after))
        )
        if written and (is_clock or is_dotted):
            words[number] = f"{written[1]}:{written[3]}"
        elif _is_a_figure(word):
            words[number] = _in_decimals(word)
        elif before in _BEFORE_A_DAY and _AFTER_A_DAY.fullmatch("".join(after)):
            words[number] = _SHORT_DAYS.get(word, word)
    return [Token(word, *one.span()) for word, one in zip(words, found, strict=True)]


def _is_a_figure(word: str) -> bool:
    return bool(regex.fullmatch(r"\.\d+|\d{1,6}[ ,][\d/]+|\d{0,6} ?[¼-¾⅓⅔]", word))


def _in_decimals(figure: str) -> str:
    """The matcher drops signs, and would read "1½" as 1 and ".5" as 5."""
    dotted = regex.sub(r",(?=\d{3})", "", figure).replace(",", ".")
    parts = regex.findall(r"[\d./]+|\S", dotted)
    total = sum(
        float(Fraction(one)) if one[-1].isdecimal() else unicodedata.numeric(one)
        for one in parts
    )
    return f"{total:f}".rstrip("0").removesuffix(".")


class Times:
    """The grammar of times.yaml. Making one reads files."""

    def __init__(self, grammar: dict[str, Any], *, is_day_first: bool) -> None:
        self._is_day_first = is_day_first
        self._intents = Intents.from_dict(grammar)
        spell = RbnfEngine.for_language(LANGUAGE).format_number
        ordinals = {n: spell(n, FormatPurpose.ORDINAL).text for n in range(1, 32)}
        self._intents.slot_lists["ordinal"] = TextSlotList.from_tuples(
            (f"({text.replace('-', ' ')}|{n}(st|nd|rd|th))", n)
            for n, text in ordinals.items()
        )
        self._ordinals = {text.rpartition("-")[2] for text in ordinals.values()}
        numbers = " ".join(spell(n).text for n in (*range(101), 1000))
        self._numbers = {*regex.findall(r"\p{L}+", numbers), "point"}
        words = _vocabulary(grammar)
        plurals = {f"{w}{s}" for w in words for s in ("s", "'s") if len(w) > 4}
        self._words = words | plurals | self._ordinals
        self._telling = self._words - _SMALL_WORDS
        self._recognize = lru_cache(4096)(self._match)
        # hassil spells out each range when it first meets it, which reads files.
        self.pieces(tokens_of("at six oh two, at six ten, in two hours, on ten of may"))

    def is_number(self, word: str) -> bool:
        """Whether a word is part of a number."""
        return word in self._numbers or any(map(str.isdigit, word))

    def is_of_time(self, word: str) -> bool:
        """Whether a word left over could change what a time means."""
        return self.is_number(word) or word in self._telling

    def pieces(self, tokens: Sequence[Token]) -> list[Piece]:
        """Return the longest pieces from left to right. One that is corrected takes the correction."""
        words = [token.word for token in tokens]
        found: list[Piece] = []
        start = 0
        while start < len(words):
            if piece := self._longest(words, start):
                last = found[-1] if found else None
                between = set(words[last.end : start]) if last else set()
                if last and _corrects(piece, last, between):
                    found.pop()
                    parts = piece.parts if piece.kind == "Span" else _anew(last, piece)
                    piece = replace(last, end=piece.end, parts=parts)
                found.append(piece)
            start = piece.end if piece else start + 1
        return _with_further_clocks(found, words)

    def _longest(self, words: list[str], start: int) -> Piece | None:
        end = start
        while end < min(len(words), start + _LONGEST_PIECE_WORDS) and (
            words[end] in self._words or self.is_number(words[end])
        ):
            end += 1
        for stop in range(end, start, -1):
            own = words[start:stop]
            if _SMALL_WORDS.issuperset(own):
                break
            # "A second timer", and "the second" of several.
            if own[-2:] in (["a", "second"], ["the", "second"]) and len(own) == 2:
                continue
            if found := self._recognize(" ".join(own)):
                kind, parts = found
                is_plain = kind not in _SIGNS or not _SIGNS[kind].isdisjoint(own)
                is_written = kind == "Clock" and ":" in "".join(own)
                is_named = kind == "Clock" and parts.get("is_named", False)
                return Piece(
                    kind, start, stop, parts, is_plain or is_written or is_named
                )
        return None

    def _match(self, text: str) -> tuple[str, dict[str, Any]] | None:
        *lead, last = text.split()
        if _NUMERIC_DATE.fullmatch(last) and {"on", "for"}.issuperset(lead):
            return "Day", self._date(last)
        # No range holds every decimal, so one is matched as "1".
        if decimal := _DECIMAL.search(text):
            count = float(decimal[0].split()[0])
            for result in recognize_all(_DECIMAL.sub("1", text, 1), self._intents):
                if "unit" in result.entities and "count" in result.entities:
                    result.entities["count"].value = count
                    return result.intent.name, _parts(result, text)
            return None
        for result in recognize_all(text, self._intents):
            # hassil's ranges take "first" for "one".
            numbers = (
                one.text.split()[-1]
                for name, one in result.entities.items()
                if name in ("hour", "minute", "count", "interval") and one.text.strip()
            )
            if self._ordinals.isdisjoint(numbers):
                return result.intent.name, _parts(result, text)
        return None

    def _date(self, text: str) -> dict[str, Any]:
        try:
            is_day_first = self._is_day_first and "/" in text
            # In a leap year, so that 29/2 is a date.
            dated = text if text.count("/") != 1 else f"{text}/2028"
            day = dates.parse(dated, dayfirst=is_day_first)
        except ValueError:
            return {"day": 32}
        year = {"year": day.year} if dated == text else {}
        return {"day": day.day, "month": day.month, **year}


def _with_further_clocks(pieces: list[Piece], words: list[str]) -> list[Piece]:
    """Give the "and" of "at 8 and 10" to the second hour, but not in "at 8 and 2 eggs"."""
    # Nor is the "one" of "and one for 9" an hour.
    starts = {len(words), *(piece.start for piece in pieces if piece.kind != "Clock")}
    for number in range(1, len(pieces)):
        last, piece = pieces[number - 1 : number + 1]
        is_new_subject = "to" in words[: last.start]
        ends = ["about", "and", "please", "that", *([] if is_new_subject else ["to"])]
        if (
            last.kind == piece.kind == "Clock"
            and words[last.end : piece.start] == ["and"]
            and (piece.end in starts or words[piece.end] in ends)
        ):
            parts = piece.parts | {"is_further": True}
            pieces[number] = Piece("Clock", last.end, piece.end, parts, last.is_plain)
    return pieces


def whens_of(pieces: Sequence[Piece], said_before: When | None = None) -> list[When]:
    """Return a time for each hour of "at 6 and 6:30 AM tomorrow", or raise WhenError."""
    if not any("is_further" in piece.parts for piece in pieces):
        return [when_of(pieces, said_before)]
    clocks = [piece for piece in pieces if piece.kind == "Clock"]
    shared = [piece for piece in pieces if piece not in clocks]
    whens = [when_of([*shared, clock], said_before) for clock in clocks]
    hours = [(when.hour or 0) % 12 for when in whens]
    halves = {when.part for when in whens} - {None, "exact"}
    # Unless noon or midnight comes between, as in "11 and 1 PM".
    if len(halves) == 1 and hours == sorted(hours):
        whens = [replace(when, part=when.part or next(iter(halves))) for when in whens]
    if len(set(whens)) < len(whens):
        raise WhenError(Flaw.TWO_TIMES)
    return whens


def when_of(pieces: Sequence[Piece], said_before: When | None = None) -> When:
    """Put pieces together, over what was said before. Raise WhenError if two disagree."""
    parts: dict[str, Any] = {}
    previous: Piece | None = None
    for piece in pieces:
        is_next_unit = previous and (previous.kind, previous.end) == (
            "Span",
            piece.start,
        )
        is_apart = previous and previous.end < piece.start and piece.kind == "Day"
        if is_apart and piece.parts.get("weekdays", set()) - parts.get(
            "weekdays", _WEEK
        ):
            raise WhenError(Flaw.TWO_TIMES)
        for name, value in piece.parts.items():
            if name not in parts or name not in _FIELDS:
                parts[name] = value
            elif name in _ADD_UP and is_next_unit and value < parts[name]:
                parts[name] += value
            else:
                parts[name] = _both(name, parts[name], value)
        previous = piece
    # "Tonight at 1 AM" is a time, and "tonight at 7 AM" is not.
    is_am = any(piece.parts.get("part") == "am" for piece in pieces)
    is_after_night = is_am and parts["part"] == "night" and parts["hour"] % 12 > 4
    if is_after_night or parts.get("is_either"):
        raise WhenError(Flaw.TWO_TIMES)
    if parts.get("is_named"):
        parts["part"] = "exact"
    earlier = replace(said_before or When(), is_vague=False, is_before=False)
    if said_before and (said_before.is_before or "in_seconds" in parts):
        earlier = When()
    return replace(earlier, **{k: v for k, v in parts.items() if k in _FIELDS})


def _both(name: str, first: Any, second: Any) -> Any:
    if name == "weekdays":
        return first | second
    if name == "frequency" and "DAILY" in (first, second):
        return second if first == "DAILY" else first
    # "Tonight at 1 AM", "7 PM this evening".
    if name == "part" and len(exact := {first, second} & {"am", "pm", "exact"}) == 1:
        (meridiem,), (other,) = exact, {first, second} - exact or exact
        if other == "night":
            return "night" if meridiem == "am" else meridiem
        if meridiem == "exact" or (meridiem == "am") == (other in ("am", "morning")):
            return meridiem
    if first != second or name in _ADD_UP:
        raise WhenError(Flaw.TWO_TIMES)
    return first


def _corrects(piece: Piece, last: Piece, between: set[str]) -> bool:
    is_correction = bool(between - {"that", "it", "i"}) and between <= _CORRECTIONS
    return is_correction and piece.kind == last.kind


def _anew(last: Piece, piece: Piece) -> dict[str, Any]:
    """The PM of "five PM, no, six" is kept."""
    return {k: v for k, v in last.parts.items() if k == "part"} | piece.parts


def _parts(result: RecognizeResult, text: str) -> dict[str, Any]:
    slots = {name: entity.value for name, entity in result.entities.items()}
    unit, each = slots.pop("unit", None), slots.pop("each", None)
    amount = slots.pop("count", 0) + slots.pop("fraction", 0)
    amount += 100 * slots.pop("hundreds", 1) * bool(slots.pop("hundred", None))
    parts = {k: int(v) if isinstance(v, float) else v for k, v in slots.items()}
    if "weekday" in parts:
        first = parts.pop("weekday")
        length = (parts.pop("last_weekday", first) - first) % 7 + 1
        parts["weekdays"] = frozenset((first + n) % 7 for n in range(length))
    for name, lengths in zip(_ADD_UP, (_SECONDS, _DAYS, _MONTHS), strict=True):
        if unit in lengths and result.intent.name != "Day":
            parts[name] = amount * lengths[unit]
    if "in_months" in parts:
        parts["is_vague"], parts["in_months"] = amount % 1 > 0, int(parts["in_months"])
    if each == "fortnight":
        each, parts["interval"] = "week", 2 * parts.get("interval", 1)
    if each:
        parts["frequency"] = "DAILY" if each == "day" else f"{each.upper()}LY"
    if result.intent.name == "Span" and text.startswith("for "):
        parts["is_length"] = True
    if result.intent.name == "Before":
        parts["is_before"] = True
    if result.intent.name == "Clock":
        parts.setdefault("minute", 0)
        if regex.search(r"(?<![\d:])0\d:| hundred", text):
            parts.setdefault("part", "exact")
    return parts


def _vocabulary(grammar: object) -> set[str]:
    """Return the words in the grammar's templates, with and without their optional ends."""
    if isinstance(grammar, dict):
        wanted = (
            v for k, v in grammar.items() if k not in ("out", "slots", "language")
        )
        return set().union(*map(_vocabulary, wanted))
    if isinstance(grammar, list):
        return set().union(*map(_vocabulary, grammar))
    text = regex.sub(r"{.*?}|<.*?>", " ", grammar) if isinstance(grammar, str) else ""
    return {
        stem
        for word in regex.findall(r"[a-z][a-z'\[]*", text)
        for stem in accumulate(word.split("["))
    }
