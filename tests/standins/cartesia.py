"""Cartesia Sonic, on the free tier."""

import asyncio
import base64

from aiohttp import web

from .base import Fault, StandIn, now, sleep_until

VOICE = "42b39f37-515f-4eee-8546-73e841679c1d"
_RATES = (8000, 16_000, 22_050, 24_000, 44_100, 48_000)
_CHUNK_S = 0.1
_TIMES_REAL_TIME = 4
_EXPIRY_S = 1


class Cartesia(StandIn):
    name = "cartesia"

    def __init__(self, voicebook):
        super().__init__()
        self.voicebook = voicebook
        self.models = ["sonic-3.6"]
        self.first_audio_s = 0.190
        self.pace = _TIMES_REAL_TIME
        """None takes no time at all."""
        self.slots = 2
        self.refused = 0
        self.contexts = {}

    @property
    def texts(self):
        return [r["transcript"] for r in self.requests if r.get("transcript")]

    def key_in(self, request):
        return request.headers.get("X-API-Key") or super().key_in(request)

    def routes(self):
        return [
            web.get("/whoami", self._whoami),
            web.get("/voices/{id}", self._voice),
            web.get("/tts/websocket", self._socket),
        ]

    async def _whoami(self, request):
        return web.json_response({})

    async def _voice(self, request):
        status = 200 if request.match_info["id"] == VOICE else 404
        return web.json_response({"id": VOICE}, status=status)

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        tasks = {}
        try:
            async for message in socket:
                self.requests.append(asked := message.json())
                context = asked["context_id"]
                if self.fault is Fault.REFUSE:
                    break
                if self.fault is Fault.SILENT:
                    continue
                if asked.get("cancel"):
                    if self.contexts.pop(context, None):
                        tasks[context].cancel()
                elif context in self.contexts:
                    self.contexts[context].put_nowait((now(), asked))
                elif refusal := self._refusal(asked):
                    self.refused += 1
                    await _reply(socket, context, "error", **refusal)
                else:
                    inbox = self.contexts[context] = asyncio.Queue()
                    inbox.put_nowait((now(), asked))
                    speaking = self._speak(request, socket, context, inbox)
                    tasks[context] = asyncio.create_task(speaking)
        finally:
            for context, task in tasks.items():
                self.contexts.pop(context, None)
                task.cancel()
            await asyncio.gather(*tasks.values(), return_exceptions=True)
        return socket

    def _refusal(self, asked):
        shape = asked.get("output_format", {})
        if self.fault is Fault.RATE_LIMIT or len(self.contexts) >= self.slots:
            status, code = 429, "concurrency_limited"
        elif asked.get("model_id") not in self.models:
            status, code = 400, "model_sunsetted"
        elif not (
            (shape.get("container"), shape.get("encoding")) == ("raw", "pcm_s16le")
            and shape.get("sample_rate") in _RATES
            and VOICE in str(asked.get("voice"))
        ):
            status, code = 400, "invalid_request"
        else:
            return None
        return {
            "status_code": status,
            "error_code": code,
            "title": code,
            "message": code,
        }

    async def _speak(self, request, socket, context, inbox):
        text, goes_on, patience_s = "", True, None
        while goes_on:
            try:
                arrived, asked = await asyncio.wait_for(inbox.get(), patience_s)
            except TimeoutError:
                if not text.strip():
                    break
                arrived, is_whole = now(), True
            else:
                text += asked["transcript"]
                goes_on = asked.get("continue", False)
                patience_s = asked.get("max_buffer_delay_ms", 3000) / 1000
                is_whole = not (goes_on and patience_s) or text.rstrip()[-1:] in ".!?"
            if is_whole and text.strip():
                await sleep_until(arrived + (self.first_audio_s if self.pace else 0))
                rate = asked["output_format"]["sample_rate"]
                await self._send_audio(request, socket, context, text, rate)
            if is_whole:
                text, patience_s = "", _EXPIRY_S
        del self.contexts[context]
        await _reply(socket, context, "done", status_code=200)

    async def _send_audio(self, request, socket, context, text, rate):
        pcm, size = self.voicebook.audio(text, rate), int(rate * _CHUNK_S) * 2
        for start in range(0, len(pcm), size):
            data = base64.b64encode(pcm[start : start + size]).decode()
            await _reply(
                socket, context, "chunk", status_code=206, data=data, step_time=1
            )
            await asyncio.sleep(_CHUNK_S / self.pace if self.pace else 0)
            await self.break_off(request)


async def _reply(socket, context, kind, **fields):
    identity = {"type": kind, "context_id": context, "done": kind != "chunk"}
    await socket.send_json(identity | fields)
