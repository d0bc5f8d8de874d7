"""How long a turn waits for more words, and for a voiceprint."""

import asyncio

import pytest

from custom_components.tars.brain.language import language_of
from custom_components.tars.concurrency import Changes
from custom_components.tars.turn.end_of_turn import silence_needed_ms
from custom_components.tars.turn.recording import Recording
from tests.standins.base import now


@pytest.mark.parametrize(
    "unfinished", ["", "Turn off the boiler…", "Turn off the", "Turn it off. No,"]
)
def test_a_sentence_that_trails_off_gets_longer_than_a_whole_one(unfinished):
    lists = language_of(None).words
    whole = silence_needed_ms("Turn off the boiler.", lists)

    assert silence_needed_ms(unfinished, lists) > 2 * whole


async def test_a_voiceprint_is_waited_for_until_one_has_failed_to_come(clock):
    recording = Recording(Changes())
    recording.expects_voiceprint = True
    for end_ms in (1000, 2000):
        recording.voice_stopped(end_ms)
        asyncio.get_running_loop().call_later(
            1, recording.add_voiceprint, [end_ms], end_ms
        )
        assert await recording.whole_voiceprint() == [end_ms]

    recording.voice_stopped(9000)
    assert await recording.whole_voiceprint() is None
    began = now()
    assert await recording.whole_voiceprint() is None
    assert now() - began < 1
