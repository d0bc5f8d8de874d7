"""What the forms refuse, and what they remember."""

from ipaddress import ip_address

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from custom_components.tars.providers.settings import ARCHIVE
from tests.standins import devices
from tests.standins.base import HOST
from tests.test_config_flow import add_satellite, as_form, discover, submit


async def test_options_that_contradict_themselves_or_are_misspelt_are_refused(
    home, hass
):
    await home.start()
    flows, before = hass.config_entries.options, dict(home.entry.options)
    form = await flows.async_init(home.entry.entry_id)
    boiler = ["switch.boiler"]

    for change, errors in (
        ({"high_risk": boiler, "everyday": boiler}, {"everyday": "both_risks"}),
        ({"quiet_from": "22:00:00"}, {"base": "half_quiet"}),
        ({"quiet_until": "07:00:00"}, {"base": "half_quiet"}),
        ({"archive": {"archive_bucket": "tars"}}, {"base": "half_archive"}),
        ({"archive": dict.fromkeys(ARCHIVE, "Http://“a”\n")}, {"base": "invalid_key"}),
        ({"syslog": f"https://{HOST}"}, {"syslog": "invalid_syslog"}),
        ({"syslog": f"{HOST}:port"}, {"syslog": "invalid_syslog"}),
        ({"groq_url": f"http://{HOST}:port/v1"}, {"base": "invalid_url"}),
    ):
        result = await submit(flows, form, as_form(before | change))
        assert result.get("errors") == errors, change
    assert home.entry.options == before


async def test_the_tv_and_a_doors_sensor_stay_chosen_when_they_are_renamed(home, hass):
    await home.start()
    registry, flows = er.async_get(hass), hass.config_entries.options
    tv = registry.async_get_or_create("media_player", "androidtv", "1").entity_id
    lock = registry.async_get_or_create("lock", "doors", "1").entity_id
    sensor = registry.async_get_or_create("binary_sensor", "doors", "1").entity_id
    chosen = {"tv": tv, "door_sensors": [{"lock": lock, "sensor": sensor}]}
    form = await flows.async_init(home.entry.entry_id)
    await submit(flows, form, as_form(home.entry.options | chosen))
    await home.started()

    for old in (tv, lock, sensor):
        registry.async_update_entity(old, new_entity_id=f"{old}_renamed")
    form = await flows.async_init(home.entry.entry_id)

    shown = {
        str(field): field.description["suggested_value"]
        for field in form["data_schema"].schema
        if str(field) in chosen
    }
    assert shown == {
        "tv": f"{tv}_renamed",
        "door_sensors": [{"lock": f"{lock}_renamed", "sensor": f"{sensor}_renamed"}],
    }


async def test_an_announcement_that_is_not_a_satellites_is_not_offered(home, hass):
    address = ip_address(HOST)
    for port, properties in ((10_700, {"name": "Piper"}), (None, {"id": "1"})):
        found = ZeroconfServiceInfo(address, [address], port, "", "", "", properties)
        result = await hass.config_entries.flow.async_init(
            "tars", context={"source": "zeroconf"}, data=found
        )
        assert result["reason"] == "not_a_satellite"


async def test_a_satellite_paired_by_hand_meanwhile_is_not_added_twice(
    room, home, hass
):
    await home.start()
    key, form = room.identity.key.text, await discover(hass, room)
    await add_satellite(home, room.port, key)
    await home.idle()

    result = await submit(hass.config_entries.flow, form, {"pairing_key": key})

    assert (result["reason"], len(home.entry.subentries)) == ("already_configured", 1)


async def test_a_remark_may_nudge_only_what_is_exposed_and_lets_nobody_in(
    room, home, hass
):
    await devices.add(hass, "light.gate", "Gate")
    await devices.add(hass, "light.attic", "Attic")
    async_expose_entity(hass, "conversation", "light.attic", False)
    await home.start("local", room=room, stt_entity=home.ears_at_home())
    flows, (subentry,) = hass.config_entries.subentries, home.entry.subentries.values()
    menu = await home.entry.start_subentry_reconfigure_flow(hass, subentry.subentry_id)
    form = await submit(flows, menu, {"next_step_id": "room"})

    for entity_id, error in (
        ("light.attic", "not_exposed"),
        ("light.gate", "high_risk"),
    ):
        wishes = {"wishes": ["climate.thermostat", entity_id]}
        assert (await submit(flows, form, wishes))["errors"] == {"wishes": error}
    result = await submit(flows, form, {"wishes": ["climate.thermostat"]})
    await home.started()

    assert result["reason"] == "reconfigure_successful"
    assert len(subentry.data["room"]["wishes"]) == 1
