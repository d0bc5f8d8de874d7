"""The local rules for when a person has finished."""

import re

from ..brain.language import WordLists
from ..home.naming import words

FIRST_PAUSE_MS = 150
COMPLETE_MS = 390
UNSURE_MS = 700
DANGLING_MS = 3000


def silence_needed_ms(text: str, lists: WordLists) -> int:
    """Return how much silence after these words means that no more are coming."""
    said = words(text)
    text = text.rstrip()
    # A comma is no such sign: transcribers end one whole sentence in seven with one.
    if not said or text.endswith(("...", "\u2026", "-", "\u2014")):
        return DANGLING_MS
    *earlier, last_clause = filter(None, map(words, re.split(r"[.,;!?]", text)))
    if earlier and lists.hesitation.issuperset(last_clause):
        return DANGLING_MS  # "Turn off the boiler. No, …"
    if said[-1] in lists.dangling:
        # "What is it for?" ends on a small word and is whole.
        is_question = text.endswith("?") and said[0] in lists.question
        return UNSURE_MS if is_question else DANGLING_MS
    return COMPLETE_MS if text.endswith((".", "?", "!")) else UNSURE_MS
