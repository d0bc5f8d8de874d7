"""What is never pressed: anything that buys, signs in, installs or allows."""

import regex

from ..naming import words
from .apps import is_off_limits
from .screen import Item, Screen

_PRICE = regex.compile(
    r"\p{Sc} ?\d|\d ?\p{Sc}|\d[.,]\d\d ?[A-Z]{3}\b|\b[A-Z]{3} ?\d+[.,]\d\d"
    r"|(?i:\d ?(?:kr|coins|credits|tokens)\b|\b\d\d?p\b|(?:/|\bper |\ba |\bevery )(?:mo|month|year)\b"
    r"(?<=\d.{0,15}))"
)
_BINDING = regex.compile(
    r"(?i)\w@\w+\.|\b(?:buy(?:ing)?|rent(?:al|ing)?|purchas\w+|subscri\w+|check ?out|pay(?:ment)?"
    r"|billing|billed|charged?|pre-?order|order now|(?:your|place) order|trial|upgrade|premium"
    r"|membership|join|renew\w*|unlock|redeem|add channel|your (?:plan|card)|cancel any ?time"
    r"|(?:sign|log)(?:ging|ing)?[ -]?(?:in|on|up|out)|account|password|passcode|pin|e-?mail"
    r"|verif\w+|continue (?:as|with)|(?:un)?install|allow|delete|erase|reset)\b"
)
_BACKING_OUT = {
    "back", "cancel", "close", "decline", "deny", "dismiss", "go back", "later",
    "maybe later", "no", "no thanks", "not now", "skip",
}  # fmt: skip
_ASSENT = {"accept", "agree", "complete", "confirm", "continue", "get", "next", "ok", "okay", "proceed", "submit", "yes"}  # fmt: skip
_MOST_DIALOG_ITEMS = 3


def objection(screen: Screen | None) -> str | None:
    """Return why what has the focus may not be pressed or typed in, in words for a model.

    In a dialog, all that it shows bears on each button. On a page, only a price does.
    """
    if not (screen and (focus := screen.focus)):
        return "nothing that can be read has the focus"
    if _backs_out(focus):
        return None
    label = words(focus.label)
    is_dialog = (
        not label
        or label[0] in _ASSENT
        or len(screen.items) <= _MOST_DIALOG_ITEMS
        or any(
            _backs_out(item) and words(item.label) != ["back"] for item in screen.items
        )
    )
    shown = [*screen.texts, *(item.label for item in screen.items)]
    if (
        is_off_limits(screen.package)
        or any(item.is_password for item in screen.items)
        or any(map(_PRICE.search, shown if is_dialog else [focus.label, *screen.texts]))
        or any(map(_BINDING.search, shown if is_dialog else [focus.label]))
    ):
        return "it could buy something or sign in, which only a person may do"
    return None


def _backs_out(item: Item) -> bool:
    return " ".join(words(item.label)) in _BACKING_OUT and not item.is_field
