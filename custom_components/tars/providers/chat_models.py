"""Models that speak OpenAI's chat completions: Groq, Cerebras, and a server of one's own."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import aclosing
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, override
from uuid import uuid4

from .base import Began, Model, Prompt, Said, ToolCall
from .connections import server_events
from .errors import ServiceError, Trouble, refusal
from .sdk import OpenAICompatible
from .sentences import Lines, Sentences


class ChatModel(OpenAICompatible, Model):
    """Any OpenAI-compatible server. It may first have to load its model."""

    name = "Local model"
    deadline_s = 30.0
    _options: ClassVar[Mapping[str, Any]] = {}

    @override
    def _take_parts(self, client: Any) -> None:
        super()._take_parts(client)
        self._completions = client.chat.completions.with_streaming_response

    @override
    async def reply(self, prompt: Prompt) -> AsyncGenerator[Began | str | ToolCall]:
        sentences = Lines() if prompt.is_written else Sentences()
        calls: dict[int, ToolCall] = {}
        finish: str | None = None
        with self._errors():
            async with (
                self._completions.create(**self._request(prompt)) as response,
                aclosing(server_events(response.iter_lines())) as events,
            ):
                self._note_quota(response.headers, prompt)
                async for event in events:
                    _raise_any_error(event)
                    for choice in event.get("choices") or []:
                        delta = choice.get("delta") or {}
                        finish = choice.get("finish_reason") or finish
                        if delta.get("content") or delta.get("tool_calls"):
                            yield Began()
                        for sentence in sentences.add(delta.get("content") or ""):
                            yield sentence
                        _gather_calls(calls, delta.get("tool_calls") or [])
        if finish is None:
            raise ServiceError(Trouble.OUTAGE, "the stream ended early")
        if finish == "length":
            raise ServiceError(Trouble.TOO_LONG)
        for sentence in sentences.finish():
            yield sentence
        for call in calls.values():
            yield call

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        # Passed as they are: the SDKs spend milliseconds walking typed arguments.
        body: dict[str, Any] = {"messages": list(_messages(prompt))}
        if prompt.tools:
            body["tools"] = [
                {"type": "function", "function": asdict(tool)} for tool in prompt.tools
            ]
        return {
            "model": self._account.model,
            "messages": (),
            "stream": True,
            "extra_body": body,
            **self._options,
        }

    def _note_quota(self, headers: Mapping[str, str], prompt: Prompt) -> None:
        """Take what a response's headers say of the quota."""


class Cerebras(ChatModel):
    """Qwen on Cerebras."""

    name = "Cerebras"
    deadline_s = 2.0
    hedge_after_s = 0.5
    _options: ClassVar[Mapping[str, Any]] = {
        "reasoning_effort": "none",
        "max_completion_tokens": 2000,
    }


@dataclass(frozen=True)
class _Quota:
    at: float
    tokens: int
    tokens_per_minute: int
    request_tokens: float


class Groq(Cerebras):
    """Qwen on Groq, whose free tier refuses a request that allows a long reply."""

    name = "Groq"
    writes_long = False
    _sdk_name, _client_name = "groq", "AsyncGroq"
    _options: ClassVar[Mapping[str, Any]] = {
        "reasoning_effort": "none",
        "max_completion_tokens": 300,
    }
    _quota: _Quota | None = None

    @override
    def spare_requests(self) -> float:
        if not (quota := self._quota):
            return super().spare_requests()
        # What was spent is only sure to be back after a whole minute.
        minutes = (asyncio.get_running_loop().time() - quota.at) // 60
        tokens = quota.tokens + minutes * quota.tokens_per_minute
        return min(tokens, quota.tokens_per_minute) / quota.request_tokens

    @override
    def _note_quota(self, headers: Mapping[str, str], prompt: Prompt) -> None:
        left = headers.get("x-ratelimit-remaining-tokens", "")
        limit = headers.get("x-ratelimit-limit-tokens", "")
        if left.isdecimal() and limit.isdecimal():
            now = asyncio.get_running_loop().time()
            self._quota = _Quota(now, int(left), int(limit), len(repr(prompt)) / 3)


def _messages(prompt: Prompt) -> Iterator[dict[str, Any]]:
    yield {"role": "system", "content": prompt.system}
    for message in prompt.messages:
        if isinstance(message, Said):
            yield {"role": message.role, "content": message.text}
            continue
        call = message.call
        function = {"name": call.name, "arguments": call.arguments}
        yield {
            "role": "assistant",
            "tool_calls": [{"id": call.id, "type": "function", "function": function}],
        }
        yield {"role": "tool", "tool_call_id": call.id, "content": message.text}


def _gather_calls(calls: dict[int, ToolCall], deltas: list[dict[str, Any]]) -> None:
    for delta in deltas:
        index, function = delta.get("index", 0), delta.get("function") or {}
        call = calls.get(index) or ToolCall(delta.get("id") or uuid4().hex, "", "")
        calls[index] = replace(
            call,
            name=function.get("name") or call.name,
            arguments=call.arguments + (function.get("arguments") or ""),
        )


def _raise_any_error(event: dict[str, Any]) -> None:
    if error := event.get("error") or (event.get("x_groq") or {}).get("error"):
        raise refusal(400 if "tool_use_failed" in str(error) else 500, error)
