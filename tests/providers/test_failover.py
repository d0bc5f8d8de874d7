"""Every turn ends in an answer or a spoken error, whichever service fails and how."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest

from tests.household import LOCAL_SPEECH
from tests.standins.base import Fault, now
from tests.standins.models import Call

EGG = "How long do I boil an egg?"
ANSWER = "Seven minutes. Then cold water."
LONG = " ".join(f"Fact {number} is a sentence of some length." for number in range(40))


@pytest.mark.parametrize("fault", Fault)
@pytest.mark.parametrize("service", ["deepgram", "groq", "cartesia"])
async def test_a_failing_service_costs_one_turn_a_little_and_the_next_nothing(
    spoken, cloud, service, fault
):
    cloud.groq.words_before_fault = 1
    getattr(cloud, service).fault = fault

    reply = await spoken.ask(EGG)
    was_begun = service == "cartesia" and fault in (Fault.STALL, Fault.CUT)
    assert "voice has failed" in reply if was_begun else reply == ANSWER
    assert spoken.wait_s < 3

    assert await spoken.follow_up(EGG) == ANSWER
    assert spoken.wait_s < 1.2
    first, second = await spoken.turns()
    assert (first.heard, second.failure) == (EGG, None)


async def test_cerebras_is_asked_too_when_groq_has_not_begun_in_500_ms(typed, cloud):
    cloud.groq.first_token_s = 1.5
    cloud.cerebras.answers("Cerebras here.")
    began = now()

    assert await typed.type(EGG) == "Cerebras here."
    assert now() - began == pytest.approx(0.9, abs=0.05)


async def test_groq_is_kept_if_it_still_answers_first(typed, cloud):
    cloud.groq.first_token_s = cloud.groq.first_sentence_s = 0.6
    cloud.cerebras.answers("Cerebras here.")

    assert await typed.type(EGG) == ANSWER
    assert len(cloud.cerebras.requests) == 1


async def test_three_words_and_a_stall_go_to_the_next_model(typed, cloud):
    cloud.groq.fault = Fault.STALL
    cloud.groq.answers("It takes about seven minutes.")
    cloud.cerebras.answers("Cerebras here.")

    assert await typed.type(EGG) == "Cerebras here."


@pytest.mark.parametrize("fault", Fault)
async def test_with_groq_and_cerebras_out_openai_answers(spoken, cloud, fault):
    cloud.groq.fault = cloud.cerebras.fault = fault
    cloud.groq.words_before_fault = cloud.cerebras.words_before_fault = 1
    cloud.openai.answers("OpenAI here.")

    assert await spoken.ask(EGG) == "OpenAI here."
    assert spoken.wait_s < 5


@pytest.mark.parametrize("fault", Fault)
async def test_with_every_model_out_that_is_said_and_journalled(spoken, cloud, fault):
    for model in (cloud.groq, cloud.cerebras, cloud.openai):
        model.fault, model.words_before_fault = fault, 1

    assert "can't reach my model" in await spoken.ask(EGG)
    assert spoken.wait_s < 5
    assert "can't reach my model" in await spoken.follow_up(EGG)
    assert spoken.wait_s < 1.5
    turn, _ = await spoken.turns()
    assert turn.failure.startswith("model: ")


async def test_a_failed_service_is_skipped_for_two_minutes(typed, cloud):
    cloud.groq.fault = Fault.REFUSE
    await typed.type(EGG)
    cloud.groq.fault = None

    await asyncio.sleep(115)
    await typed.type(EGG)
    assert not cloud.groq.requests

    await asyncio.sleep(5)
    await typed.type(EGG)
    assert len(cloud.groq.requests) == 1


async def test_a_rejected_request_is_not_an_outage(typed, cloud):
    cloud.groq.tokens_per_minute = 100
    assert await typed.type(EGG) == ANSWER
    cloud.groq.tokens_per_minute = 8000

    await typed.type(EGG)

    assert (len(cloud.groq.requests), len(cloud.cerebras.requests)) == (2, 1)


async def test_a_reply_too_long_for_groq_is_finished_on_cerebras(typed, cloud):
    cloud.groq.answers(LONG)
    cloud.cerebras.answers(LONG)
    assert await typed.type("Tell me forty facts.") == LONG


@pytest.mark.parametrize("fault", [Fault.STALL, Fault.CUT])
async def test_a_reply_that_breaks_off_is_owned_up_to_and_not_restarted(
    spoken, cloud, fault
):
    cloud.groq.fault = fault
    assert await spoken.ask(EGG) == "Seven minutes. Sorry, I lost the rest of that."
    assert not cloud.cerebras.requests


async def test_a_command_runs_once_across_a_failover(typed, cloud):
    louder = {"action": "change_volume", "entity_ids": ["media_player.tv"], "level": 10}
    cloud.groq.answers(Call("control", louder))
    cloud.cerebras.answers(Call("control", louder))
    cloud.groq.fault = Fault.CUT

    await typed.type("I can't hear the TV.")

    assert len(cloud.groq.requests) == len(cloud.cerebras.requests) == 1
    assert typed.hass.states.get("media_player.tv").attributes["volume_level"] == 0.4


async def test_when_flux_stalls_the_backup_gets_the_same_recording(spoken, cloud):
    cloud.deepgram.fault = Fault.STALL
    await spoken.ask(EGG)

    sent_live, (recording,) = cloud.deepgram.streams[0].audio, cloud.openai.recordings
    assert sent_live[:32_000] in recording or recording[:32_000] in sent_live


@pytest.mark.parametrize("fault", [Fault.REFUSE, Fault.SILENT])
async def test_with_the_internet_gone_quick_answers_work_on_local_speech(
    spoken, cloud, fault
):
    for service in cloud.all:
        service.fault = fault

    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."
    assert spoken.wait_s < 5
    assert await spoken.follow_up("Turn off the boiler.")
    assert spoken.state("switch.boiler") == "off"
    assert spoken.wait_s < 1


async def test_with_no_transcriber_left_that_is_said(room, home, cloud):
    await home.start("deepgram", "cartesia", room=room)
    cloud.deepgram.fault = Fault.REFUSE
    assert "transcriber is down" in await home.ask(EGG)


async def test_with_no_voice_left_the_kept_error_line_plays_even_after_a_restart(
    room, home, cloud
):
    await home.start("deepgram", "groq", "cartesia", room=room)
    cloud.cartesia.fault = Fault.REFUSE
    await home.reload()
    await home.idle()

    assert await home.ask(EGG) == "My voice has failed. Try again shortly."
    (turn,) = await home.turns()
    assert turn.failure.startswith("voice: ")


async def test_a_voice_that_never_worked_still_does_not_fail_in_silence(room, home):
    await home.start(room=room, stt_entity=LOCAL_SPEECH["stt_entity"])
    await home.ask("What time is it?")
    assert room.played[-1].at - room.first_sound(home.spoke_until) > 1


@pytest.mark.parametrize("service", ["deepgram", "groq", "cartesia"])
async def test_a_revoked_key_asks_for_a_new_one_and_stays_out_of_the_log(
    spoken, cloud, caplog, service
):
    await spoken.reload()
    await spoken.idle()
    caplog.set_level("DEBUG")
    old_key, getattr(cloud, service).key = getattr(cloud, service).key, "another"

    assert await spoken.ask(EGG) == ANSWER

    (flow,) = spoken.entry.async_get_active_flows(spoken.hass, {"reauth"})
    assert flow["step_id"] == "reauth_confirm"
    assert old_key not in caplog.text + str(await spoken.turns())


async def test_a_retired_model_raises_a_notice_until_it_works_again(typed, cloud, hass):
    offered, cloud.groq.models = cloud.groq.models, []
    assert await typed.type(EGG) == ANSWER
    notice = ir.async_get(hass).async_get_issue("tars", "service_groq")
    assert notice.translation_placeholders == {"service": "Groq"}

    cloud.groq.models = offered
    await asyncio.sleep(121)
    await typed.type(EGG)
    assert not ir.async_get(hass).async_get_issue("tars", "service_groq")


@pytest.mark.parametrize("fault", [Fault.SILENT, Fault.STALL])
async def test_with_everything_hanging_the_error_still_comes_within_5_s(
    spoken, cloud, fault
):
    for service in cloud.all:
        service.fault, service.words_before_fault = fault, 1
    assert "can't reach my model" in await spoken.ask(EGG)
    assert spoken.wait_s < 5


async def test_a_search_that_never_starts_is_given_up_on_soon(typed, cloud):
    cloud.groq.answers(Call("research", {"question": "Who won?"}))
    cloud.openai.fault, began = Fault.SILENT, now()
    assert "can't reach my model" in await typed.type("Who won?")
    assert now() - began < 5


async def test_the_only_model_is_back_soon_after_a_stall_and_nobody_waits_for_it(
    home, cloud
):
    await home.start("groq")
    cloud.groq.fault = Fault.SILENT
    await home.type(EGG)
    cloud.groq.fault, began = None, now()

    assert "can't reach my model" in await home.type(EGG)
    assert now() - began < 0.1
    await asyncio.sleep(1)
    assert await home.type(EGG) == ANSWER


async def test_a_retired_deepgram_model_raises_a_notice(room, home, hass):
    await home.start("deepgram", room=room, deepgram_model="flux-gone", **LOCAL_SPEECH)
    assert await home.ask("Is the boiler on?") == "Yes, Boiler is on."
    assert ir.async_get(hass).async_get_issue("tars", "service_flux")
