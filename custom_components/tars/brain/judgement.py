"""What can be told of a sentence from its words alone."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import dropwhile

from ..home.naming import Stems, stem, words
from .language import WordLists
from .request import Request

_LONGEST_FOLLOW_UP_WORDS = 30
_FIRST_PERSON = {"i", "i'd", "i'll", "i'm", "i've", "my"}
_RELATIVE = {"when", "where", "which", "who", "what", "how", "why"}
_SUBJECTS = {"a", "an", "i", "it", "the", "there", "they", "you"}
_POINTING = {
    "here",
    "it",
    "me",
    "our",
    "that",
    "them",
    "these",
    "they",
    "this",
    "those",
    "us",
    "you",
}
_FEW_WORDS = 4


class Addressee(Enum):
    """Whom a sentence with no wake word was meant for."""

    TARS = auto()
    SOMEONE_ELSE = auto()
    UNCLEAR = auto()


def addressee(request: Request, people: Iterable[str], lists: WordLists) -> Addressee:
    """Judge an overheard sentence, given the names of the household."""
    said = words(request.text)
    if "tars" in said:
        return Addressee.TARS
    names = lists.pet_names.union(*(words(name)[:1] for name in people))
    # A name set off by a comma, at either end, is someone being spoken to.
    first, *others = request.text.split(",")
    for part in (first, others[-1]) if others else ():
        if (
            len(called := _after_lead_in(words(part), lists)) == 1
            and called[0] in names
        ):
            return Addressee.SOMEONE_ELSE
    if len(said) > _LONGEST_FOLLOW_UP_WORDS:
        return Addressee.SOMEONE_ELSE
    if request.last_said.endswith("?"):
        return Addressee.TARS
    opening = next(iter(_after_lead_in(said, lists)), "")
    is_proposal = opening in ("let's", "we") and not lists.command.isdisjoint(said)
    if not opening or (opening in lists.third_party and not is_proposal):
        return Addressee.SOMEONE_ELSE
    is_request = _is_for_an_assistant(after_courtesy(said, lists), lists)
    return Addressee.TARS if is_request else Addressee.UNCLEAR


def _is_for_an_assistant(said: list[str], lists: WordLists) -> bool:
    """People ask each other things too, so the subject counts as well as the form."""
    if has_any(said, lists.sure_errands):
        return True
    if not said or said[0] == "you" or has_any(said, lists.personal):
        return False
    first, opening = said[0], " ".join(said[:3]) + " "
    if opening.startswith(tuple(f"{one} " for one in lists.errands_of_tars)):
        return True
    if first in lists.narrative:
        rest = said[1:]  # "And what about tomorrow?"
        return (
            first == "and"
            and _is_asked(rest, lists)
            and _is_for_an_assistant(rest, lists)
        )
    if first in _RELATIVE and not _SUBJECTS.isdisjoint(said[1:2]):
        return False  # "When the war ended…"
    if not lists.topics.isdisjoint([*said, *map(stem, said)]):
        is_a_statement = first in lists.statement
        return not is_a_statement or has_any(said, lists.wanting)
    if first in lists.question or first == "will":
        is_open = first.startswith(("wh", "how")) and first != "why"
        # What points at something in the room is for someone who can see it.
        is_about_the_world = len(said) > _FEW_WORDS and _POINTING.isdisjoint(said)
        is_impersonal = (is_open or is_about_the_world) and _FIRST_PERSON.isdisjoint(
            said
        )
        return is_impersonal or "i" in said[1:4]
    # The first word may be a name for TARS that was misheard.
    is_a_name = first not in lists.statement | lists.request | lists.command
    rest = said[1:]
    return is_a_name and _is_asked(rest, lists) and _is_for_an_assistant(rest, lists)


def _is_asked(said: list[str], lists: WordLists) -> bool:
    openings = lists.errands_of_tars | lists.question - lists.being
    return not openings.isdisjoint(said[:1])


def is_question(text: str, lists: WordLists) -> bool:
    """Whether a sentence asks to be told something, and for nothing to be done."""
    opening = " ".join(after_courtesy(words(text), lists)[:3]) + " "
    if any(opening.startswith(f"{start} ") for start in lists.suggestion):
        return False
    return opening.partition(" ")[0] in lists.question | lists.enquiry


def verb_of(text: str, lists: WordLists) -> str:
    """Return the verb that a sentence opens with, if it is one that works a device."""
    opening = next(iter(after_courtesy(words(text), lists)), "")
    return opening if opening in lists.command else ""


def is_about_a_change(text: str, names_a_device: bool, lists: WordLists) -> bool:
    """Whether a sentence has a device, or "it", together with a word for changing one."""
    said = set(words(text))
    if (
        lists.remark.union(["make", "too"]).intersection(words(text)[:1])
        and said & lists.comfort
    ):
        return True  # "It's too dark in here."
    has_direction = not said.isdisjoint(lists.direction)
    if names_a_device:
        return has_direction or not said.isdisjoint(lists.command)
    has_verb = any(word.startswith(tuple(lists.command_on_it)) for word in said)
    return has_verb and has_direction and not said.isdisjoint(lists.pronoun)


def topic(text: str, lists: WordLists) -> Stems:
    """Return the words that say what a text is about."""
    return frozenset(stem(word) for word in words(text) if word not in lists.filler)


def has_any(said: list[str], phrases: Iterable[str]) -> bool:
    """Whether some words hold one of some words or phrases."""
    text = f" {' '.join(said)} "
    return any(f" {phrase} " in text for phrase in phrases)


def _after_lead_in(said: list[str], lists: WordLists) -> list[str]:
    return list(dropwhile(lists.lead_in.__contains__, said))


def after_courtesy(said: list[str], lists: WordLists) -> list[str]:
    """Return a request from its first word that matters."""
    text = " ".join(_after_lead_in(said, lists)) + " "
    polite = [start for start in lists.courtesy if text.startswith(f"{start} ")]
    if not polite:
        return text.split()
    return after_courtesy(text.removeprefix(max(polite, key=len)).split(), lists)
