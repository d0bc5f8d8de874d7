"""Working while the person speaks, without acting on what they did not finish."""

import asyncio

import pytest

from tests.clock import until
from tests.household import LOCAL_SPEECH, SATELLITE
from tests.standins.base import now
from tests.standins.models import Call
from tests.standins.room import sound

EGG = "How long do I boil an egg?"
BOILER_OFF = Call("control", {"action": "turn_off", "entity_ids": ["switch.boiler"]})


@pytest.fixture(params=["flux", "local rules"])
async def either(request, room, home):
    """TARS with a model and a voice, whose turns are ended in one of the two ways."""
    live = ["deepgram"] if request.param == "flux" else []
    return await home.start(*live, "groq", "cartesia", room=room, **LOCAL_SPEECH)


async def test_the_wake_opens_every_connection_that_the_turn_uses(spoken, cloud):
    await spoken.reload()
    before = [service.connections for service in cloud.all]
    await spoken.room.ask(0.3)
    warmed = [service.connections for service in cloud.all]

    await spoken.follow_up(EGG)

    assert all(new > old for old, new in zip(before[:5], warmed, strict=False))
    assert [service.connections for service in cloud.all] == warmed


async def test_audio_is_waiting_when_flux_says_done(spoken, cloud):
    cloud.deepgram.done_s = 1.2
    await spoken.ask(EGG)

    assert 1.2 <= spoken.wait_s < 1.25
    assert len(cloud.groq.requests) == 1


async def test_a_draft_is_dropped_when_the_person_goes_on(spoken, cloud):
    cloud.groq.script = lambda body: (
        "Nine minutes." if "ostrich" in str(body) else "Seven minutes."
    )
    reply = await spoken.ask("How long do I boil an egg", 0.2, "from an ostrich?")

    assert reply == "Nine minutes."
    assert len(cloud.groq.requests) == 2


async def test_a_draft_is_dropped_when_the_final_text_differs(spoken, cloud):
    cloud.deepgram.revise = lambda text: text.replace("boiler", "TV")
    await spoken.ask("Turn off the boiler.")

    assert (spoken.state("switch.boiler"), spoken.state("media_player.tv")) == (
        "on",
        "off",
    )


async def test_a_halting_speaker_gets_three_guesses_and_then_the_answer(spoken, cloud):
    cloud.groq.tokens_per_minute = None
    halting = [part for _ in range(6) for part in ("why is that", 0.16)]
    await spoken.ask(*halting, "so blue?")

    assert len(cloud.groq.requests) == 4
    assert cloud.groq.requests[-1]["messages"][-1]["content"].endswith("so blue?")


async def test_there_are_fewer_guesses_when_the_quota_runs_low(spoken, cloud):
    cloud.groq.tokens_per_minute = 3500
    await spoken.ask(EGG)
    halting = [part for _ in range(4) for part in ("why is that", 0.2)]

    assert await spoken.follow_up(*halting, "so blue?")
    assert (len(cloud.groq.requests), cloud.groq.refused) == (3, 0)


async def test_dropped_drafts_give_back_cartesias_two_slots(spoken, cloud):
    halting = ["What time is it", 0.2, "in Lima", 0.2, "or Quito?"]
    cloud.groq.first_token_s = cloud.groq.first_sentence_s = 0.01

    assert await spoken.ask(*halting) == "Seven minutes. Then cold water."
    assert (cloud.cartesia.refused, spoken.voice.texts) == (0, [])


async def test_the_first_clause_is_spoken_before_its_sentence_is_whole(spoken, cloud):
    cloud.groq.first_sentence_s = 1.9
    cloud.groq.answers(
        "About seven minutes, if the egg is large and comes cold from the fridge."
    )
    await spoken.ask(EGG)

    assert cloud.cartesia.texts[0] == "About seven minutes,"
    assert spoken.wait_s < 1


async def test_a_fixed_phrase_is_never_synthesised_again(spoken, cloud):
    await spoken.reload()
    assert await spoken.ask("Turn off the boiler.") in ("Done.", "That's done.")
    assert not cloud.cartesia.requests


