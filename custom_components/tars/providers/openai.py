"""OpenAI: a model through the Responses API, web search, and transcription."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import asdict
from functools import partial
from typing import Any, override

from ..const import LANGUAGE
from .base import (
    HEARING_RATE,
    Audio,
    Began,
    Model,
    Prompt,
    Said,
    ToolCall,
    Transcriber,
)
from .connections import server_events
from .errors import ServiceError, Trouble, refusal
from .sdk import OpenAICompatible
from .sentences import Lines, Sentences
from .wav import to_wav

# A search may take long to give its first word, but not to start its stream.
_RESPONSE_DEADLINE_S = 4.0


class OpenAITranscriber(OpenAICompatible, Transcriber):
    """Transcribes a whole recording."""

    name = "OpenAI"
    deadline_s = 3.0

    @override
    def _take_parts(self, client: Any) -> None:
        super()._take_parts(client)
        self._transcriptions = client.audio.transcriptions

    @override
    async def transcribe(self, pcm: bytes) -> AsyncGenerator[str]:
        with self._errors():
            result = await self._transcriptions.create(
                model=self._account.model,
                file=("speech.wav", to_wav(Audio(HEARING_RATE, pcm)), "audio/wav"),
                language=LANGUAGE,
            )
        yield result.text


class OpenAIModel(OpenAICompatible, Model):
    """Answers at once, with no reasoning."""

    name = "OpenAI"
    deadline_s = 3.0
    hedge_after_s = 0.5
    writes_best = True

    @override
    def _take_parts(self, client: Any) -> None:
        super()._take_parts(client)
        # Not `client.responses`, whose typed events go unused and take 5 MB.
        self._post = partial(
            client.post,
            cast_to=object,
            stream=True,
            stream_cls=self._sdk.AsyncStream[object],
        )

    @override
    async def reply(self, prompt: Prompt) -> AsyncGenerator[Began | str | ToolCall]:
        sentences = Lines() if prompt.is_written else Sentences()
        rest: list[str | ToolCall] | None = None
        calls: list[ToolCall] = []
        body = {
            "model": self._account.model,
            "instructions": prompt.system,
            "input": list(_input(prompt)),
            "store": False,
            "stream": True,
            **self._abilities(prompt),
        }
        with self._errors():
            async with (
                asyncio.timeout(_RESPONSE_DEADLINE_S) as deadline,
                await self._post("/responses", body=body) as stream,
                aclosing(server_events(stream.response.aiter_lines())) as events,
            ):
                deadline.reschedule(None)
                async for event in events:
                    match event:
                        case {"type": "response.output_text.delta", "delta": text}:
                            yield Began()
                            for sentence in sentences.add(text):
                                yield sentence
                        case {
                            "type": "response.output_item.done",
                            "item": {"type": "function_call"} as item,
                        }:
                            calls.append(
                                ToolCall(
                                    item["call_id"], item["name"], item["arguments"]
                                )
                            )
                        case {"type": "response.completed"}:
                            rest = [*sentences.finish(), *calls]
                        case {"type": "response.incomplete"}:
                            raise ServiceError(Trouble.TOO_LONG)
                        case {
                            "type": "response.failed",
                            "response": {"error": error},
                        } | {"type": "error", "message": error}:
                            raise refusal(500, error)
        if rest is None:
            raise ServiceError(Trouble.OUTAGE, "the stream ended early")
        for output in rest:
            yield output

    def _abilities(self, prompt: Prompt) -> dict[str, Any]:
        tools = [
            {"type": "function", "strict": False, **asdict(t)} for t in prompt.tools
        ]
        return {"reasoning": {"effort": "none"}, "tools": tools}


class OpenAIResearcher(OpenAIModel):
    """Thinks and searches the web. It gets no tools, so a page cannot work the house."""

    name = "OpenAI research"
    deadline_s = 30.0

    @override
    def _abilities(self, prompt: Prompt) -> dict[str, Any]:
        home = self._hass.config
        place = {
            "type": "approximate",
            "country": home.country,
            "timezone": home.time_zone,
        }
        search = {"type": "web_search", "user_location": place}
        return {"reasoning": {"effort": "low"}, "tools": [search]}


def _input(prompt: Prompt) -> Iterator[dict[str, Any]]:
    for message in prompt.messages:
        if isinstance(message, Said):
            yield {"role": message.role, "content": message.text}
            continue
        call = message.call
        yield {
            "type": "function_call",
            "call_id": call.id,
            "name": call.name,
            "arguments": call.arguments,
        }
        yield {
            "type": "function_call_output",
            "call_id": call.id,
            "output": message.text,
        }
