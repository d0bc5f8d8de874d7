"""Keeping a model from saying that it changed the house when it called no tool."""

from homeassistant.core import State

from ..home.catalog import Catalog
from ..home.naming import words
from .judgement import after_courtesy, has_any, is_about_a_change, is_question, verb_of
from .language import Language
from .orders import clauses, is_for_later
from .request import Request
from .wording import STATES_SAID, Wording

_LONGEST_PROMISE_WORDS = 20
_OPPOSITES = {"on": "off", "locked": "unlocked", "open": "closed"}
_DONE = {
    "armed",
    "been",
    "closed",
    "disarmed",
    "locked",
    "off",
    "opened",
    "playing",
    "unlocked",
}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}


class Claims:
    """Holds back, for one request, whatever of the reply could be such a claim.

    Unless the request is a question, every word waits until the reply has ended, and is
    dropped if a tool was called. If none was, the words are let go only if neither they nor
    the request are about working a device.
    """

    def __init__(
        self,
        request: Request,
        catalog: Catalog,
        language: Language,
        wording: Wording,
        tool_verbs: set[str],
        tool_claims: set[str],
    ) -> None:
        self._catalog = catalog
        self._language = language
        self._wording = wording
        self._tool_claims = tool_claims
        self._may_see = request.asker.may_see
        text, lists = request.text, language.words
        self._is_question = all(is_question(one, lists) for one in clauses(text, lists))
        is_named = bool(self._named_in(text)) or catalog.has_kind_in(text)
        said = words(text)
        self.is_command = not self._is_question and (
            is_about_a_change(text, is_named, lists)
            or not tool_verbs.isdisjoint(after_courtesy(said, lists)[:1])
        )
        is_passing_on = "tell" in said and not has_any(said, ("tell me", "tell us"))
        self._is_an_errand = has_any(said, lists.errand) or (
            not self._is_question and (is_passing_on or is_for_later(text, lists))
        )
        self.held: list[str] = []

    def holds(self, sentence: str) -> bool:
        """Take a sentence, and return whether it has to wait for the end of the reply."""
        is_suspect = self._could_claim(sentence) or self._could_promise(sentence)
        if not self._is_question or self.held or is_suspect:
            self.held.append(sentence)
        return bool(self.held)

    def release(self) -> list[str]:
        """Return what to say for the held sentences, now that no tool was called."""
        text = " ".join(self.held)
        if self._could_promise(text) and not self._only_asks(text):
            return [self._language.line("nothing_set")]
        is_suspect = self.is_command or any(map(self._could_claim, self.held))
        if not (text and is_suspect) or self._only_asks(text):
            return self.held
        named = self._named_in(text)[:STATES_SAID]
        truth = [self._wording.state(state, None) for state in named]
        if truth and self._is_question:
            return truth
        line = self._language.line
        return [line("nothing_changed"), *(truth or [line("name_it")])]

    def harmless(self) -> list[str]:
        """Return the held sentences that claim nothing, for when code says what was done."""
        return [
            sentence
            for sentence in self.held
            if not (self._could_claim(sentence) or self._could_promise(sentence))
            and not self._catalog.has_kind_in(sentence)
            and _DONE.isdisjoint(words(sentence))
            and not has_any(words(sentence), self._language.words.commitment)
        ]

    def _named_in(self, text: str) -> list[State]:
        return self._catalog.named_in(text, self._may_see)

    def _could_promise(self, text: str) -> bool:
        """With no tool called, nothing has been set, whatever the reply says."""
        said, lists = words(text), self._language.words
        if not has_any(said, lists.commitment):
            return False
        is_brief = len(said) <= _LONGEST_PROMISE_WORDS
        is_of_itself = has_any(said, ("i'll", "i've", "i will"))
        return (is_brief and self._is_an_errand) or (
            is_of_itself and has_any(said, lists.promise)
        )

    def _could_claim(self, sentence: str) -> bool:
        lists, said = self._language.words, words(sentence)
        is_named = bool(self._named_in(sentence))
        is_device = is_named or self._catalog.has_kind_in(sentence)
        if not self._is_question and has_any(said, self._tool_claims):
            return True
        if self._is_question:
            is_of_itself = not {"i", "i've", "i'll", "i'm"}.isdisjoint(said)
            is_untrue = not verb_of(sentence, lists) and any(
                has_any(
                    said,
                    [f"{be} {_OPPOSITES[state.state]}" for be in ("is", "are", "now")],
                )
                for state in self._named_in(sentence)
                if state.state in _OPPOSITES
            )
            return is_untrue or (
                is_of_itself and is_about_a_change(sentence, is_device, lists)
            )
        return not verb_of(sentence, lists) and (
            is_named
            or said in map(words, self._language.wordings("done"))
            or is_about_a_change(sentence, is_device, lists)
        )

    def _only_asks(self, text: str) -> bool:
        is_one_sentence = text.endswith("?") and not {".", "!"} & set(text)
        return is_one_sentence and is_question(text, self._language.words)
