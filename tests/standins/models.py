"""The servers of chat completions: Groq, Cerebras, and one of the household's own."""

from collections import deque
from dataclasses import dataclass
import json
import re

from aiohttp import web

from .base import Fault, StandIn, error, now, sleep_until

_WORDS_BEFORE_A_FAULT = 3
_PIECE_S = 0.02


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict | str

    @property
    def text(self):
        is_text = isinstance(self.arguments, str)
        return self.arguments if is_text else json.dumps(self.arguments)


class Verbatim(str):
    """A piece of a reply that is sent as one chunk."""

    __slots__ = ()


def count_tokens(text):
    """More than real tokenisers count, which get over three characters into one."""
    return len(text) // 3


class Model(StandIn):
    """Answers with `script(request)`: a text, a Call, or a list of them."""

    name = "local"
    base_path = "/v1"
    model = "house-model"

    def __init__(self):
        super().__init__()
        self.models = [self.model]
        self.script = lambda request: "Seven minutes. Then cold water."
        self.first_token_s = 0.2
        self.first_sentence_s = 0.4
        self.words_before_fault = _WORDS_BEFORE_A_FAULT
        self.count_tokens = count_tokens

    def answers(self, *replies):
        """Give these replies in turn, and the last one from then on."""
        waiting = deque(replies)
        self.script = lambda _: waiting.popleft() if len(waiting) > 1 else waiting[0]

    def routes(self):
        path = self.base_path or "/openai/v1"
        return [
            web.get(f"{path}/models", self._models),
            web.post(f"{path}/chat/completions", self._complete),
        ]

    async def _models(self, request):
        models = [{"id": name, "object": "model"} for name in self.models]
        return web.json_response({"object": "list", "data": models})

    def refusal(self, body):
        if body["model"] not in self.models:
            return error(404, "model_not_found", "The model does not exist")
        if problem := _problem_in(body):
            return error(400, "invalid_request_error", problem)
        return None

    def headers(self):
        return {}

    async def begin(self, request):
        response = web.StreamResponse(headers=self.headers())
        response.content_type = "text/event-stream"
        await response.prepare(request)
        return response

    def schedule(self, reply):
        """Return a reply's words and calls, each with the seconds until it is due."""
        pieces = []
        for part in reply if isinstance(reply, list) else [reply]:
            pieces += re.findall(r"\s*\S+", part) if type(part) is str else [part]
        ends = (
            n for n, p in enumerate(pieces) if isinstance(p, Call) or p[-1] in ".!?"
        )
        first_end = next(ends, len(pieces) - 1)
        each_s = (self.first_sentence_s - self.first_token_s) / max(first_end, 1)
        return [
            (piece, self.first_sentence_s + late * (_PIECE_S if late > 0 else each_s))
            for late, piece in enumerate(pieces, -first_end)
        ]

    async def pieces(self, request, body, arrived):
        for number, (piece, due_s) in enumerate(self.schedule(self.script(body))):
            await sleep_until(arrived + due_s)
            if number == self.words_before_fault:
                await self.break_off(request)
            yield piece
        if self.fault in (Fault.CUT, Fault.STALL):
            await self.break_off(request)

    async def _complete(self, request):
        arrived, body = now(), await request.json()
        self.requests.append(body)
        if (refusal := self.refusal(body)) is not None:
            return refusal
        if not body.get("stream"):
            return _whole(
                [piece async for piece in self.pieces(request, body, arrived)]
            )
        response = await self.begin(request)

        async def send(delta, finish=None):
            choice = {"index": 0, "delta": delta, "finish_reason": finish}
            chunk = {"id": "c", "object": "chat.completion.chunk", "choices": [choice]}
            await send_event(response, chunk | {"model": body["model"], "created": 0})

        await send({"role": "assistant", "content": ""})
        finish, calls, written = "stop", 0, ""
        async for piece in self.pieces(request, body, arrived):
            if isinstance(piece, Call):
                function = {"name": piece.name, "arguments": piece.text}
                call = {"index": calls, "id": f"call_{len(self.requests)}_{calls}"}
                await send(
                    {"tool_calls": [call | {"type": "function", "function": function}]}
                )
                finish, calls = "tool_calls", calls + 1
                continue
            written += piece
            if count_tokens(written) > body.get("max_completion_tokens", 1 << 20):
                finish = "length"
                break
            await send({"content": piece})
        await send({}, finish)
        await response.write(b"data: [DONE]\n\n")
        return response


class Cerebras(Model):
    name = "cerebras"
    model = "qwen-3.8-27b"
    unsupported = (
        "frequency_penalty",
        "presence_penalty",
        "logit_bias",
        "service_tier",
    )

    def refusal(self, body):
        roles = {message["role"] for message in body["messages"]}
        if "developer" in roles or any(name in body for name in self.unsupported):
            return error(400, "wrong_api_format", "Unsupported property")
        return super().refusal(body)


class Groq(Model):
    """On the free tier, unless `tokens_per_minute` is None."""

    name = "groq"
    base_path = ""
    model = "qwen/qwen3.8-27b"
    _REQUESTS_PER_MINUTE = 30
    _OUTPUT_PER_MINUTE = 1000

    def __init__(self):
        super().__init__()
        self.tokens_per_minute = 8000
        self.spent = []
        self.refused = 0

    def headers(self):
        if self.tokens_per_minute is None:
            return {}
        return {
            "x-ratelimit-limit-tokens": str(self.tokens_per_minute),
            "x-ratelimit-remaining-tokens": str(self._tokens_left()),
        }

    def refusal(self, body):
        if (refusal := super().refusal(body)) is not None:
            return refusal
        if self.tokens_per_minute is None:
            return None
        tokens = self.count_tokens(prompt_text(body))
        if tokens > self.tokens_per_minute:
            return error(413, "rate_limit_exceeded", "Request too large")
        if (
            tokens > self._tokens_left()
            or len(self.spent) >= self._REQUESTS_PER_MINUTE
            or body.get("max_completion_tokens", 1 << 14) > self._OUTPUT_PER_MINUTE
        ):
            self.refused += 1
            return error(
                429, "rate_limit_exceeded", "Try again", **{"retry-after": "9"}
            )
        self.spent.append((now(), tokens))
        return None

    def _tokens_left(self):
        self.spent = [(at, tokens) for at, tokens in self.spent if at > now() - 60]
        return self.tokens_per_minute - sum(tokens for _, tokens in self.spent)


def prompt_text(body):
    """Return all of a request that a model reads."""
    messages = [f"{m['role']}\n{m.get('content') or m}" for m in body["messages"]]
    return "\n".join([json.dumps(body.get("tools", [])), *messages])


async def send_event(response, event):
    await response.write(f"data: {json.dumps(event)}\n\n".encode())


def _whole(pieces):
    message = {"role": "assistant", "content": "".join(pieces)}
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return web.json_response(
        {"id": "c", "object": "chat.completion", "choices": [choice]}
    )


def _problem_in(body):
    unanswered = set()
    for message in body["messages"]:
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                return "A tool message answers no call"
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            break
        for call in message.get("tool_calls") or []:
            unanswered.add(call["id"])
            try:
                json.loads(call["function"]["arguments"])
            except ValueError:
                return "A call's arguments are not JSON"
    for tool in body.get("tools") or []:
        if tool["function"].get("parameters", {}).get("type") != "object":
            return "A tool's parameters must be an object"
    return "A tool call has no answer" if unanswered else None