async def test_a_change_waits_for_600_ms_of_silence(either):
    ended = await either.room.ask(("Turn off the boiler.", sound("boiler")))
    await until(lambda: either.state("switch.boiler") == "off")
    assert 0.56 < now() - ended < 0.7


@pytest.mark.parametrize("pause_s", [0.1, 0.3, 0.5])
async def test_a_correction_leaves_the_boiler_on(either, pause_s):
    reply = await either.ask(
        ("Turn off the boiler.", sound("boiler")),
        pause_s,
        ("No, leave it.", sound("leave")),
    )
    assert either.state("switch.boiler") == "on"
    assert reply in ("Leaving it.", "Left as it was.")


async def test_a_correction_also_stops_the_models_command(either, cloud):
    cloud.groq.first_token_s = cloud.groq.first_sentence_s = 0.01
    cloud.groq.script = lambda body: (
        "Fine." if "cold" in str(body["messages"][-1]) else BOILER_OFF
    )

    await either.ask("Kill the boiler.", 0.5, "Hang on, I am cold.")

    assert len(cloud.groq.requests) == 2
    assert either.state("switch.boiler") == "on"


async def test_a_sentence_trigger_runs_once_and_only_after_the_commit(either, automate):
    runs = await automate("party time")
    await either.ask("Party time.", 0.4, "is over, isn't it?")
    assert not runs

    assert await either.follow_up("Party time.") == "Hats on."
    assert len(runs) == 1


async def test_a_turn_that_is_finalised_twice_is_answered_once(spoken, cloud):
    cloud.deepgram.finals = 2
    await spoken.ask("Turn up the TV volume.")
    await spoken.idle()

    assert spoken.hass.states.get("media_player.tv").attributes["volume_level"] == 0.4
    assert len(await spoken.turns()) == 1


async def test_local_rules_end_a_complete_sentence_early(room, home):
    await home.start(room=room, **LOCAL_SPEECH)
    assert await home.ask(("What time is it?", sound("time")))
    assert home.wait_s < 0.5


async def test_local_rules_wait_for_a_sentence_that_dangles(room, home):
    await home.start(room=room, **LOCAL_SPEECH)
    await home.ask("Set the thermostat to", 2.5, "22 degrees.")
    assert home.hass.states.get("climate.thermostat").attributes["temperature"] == 22


async def test_local_rules_give_up_on_a_dangling_sentence_after_three_seconds(
    room, home
):
    await home.start(room=room, **LOCAL_SPEECH)
    assert await home.ask("Set the thermostat to")
    assert 2.9 < home.wait_s < 3.3


async def test_a_slow_tool_gets_one_moment(spoken, cloud):
    cloud.groq.answers(Call("research", {"question": "Who won last night?"}))
    cloud.openai.first_token_s = cloud.openai.first_sentence_s = 3
    cloud.openai.answers("Leeds did.")

    assert await spoken.ask("Who won last night?") == "One moment. Leeds did."


async def test_five_turns_in_a_minute_fit_the_free_tiers(room, home, cloud):
    spoken = await home.start("deepgram", "groq", "cartesia", room=room)
    for _ in range(5):
        reply = await spoken.ask("How long do I boil", 0.16, "a large egg?")
        assert reply == "Seven minutes. Then cold water."
        assert spoken.wait_s < 1
        await asyncio.sleep(2)
    assert spoken.state(SATELLITE) == "listening"
    assert cloud.cartesia.refused == cloud.groq.refused == 0


async def test_a_slow_automation_gets_one_moment(spoken, automate):
    await automate("party time", {"delay": 3})
    assert await spoken.ask("Party time.") == "One moment. Hats on."


async def test_a_slow_model_of_ones_own_gets_one_moment(room, home, cloud):
    cloud.local.first_token_s = cloud.local.first_sentence_s = 3
    await home.start("local", room=room, **LOCAL_SPEECH)
    assert (await home.ask(EGG)).startswith("One moment. Seven")
