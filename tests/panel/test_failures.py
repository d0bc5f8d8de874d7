"""What the panel and the worker are told when something is missing or cannot be stored."""

import base64
from pathlib import Path
import sqlite3

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.tars.journal.shelf import Shelf
from custom_components.tars.people import notes
from tests.clock import until
from tests.household import SATELLITE
from tests.learning.conftest import Journal
from tests.learning.test_rounds import JOBS, Worker, rows
from tests.standins.client import Client


@pytest.fixture
async def admin(home, log_in):
    await home.start()
    return await log_in("Cy", "system-admin")


async def findings(admin, subject):
    return [
        (one["found"], one["fix"])
        for one in await admin.ask("check")
        if one["subject"] == subject and "processor" not in one["found"]
    ]


async def test_the_check_finds_a_muted_or_absent_satellite_and_nothing_exposed(
    room, home, hass, log_in
):
    await home.start(room=room)
    admin = await log_in("Cy", "system-admin")
    await home.call("switch.turn_on", "switch.kitchen_mute")
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, False)

    muted = "Its microphone is muted.", "Turn off its Mute switch."
    assert muted in await findings(admin, "Kitchen")
    ((found, fix),) = await findings(admin, "Devices")
    assert (found, bool(fix)) == ("None is exposed to Assist.", True)

    for entity_id in ("switch.boiler", "light.kitchen"):
        async_expose_entity(hass, "conversation", entity_id, True)
    await room.unplug()
    await until(lambda: home.state(SATELLITE) == "unavailable")

    ((found, fix),) = await findings(admin, "Kitchen")
    assert (found, "power and network" in fix) == ("It is not connected.", True)
    assert await findings(admin, "Devices") == [
        ("All 2 that are exposed can be reached.", None)
    ]


async def test_a_database_that_cannot_be_opened_is_not_shown_as_empty_and_comes_back(
    home, hass, admin, hass_client_no_auth
):
    await home.act("add_reminder", kind="timer", delay=9000)
    await hass.config_entries.async_unload(home.entry.entry_id)
    path = Path(hass.config.path("tars/household.db"))
    aside = path.rename(path.with_name("aside"))
    path.mkdir()
    await home.reload()

    with pytest.raises(HomeAssistantError, match="cannot read its reminders"):
        await home.items()
    assert (await admin.ask("reminders"))["code"] == "not_read"
    assert (await admin.ask("notes"))["code"] == "notes_unread"
    ((found, fix),) = await findings(admin, "Storage")
    assert ("cannot be written" in found, "Repairs" in fix) == (True, True)
    assert (await (await hass_client_no_auth()).post(JOBS)).status == 503

    path.rmdir()
    aside.rename(path)
    await until(lambda: home.state("timer_list.tars") == "1", 120)


async def test_a_clip_is_not_called_missing_while_tars_is_off(
    home, hass, admin, hass_client
):
    await hass.config_entries.async_unload(home.entry.entry_id)
    web = await hass_client(admin.token)

    for path in ("/api/tars/clip/1", "/api/tars/wake/1", f"{JOBS}/1/clips/1"):
        assert (await web.get(path)).status == 503, path


async def test_a_note_that_cannot_be_kept_is_refused_with_its_cause(
    home, hass, admin, hass_ws_client, monkeypatch
):
    monkeypatch.setattr(notes, "MOST_NOTES", 1)
    nobody = Client(None, None, await hass_ws_client(hass))
    await admin.ask("notes/save", text="Bins on Friday", audience="household")

    for client, text, audience, code in (
        (admin, "a" * 301, "household", "text_too_long"),
        (nobody, "My code is 1234", "me", "note_needs_person"),
        (admin, "One more", "household", "notes_full"),
    ):
        refused = await client.ask("notes/save", text=text, audience=audience)
        assert refused["code"] == code

    (note,) = (await admin.ask("notes"))["notes"]
    await admin.ask("notes/save", note=note["id"], text="Monday", audience="me")
    assert (await admin.ask("notes"))["notes"] == [
        note | {"text": "Monday", "audience": "me"}
    ]


async def test_a_round_of_training_that_fails_says_why(
    home, admin, hass_client_no_auth, monkeypatch
):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async def failure():
        state = await admin.ask("models")
        assert state["job"] is None
        return state["failure"]

    journal = Journal(home)
    await journal.add("request", count=20)
    worker = Worker(await hass_client_no_auth(), admin, await admin.ask("models/key"))

    job = await worker.take()
    assert (await worker.call(job, {"pair": "", "rows": rows()})).status == 400
    await worker.call(job, {"failure": "Out of memory"})
    assert await failure() == "Out of memory"

    job, pair = await worker.take(), base64.b64encode(b"pair").decode()
    with monkeypatch.context() as patch:
        patch.setattr(Shelf, "_write", full)
        await worker.call(job, {"pair": pair, "rows": rows(real=1)})
    assert "could not be stored (database or disk is full)" in await failure()

    job = await worker.take()
    await journal.run(lambda db: db.execute("ALTER TABLE wakes RENAME audio TO lost"))
    assert (await worker.call(f"{job}/clips/1")).status == 410
    await journal.run(lambda db: db.execute("ALTER TABLE wakes RENAME lost TO audio"))
    assert "A clip could not be read" in await failure()
