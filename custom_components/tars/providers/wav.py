"""WAV, as a stream."""

from collections.abc import AsyncGenerator, AsyncIterable
import io
import wave

from wyoming.audio import AudioChunk, AudioChunkConverter

from .base import Audio

_LONGEST_HEADER_BYTES = 1 << 16


def to_wav(audio: Audio) -> bytes:
    """Return a WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, audio.rate, 0, "NONE", ""))
        wav.writeframes(audio.pcm)
    return file.getvalue()


def stream_header(rate: int) -> bytes:
    """Return the header of a stream. With a length of 0, a cached copy would be silent."""
    header, unknown = to_wav(Audio(rate, b"")), b"\xff" * 4
    return header[:4] + unknown + header[8:-4] + unknown


def from_wav(data: bytes) -> Audio:
    """Return the audio of a file that `to_wav` wrote, or raise wave.Error or EOFError."""
    with wave.open(io.BytesIO(data)) as wav:
        pcm = wav.readframes(wav.getnframes())
        if len(pcm) < wav.getnframes() * wav.getsampwidth():
            raise EOFError("the file is cut short")
        return Audio(wav.getframerate(), pcm)


async def read_wav(stream: AsyncIterable[bytes]) -> AsyncGenerator[Audio]:
    """Yield a WAV stream's audio as it arrives; raise wave.Error if it is not one."""
    to_mono = AudioChunkConverter(width=2, channels=1)
    shape: tuple[int, int, int] | None = None
    pending = b""
    async for data in stream:
        pending += data
        if shape is None:
            file = io.BytesIO(pending)
            try:
                with wave.open(file) as wav:
                    shape = wav.getframerate(), wav.getsampwidth(), wav.getnchannels()
            except EOFError, wave.Error:
                if len(pending) > _LONGEST_HEADER_BYTES:
                    raise wave.Error("the audio is not PCM in WAV") from None
                continue
            pending = file.read()
        whole = len(pending) - len(pending) % (shape[1] * shape[2])
        if whole:
            chunk = to_mono.convert(AudioChunk(*shape, pending[:whole]))
            pending = pending[whole:]
            yield Audio(chunk.rate, chunk.audio)
