"""What TARS answers with no model."""

from datetime import UTC, datetime
from unittest.mock import patch

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
import pytest


@pytest.fixture
async def tars(home):
    return await home.start()


@pytest.mark.parametrize(
    ("hour", "minute", "said"),
    [(12, 10, "12:10 PM"), (0, 10, "12:10 AM"), (12, 0, "noon"), (15, 0, "3 PM")],
)
async def test_the_time_is_told_by_the_clock_on_the_wall(tars, hour, minute, said):
    moment = datetime(2027, 1, 4, hour, minute, tzinfo=UTC)
    with patch("homeassistant.util.dt.now", return_value=moment):
        assert (await tars.type("What time is it?")).endswith(f" {said}.")
        assert (await tars.type("what’s the date")).endswith(" Monday, January 4.")


async def test_a_finish_time_is_said_in_the_homes_time_zone(tars, hass):
    await hass.config.async_set_time_zone("America/Lima")
    attributes = {"device_class": "timestamp", "friendly_name": "Dryer finish time"}
    hass.states.async_set("sensor.dryer", "2020-05-01T17:00:00+00:00", attributes)
    async_expose_entity(hass, "conversation", "sensor.dryer", True)

    assert "is noon on Friday" in await tars.type("What is the dryer finish time?")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is the boiler on?", "Yes, Boiler is on."),
        ("  IS THE   KITCHEN LIGHT ON  ", "No, Kitchen light is off."),
        ("Is the front door locked?", "Yes, Front door is locked."),
        ("Is the TV on?", "Yes, TV is playing."),
        ("Is the porch light on?", "I can't reach Porch light."),
        ("Are any lights on?", "No, none. I can't reach Porch light."),
        ("What's the temperature?", "It's 19.5 degrees."),
        (
            "Is the bedroom AC on?",
            "Bedroom AC should be off, but it doesn't report back.",
        ),
    ],
)
async def test_a_question_about_the_house_is_answered_from_its_state(
    tars, question, answer
):
    assert await tars.type(question) == answer


@pytest.mark.parametrize(
    ("command", "entity_id", "attribute", "value"),
    [
        ("Turn on the kitchen light", "light.kitchen", "state", "on"),
        ("Set the bedroom light to 50%", "light.bedroom", "brightness", 128),
        ("Make the kitchen light red", "light.kitchen", "rgb_color", (255, 0, 0)),
        ("Switch the boiler off, please.", "switch.boiler", "state", "off"),
        (
            "Set the thermostat to 21.5 degrees",
            "climate.thermostat",
            "temperature",
            21.5,
        ),
        ("Turn the thermostat up", "climate.thermostat", "temperature", 21),
        ("Turn down the heating", "climate.thermostat", "temperature", 19),
        ("Brighten the kitchen light", "light.kitchen", "brightness", 76),
        ("Set the TV volume to 31 percent", "media_player.tv", "volume_level", 0.31),
        ("Turn the TV down", "media_player.tv", "volume_level", 0.2),
        ("Stop the music", "media_player.tv", "state", "paused"),
        ("Pause", "media_player.tv", "state", "paused"),
        ("Set the TV volume to 20 percent", "media_player.tv", "volume_level", 0.2),
        ("Volume down", "media_player.tv", "volume_level", 0.2),
    ],
)
async def test_an_everyday_command_is_done(tars, command, entity_id, attribute, value):
    assert await tars.type(command) in ("Done.", "That's done.")
    state = tars.hass.states.get(entity_id)
    assert {"state": state.state, **state.attributes}[attribute] == value


async def test_a_quick_answer_asks_no_model(typed, cloud):
    before = cloud.connections
    await typed.type("Turn on the kitchen light")
    assert cloud.connections == before


async def test_with_no_model_tars_says_what_it_cannot_do(tars):
    assert "needs a language model" in await tars.type("How long do I boil an egg?")


async def test_tars_can_say_it_again(tars):
    said = await tars.type("Is the boiler on?")
    assert await tars.type("Sorry, could you repeat that?") == said


@pytest.mark.parametrize(
    ("text", "said"), [(" ", "any words"), ("why " * 5000, "too long")]
)
async def test_an_empty_or_endless_request_is_refused(typed, cloud, text, said):
    assert said in await typed.type(text)
    assert not cloud.groq.requests


async def test_a_sentence_trigger_comes_before_a_quick_answer(tars, automate):
    runs = await automate("turn off the boiler")
    assert await tars.type("Turn off the boiler") == "Hats on."
    assert (len(runs), tars.state("switch.boiler")) == (1, "on")


async def test_a_jammed_lock_and_a_moving_door_are_not_called_secure(tars, hass):
    await tars.type("Lock the shed")
    garage = hass.states.get("cover.garage_door")
    hass.states.async_set(garage.entity_id, "opening", garage.attributes)

    assert await tars.type("Are any doors unlocked?") == "Yes: Shed."
    assert await tars.type("Are any doors open?") == "Yes: Garage door."
    assert await tars.type("Are all the doors closed?") == "No, not Garage door."


@pytest.mark.parametrize("question", ["Boiler off?", "What's the boiler set to?"])
async def test_a_question_without_a_verb_changes_nothing(tars, question):
    assert await tars.type(question) == "Boiler is on."


async def test_a_command_that_has_run_is_not_said_to_be_taken_back(tars):
    await tars.type("Turn off the boiler")
    assert await tars.type("No, no, leave it on.") not in (
        "Leaving it.",
        "Left as it was.",
    )


async def test_the_heating_is_never_the_air_conditioner(tars, hass):
    await tars.type("Turn the heating off")
    await tars.call("climate.turn_on", "climate.bedroom_ac")

    said = await tars.type("Turn the heating up to 24")

    assert said.endswith("Thermostat is switched off, though.")
    assert hass.states.get("climate.thermostat").attributes["temperature"] == 24
