"""Spoken conversations, from the wake word to the end of the follow-up window."""

import asyncio

import numpy as np
import pytest

from custom_components.tars.turn.room import Patience
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import now
from tests.standins.room import sound
from tests.standins.talk import RATE

EGG = "How long do I boil an egg?"


async def test_a_follow_up_needs_no_wake_word_and_has_the_history(spoken, cloud):
    cloud.groq.answers("Seven minutes. Then cold water.", "Five.")

    assert await spoken.ask((EGG, sound("egg"))) == "Seven minutes. Then cold water."
    assert await spoken.follow_up(("And for a runny one?", sound("runny"))) == "Five."

    _, asked, answered, asked_again = cloud.groq.requests[-1]["messages"]
    assert asked == {"role": "user", "content": EGG}
    assert answered["content"] == "Seven minutes. Then cold water."
    assert asked_again["content"].endswith("And for a runny one?")


async def test_the_satellite_shows_each_phase_of_a_turn(spoken, hass):
    states = []
    hass.bus.async_listen(
        "state_changed",
        lambda event: (
            event.data["entity_id"] == SATELLITE
            and states.append(
                (event.time_fired_timestamp, event.data["new_state"].state)
            )
        ),
    )
    await spoken.ask(EGG)
    await spoken.idle()
    await hass.async_block_till_done()

    shown = [state for _, state in sorted(states)]
    assert shown == ["listening", "processing", "responding", "listening", "idle"]


async def test_no_service_is_contacted_before_the_wake_word(spoken, cloud):
    await spoken.reload()
    before = cloud.connections

    await spoken.room.say(("Private talk about money.", sound("talk")), 3)
    assert cloud.connections == before

    await spoken.ask(EGG)
    assert cloud.connections > before
    assert cloud.groq.requests[-1]["messages"][-1]["content"].endswith(f">\n{EGG}")


async def test_talk_that_runs_into_the_wake_word_is_not_sent_on(spoken, cloud):
    await spoken.room.say(("Private talk about money.", sound("talk")))
    wake_ends = now() + len(sound("wake")) / RATE

    await spoken.ask(EGG)

    (stream,) = cloud.deepgram.streams
    assert wake_ends - 0.5 < stream.origin < wake_ends + 0.15


