"""Setting TARS up, changing it and pairing satellites, all through its forms."""

from ipaddress import ip_address

from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
import pytest

from demo.processes import free_port
from tars_satellite import identity
from tests.household import SATELLITE
from tests.standins.base import HOST, Fault
from tests.standins.cloud import KEYED
from tests.standins.room import Room


def as_form(settings):
    form = {"addresses": {}, "models": {}, "local": {}}
    for name, value in settings.items():
        if name in ("local_url", "local_model"):
            form["local"][name] = value
        elif name.endswith("_url"):
            form["addresses"][name] = value
        elif name.endswith(("_model", "_voice")):
            form["models"][name] = value
        else:
            form[name] = value
    return form


async def submit(flows, form, values):
    result = await flows.async_configure(form["flow_id"], values)
    await flows.hass.async_block_till_done()
    return result


async def set_up(hass, settings):
    flows = hass.config_entries.flow
    form = await flows.async_init("tars", context={"source": "user"})
    return await submit(flows, form, as_form(settings))


async def add_satellite(home, port, key):
    flows = home.hass.config_entries.subentries
    form = await flows.async_init(
        (home.entry.entry_id, "satellite"), context={"source": "user"}
    )
    return await submit(flows, form, {"host": HOST, "port": port, "pairing_key": key})


async def discover(hass, room, port=None):
    properties = {"id": room.identity.key.satellite_id, "name": "Kitchen"}
    address = ip_address(HOST)
    found = ZeroconfServiceInfo(
        address, [address], port or room.port, "", "", "", properties
    )
    return await hass.config_entries.flow.async_init(
        "tars", context={"source": "zeroconf"}, data=found
    )


async def test_every_key_is_optional_and_there_is_only_one_tars(home, hass):
    assert (await set_up(hass, {}))["type"] == "create_entry"
    assert await home.type("Is the boiler on?") == "Yes, Boiler is on."

    again = await hass.config_entries.flow.async_init(
        "tars", context={"source": "user"}
    )
    assert again["reason"] == "single_instance_allowed"


async def test_keys_are_tried_and_kept_without_the_space_around_them(home, hass, cloud):
    settings = cloud.settings(*KEYED, "local", "telegram")
    result = await set_up(hass, settings | {"groq_api_key": f" {cloud.groq.key}\n"})

    assert result["data"] == {
        k: v for k, v in settings.items() if k.endswith("_api_key")
    }
    assert all(service.connections for service in cloud.all)


@pytest.mark.parametrize("service", [*KEYED, "local"])
async def test_a_wrong_key_names_its_service_and_is_not_shown_back(
    home, hass, cloud, service
):
    settings = cloud.settings(*KEYED, "local") | {f"{service}_api_key": "wrong-key"}
    result = await set_up(hass, settings)

    assert result["errors"] == {"base": "invalid_auth"}
    assert result["description_placeholders"]["service"].lower().startswith(service)
    assert "wrong-key" not in str(result["description_placeholders"])


@pytest.mark.parametrize(
    ("change", "errors"),
    [
        ({"groq_model": "qwen/gone"}, {"base": "unknown_model"}),
        ({"deepgram_model": "flux-gone"}, {"base": "unknown_model"}),
        ({"cartesia_voice": "nobody"}, {"base": "unknown_model"}),
        ({"groq_url": "127.0.0.1:80"}, {"base": "invalid_url"}),
        ({"groq_api_key": "“key”"}, {"groq_api_key": "invalid_key"}),
        ({"stt_entity": "stt.gone"}, {"base": "unusable_entity"}),
        ({"tts_entity": "tts.local", "tts_voice": "Bob"}, {"base": "unusable_entity"}),
        ({"personality": "x" * 801}, {"personality": "personality_too_long"}),
    ],
)
async def test_a_setting_that_cannot_work_is_refused(home, hass, cloud, change, errors):
    assert (await set_up(hass, cloud.settings(*KEYED) | change))["errors"] == errors


@pytest.mark.parametrize("fault", [Fault.REFUSE, Fault.SILENT])
async def test_a_service_that_is_down_is_not_blamed_on_the_key(
    home, hass, cloud, fault
):
    cloud.deepgram.fault = fault
    result = await set_up(hass, cloud.settings("deepgram"))
    assert result["errors"] == {"base": "cannot_connect"}


async def test_options_take_effect_even_while_an_unchanged_service_is_down(
    typed, hass, cloud
):
    cloud.cartesia.fault = Fault.REFUSE
    flows = hass.config_entries.options
    form = await flows.async_init(typed.entry.entry_id)
    await submit(
        flows, form, as_form({**typed.entry.options, "personality": "Be jolly."})
    )

    await typed.type("Why is the sky blue?")
    assert cloud.groq.requests[0]["messages"][0]["content"].startswith("Be jolly.")


