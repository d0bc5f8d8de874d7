"""Turning a model's stream of text into sentences that can be spoken or read."""

from collections.abc import AsyncGenerator, AsyncIterable, Iterable

import regex
from sentence_stream import SentenceBoundaryDetector, stream_to_sentences

_HIDDEN = regex.compile(
    r"<(think|thinking|reasoning|tool_call)>.*?(</\1>|\Z)", regex.DOTALL
)
_UNSPOKEN = regex.compile(rf"{_HIDDEN.pattern}|```.*?(```|\Z)", regex.DOTALL)
_EMPHASIS = regex.compile(r"(?m)\*\*(?=\S)(.+?)\*\*|^#+ ")
_WRITTEN_GAP = regex.compile(r"(?<=\p{L}{2}[.!?]) (?=\S)|(?<=\S)[ \t]*(?=\n)")
_UNFINISHED_MARKUP = regex.compile(r"(</?[a-z_]*|`+|(?<=\d ?)\* ?)\Z")
_PRODUCT = regex.compile(r"(?<=\d ?)\*(?= ?\d)")
_MARKUP = (
    (regex.compile(r"\(\[[^]]*]\([^)]*\)\)"), ""),  # A web search's citation.
    (regex.compile(r"!?\[([^]]*)]\([^)]*\)"), r"\1"),
    (regex.compile(r"https?://(?:www\.)?([\w.-]*\w)(?:/\S*[\w/])?/?"), r"\1"),
    (regex.compile(r"</?[a-z_]+\s*/?>"), " "),
    (regex.compile(r"^\s*(?:#+|[-+•>]|\d+[.)])\s+(?=\S)"), ""),
    (regex.compile(r"`|~~|\*+(?=\p{L})|(?<=\p{L})\*+|(?<!\w)_+|_+(?!\w)"), ""),
    (
        regex.compile(
            r"[_|\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}"
            r"\u200d\ufe0f\u20e3]"
        ),
        " ",
    ),
    (regex.compile(r"\s+(?=[.,!?;:](?:\s|\Z))"), ""),
)
_PAUSE = regex.compile(r"(?<=\p{L}{2})[.!?,;:](?=\s|\Z)(?<!https?:)")
_SHORTEST_CLAUSE_WORDS = 3


def speakable(text: str) -> str:
    """Return a line without its markup, or nothing if it has no words."""
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""


class Sentences:
    """Takes text in any pieces. The first clause is let out before its sentence ends."""

    def __init__(self) -> None:
        self._raw = ""
        self._taken = 0
        self._opening: str | None = ""
        self._detector = SentenceBoundaryDetector()

    @classmethod
    async def of(cls, stream: AsyncIterable[str]) -> AsyncGenerator[str]:
        """Yield the sentences of a stream of text."""
        sentences = cls()
        async for text in stream:
            for sentence in sentences.add(text):
                yield sentence
        for sentence in sentences.finish():
            yield sentence

    def add(self, text: str) -> list[str]:
        """Return what has become ready to speak."""
        self._raw += text
        visible = _UNFINISHED_MARKUP.sub("", _UNSPOKEN.sub("", self._raw))
        new = _PRODUCT.sub(" times ", visible).replace("*", "")[self._taken :]
        self._taken += len(new)
        ready: list[str] = []
        for line in new.splitlines(keepends=True):
            ready += self._add_to_line(line)
            if line.endswith("\n"):
                ready += self.finish()
        return ready

    def finish(self) -> list[str]:
        """Return what is left."""
        ready = self._release([self._detector.finish()])
        if self._opening:
            self._opening = ""
        return ready

    def _add_to_line(self, text: str) -> list[str]:
        if self._opening is not None:
            self._opening += text
            if end := _first_pause(self._opening):
                first, rest = self._opening[:end], self._opening[end:]
                self._detector = SentenceBoundaryDetector()
                return self._release([first, *self._detector.add_chunk(rest)])
        return self._release(self._detector.add_chunk(text))

    def _release(self, sentences: list[str]) -> list[str]:
        ready = [text for sentence in sentences if (text := speakable(sentence))]
        if ready:
            self._opening = None
        return ready


class Lines:
    """The same for a reply that is read, which keeps its lines, lists and addresses."""

    def __init__(self) -> None:
        self._raw = ""
        self._taken = 0

    def add(self, text: str) -> list[str]:
        """Return the sentences of the lines that have become whole."""
        self._raw += text
        return self._take(self._visible.rpartition("\n")[0]) if "\n" in text else []

    def finish(self) -> list[str]:
        """Return what is left."""
        return self._take(self._visible)

    @property
    def _visible(self) -> str:
        return _HIDDEN.sub("", self._raw).lstrip()

    def _take(self, whole: str) -> list[str]:
        new = whole.rstrip()[self._taken :]
        self._taken += len(new)
        return [
            one for one in _WRITTEN_GAP.split(_EMPHASIS.sub(r"\1", new)) if one.strip()
        ]


def written(sentences: Iterable[str]) -> str:
    """Return sentences as one text."""
    spaced = (one if one.startswith("\n") else f" {one}" for one in sentences)
    return "".join(spaced).strip()


def _first_pause(text: str) -> int | None:
    """Where speech can begin without waiting to see the next word."""
    for pause in _PAUSE.finditer(text):
        head = text[: pause.end()]
        if "[" in head or "//" in head:
            return None
        if pause[0] in ".!?":
            if len(list(stream_to_sentences(f"{head} Next"))) > 1:
                return pause.end()
        elif len(head.split()) >= _SHORTEST_CLAUSE_WORDS:
            return pause.end()
    return None