async def test_the_wake_word_and_a_request_can_come_in_one_breath(spoken, cloud):
    await spoken.room.say(("hey TARS,", sound("wake")), (EGG, sound("egg")))
    await spoken.reply()

    (turn,) = await spoken.turns()
    assert turn.heard == EGG
    sent = np.frombuffer(cloud.deepgram.streams[0].audio, np.int16).astype(float)
    opening = sound("egg")[: RATE // 4].astype(float)
    likeness = np.correlate(sent[:RATE], opening).max() / (opening @ opening)
    assert likeness > 0.9


async def test_a_silent_follow_up_window_sends_nothing_and_closes(spoken, cloud):
    await spoken.ask(EGG)
    opened, connections = now(), cloud.connections

    await spoken.idle()

    assert now() - opened == pytest.approx(6, abs=0.2)
    assert (len(cloud.deepgram.streams), cloud.connections) == (1, connections)
    assert len(await spoken.turns()) == 1


@pytest.mark.parametrize("words", ["Thanks.", "Never mind.", "Go to sleep.", "Stop."])
async def test_a_parting_word_ends_the_conversation(spoken, words):
    await spoken.ask(EGG)
    await spoken.follow_up(words)
    assert spoken.state(SATELLITE) == "idle"


async def test_follow_ups_cannot_chain_for_ever(spoken):
    await spoken.ask("What time is it?")
    for _ in range(Patience().most_follow_ups):
        assert spoken.state(SATELLITE) == "listening"
        assert await spoken.follow_up("What time is it?")
    assert spoken.state(SATELLITE) == "idle"


async def test_a_bare_yes_is_heard(spoken, cloud):
    cloud.groq.answers("Do you want it soft?", "Five minutes.")
    await spoken.ask(EGG)
    assert await spoken.follow_up(("Yes.", sound("yes"))) == "Five minutes."


async def test_a_door_slam_is_not_speech(spoken, cloud):
    decay = np.exp(-np.arange(RATE // 2) / (0.06 * RATE))
    thud = np.convolve(
        np.random.default_rng(1).normal(0, 1, len(decay)), np.ones(12), "same"
    )
    await spoken.ask(EGG)

    await spoken.room.say(1, (thud * decay * 6000).clip(-32000, 32000))
    await spoken.idle()

    assert len(cloud.deepgram.streams) == 1


async def test_a_wake_with_nothing_after_it_passes_and_the_next_one_works(spoken):
    woken = await spoken.room.ask()
    await asyncio.sleep(0.5)
    await spoken.idle()

    assert now() - woken < 7
    assert not spoken.room.heard()
    assert await spoken.ask(EGG)
    assert [turn.ending for turn in await spoken.turns()] == [
        "nothing_heard",
        "answered",
    ]


async def test_a_film_cannot_hold_the_window_open(spoken, cloud):
    await spoken.ask(EGG)
    opened = now()
    film = asyncio.create_task(spoken.room.say("and so the story goes on " * 20))

    await spoken.idle()

    assert now() - opened < 16
    assert len(cloud.groq.requests) == len(await spoken.turns()) == 1
    film.cancel()


async def test_a_request_that_never_ends_is_refused_aloud(spoken):
    await spoken.room.ask("and so the story goes on " * 22)
    assert "too long" in spoken.room.heard()


async def test_the_window_opens_when_late_playback_really_ends(spoken):
    spoken.room.speaker_is_late = True
    await spoken.room.ask(EGG)
    await asyncio.sleep(4)
    assert spoken.state(SATELLITE) == "responding"

    spoken.room.speaker_is_late = False
    await until(lambda: spoken.state(SATELLITE) == "listening")

    assert now() - spoken.room.played[-1].at < 0.1
    assert spoken.room.heard() == "Seven minutes. Then cold water."


async def test_each_sentence_is_made_while_the_last_plays(spoken, cloud):
    cloud.groq.answers(
        "The first sentence is here. A second one follows it. So does a third."
    )
    await spoken.ask(EGG)

    times = [block.at for block in spoken.room.played if block.at > spoken.spoke_until]
    assert len(cloud.cartesia.texts) == 3
    assert np.diff(times).max() < 0.04


async def test_muted_it_hears_nothing_and_unmuted_it_answers(spoken, cloud):
    await spoken.call("switch.turn_on", "switch.kitchen_mute")
    await spoken.room.ask(EGG, 2)
    assert not cloud.deepgram.streams
    assert not spoken.room.played

    await spoken.call("switch.turn_off", "switch.kitchen_mute")
    assert await spoken.ask(EGG)


async def test_muting_in_the_middle_of_a_request_drops_it(spoken):
    asking = asyncio.create_task(spoken.room.ask("Please turn off the boiler.", 2))
    await until(lambda: spoken.state(SATELLITE) == "listening")
    await spoken.call("switch.turn_on", "switch.kitchen_mute")
    await asking

    assert (spoken.state(SATELLITE), spoken.state("switch.boiler")) == ("idle", "on")


async def test_the_volume_reaches_the_speaker_and_outlasts_a_reload(spoken):
    await spoken.call("number.set_value", "number.kitchen_volume", value=30)
    await spoken.reload()
    await spoken.idle()
    await asyncio.sleep(0.1)

    assert spoken.state("number.kitchen_volume") == "30"
    assert spoken.room.playback.volume == 30


async def test_the_lights_are_those_of_the_satellites_room(spoken):
    await spoken.ask("Turn on the lights.")
    assert (spoken.state("light.kitchen"), spoken.state("light.bedroom")) == (
        "on",
        "off",
    )


async def test_an_old_conversation_is_not_sent_with_a_new_one(
    spoken, cloud, monkeypatch
):
    monkeypatch.setattr("custom_components.tars.turn.room.HISTORY_S", 5)
    await spoken.ask(EGG)
    await spoken.idle()

    await spoken.ask("Why is the sky blue?")

    assert len(cloud.groq.requests[-1]["messages"]) == 2


async def test_a_turn_is_journalled_with_its_stages(spoken):
    await spoken.ask(EGG)

    (turn,) = await spoken.turns()
    assert (turn.room, turn.heard) == ("Kitchen", EGG)
    assert turn.said == "Seven minutes. Then cold water."
    assert dict.fromkeys(
        (step.stage, step.provider) for step in turn.steps
    ) == dict.fromkeys(
        [
            ("hearing", "Deepgram"),
            ("quick", "tars"),
            ("model", "Groq"),
            ("voice", "Cartesia"),
            ("playback", "satellite"),
        ]
    )
    assert all(step.start_ms <= step.end_ms for step in turn.steps)
    waited_ms = turn.first_sound_ms - turn.speech_end_ms
    assert waited_ms == pytest.approx(spoken.wait_s * 1000, abs=70)
