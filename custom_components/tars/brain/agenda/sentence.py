"""A request's words, with the pieces of a time marked among them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..spoken_time import Piece, Times, Token, tokens_of

_EDGES = " ,;:.-\u2013\u2014"


@dataclass(frozen=True)
class Sentence:
    """Ranges count tokens."""

    text: str
    tokens: Sequence[Token]
    pieces: Sequence[Piece]

    @classmethod
    def of(cls, text: str, times: Times) -> Sentence:
        """Read a text."""
        tokens = tokens_of(text)
        return cls(text, tokens, times.pieces(tokens))

    def word(self, number: int) -> str:
        """Return a token's word, or nothing past either end."""
        return self.tokens[number].word if 0 <= number < len(self.tokens) else ""

    def outside(self, pieces: Sequence[Piece]) -> list[int]:
        """Return the tokens that are in none of some pieces."""
        taken = {number for one in pieces for number in range(one.start, one.end)}
        return [number for number in range(len(self.tokens)) if number not in taken]

    def run_to(self, end: int, start: int = 0) -> list[Piece]:
        """Return the unbroken run of pieces that ends at a token."""
        run: list[Piece] = []
        for piece in reversed(self.pieces):
            if piece.end == end and piece.start >= start:
                run.insert(0, piece)
                end = piece.start
        return run

    def run_from(self, start: int) -> list[Piece]:
        """Return the unbroken run of pieces that starts at a token."""
        run: list[Piece] = []
        for piece in self.pieces:
            if piece.start == start:
                run.append(piece)
                start = piece.end
        return run

    def as_said(self, start: int, end: int, without: Sequence[Piece] = ()) -> str:
        """Return a range in the person's own spelling, less some pieces."""
        if start >= end:
            return ""
        tokens, kept = self.tokens, []
        # Signs and emoji belong to the words next to them.
        at = tokens[start - 1].end if start else 0
        for piece in without:
            if start <= piece.start < end:
                kept.append(self.text[at : tokens[piece.start].start])
                at = tokens[piece.end - 1].end
        kept.append(self.text[at : tokens[end].start if end < len(tokens) else None])
        text = " ".join(filter(None, (part.strip(_EDGES) for part in kept)))
        is_request = end == len(tokens) and self.word(0) in (
            "can",
            "could",
            "will",
            "would",
        )
        return text.rstrip("?" + _EDGES) if is_request else text