async def test_a_refused_key_can_be_replaced(typed, hass, cloud):
    cloud.groq.key = "new-key"
    await typed.type("Why is the sky blue?")
    await hass.async_block_till_done()
    flows = hass.config_entries.flow
    (form,) = flows.async_progress()

    unchanged = await submit(flows, form, dict(typed.entry.data))
    assert unchanged["errors"] == {"base": "invalid_auth"}
    result = await submit(flows, form, {**typed.entry.data, "groq_api_key": "new-key"})

    assert result["reason"] == "reauth_successful"
    await typed.type("Why is the sky blue?")
    assert len(cloud.groq.requests) == 1


async def test_a_key_can_be_removed(home, hass):
    await home.start("groq")
    form = await home.entry.start_reconfigure_flow(hass)
    await submit(hass.config_entries.flow, form, {})
    assert "needs a language model" in await home.type("Why is the sky blue?")


async def test_a_satellite_is_paired_by_its_key_once_and_can_be_removed(
    room, home, hass
):
    await home.start()
    key = room.identity.key.text
    assert (await add_satellite(home, room.port, f" {key.lower()}\n"))[
        "title"
    ] == "Kitchen"
    await home.idle()
    assert (await add_satellite(home, room.port, key))["reason"] == "already_configured"
    assert home.state(SATELLITE) == "idle"

    hass.config_entries.async_remove_subentry(home.entry, *home.entry.subentries)
    await hass.async_block_till_done()
    assert hass.states.get(SATELLITE) is None


async def test_a_rooms_settings_are_checked_and_outlast_a_new_address(room, home, hass):
    async def change(step, values):
        flows = hass.config_entries.subentries
        menu = await home.entry.start_subentry_reconfigure_flow(
            hass, *home.entry.subentries
        )
        form = await flows.async_configure(menu["flow_id"], {"next_step_id": step})
        result = await flows.async_configure(form["flow_id"], values)
        await home.started()
        return result.get("errors") or result["reason"]

    await home.start(room=room)
    address = {"host": HOST, "port": room.port, "pairing_key": room.identity.key.text}

    assert await change("room", {"wishes": ["climate.thermostat"]}) == {
        "wishes": "not_at_home"
    }
    assert await change("room", {"coldest": 25}) == {"coldest": "bounds_crossed"}
    assert await change("room", {"open_conversation": True}) == "reconfigure_successful"
    assert await change("address", address) == "reconfigure_successful"
    (subentry,) = home.entry.subentries.values()
    assert subentry.data["room"]["open_conversation"]


async def test_each_way_of_getting_the_pairing_wrong_is_named(
    room, home, cloud, tmp_path
):
    await home.start()
    key, other = room.identity.key.text, identity.load(tmp_path / "other").key.text
    typo = key[:-3] + ("B" if key[-3] == "A" else "A") + key[-2:]
    async with Room(
        tmp_path / "plain", cloud.talk, cloud.voicebook, plain=True
    ) as plain:
        for port, entered, error in (
            (room.port, key[:40], "invalid_pairing_key"),
            (room.port, other, "wrong_key"),
            (room.port, typo, "wrong_key"),
            (free_port(), key, "unreachable"),
            (plain.port, key, "not_tls"),
        ):
            assert (await add_satellite(home, port, entered))["errors"] == {
                "base": error
            }


async def test_a_discovered_satellite_needs_only_its_key(room, home, hass):
    await home.start()
    form = await discover(hass, room)
    result = await submit(
        hass.config_entries.flow, form, {"pairing_key": room.identity.key.text}
    )

    assert result["reason"] == "satellite_added"
    await home.idle()


async def test_a_satellite_discovered_first_leads_into_setting_tars_up(
    room, home, hass
):
    flows = hass.config_entries.flow
    form = await submit(
        flows, await discover(hass, room), {"pairing_key": room.identity.key.text}
    )
    assert (await submit(flows, form, {}))["type"] == "create_entry"
    await home.idle()


async def test_a_satellite_is_followed_only_to_where_it_really_is(spoken, hass):
    room, (subentry,) = spoken.room, spoken.entry.subentries.values()
    await discover(hass, room, free_port())
    assert subentry.data["port"] == room.port

    await room.unplug()
    room.port = 0
    await room.plug_in()
    await discover(hass, room)
    await hass.async_block_till_done()

    assert subentry.data["port"] == room.port
    await spoken.idle()
