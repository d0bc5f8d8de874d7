"""What is never pressed: anything that buys, signs in, installs or allows."""

import regex

from ..naming import words
from .apps import is_off_limits
from .screen import Screen

_PRICE = r"\p{Sc} ?\d|\d ?\p{Sc}|\d[.,]\d\d ?(?:[A-Z]{3}|kr)\b|\b[A-Z]{3} ?\d+[.,]\d\d"
_BINDING = regex.compile(
    rf"{_PRICE}|(?i:\b(?:buy\w*|rent(?:al|ing)?|purchas\w+|subscri(?:be|ption)|check ?out"
    r"|pay(?:ment)?|billing|billed|charged?|(?:pre-?)?order|trial|upgrade|premium|membership"
    r"|(?:sign|log)(?:ging|ing)?[ -]?(?:in|on|up|out)|account|password|passcode|pin|e-?mail"
    r"|verif\w+|continue (?:as|with)|(?:un)?install|allow|delete|erase|reset)\b)"
)
_BACKING_OUT = {
    "back", "cancel", "close", "decline", "deny", "dismiss", "go back", "later",
    "maybe later", "no", "no thanks", "not now", "skip",
}  # fmt: skip
_ASSENT = {"accept", "agree", "confirm", "continue", "get", "next", "ok", "okay", "proceed", "submit", "yes"}  # fmt: skip
# A synopsis may speak of paying. A dialog says it in fewer words, or has few buttons.
_LONGEST_PROMPT_CHARS = 120
_MOST_DIALOG_ITEMS = 3


def objection(screen: Screen | None) -> str | None:
    """Return why what has the focus may not be pressed or typed in, in words for a model."""
    if not (screen and (focus := screen.focus)):
        return "nothing that can be read has the focus"
    label = words(focus.label)
    if " ".join(label) in _BACKING_OUT and not focus.is_field:
        return None
    is_assent = not label or label[0] in _ASSENT
    is_dialog = is_assent or len(screen.items) <= _MOST_DIALOG_ITEMS
    texts = [t for t in screen.texts if is_dialog or len(t) <= _LONGEST_PROMPT_CHARS]
    labels = [item.label for item in screen.items] if is_assent else [focus.label]
    if (
        is_off_limits(screen.package)
        or any(item.is_password for item in screen.items)
        or any(map(_BINDING.search, [*texts, *labels]))
    ):
        return "it could buy something or sign in, which only a person may do"
    return None
