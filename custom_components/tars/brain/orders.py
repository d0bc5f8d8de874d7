"""What a request orders, judged from the person's own words and never from a model's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from ..home.catalog import Catalog
from ..home.commands import TAKE_FREE_TEXT, Command
from ..home.naming import stem, stems, words
from .judgement import after_courtesy, has_any, is_question, verb_of
from .language import WordLists

_POLITE = ("now", "please", "tars", "thanks")
_FORBIDDING = (["don't"], ["dont"], ["never"], ["not"])
_LONGEST_REASON_WORDS = 4
_UNITS = ("degrees", "per", "percent")
_JOINT = regex.compile(r"(?i)((?:\s*(?:[,;]|[.!?](?=\s)|\b(?:and|then|also)\b))+\s*)")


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
    return has_any(said, {one for one in lists.later if " " in one})


def objection(text: str, commands: Sequence[Command], lists: WordLists) -> str | None:
    """Return the line that says why a model's commands are not what was asked for now."""
    parts = clauses(text, lists)
    if all(is_question(part, lists) or _is_negated(part, lists) for part in parts):
        return "nothing_changed"
    has_free_text = all(command.verb in TAKE_FREE_TEXT for command in commands)
    return "not_timed" if is_for_later(text, lists) and not has_free_text else None


def vouched(
    text: str, commands: Sequence[Command], catalog: Catalog, lists: WordLists
) -> list[Command]:
    """Mark a model's command if the request is just that: a verb, the device, perhaps a reason."""
    said = [word for word in after_courtesy(words(text), lists) if word not in _POLITE]
    verb, rest = verb_of(text, lists), said[1:]
    rest, reason = (
        (rest[: rest.index("for")], rest[rest.index("for") :])
        if "for" in rest
        else (rest, [])
    )
    is_qualified = not (lists.negation | lists.hesitation).isdisjoint(reason)
    if is_qualified or len(reason) > _LONGEST_REASON_WORDS or is_for_later(text, lists):
        return list(commands)
    things, named = catalog.index().things, stems(" ".join(rest))
    return [
        replace(one, heard=verb)
        if (thing := things.get(one.entity_id)) and named in thing.name_stems
        else one
        for one in commands
    ]


def verb_for(text: str, name: str, lists: WordLists) -> str:
    """Return the verb of a request that is one plain order, and names a thing."""
    is_qualified = not (lists.negation | lists.hesitation).isdisjoint(words(text))
    is_plain = len(clauses(text, lists)) == 1 and not is_for_later(text, lists)
    is_order = is_plain and not is_qualified and stems(name) <= stems(text)
    return verb_of(text, lists) if is_order else ""


def forbids(text: str, lists: WordLists) -> bool:
    """Whether a request only asks questions, or says what not to do."""
    openings = (_opening(part, lists) for part in clauses(text, lists))
    return all(
        is_question(" ".join(said), lists) or said[:1] in _FORBIDDING
        for said in openings
    )


def _opening(clause: str, lists: WordLists) -> list[str]:
    said = after_courtesy(words(clause), lists)
    return said[1:] if said[:2] == ["do", "not"] else said


def _is_negated(clause: str, lists: WordLists) -> bool:
    said = _opening(clause, lists)
    return said[:1] in _FORBIDDING and not lists.command.isdisjoint(said[1:3])
