"""Sentences in a follow-up window that were not meant for TARS."""

import pytest

from tests.standins.base import now
from tests.standins.models import Call

EGG = "How long do I boil an egg?"


@pytest.mark.parametrize(
    "remark",
    [
        "Honey, can you pass the salt?",
        "Turn off the boiler, Sam.",
        "She said it would rain all week.",
        "Let's eat outside.",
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
