"""Colours, speeds, modes and errands: doing them, and putting them back."""

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.light import ColorMode
from homeassistant.components.media_player import SearchMedia
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tars.home.tv import apps
from custom_components.tars.home.tv.remote import RefusedError, typing
from tests.standins import devices
from tests.standins.models import Call

DONE = ("Done.", "That's done.")


@pytest.fixture
async def tars(home):
    return await home.start()


def shown(tars, entity_id, name):
    return tars.hass.states.get(entity_id).attributes.get(name)


async def bulb(hass, entity_id, name, mode, **start):
    modes = {"supported_color_modes": {mode}, "color_mode": mode}
    return await devices.add(hass, entity_id, name, is_on=True, **modes, **start)


async def test_each_bulb_gets_as_near_to_a_shade_of_white_as_it_can(tars, hass):
    whites = {"color_temp_kelvin": 4000, "max_color_temp_kelvin": 5000}
    await bulb(hass, "light.a", "Globe", ColorMode.COLOR_TEMP, **whites)
    await bulb(hass, "light.b", "Lantern", ColorMode.ONOFF)

    assert await tars.type("Set the globe to daylight") in DONE
    assert shown(tars, "light.a", "color_temp_kelvin") == 5000
    await tars.type("Undo that")
    assert shown(tars, "light.a", "color_temp_kelvin") == 4000

    await tars.type("Make the kitchen light blue")
    assert await tars.type("Set the kitchen light to warm white") in DONE
    red, green, blue = shown(tars, "light.kitchen", "rgb_color")
    assert red > green > blue
    await tars.type("Undo that")
    assert shown(tars, "light.kitchen", "rgb_color") == (0, 0, 255)

    assert await tars.type("Make the globe red") == "I can't do that with Globe."
    assert await tars.type("Dim the lantern") == "I can't do that with Lantern."
    said = await tars.type("Set the lantern to warm white")
    assert said == "I can't do that with Lantern."


async def test_a_fan_and_a_speaker_go_by_their_own_steps(tars, hass):
    await devices.add(hass, "fan.a", "Punkah", percentage=33, speed_count=3)
    await devices.add(hass, "media_player.a", "Amplifier", volume_level=None)
    hass.services.async_register("media_player", "volume_up", lambda call: None)
    calls = async_capture_events(hass, "call_service")

    assert await tars.type("Turn the punkah up") in DONE
    assert shown(tars, "fan.a", "percentage") == 66
    assert await tars.type("Turn the amplifier up") == (
        "I sent the command to Amplifier."
    )
    assert calls[-1].data["service"] == "volume_up"


async def test_muting_a_mode_and_switching_off_are_undone(tars, hass):
    await devices.add(
        hass,
        "climate.a",
        "Cooler",
        supported_features=ClimateEntityFeature.FAN_MODE
        | ClimateEntityFeature.PRESET_MODE,
        fan_modes=["low", "high"],
        fan_mode="low",
        preset_modes=["eco", "boost"],
        preset_mode="eco",
    )
    for sentence, entity_id, name, before, after in (
        ("Set the cooler fan mode to high", "climate.a", "fan_mode", "low", "high"),
        ("Set the cooler to boost", "climate.a", "preset_mode", "eco", "boost"),
        ("Mute the TV", "media_player.tv", "is_volume_muted", False, True),
        ("Turn off the TV", "media_player.tv", "volume_level", 0.3, None),
    ):
        said = await tars.type(sentence)
        assert shown(tars, entity_id, name) == after, said
        said = await tars.type("Undo that")
        assert shown(tars, entity_id, name) == before, said


async def test_undo_does_not_switch_on_a_tv_that_never_came_on(tars, hass):
    await tars.call("media_player.turn_off", "media_player.tv")
    hass.services.async_register("media_player", "turn_on", lambda call: None)
    assert "no confirmation" in await tars.type("Turn on the TV")
    calls = async_capture_events(hass, "call_service")

    await tars.type("Undo that")
    assert "turn_on" not in [call.data["service"] for call in calls]


async def test_music_is_searched_for_and_only_what_fits_is_played(tars, hass):
    player = await devices.add(
        hass, "media_player.a", "Gramophone", "Study", state="idle"
    )
    for where in ("in the study", "on the gramophone"):
        said = await tars.type(f"Play Abbey Road {where}")
        assert said.lower() == "playing abbey road on gramophone."
    await tars.type("Play the album Revolver in the study")
    assert shown(tars, "media_player.a", "media_content_id") == "album/revolver"

    for sentence in ("Play chess in the study", "Play Help at six in the study"):
        assert "Playing" not in await tars.type(sentence)

    async def find_nothing(query):
        return SearchMedia(result=[])

    player.async_search_media = find_nothing
    said = await tars.type("Play Rubber Soul in the study")
    assert said.lower() == "i didn't find rubber soul on gramophone."
    assert shown(tars, "media_player.a", "media_content_id") == "album/revolver"


async def test_a_list_is_read_added_to_and_ticked_off(tars, hass):
    await devices.add(hass, "todo.shopping_list", "Shopping list")
    for sentence, said in (
        ("What's on the shopping list?", "Shopping list is empty."),
        ("Add milk to the shopping list", "Added milk to Shopping list."),
        ("Add eggs to my list", "Added eggs to Shopping list."),
        ("Read me the shopping list", "Shopping list has Milk and Eggs."),
        ("Tick milk off the shopping list", "Ticked off milk."),
        ("Tick milk off the shopping list", "I didn't find milk on Shopping list."),
        ("What's on the shopping list?", "Shopping list has Eggs."),
    ):
        assert await tars.type(sentence) == said


async def test_a_room_is_cleaned_and_a_models_nonsense_is_refused(home, hass, cloud):
    await home.start("local")
    await devices.add(hass, "vacuum.a", "Rover")
    await devices.add(hass, "todo.a", "Chores")
    calls = async_capture_events(hass, "call_service")
    no_setting = "doesn't take that setting."
    for action, entity_id, given, said in (
        ("clean_room", "vacuum.a", {"name": "Dungeon"}, f"Rover {no_setting}"),
        ("add_item", "todo.a", {"name": " "}, f"Chores {no_setting}"),
        ("add_item", "vacuum.a", {"name": "milk"}, "I can't do that with Rover."),
        ("set_color", "light.kitchen", {"name": "plaid"}, no_setting),
        ("set_brightness", "light.kitchen", {"level": "lots"}, no_setting),
        ("set_fan_mode", "climate.thermostat", {"name": "gale"}, no_setting),
    ):
        asked = {"action": action, "entity_ids": [entity_id], **given}
        cloud.local.answers(Call("control", asked))
        assert (await home.type("See to the house")).endswith(said), asked
    assert not calls

    assert await home.type("Vacuum the kitchen") in DONE
    assert shown(home, "vacuum.a", "rooms") == ["Kitchen"]


def test_an_app_that_tars_does_not_know_is_found_by_its_package_but_no_shop_is():
    packages = ["org.videolan.vlc", "com.android.vending", "uk.bbc.a", "uk.bbc.b"]

    assert apps.installed("VLC", packages) == apps.App("Vlc", ("org.videolan.vlc",))
    for name in ("vending", "BBC", "android", "Netflix"):
        assert apps.installed(name, packages) is None


def test_what_a_tv_cannot_type_is_refused():
    for text, cause in (("千と千尋", "only Latin"), (" ", "1 to"), ("a" * 999, "1 to")):
        with pytest.raises(RefusedError, match=cause):
            typing(text)
