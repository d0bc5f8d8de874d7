"""Naming devices as people do, and talking about them over several requests."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.standins import devices
from tests.standins.models import Call


@pytest.fixture
async def tars(home):
    return await home.start()


def shown(tars, entity_id, name="state"):
    state = tars.hass.states.get(entity_id)
    return {"state": state.state, **state.attributes}[name]


async def test_every_kind_of_device_is_worked_and_put_back(tars, hass):
    for entity_id, name, command, attribute, value in (
        (
            "cover.a",
            "Study blind",
            "Set the study blind to 40%",
            "current_position",
            40,
        ),
        ("valve.a", "Irrigation valve", "Open the garden valve", "state", "open"),
        ("fan.a", "Ceiling fan", "Put the fan to half", "percentage", 50),
        ("humidifier.a", "Mister", "Set the humidifier to 55 percent", "humidity", 55),
        (
            "water_heater.a",
            "Tank",
            "Set the hot water to 60 degrees",
            "temperature",
            60,
        ),
        ("vacuum.a", "Rover", "Start the hoover", "state", "cleaning"),
        ("lawn_mower.a", "Clippy", "Mow the lawn", "state", "mowing"),
        ("select.a", "Washer", "Set the washer to quick wash", "state", "Quick wash"),
        ("number.a", "Charge limit", "Set the charge limit to 80", "state", "80.0"),
        ("siren.a", "Hooter", "Switch the siren on", "state", "on"),
        ("todo.a", "Chores", "Put feed the cat on my chores list", "state", "1"),
        ("light.a", "Café lamp", "MAKE THE CAFE LAMP BLUE", "rgb_color", (0, 0, 255)),
    ):
        await devices.add(hass, entity_id, name, "Garden")
        before = shown(tars, entity_id)
        said = await tars.type(command)
        assert shown(tars, entity_id, attribute) == value, said
        said = await tars.type("Undo that")
        assert shown(tars, entity_id) in (before, "returning", f"{before}.0"), said


async def test_the_lights_are_this_rooms_or_else_a_room_is_asked_for(tars, hass):
    here = er.async_get(hass).async_get("light.kitchen").device_id
    await tars.type("Turn on the lights", device_id=here)
    assert (tars.state("light.kitchen"), tars.state("light.bedroom")) == ("on", "off")

    assert await tars.type("Turn on the lights") == "Which room?"
    await tars.type("The bedroom")
    assert tars.state("light.bedroom") == "on"


@pytest.mark.parametrize(
    ("answer", "lit"),
    [
        ("The study one", "b"),
        ("the first one", "a"),
        ("Both", "ab"),
        ("Neither", ""),
        ("What time is it?", ""),
    ],
)
async def test_an_ambiguous_name_gets_a_question_that_can_be_answered(
    tars, hass, answer, lit
):
    await devices.add(hass, "light.a", "Lamp", "Attic")
    await devices.add(hass, "light.b", "Lamp", "Study")

    assert (
        await tars.type("Turn on the lamp")
        == "Which one: Lamp in Attic or Lamp in Study?"
    )
    await tars.type(answer)
    await tars.type("The attic one")

    assert "".join(one for one in "ab" if tars.state(f"light.{one}") == "on") == lit


async def test_part_of_a_name_is_asked_about(tars, hass):
    await devices.add(hass, "switch.a", "Coffee machine")
    assert await tars.type("Turn on the coffee") == "Do you mean Coffee machine?"
    assert tars.state("switch.a") == "off"
    await tars.type("Yes please")
    assert tars.state("switch.a") == "on"


async def test_it_is_what_was_last_spoken_of(tars):
    assert "Name the device" in await tars.type("Turn it off")
    await tars.type("Turn on the kitchen light and set it to 40%")
    assert shown(tars, "light.kitchen", "brightness") == 102
    await tars.type("Turn it back off")
    await tars.type("Is the boiler on?")
    await tars.type("Switch it off")
    assert (tars.state("light.kitchen"), tars.state("switch.boiler")) == ("off", "off")


@pytest.mark.parametrize(
    "sentence",
    [
        "Turn off the boiler and turn on the kitchen and bedroom lights",
        "Turn the kitchen light on, the bedroom light on and the boiler off",
        "Boiler off, kitchen light on, bedroom light on",
    ],
)
async def test_several_commands_in_a_sentence_are_done_and_undone_together(
    tars, sentence
):
    def states():
        return [
            tars.state(one)
            for one in ("switch.boiler", "light.kitchen", "light.bedroom")
        ]

    await tars.type(sentence)
    assert states() == ["off", "on", "on"]
    await tars.type("Undo that")
    assert states() == ["on", "off", "off"]


async def test_half_understood_is_not_half_done(tars):
    await tars.type("Turn off the boiler, but only if nobody is home")
    await tars.type("Turn off the boiler and the jacuzzi")
    assert tars.state("switch.boiler") == "on"


async def test_a_command_and_a_question_both_get_their_answer(typed, cloud):
    cloud.groq.answers("Seven minutes.")
    said = await typed.type("Turn off the boiler and tell me how long to boil an egg")
    assert said == "Boiler is now off. Seven minutes."


async def test_a_model_cannot_act_on_a_question_a_negation_or_a_later_time(
    typed, cloud
):
    cloud.groq.tokens_per_minute = None
    cloud.groq.answers(
        Call("control", {"action": "turn_off", "entity_ids": ["switch.boiler"]})
    )
    for sentence in (
        "Did you turn off the boiler?", "Please don't turn off the boiler",
        "Turn off the boiler at ten", "Tomorrow, turn off the boiler",
        "Turn off the boiler after dinner", "Turn off the boiler when I leave",
    ):  # fmt: skip
        await typed.type(sentence)
        assert typed.state("switch.boiler") == "on", sentence
    await typed.type("It's warm tonight, so we can do without the boiler")
    assert typed.state("switch.boiler") == "off"


async def test_words_before_a_tool_call_are_never_spoken(typed, cloud):
    call = Call("control", {"action": "turn_on", "entity_ids": ["light.porch"]})
    cloud.groq.answers(["All sorted. ", "Enjoy. ", call])
    assert (
        await typed.type("I can't see my keys out here") == "I can't reach Porch light."
    )


async def test_a_groups_member_that_failed_is_named(tars, hass):
    group = {
        "platform": "group",
        "name": "Ring",
        "entities": ["light.kitchen", "light.porch"],
    }
    assert await async_setup_component(hass, "group", {})
    await hass.data["entity_components"]["light"].async_setup_platform(
        "group", group | {"all": False}
    )
    await hass.async_block_till_done()
    async_expose_entity(hass, "conversation", "light.ring", True)

    assert (
        await tars.type("Turn on the ring")
        == "Kitchen light is now on. I can't reach Porch light."
    )


async def test_a_statement_a_correction_or_a_time_changes_nothing(tars):
    for sentence in (
        "The boiler's off",
        "Turn off the boiler, actually turn on the kitchen light",
        "Turn on the kitchen light and then, in five minutes, turn off the boiler",
    ):
        await tars.type(sentence)
        assert (tars.state("switch.boiler"), tars.state("light.kitchen")) == (
            "on",
            "off",
        ), sentence


async def test_a_step_can_be_given_and_dimming_lights_nothing(tars):
    await tars.type("Turn the heating up 2 degrees")
    await tars.type("Turn the TV down by 10")
    await tars.type("Dim the kitchen light")

    assert shown(tars, "climate.thermostat", "temperature") == 22
    assert shown(tars, "media_player.tv", "volume_level") == 0.2
    assert tars.state("light.kitchen") == "off"
    assert "Shed has jammed." in await tars.type("Lock up")
