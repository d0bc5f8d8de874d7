"""Cutting in on TARS, and TARS not cutting in on itself."""

import asyncio

import numpy as np

from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import now
from tests.standins.models import Call
from tests.standins.room import sound
from tests.standins.talk import RATE

STORY = " ".join(
    f"This is part {number} of a story that goes on." for number in "ABCDEFGH"
)


async def test_the_wake_word_silences_a_reply_and_starts_a_new_turn(spoken, cloud):
    cloud.groq.answers(STORY, "Seven minutes.")
    await spoken.room.ask("Tell me a story.")
    await until(lambda: "part B" in spoken.room.heard())

    called = await spoken.room.say(sound("wake"))
    reply = await spoken.follow_up("How long do I boil an egg?")

    assert reply.endswith(" Seven minutes.")
    story = [b.at for b in spoken.room.played if b.reading and "story" in b.reading[1]]
    assert story[-1] - called < 0.2
    first, second = await spoken.turns()
    assert (first.ending, second.ending) == ("interrupted", "answered")


async def test_history_keeps_only_what_was_really_said(spoken, cloud):
    cloud.groq.answers(STORY, "Seven minutes.")
    await spoken.room.ask("Tell me a story.")
    await until(lambda: "part B" in spoken.room.heard())

    await spoken.ask("How long do I boil an egg?")

    remembered = cloud.groq.requests[-1]["messages"][2]["content"]
    assert "part B" in remembered
    assert "part D" not in remembered
    assert STORY.startswith(remembered)
    assert (await spoken.turns())[0].said == remembered


async def test_a_question_after_an_interrupted_tool_call_is_accepted(spoken, cloud):
    cloud.groq.answers(Call("research", {"question": "Who won?"}), "Seven minutes.")
    cloud.openai.first_token_s = 20
    await spoken.room.ask("Who won last night?")
    await until(lambda: cloud.openai.requests)
    await asyncio.sleep(1.5)

    assert await spoken.ask("How long do I boil an egg?") == "Seven minutes."
    assert not cloud.cerebras.requests


async def test_tars_saying_its_wake_word_does_not_wake_it(spoken, cloud, monkeypatch):
    pause = np.zeros(RATE // 2, np.int16)
    own_voice = np.concatenate([pause, sound("wake") * 2, pause]).repeat(3)[::2]
    monkeypatch.setattr(cloud.voicebook, "audio", lambda *_: own_voice.tobytes())
    cloud.groq.answers("Just say hey TARS.")

    await spoken.ask("How do I wake you?")
    await spoken.idle()

    assert [turn.ending for turn in await spoken.turns()] == ["answered"]


async def test_the_satellite_going_away_mid_reply_ends_the_turn(spoken, cloud):
    cloud.groq.answers(STORY, "Seven minutes.")
    await spoken.room.ask("Tell me a story.")
    await until(spoken.room.heard)

    await spoken.room.unplug()
    await until(lambda: spoken.state(SATELLITE) == "unavailable")
    await spoken.room.plug_in()
    await spoken.idle()
    await until(lambda: now() - spoken.room.played[-1].at > 0.5)

    assert await spoken.ask("How long do I boil an egg?") == "Seven minutes."


async def test_a_lock_that_jams_after_an_interruption_is_still_heard_of(spoken, hass):
    async def jam_slowly(call):
        await asyncio.sleep(5)
        hass.states.async_set("lock.shed", "jammed", {"friendly_name": "Shed"})

    hass.services.async_register("lock", "lock", jam_slowly)
    await spoken.room.ask("Lock the shed.", 2)
    await spoken.ask("Is the boiler on?")
    await spoken.idle()

    assert spoken.room.heard() == "One moment. Yes, Boiler is on. Shed has jammed."
