"""Amounts, shopping and small questions, as people word them."""

import pytest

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
