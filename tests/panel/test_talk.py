"""Talking through a browser, with the test in the page's place."""

import asyncio
import base64

import numpy as np
import pytest

from tests.clock import until
from tests.standins.base import now
from tests.standins.room import sound
from tests.standins.talk import RATE, Utterance

QUESTION, ANSWER = "Is the boiler on?", "Yes, Boiler is on."
_CHUNK = 1024  # Not a whole number of the detector's frames.


class Page:
    def __init__(self, socket, cloud):
        self._socket, self._cloud = socket, cloud
        self.events = []

    async def read(self):
        async for message in self._socket:
            if event := message.json().get("event"):
                self.events.append(event)

    def told(self, name):
        return [event[name] for event in self.events if name in event]

    async def press_talk(self):
        self.events.clear()
        await self._socket.send_json_auto_id({"type": "tars/talk"})
        await until(lambda: self.told("listen"))

    async def say(self, text, samples):
        self._cloud.talk.utterances.append(
            Utterance(text, now(), now() + len(samples) / RATE)
        )
        samples = np.append(samples, np.zeros(2 * RATE, np.int16))
        channel = bytes(self.told("channel"))
        for start in range(0, len(samples), _CHUNK):
            await asyncio.sleep(_CHUNK / RATE)
            await self._socket.send_bytes(channel + samples[start:][:_CHUNK].tobytes())

    async def play(self):
        """Return the words of the first clip."""
        await until(lambda: self.told("end"))
        (session,) = self.told("session")
        for is_over in (False, True):
            await self._socket.send_json_auto_id(
                {"type": "tars/talk/report", "session": session}
                | {"clip": 1, "over": is_over}
            )
        pcm = b"".join(map(base64.b64decode, self.told("pcm")))
        return self._cloud.voicebook.read(np.frombuffer(pcm, np.int16), 1)[1]


@pytest.fixture
async def page(home, hass, cloud, hass_ws_client):
    await home.start("deepgram", "cartesia")
    page = Page(await hass_ws_client(hass), cloud)
    reading = asyncio.create_task(page.read())
    yield page
    reading.cancel()
    await asyncio.wait([reading])


async def test_a_question_is_heard_and_answered_and_a_reload_closes_the_microphone(
    page, home
):
    await page.press_talk()
    await page.say(QUESTION, sound("boiler"))
    assert page.told("listen") == [True, False]
    assert await page.play() == ANSWER

    await until(lambda: page.told("listen") == [True, False, True])
    (turn,) = await home.turns()
    assert (turn.room, turn.heard, turn.said) == ("Browser", QUESTION, ANSWER)

    await home.reload()
    await until(lambda: page.told("listen") == [True, False, True, False])
    assert page.told("phase")[-1] == "idle"


async def test_a_page_that_sends_nothing_or_plays_nothing_is_given_up_on(page, home):
    await page.press_talk()
    await until(lambda: "idle" in page.told("phase"))
    assert page.told("listen") == [True, False]

    await page.press_talk()
    await page.say(QUESTION, sound("boiler"))
    await until(lambda: "idle" in page.told("phase"))
    assert page.told("hush")

    assert [(turn.said, turn.failure) for turn in await home.turns()] == [
        ("", "satellite: it stopped sending or playing audio")
    ] * 2
