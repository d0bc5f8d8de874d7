"""What every kind of plugin comes down to."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import regex

DEADLINE_S = 10
MOST_REPLY_CHARS = 2000
_LONGEST_SENTENCE_CHARS = 200
_ADDRESS = regex.compile(r"\w+://[^\s'\"]+")


class PluginError(Exception):
    """A plugin broke, or could not be reached."""

    def __init__(self, detail: str) -> None:
        super().__init__(without_addresses(detail))


class UnfitError(Exception):
    """A plugin was not run, since the arguments do not fit it."""


class SlowError(PluginError):
    """A plugin was given up on."""

    def __init__(self) -> None:
        super().__init__(f"it gave no answer in {DEADLINE_S} seconds")


def without_addresses(text: str) -> str:
    """Return the start of an error's text, less the addresses, which often hold a key."""
    return _ADDRESS.sub("its address", text)[:_LONGEST_SENTENCE_CHARS]


@dataclass(frozen=True)
class Reply:
    """What a plugin returned."""

    text: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict)
    is_error: bool = False
    is_unfinished: bool = False
    is_words: bool = True

    @property
    def is_a_sentence(self) -> bool:
        """Whether it can be said as it is."""
        is_short = len(self.text) <= _LONGEST_SENTENCE_CHARS
        return is_short and self.is_words and not self.text.startswith(("{", "["))


@dataclass(frozen=True)
class Plugin:
    """One tool. Whatever it does not declare is taken to be the worst."""

    name: str
    title: str
    description: str
    parameters: Mapping[str, Any]
    call: Callable[[Mapping[str, Any]], Awaitable[Reply]]
    """Raises UnfitError, having done nothing, if the arguments do not fit."""
    source: str = ""
    """Its file or its API, which is what a person is trusted with."""
    reads_only: bool = False
    is_high_risk: bool = True
    script: str | None = None
    """The script that it is, whose risk the house judges by its steps."""
    job_tools: tuple[Plugin, Plugin] | None = None
    """What follows, and what stops, a job that it starts."""

    @property
    def choices(self) -> list[tuple[str, str]]:
        """Each parameter's listed values."""
        return [
            (name, value)
            for name, own in self.parameters.get("properties", {}).items()
            if isinstance(own, Mapping)
            for value in own.get("enum") or [own.get("const")]
            if isinstance(value, str)
        ]
