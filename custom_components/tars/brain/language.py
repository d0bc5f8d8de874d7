"""TARS's words, read from its data files."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
import random

from hassil import Intents, SlotList, TextSlotList, recognize
from homeassistant.util.yaml import load_yaml_dict

from ..const import LANGUAGE
from .spoken_time import Times

_NAMES_SAID = 4
_MONTH_FIRST = ("CA", "PH", "US")


@dataclass(frozen=True)
class WordLists:
    """The lists in words.yaml."""

    dangling: frozenset[str]
    hesitation: frozenset[str]
    question: frozenset[str]
    enquiry: frozenset[str]
    suggestion: frozenset[str]
    request: frozenset[str]
    lead_in: frozenset[str]
    third_party: frozenset[str]
    pet_names: frozenset[str]
    command: frozenset[str]
    command_on_it: frozenset[str]
    direction: frozenset[str]
    pronoun: frozenset[str]
    courtesy: frozenset[str]
    later: frozenset[str]
    games: frozenset[str]
    comfort: frozenset[str]
    negation: frozenset[str]
    remark: frozenset[str]
    agenda: frozenset[str]
    sending: frozenset[str]
    documents: frozenset[str]
    managing: frozenset[str]
    commitment: frozenset[str]
    errand: frozenset[str]
    promise: frozenset[str]
    placeholder: frozenset[str]
    time_changers: frozenset[str]
    connectives: frozenset[str]
    filler: frozenset[str]
    conditions: frozenset[str]
    being: frozenset[str]
    errands_of_tars: frozenset[str]
    sure_errands: frozenset[str]
    statement: frozenset[str]
    topics: frozenset[str]
    personal: frozenset[str]
    narrative: frozenset[str]
    wanting: frozenset[str]
    noting: frozenset[str]
    watching: frozenset[str]


class Language:
    """Lines to say, sentences to match and words to judge by. Making one reads files."""

    def __init__(self, *, is_day_first: bool = True) -> None:
        folder = Path(__file__).with_name(LANGUAGE)
        lines, sentences, house, agenda, times, lists = (
            load_yaml_dict(folder / f"{name}.yaml")
            for name in ("lines", "sentences", "house", "agenda", "times", "words")
        )
        self._spoken: dict[str, list[str]] = lines
        self._lines: dict[str, list[str]] = self._spoken | load_yaml_dict(
            folder / "written.yaml"
        )
        self.sentences = Intents.from_dict(sentences)
        self.house_sentences = Intents.from_dict(house)
        self.setting_sentences, self.managing_sentences = (
            Intents.from_dict(agenda | {"intents": agenda[part]})
            for part in ("setting", "managing")
        )
        # hassil analyses each template when it first meets it.
        nobody: dict[str, SlotList] = dict.fromkeys(
            ("person", "room"), TextSlotList(None, [])
        )
        for own in (
            self.sentences,
            self.house_sentences,
            self.setting_sentences,
            self.managing_sentences,
        ):
            recognize("warm", own, nobody)
        self.times = Times(times, is_day_first=is_day_first)
        self.words = WordLists(
            **{
                name: frozenset(entry.replace("_", " ") for entry in text.split())
                for name, text in lists.items()
            }
        )

    def line(self, key: str, /, **blanks: object) -> str:
        """Return one wording of a line, filled in."""
        text = random.choice(self._lines[key]).format(**blanks)
        return text[0].upper() + text[1:]

    def has(self, key: str) -> bool:
        """Whether there is such a line."""
        return key in self._lines

    def wordings(self, key: str) -> list[str]:
        """Return every wording of a line."""
        return self._lines[key]

    def fixed_phrases(self) -> list[str]:
        """Return every spoken wording that never varies."""
        texts = (text for own in self._spoken.values() for text in own)
        return list(dict.fromkeys(text for text in texts if "{" not in text))

    def listed(
        self, names: Sequence[str], joint: str = "and", most: int = _NAMES_SAID
    ) -> str:
        """Return names as one says them, counting those beyond the first few."""
        if len(names) > most + 1:
            more = self.line("and_more", count=len(names) - most)
            names = [*names[:most], more]
        *others, last = names
        return f"{', '.join(others)} {joint} {last}" if others else last


@cache
def language_of(country: str | None) -> Language:
    """Return the language as a country writes its dates. Blocks the first time."""
    return Language(is_day_first=country not in _MONTH_FIRST)
