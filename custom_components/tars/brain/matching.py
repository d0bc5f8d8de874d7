"""Home Assistant's strict sentence matcher, used to recognise and never to act."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from hassil import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .request import Request

_CLASSES = {"door": ["door", "garage", "garage_door"]}


@dataclass(frozen=True)
class Match:
    """A whole utterance that fits one of Home Assistant's sentences."""

    result: RecognizeResult

    @property
    def intent(self) -> str:
        """The intent's name."""
        return self.result.intent.name

    def slot(self, name: str) -> Any:
        """Return a slot's value, or None."""
        entity = self.result.entities.get(name)
        return entity.value if entity else None

    @property
    def is_for_here(self) -> bool:
        """Whether the area was taken from where the request was made, not from its words."""
        area = self.result.entities.get("area")
        return area is not None and area.text_span is None


async def match(hass: HomeAssistant, request: Request) -> list[Match]:
    """Return the readings of a request, in the order to try them."""
    matches: list[Match] = []

    def keep_from_running(result: RecognizeResult) -> bool:
        matches.append(Match(result))
        return True

    await conversation.async_handle_intents(
        hass, request.as_input(), _scratch_log(hass), intent_filter=keep_from_running
    )
    return matches


def targets(
    hass: HomeAssistant,
    found: Match,
    domains: Collection[str] | None,
    area_id: str | None,
    *,
    anywhere: bool = False,
) -> intent.MatchTargetsResult:
    """Return the exposed entities that a match names; `anywhere` ignores its area."""
    domain = found.slot("domain") or found.result.context.get("domain")
    device_class = found.slot("device_class")
    constraints = intent.MatchTargetsConstraints(
        name=found.slot("name"),
        area_name=None if anywhere else found.slot("area"),
        floor_name=found.slot("floor"),
        domains=[domain] if isinstance(domain, str) else domain or domains,
        device_classes=_CLASSES.get(device_class, [device_class])
        if device_class
        else None,
        assistant=conversation.DOMAIN,
    )
    here = intent.MatchTargetsPreferences(area_id=area_id)
    return intent.async_match_targets(hass, constraints, here)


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
