"""The link's events, and its pairing key."""

import asyncio
from dataclasses import fields

from hypothesis import given
from hypothesis import strategies as st
import pytest
from wyoming import audio, vad, wake
from wyoming.event import async_write_event

from custom_components.tars.link import protocol
from custom_components.tars.link.protocol import PairingKey, ProtocolError, Wire

VALUES = {
    "rate": 16_000,
    "width": 2,
    "channels": 1,
    "audio": b"\n\0",
    "vector": bytes(1024),
}
OF_TYPE = {int: 7, str: "zoë\n", bool: True, int | None: 7, str | None: "x"}
OF_TYPE |= {float: 1.0, float | None: 0.5, list[str]: ["a"], bytes: b"\0\n"}
OF_TYPE |= {kind: next(iter(kind)) for kind in (protocol.Sensitivity, protocol.Verdict)}
KEYS = st.builds(
    PairingKey, st.binary(min_size=32, max_size=32), st.binary(min_size=18, max_size=18)
)


class Pipe(asyncio.StreamReader):
    def write(self, data):
        self.feed_data(data)

    def writelines(self, lines):
        self.write(b"".join(lines))

    async def drain(self):
        pass

    def is_closing(self):
        return False


@pytest.fixture
async def pipe():
    return Pipe()


@pytest.mark.parametrize("kind", protocol.MESSAGES.values())
async def test_every_message_survives_the_wire(kind, pipe):
    message = kind(
        **{f.name: VALUES.get(f.name) or OF_TYPE[f.type] for f in fields(kind)}
    )
    wire = Wire(pipe, pipe)
    await wire.write(message)
    assert await wire.read() == message


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (
            protocol.AudioChunk(b"\1\2", rate=16_000),
            audio.AudioChunk(16_000, 2, 1, b"\1\2"),
        ),
        (protocol.AudioStart(rate=22_050), audio.AudioStart(22_050, 2, 1)),
        (protocol.Detection("Hey Jarvis"), wake.Detection("Hey Jarvis")),
        (protocol.VoiceStopped(640), vad.VoiceStopped(640)),
    ],
)
def test_standard_events_are_wyomings_own(ours, theirs):
    assert protocol.decode(theirs.event()) == ours
    assert type(theirs).from_event(ours.event()) == theirs


async def test_an_event_from_a_newer_peer_is_passed_over(pipe):
    pipe.write(b'{"type": "tars-from-the-future"}\n')
    await async_write_event(protocol.Ping().event(), pipe)
    assert await Wire(pipe, pipe).read() == protocol.Ping()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"GET / HTTP/1.1\r\n", "not Wyoming"),
        (b"[1, 2]\n", "not Wyoming"),
        (b'{"data": {}}\n', "not Wyoming"),
        (b'{"type": "ping", "data": 3}\n', "not Wyoming"),
        (b'{"type": "ping", "payload_length": "9"}\n', "not Wyoming"),
        (b"\xff\xfe\n", "not Wyoming"),
        (b"x" * 70_000, "over 64 KiB"),
        (b'{"type": "audio-chunk", "payload_length": 99999999}\n', "over the 1 MiB"),
        (b'{"type": "tars-controls", "data": {"muted": false}}\n', "wrong 'volume'"),
        (b'{"type": "audio-start", "data": {"rate": 1}}\n', "16-bit mono"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_malformed_or_oversized_event_is_named(pipe, data, cause):
    pipe.write(data)
    with pytest.raises(ProtocolError, match=cause):
        await Wire(pipe, pipe).read()


@given(KEYS)
def test_a_key_can_be_pasted_in_any_case_and_spacing(key):
    pasted = f' "{key.text[:30].lower()}\r\n {key.text[30:]}"\n'
    assert PairingKey.parse(pasted) == key


@given(KEYS, st.integers(1, 84))
def test_a_key_that_was_cut_short_is_refused(key, missing):
    with pytest.raises(ValueError, match=r"key|padding"):
        PairingKey.parse(key.text[:-missing])
