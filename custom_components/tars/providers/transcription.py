"""Transcribing audio whose end someone else decides."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing

from ..concurrency import drop
from ..journal.trace import Stage, Trace
from .base import HEARING_BYTES_PER_MS, LiveTranscriber, Transcriber
from .chain import Chain
from .errors import ServiceError, Trouble
from .services import Services

LONGEST_STREAM_S = 300
_SLACK_S = 10


async def transcribe(services: Services, pcm: bytes, trace: Trace) -> str:
    """Return the words in a whole recording, from the first transcriber that works."""
    return await _words(services.transcribers, pcm, trace)


async def transcribe_unhurried(services: Services, pcm: bytes, trace: Trace) -> str:
    """The same for a voice message. The live transcriber is the last resort: it is slower."""
    try:
        return await _words(services.transcribers.patient(), pcm, trace)
    except ServiceError:
        if not (live := next(iter(services.live.providers), None)):
            raise
    whole: asyncio.Queue[bytes | None] = asyncio.Queue()
    for chunk in (pcm, None):
        whole.put_nowait(chunk)
    with services.breaker.attempt(live, Stage.HEARING, trace):
        async with asyncio.timeout(len(pcm) / HEARING_BYTES_PER_MS / 1000 + _SLACK_S):
            return await _follow(live, whole)


async def transcribe_stream(
    services: Services, stream: AsyncIterable[bytes], trace: Trace
) -> str:
    """Return the words in a stream: heard live if possible, else from its recording."""
    pcm = bytearray()
    fresh: asyncio.Queue[bytes | None] = asyncio.Queue()
    live = services.live_transcriber()
    tasks: list[asyncio.Task[object]] = [asyncio.create_task(services.warm())]
    if live:
        following = asyncio.create_task(_follow(live, fresh))
        tasks.append(following)
    try:
        async for chunk in stream:
            pcm += chunk
            fresh.put_nowait(chunk)
            if len(pcm) > LONGEST_STREAM_S * 1000 * HEARING_BYTES_PER_MS:
                raise ServiceError(
                    Trouble.REJECTED, f"over {LONGEST_STREAM_S} s of audio"
                )
        fresh.put_nowait(None)
        if live:
            try:
                with services.breaker.attempt(live, Stage.HEARING, trace):
                    return await asyncio.wait_for(following, live.deadline_s)
            except ServiceError:
                if not services.transcribers:
                    raise
        return await transcribe(services, bytes(pcm), trace)
    finally:
        await drop(*tasks)


async def _words(chain: Chain[Transcriber], pcm: bytes, trace: Trace) -> str:
    texts = chain.stream(lambda one: one.transcribe(pcm), trace)
    return "".join([text async for text in texts]).strip()


async def _follow(live: LiveTranscriber, fresh: asyncio.Queue[bytes | None]) -> str:
    async def audio() -> AsyncGenerator[bytes]:
        while (chunk := await fresh.get()) is not None:
            yield chunk

    text = ""
    async with aclosing(live.follow(audio())) as news:
        async for heard in news:
            text = heard.text
    return text
