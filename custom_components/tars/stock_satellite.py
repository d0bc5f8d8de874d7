"""Every use of AssistSatelliteEntity's private parts.

It expects the stock pipeline to drive it, and TARS has a turn loop of its own.
"""

from abc import ABC, abstractmethod
from typing import override

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_satellite import AssistSatelliteEntity
from homeassistant.components.assist_satellite.entity import AssistSatelliteState


class StockSatellite(AssistSatelliteEntity, ABC):
    """An Assist satellite that is driven from outside."""

    @abstractmethod
    def pipeline_id(self) -> str | None:
        """Return the pipeline whose voice announcements use."""

    def show(self, state: AssistSatelliteState) -> None:
        """Set the entity's state."""
        self._set_state(state)

    @property
    def is_asking(self) -> bool:
        """Whether the conversation being started is an ask_question."""
        return self._ask_question_future is not None

    def answer_question(self, text: str) -> None:
        """Give ask_question its answer; no text means that none came."""
        output = {"stt_output": {"text": text or None}}
        self._internal_on_pipeline_event(
            PipelineEvent(PipelineEventType.STT_END, output)
        )

    def take_briefing(self) -> str | None:
        """Return start_conversation's extra system prompt, once."""
        briefing, self._extra_system_prompt = self._extra_system_prompt, None
        return briefing

    def note_wake(self, phrase: str) -> None:
        """Tell the set-up wizard, if it is waiting to hear the wake word."""
        if (waiting := self._wake_word_intercept_future) and not waiting.done():
            waiting.set_result(phrase)

    @override
    def _resolve_pipeline(self) -> str | None:
        return self.pipeline_id()

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        """No stock pipeline runs on this satellite."""
