"""Home Assistant's strict sentence matcher, used to recognise and never to act."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hassil import Intents, RecognizeResult, recognize_all
from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.core import HomeAssistant
import regex

from .request import Request

_COURTESY = regex.compile(
    r"(?ir)(?:[ ,.]+(?:please|pls|thanks|thank you|tars|for me|right now))+\W*$"
)


@dataclass(frozen=True)
class Match:
    """A whole utterance that fits a sentence template."""

    result: RecognizeResult

    @property
    def intent(self) -> str:
        """The intent's name."""
        return self.result.intent.name

    def slot(self, name: str) -> Any:
        """Return a slot's value, or None."""
        entity = self.result.entities.get(name)
        return entity.value if entity else None

    def note(self, name: str) -> Any:
        """Return what its template's metadata says, or None."""
        return (self.result.intent_metadata or {}).get(name)

    def as_said(self, name: str, text: str) -> str:
        """Return a wildcard's words as a request has them, with their signs and any that the matcher skips."""
        first, *rest = regex.findall(r"\w+", self.slot(name)) or [""]
        pattern = r"\W*(?:\w+\W+)??".join(map(regex.escape, [first, *rest]))
        found = regex.search(rf"(?ir)(?<!\S)\S*?\b{pattern}\b\S*", text)
        return str(found[0] if found else self.slot(name)).strip(" ,;:.?")

    @property
    def is_for_here(self) -> bool:
        """Whether the area was taken from where the request was made, not from its words."""
        area = self.result.entities.get("area")
        return area is not None and area.text_span is None


def matches(text: str, sentences: Intents) -> Iterator[Match]:
    """Yield the readings of a text by some of TARS's own sentences."""
    yield from map(Match, recognize_all(text, sentences))


def without_courtesy(text: str) -> str:
    """The matcher skips "please", except where a wildcard ends the sentence and takes it."""
    return _COURTESY.sub("", text, count=1)


async def match(hass: HomeAssistant, request: Request) -> list[Match]:
    """Return the readings of a request, in the order to try them."""
    found: list[Match] = []

    def keep_from_running(result: RecognizeResult) -> bool:
        found.append(Match(result))
        return True

    await conversation.async_handle_intents(
        hass, request.as_input(), _scratch_log(hass), intent_filter=keep_from_running
    )
    return found


async def triggers_automation(hass: HomeAssistant, request: Request) -> bool:
    """Whether one of the user's sentence triggers fits. Runs nothing."""
    agent = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    assert isinstance(agent, DefaultAgent)
    return await agent.async_recognize_sentence_trigger(request.as_input()) is not None


async def run_automation(hass: HomeAssistant, request: Request) -> str | None:
    """Run the sentence triggers that fit, and return their response."""
    return await conversation.async_handle_sentence_triggers(
        hass, request.as_input(), _scratch_log(hass)
    )


def _scratch_log(hass: HomeAssistant) -> conversation.ChatLog:
    return conversation.ChatLog(hass, "tars")
