"""What can be told of a sentence from its words alone."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import dropwhile

from ..home.catalog import words
from .language import WordLists
from .request import Request

_LONGEST_FOLLOW_UP_WORDS = 30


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
    if not opening or opening in lists.third_party:
        return Addressee.SOMEONE_ELSE
    is_request = opening in lists.question | lists.request | lists.command
    return Addressee.TARS if is_request else Addressee.UNCLEAR


def may_be_command(text: str, names_a_device: bool, lists: WordLists) -> bool:
    """Whether a sentence asks for a change to the house, rather than about it."""
    said = _after_lead_in(words(text), lists)
    if not said or said[0] in lists.question or said[0] in ("tell", "explain"):
        return False
    if names_a_device:
        return not lists.command.isdisjoint(said)
    on_it = not {"it", "them", "that", "everything"}.isdisjoint(said)
    return (
        on_it
        and not {"on", "off", "up", "down"}.isdisjoint(said)
        and not lists.command_on_it.isdisjoint(said)
    )


def _after_lead_in(said: list[str], lists: WordLists) -> list[str]:
    return list(dropwhile(lists.lead_in.__contains__, said))
