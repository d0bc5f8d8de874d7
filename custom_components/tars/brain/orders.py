"""What a request orders, judged from the person's own words and never from a model's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from ..home.catalog import Catalog
from ..home.commands import Command, Verb
from ..home.naming import stem, words
from .judgement import after_courtesy, is_question, verb_of
from .language import WordLists

_UNITS = ("degrees", "per", "percent")
_JOINT = regex.compile(r"(?i)((?:\s*(?:[,;]|[.!?](?=\s)|\b(?:and|then|also)\b))+\s*)")
_TAKE_FREE_TEXT = (
    Verb.ADD_ITEM,
    Verb.COMPLETE_ITEM,
    Verb.REMOVE_ITEM,
    Verb.FIND_AND_PLAY,
)


def pieces(text: str) -> list[str]:
    """Cut a text at every comma, full stop and "and"."""
    return [piece for piece in _JOINT.split(text)[::2] if words(piece)]


def clauses(text: str, lists: WordLists) -> list[str]:
    """Cut a text only where a new order or question begins."""
    first, *rest = _JOINT.split(text)
    found = [first]
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        is_new = verb_of(piece, lists) or is_question(piece, lists)
        if is_new and after_courtesy(words(found[-1]), lists):
            found.append(piece)
        else:
            found[-1] += joint + piece
    return found


def is_for_later(text: str, lists: WordLists) -> bool:
    """Whether a request names a time, a duration or a condition."""
    # "It's cold tonight, turn the heating up" is for now.
    asking = [p for p in pieces(text) if not lists.remark.intersection(words(p)[:1])]
    said = words(" ".join(asking).replace("%", " percent").replace("°", " degrees"))
    for (word, following), (_, after) in pairwise(pairwise([*said, "", ""])):
        is_polite = (word, following) == ("if", "you") or following == "possible"
        is_hour = word == "at" and stem(following)[:1].isdigit() and after not in _UNITS
        if is_hour or (word in lists.later and not is_polite):
            return True
    return False


def objection(text: str, commands: Sequence[Command], lists: WordLists) -> str | None:
    """Return the line that says why a model's commands are not what was asked for now."""
    parts = clauses(text, lists)
    if all(is_question(part, lists) or _is_negated(part, lists) for part in parts):
        return "nothing_changed"
    has_free_text = all(command.verb in _TAKE_FREE_TEXT for command in commands)
    return "no_timers" if is_for_later(text, lists) and not has_free_text else None


def vouched(
    text: str, commands: Sequence[Command], catalog: Catalog, lists: WordLists
) -> list[Command]:
    """Mark those of a model's commands whose device the person named in a plain order."""
    verbs: dict[str, str] = {}
    if lists.negation.isdisjoint(words(text)) and not is_for_later(text, lists):
        for clause in clauses(text, lists):
            # After "she said", an order is only reported.
            if not (verb := verb_of(clause, lists)):
                break
            order = next((one for one in pieces(clause) if verb_of(one, lists)), "")
            named = catalog.named_in(order, lambda _: True)
            verbs |= {state.entity_id: verb for state in named}
    return [replace(one, heard=verbs.get(one.entity_id, "")) for one in commands]


def _is_negated(clause: str, lists: WordLists) -> bool:
    said = after_courtesy(words(clause), lists)
    said = said[1:] if said[:2] == ["do", "not"] else said
    is_forbidding = said[:1] in (["don't"], ["dont"], ["never"], ["not"])
    return is_forbidding and not lists.command.isdisjoint(said[1:3])
