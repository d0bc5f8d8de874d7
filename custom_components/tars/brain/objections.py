"""Why what a model wants done is not what the person asked for now."""

from dataclasses import dataclass
import json

from hassil import recognize_all

from ..home.naming import words
from . import orders
from .judgement import is_question
from .kit import Use, Wanted
from .language import Language
from .tasks import watching

_CONDITION_WORDS = 6
_MAKES_A_TIME = ("date", "day", "due", "start", "time", "when")


@dataclass(frozen=True)
class Objections:
    """Judged from the person's own words."""

    language: Language

    def to(self, wanted: Wanted, text: str, *, is_a_step: bool) -> str | None:
        """Return the line that says why, if it is not."""
        lists = self.language.words
        if is_a_step:
            text = self._unconditional(text)
        match wanted:
            case list():
                return orders.objection(text, wanted, lists)
            case Use(plugin, given) if not plugin.reads_only:
                # A time that the plugin is given, or takes, is the plugin's own business.
                passed_on = set(words(json.dumps(given)))
                takes_a_time = any(
                    one in name for one in _MAKES_A_TIME for name in given
                )
            case watching.Wanted(title=title):
                passed_on, takes_a_time = set(words(title)), False
            case _:
                return None
        talk = recognize_all(text, self.language.sentences)
        if any(found.intent.name == "TakeBack" for found in talk):
            return "left_alone"
        rest = " ".join(w for w in text.split() if not passed_on.issuperset(words(w)))
        return (
            "not_timed"
            if orders.is_for_later(rest, lists) and not takes_a_time
            else None
        )

    def _unconditional(self, text: str) -> str:
        """A task can test how things are now, and answer a question about any day."""
        lists, kept = self.language.words, []
        for clause in orders.clauses(text, lists):
            said = " ".join(words(clause)).replace("after that", "").split()
            for at in [n for n, word in enumerate(said) if word in lists.conditions]:
                if not lists.being.isdisjoint(said[at + 1 : at + 1 + _CONDITION_WORDS]):
                    said[at] = ""
            is_asked = is_question(clause, lists) and not lists.command.intersection(
                said[1:]
            )
            kept += [] if is_asked else [" ".join(filter(None, said))]
        return ", ".join(kept) or text
