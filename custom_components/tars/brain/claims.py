"""Keeping a model from saying that it changed the house when it called no tool."""

from ..home.catalog import Catalog, words
from .judgement import is_about_a_change, is_order, is_question
from .language import Language
from .wording import Wording

_STATES_SAID = 3


class Claims:
    """Holds back, for one request, whatever of the reply could be such a claim.

    Nothing is held for a question. Everything is for a request to change a device. For any
    other request, holding starts at the first sentence that speaks of a device.
    """

    def __init__(
        self, text: str, catalog: Catalog, language: Language, wording: Wording
    ) -> None:
        self._catalog = catalog
        self._language = language
        self._wording = wording
        self._is_question = is_question(text, language.words)
        is_named = bool(catalog.named_in(text)) or catalog.has_kind_in(text)
        self.is_command = not self._is_question and is_about_a_change(
            text, is_named, language.words
        )
        self.held: list[str] = []

    def holds(self, sentence: str) -> bool:
        """Take a sentence, and return whether it has to wait for the end of the reply."""
        if self.is_command or self.held or self._could_claim(sentence):
            self.held.append(sentence)
        return bool(self.held)

    def release(self) -> list[str]:
        """Return what to say for the held sentences, now that no tool was called."""
        text = " ".join(self.held)
        if not text or self._only_asks(text):
            return [text] if text else []
        named = self._catalog.named_in(text)[:_STATES_SAID]
        truth = [self._wording.state(state, None) for state in named]
        line = self._language.line
        return (
            [line("nothing_changed"), *truth]
            if truth
            else [line("nothing_changed"), line("name_it")]
        )

    def _could_claim(self, sentence: str) -> bool:
        lists = self._language.words
        if self._is_question or is_order(sentence, lists):
            return False
        own_words = map(words, self._language.wordings("done"))
        return bool(
            self._catalog.named_in(sentence)
            or words(sentence) in own_words
            or is_about_a_change(sentence, self._catalog.has_kind_in(sentence), lists)
        )

    def _only_asks(self, text: str) -> bool:
        is_one_sentence = text.endswith("?") and not {".", "!"} & set(text)
        return is_one_sentence and is_question(text, self._language.words)
