"""TARS's brain as a conversation agent, for Assist and stock pipelines."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import override

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .brain.request import MAX_REQUEST_CHARS, Gate, Request
from .const import LANGUAGE
from .entity import TarsEntity
from .journal.trace import Ending, Trace
from .providers.base import Said
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add conversation.tars."""
    add_entities([Agent(entry)])


class Agent(TarsEntity, conversation.ConversationEntity):
    """Only words enter the chat log, since it would run any tool call put in it."""

    _attr_supports_streaming = True
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @property
    @override
    def supported_languages(self) -> list[str]:
        return [LANGUAGE]

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        request = Request(
            text=user_input.text,
            context=user_input.context,
            history=tuple(
                Said(message.role, message.content)
                for message in chat_log.content[:-1]
                if isinstance(
                    message, conversation.UserContent | conversation.AssistantContent
                )
                and message.content
            ),
            conversation_id=chat_log.conversation_id,
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            briefing=user_input.extra_system_prompt,
        )
        trace = Trace("assist", heard=user_input.text[:MAX_REQUEST_CHARS])
        if satellite := self.hass.states.get(user_input.satellite_id or ""):
            trace.room = satellite.name
        try:
            async with aclosing(self._deltas(request, trace)) as deltas:
                async for _ in chat_log.async_add_delta_content_stream(
                    self.entity_id, deltas
                ):
                    pass
        except asyncio.CancelledError:
            trace.ending = Ending.INTERRUPTED
            raise
        finally:
            self._faculties.history.add(trace)
        if not trace.said:
            silence = conversation.AssistantContent(self.entity_id, "")
            chat_log.async_add_assistant_content_without_tools(silence)
        return conversation.async_get_result_from_chat_log(user_input, chat_log)

    async def _deltas(
        self, request: Request, trace: Trace
    ) -> AsyncGenerator[conversation.AssistantContentDeltaDict]:
        yield {"role": "assistant"}
        answer = self._faculties.brain.answer(request, Gate(committed=True), trace)
        async with aclosing(answer):
            async for item in answer:
                if isinstance(item, str):
                    text = f" {item}" if trace.said else item
                    trace.said += text
                    yield {"content": text}
