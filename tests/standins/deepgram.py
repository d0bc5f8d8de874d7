"""Deepgram Flux."""

import asyncio
from itertools import count

from aiohttp import WSMsgType, web

from .base import StandIn, error, now, sleep_until
from .talk import RATE

_UPDATE_S = 0.25
_LOOK_S = 0.05
_PAUSED_S = 1
_MODELS = ("flux-general-en", "flux-general-multi")


class Deepgram(StandIn):
    name = "deepgram"
    scheme = "Token"

    def __init__(self, talk):
        super().__init__()
        self.talk = talk
        self.maybe_done_s = 0.110
        self.done_s = 0.260
        self.streams = []
        self.revise = lambda text: text
        """Changes the final text without warning, which the service promises not to."""
        self.finals = 1
        self.fatal_error = ""

    def routes(self):
        return [web.get("/v2/listen", self._listen)]

    async def _listen(self, request):
        query = request.query
        self.requests.append(query)
        threshold = float(query.get("eot_threshold", 0.7))
        eager = float(query.get("eager_eot_threshold", 0.3))
        if not (
            query.get("model") in _MODELS
            and (query.get("encoding"), query.get("sample_rate"))
            == ("linear16", "16000")
            and 0.5 <= threshold <= 1
            and 0.3 <= eager <= min(0.9, threshold)
            and 500 <= int(query.get("eot_timeout_ms", 5000)) <= 60_000
        ):
            return error(400, "INVALID_QUERY_PARAMETER", "Invalid query string")
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        stream = _Stream(self, request, socket)
        self.streams.append(stream)
        await stream.run()
        return socket


class _Stream:
    def __init__(self, service, request, socket):
        self._service = service
        self._request = request
        self._socket = socket
        self._sequence = count()
        self.origin = float("inf")
        self._fed_at = self._resumed_at = 0
        self._fed = asyncio.Event()
        self._turn = 0
        self._text = ""
        self._last_news = now()
        self.audio = bytearray()

    async def run(self):
        await self._send(type="Connected")
        if code := self._service.fatal_error:
            await self._send(type="Error", code=code, description="")
            return
        following = asyncio.create_task(self._follow())
        try:
            async for message in self._socket:
                if message.type is WSMsgType.BINARY:
                    self.audio += message.data
                    if now() - self._fed_at > _PAUSED_S and self._fed_at:
                        self.origin = now() - self._heard_s
                        self._resumed_at = now()
                    self._fed_at = now()
                    self._fed.set()
                    self.origin = min(self.origin, now() - self._heard_s)
                elif message.json()["type"] == "CloseStream":
                    if self._service.fault:
                        await self._service.break_off(self._request)
                    # A whole file can have come before any of it was looked at.
                    unseen = not (self._turn or self._text) and self._next([])
                    await self._tell("Update", [unseen] if unseen else None)
                    break
                elif message.json()["type"] != "Configure":
                    await self._send(
                        type="Error", code="UNPARSABLE_CLIENT_MESSAGE", description=""
                    )
                    break
        finally:
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)

    @property
    def _heard_s(self):
        return len(self.audio) / 2 / RATE

    async def _follow(self):
        service, turn = self._service, []
        while True:
            said = self._next(turn)
            if not said:
                await self._pass(now() + _LOOK_S, [])
                continue
            begun = [said]
            while not said.words(self.origin, now()):
                await self._pass(min(said.end, now() + _LOOK_S), [])
            await self._tell("StartOfTurn", begun)
            await service.break_off(self._request)
            while await self._resumes(begun):
                pass
            self._text = service.revise(self._text)
            for _ in range(service.finals):
                await self._tell("EndOfTurn", trigger="model")
            self._turn, self._text, turn = self._turn + 1, "", begun

    async def _resumes(self, turn):
        """Follow the turn's last utterance to its end; return whether another joins it."""
        service, end = self._service, turn[-1].end
        await self._pass(end + service.maybe_done_s, turn)
        while self.origin + self._heard_s < end:
            self._fed.clear()
            await self._fed.wait()
        is_eager = "eager_eot_threshold" in self._request.query and not self._next(turn)
        if is_eager:
            await self._tell("EagerEndOfTurn", turn)
            await sleep_until(end + service.done_s)
        else:
            await self._pass(end + service.done_s, turn)
        if not (said := self._next(turn)):
            self._text = self._words(turn)
            return False
        turn.append(said)
        if is_eager:
            await self._tell("TurnResumed", turn)
        return True

    def _next(self, turn):
        """Return the utterance after a turn, if this stream has been sent any of it."""
        after = max(self.origin, turn[-1].end if turn else 0)
        after = max(after, self._resumed_at)
        later = (u for u in self._service.talk.utterances if after < u.end)
        return next((said for said in later if said.start < self._fed_at), None)

    def _words(self, turn):
        return " ".join(w for said in turn for w in said.words(self.origin, now()))

    async def _pass(self, moment, turn):
        while (update := self._last_news + _UPDATE_S) < moment:
            await sleep_until(update)
            await self._tell("Update", turn)
        await sleep_until(moment + 1e-6)

    async def _tell(self, event, turn=None, **more):
        self._last_news = now()
        if turn is not None:
            self._text = self._words(turn)
        await self._send(
            type="TurnInfo",
            event=event,
            turn_index=self._turn,
            audio_window_start=0,
            audio_window_end=self._heard_s,
            transcript=self._text,
            words=[{"word": word, "confidence": 0.9} for word in self._text.split()],
            end_of_turn_confidence=0.8 if "EndOfTurn" in event else 0.1,
            **more,
        )

    async def _send(self, **message):
        identity = {"request_id": "stand-in", "sequence_id": next(self._sequence)}
        await self._socket.send_json(message | identity)
