"""OpenAI: the Responses API and transcription."""

import asyncio
import wave

from aiohttp import web

from .base import error, now
from .models import Call, Model, send_event


class OpenAI(Model):
    name = "openai"
    model = "gpt-6-luna"

    def __init__(self, talk):
        super().__init__()
        self.talk = talk
        self.models.append("gpt-transcribe")
        self.transcription_s = 0.3
        self.recordings = []

    def routes(self):
        return [
            *super().routes(),
            web.post("/v1/responses", self._respond),
            web.post("/v1/audio/transcriptions", self._transcribe),
        ]

    async def _transcribe(self, request):
        form = await request.post()
        if form["model"] not in self.models:
            return error(404, "model_not_found", "The model does not exist")
        with wave.open(form["file"].file, "rb") as wav:
            self.recordings.append(pcm := wav.readframes(wav.getnframes()))
        text = self.talk.words_in(pcm)
        await asyncio.sleep(self.transcription_s)
        await self.break_off(request)
        return web.json_response({"text": text})

    async def _respond(self, request):
        arrived, body = now(), await request.json()
        self.requests.append(body)
        if body["model"] not in self.models:
            return error(404, "model_not_found", "The model does not exist")
        called, answered = (
            [item["call_id"] for item in body["input"] if item.get("type") == kind]
            for kind in ("function_call", "function_call_output")
        )
        if called != answered:
            return error(400, "invalid_request_error", "No tool output found")
        response = await self.begin(request)
        await send_event(response, {"type": "response.created"})
        number = 0
        async for piece in self.pieces(request, body, arrived):
            event = {"type": "response.output_text.delta", "delta": piece}
            if isinstance(piece, Call):
                number += 1
                item = {
                    "type": "function_call",
                    "name": piece.name,
                    "arguments": piece.text,
                }
                item["call_id"] = f"call_{len(self.requests)}_{number}"
                event = {"type": "response.output_item.done", "item": item}
            await send_event(response, event)
        await send_event(response, {"type": "response.completed"})
        return response
