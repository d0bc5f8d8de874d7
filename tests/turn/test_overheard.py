"""Sentences in a follow-up window that were not meant for TARS."""

import pytest

from tests.standins.base import Fault, now
from tests.standins.models import Call
from tests.standins.room import speech_for

EGG = "How long do I boil an egg?"


@pytest.mark.parametrize(
    "remark",
    [
        "Honey, can you pass the salt?",
        "Turn off the boiler, Sam.",
        "She said it would rain all week.",
        "Let's eat outside.",
        "Remind me to call your mother, honey.",
    ],
)
async def test_a_remark_to_someone_else_never_reaches_the_model(spoken, cloud, remark):
    spoken.hass.states.async_set("person.sam", "home", {"friendly_name": "Sam Reed"})
    await spoken.ask(EGG)
    began = now()

    await spoken.room.say(0.3, remark)
    await spoken.idle()

    assert not spoken.room.heard(began)
    assert spoken.state("switch.boiler") == "on"
    assert len(cloud.groq.requests) == len(await spoken.turns()) == 1


async def test_the_model_may_choose_silence_and_nothing_is_kept(spoken, cloud):
    cloud.groq.answers("Seven minutes.", Call("stay_silent", {}), "Five.")
    await spoken.ask(EGG)

    await spoken.room.say(0.3, "Coming up after the break.", 1)
    assert await spoken.follow_up("And for a runny one?") == "Five."

    assert "break" in str(cloud.groq.requests[1])
    assert "break" not in str(cloud.groq.requests[2])
    assert "break" not in str(await spoken.turns())


async def test_after_the_wake_word_the_model_cannot_stay_silent(spoken, cloud):
    cloud.groq.answers(Call("stay_silent", {}), "Good for her.")
    assert await spoken.ask("She passed her exam.") == "Good for her."


async def test_chatter_does_not_keep_the_window_open(spoken):
    await spoken.ask(EGG)
    opened = now()
    while spoken.state("assist_satellite.kitchen") != "idle":
        await spoken.room.say(0.9, "She said no.")
        assert now() - opened < 10


async def test_a_proposal_to_change_something_reaches_the_model(spoken, cloud):
    cloud.groq.answers(
        Call("control", {"action": "turn_off", "entity_ids": ["switch.boiler"]})
    )
    await spoken.ask("Is the boiler on?")
    assert await spoken.follow_up("Let's turn it off.") == "Boiler is now off."


async def test_with_no_model_to_judge_it_an_unclear_remark_is_dropped(spoken, cloud):
    cloud.groq.fault = cloud.cerebras.fault = cloud.openai.fault = Fault.REFUSE
    await spoken.ask("Is the boiler on?")
    began = now()

    await spoken.room.say(0.3, "My test came back positive.", 2)

    assert (spoken.room.heard(began), len(await spoken.turns())) == ("", 1)


async def test_a_long_follow_up_that_starts_late_is_answered(spoken):
    await spoken.ask(EGG)
    slowly = "What should I cook with eggs and rice?", speech_for("word " * 44)
    assert await spoken.follow_up(4.7, slowly)
