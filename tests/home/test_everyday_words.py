"""Amounts, shopping and small questions, as people word them."""

import pytest

from tests.clock import TUESDAY_AFTERNOON
from tests.standins import devices


@pytest.fixture
async def tars(wall, home):
    return await home.start()


async def test_by_ten_is_an_amount_and_never_ten_oclock(tars, hass):
    for sentence, entity_id, name, step in (
        ("Turn the volume down by 10", "media_player.tv", "volume_level", -0.1),
        ("Increase the volume by 20", "media_player.tv", "volume_level", 0.2),
        ("Raise the temperature by 2", "climate.thermostat", "temperature", 2),
        ("Lower the heating half a degree", "climate.thermostat", "temperature", -0.5),
    ):
        before = hass.states.get(entity_id).attributes[name]
        await tars.type(sentence)
        after = hass.states.get(entity_id).attributes[name]
        assert after - before == pytest.approx(step), sentence
    await tars.type("Increase the brightness of the kitchen light by 10")
    assert not await tars.items()


async def test_shopping_is_listed_item_by_item_and_takes_no_chores(tars, hass):
    await devices.add(hass, "todo.shopping_list", "Shopping list")
    await tars.type("Add call the plumber to my to-do list")
    for sentence, said in (
        ("Add eggs, jam and tea to my grocery list", "Added eggs, jam and tea to"),
        ("Add mac and cheese, please, to the list", "Added mac and cheese to"),
        ("Take jam off my list, please. Thanks!", "Removed jam from"),
        ("What do I need to buy?", "has Eggs, Tea and Mac and cheese."),
    ):
        assert said in await tars.type(sentence)


async def test_small_questions_need_no_model(tars):
    for sentence, said in (
        ("How's the weather?", "It's cloudy and 12 degrees."),
        ("How cold is it outside?", "It's cloudy and 12 degrees."),
        ("Dim the bedroom light", "Bedroom light is already off."),
        ("Take a note: Zoë's party is in May", "I'll remember: Zoë's party is in May."),
        ("When is Zoe's party?", "I have: Zoë's party is in May."),
    ):
        assert await tars.type(sentence) == said


def on(hass):
    states = hass.states.async_all(("light", "switch"))
    return {state.entity_id for state in states if state.state == "on"}


async def test_a_name_alone_goes_the_way_of_the_last_request(tars, hass):
    kitchen, bedroom, boiler = "light.kitchen", "light.bedroom", "switch.boiler"
    for sentence, expected in (
        ("Kitchen light", {kitchen, boiler}),
        ("Turn the kitchen light off and the bedroom light", {boiler}),
        ("And the boiler.", set()),
        ("Boiler", set()),
        ("Is the boiler on", set()),
        ("And the kitchen light", set()),
        ("Is the boiler off and the kitchen light on", set()),
        ("Switch the boiler on", {boiler}),
        ("What about the kitchen light", {boiler}),
        ("Switch the kitchen light on", {kitchen, boiler}),
        ("The bedroom light too", {kitchen, bedroom, boiler}),
        ("Turn off the kitchen light for an hour", {bedroom, boiler}),
        ("And the boiler", {bedroom, boiler}),
        ("Boiler off, kitchen light and bedroom light on", {bedroom, boiler}),
        ("Is the boiler on? Bedroom light off", {boiler}),
        ("Turn off the boiler at ten", {boiler}),
        ("And the bedroom light", {boiler}),
        ("Turn on the bedroom light for ten minutes", {bedroom, boiler}),
        ("Turn it off", {boiler}),
    ):
        await tars.type(sentence)
        assert on(hass) == expected, sentence


async def test_a_time_at_the_end_is_for_the_last_order_or_is_asked_about(tars, hass):
    for sentence in (
        "Turn off the boiler and turn on the kitchen light at 7 am",
        "Turn off the boiler now and the kitchen light at 11",
    ):
        assert (await tars.type(sentence)).startswith("I can't tell if that time")
    assert (on(hass), await tars.items()) == ({"switch.boiler"}, [])

    await tars.type("Turn on the kitchen light and turn it off in ten minutes")
    assert "light.kitchen" in on(hass)
    assert [item["text"] for item in await tars.items()] == ["turn it off"]


async def test_a_figure_means_what_its_sentence_makes_it(tars, hass):
    await devices.add(hass, "cover.blind", "Blind", current_cover_position=100)
    await tars.type("Turn off the heating")
    for sentence, entity_id, name, value in (
        ("Put the heating on at 23", "climate.thermostat", "temperature", 23),
        ("Turn the heating down 10%", "climate.thermostat", "temperature", 23),
        ("Set the heating to 65°F", "climate.thermostat", "temperature", 18.5),
        ("Close the blind 90 percent", "cover.blind", "current_position", 10),
        ("Close the blind 20%", "cover.blind", "current_position", 10),
        ("Close the blind to 90%", "cover.blind", "current_position", 90),
    ):
        await tars.type(sentence)
        assert hass.states.get(entity_id).attributes[name] == value, sentence
    assert tars.state("climate.thermostat") != "off"
    assert not await tars.items()


async def test_only_an_item_is_added_to_a_list(tars, hass):
    chores = await devices.add(hass, "todo.chores", "To-do list")
    for sentence in (
        "Put bins on my to-do list",
        "Add that to the to-do list",
        "Add mow, I mean weed, to the to-do list",
        "Add rent to my to-do list for tomorrow",
        "Add dust to the to-do list and add iron to the to-do list",
    ):
        assert not (await tars.type(sentence)).endswith("?")
    assert [item.summary for item in chores.todo_items] == ["Bins", "Dust", "Iron"]


async def test_the_music_is_what_plays_and_lamps_are_those_so_called(tars, hass):
    await devices.add(hass, "media_player.radio", "Radio", "Office", state="playing")
    for name in ("Floor lamp", "Desk lamp"):
        await devices.add(hass, f"light.{name[0].lower()}", name, "Kitchen")
    await tars.type("Turn off the TV")
    here = {"device_id": devices.in_room(hass, "Living room")}

    for sentence, state in (("Pause", "paused"), ("Play it", "playing")):
        await tars.type(sentence, **here)
        assert hass.states.get("media_player.radio").state == state
    await tars.type("Turn on both lamps", **here)
    assert on(hass) == {"light.f", "light.d", "switch.boiler"}


async def test_another_name_answers_which_one_and_each_part_is_heeded(tars, hass, wall):
    assert not (await tars.type("Turn on the light and dim it")).endswith("?")
    assert await tars.type("Turn on the light") == "Which room?"
    assert await tars.type("The boiler") == "Boiler is already on."

    wall.set(TUESDAY_AFTERNOON)
    said = await tars.type("Turn off the boiler and what time is it")
    assert "Boiler is now off." in said
    assert "2:20 PM" in said
    for doubtful in ("Turn on the boiler and stop", "Boiler on and is the boiler on"):
        await tars.type(doubtful)
        assert on(hass) == set(), doubtful


async def test_two_fans_of_one_name_each_go_off_after_their_while(tars, hass):
    for room in ("Attic", "Cellar"):
        await devices.add(hass, f"fan.{room.lower()}", "Fan", room)
        await tars.type(f"Turn on the {room} fan for an hour")

    assert len(await tars.items()) == 2
