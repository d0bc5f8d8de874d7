"""The panel's commands, and what each user may have of them."""

import asyncio
from pathlib import Path

from aiohttp import web
import pytest

from custom_components.tars.providers import settings, status_pages
from tests.clock import until
from tests.standins.throats import Throats


@pytest.fixture
def embedder():
    return Throats()


async def test_a_user_reads_and_deletes_only_their_own_turns(typed, log_in):
    ada, bob, admin = (
        await log_in("Ada"),
        await log_in("Bob"),
        await log_in("Cy", "system-admin"),
    )
    await typed.type("Is the boiler on?", user=ada.user)
    await typed.type("What time is it?", user=bob.user)
    await typed.type("What day is it?")

    assert await ada.heard() == ["Is the boiler on?"]
    assert await ada.heard(search="time") == []
    turns = (await admin.ask("turns"))["turns"]
    assert [turn["who"] for turn in turns] == [None, "Bob", "Ada"]

    await ada.ask("turns/delete", turns=[turns[1]["id"]])
    assert len(await admin.heard()) == 3
    await ada.ask("turns/delete", turns="all")
    assert await admin.heard() == ["What day is it?", "What time is it?"]
    files = Path(typed.hass.config.path("tars")).glob("history.db*")
    assert not any(b"Is the boiler on" in path.read_bytes() for path in files)


async def test_a_search_is_only_words(typed, log_in):
    admin = await log_in("Cy", "system-admin")
    for sentence in ("Set the kitchen light to 50%", "What's the time?"):
        await typed.type(sentence)
    for search, count in (
        ("%", 1),
        ("_", 0),
        ("' OR 1=1 --", 0),
        (" WHAT’S  time ", 1),
        ("\\", 0),
    ):
        assert len(await admin.heard(search=search)) == count, search
    assert "8 words" in (await admin.ask("turns", search="a " * 9))["message"]


@pytest.mark.logs_an_error
async def test_status_is_for_administrators(typed, log_in):
    ada = await log_in("Ada")
    for name in ("status", "status_pages", "check"):
        assert (await ada.ask(name))["code"] == "unauthorized"


async def test_a_followed_room_shows_its_words_only_to_those_who_may_read_them(
    spoken, log_in
):
    ada, admin = await log_in("Ada"), await log_in("Cy", "system-admin")
    (kitchen,) = (await ada.ask("house"))["rooms"]
    for client in (ada, admin):
        await client.ask("follow", room=kitchen["id"])
    await spoken.ask("Is the boiler on?")
    (day,) = await admin.ask("speed")
    await ada.ask("house")

    assert {
        "phase": "speaking",
        "heard": "Is the boiler on?",
        "said": "Yes, Boiler is on.",
    } in admin.events
    assert {"listening", "speaking"} <= {event["phase"] for event in ada.events}
    assert "oiler" not in str(ada.events)
    assert (
        day["median_ms"]
        == (await spoken.turns())[0].first_sound_ms
        - (await spoken.turns())[0].speech_end_ms
    )


async def test_a_face_captions_what_is_for_all_then_clears_and_shows_a_mute(
    spoken, log_in
):
    ada = await log_in("Ada")
    await log_in("Bob")
    (kitchen,) = (await ada.ask("house"))["rooms"]
    await ada.ask("follow", room=kitchen["id"])
    await spoken.act(
        "add_reminder", kind="message", text="a secret", delay=1, person="person.bob"
    )
    await until(lambda: "secret" in spoken.room.heard(), 200)
    await spoken.act("announce", message="Dinner is ready.")
    await asyncio.sleep(31)
    await spoken.call("switch.turn_on", "switch.kitchen_mute")
    await ada.ask("house")

    assert {event["said"] for event in ada.events} == {"", "Dinner is ready."}
    assert ada.events[-1] == {"phase": "muted", "heard": "", "said": ""}


async def test_a_clip_is_for_its_person_and_administrators_and_goes_with_its_sample(
    spoken, log_in, hass_client, hass
):
    ada, bob, admin = (
        await log_in("Ada"),
        await log_in("Bob"),
        await log_in("Cy", "system-admin"),
    )
    await spoken.ask("Is the kitchen light on?")
    await hass.async_block_till_done()
    (voice,) = (await spoken.act("list_voices"))["voices"]
    await spoken.act("name_voice", voice=voice["voice"], person="person.ada")
    url = f"/api/tars/clip/{voice['samples'][0]['id']}"

    replies = [
        await (await hass_client(token)).get(url)
        for token in (ada.token, admin.token, bob.token, "x")
    ]
    assert [reply.status for reply in replies] == [200, 200, 404, 401]
    assert (await replies[0].read()).startswith(b"RIFF")

    await spoken.act("forget_voice", voice="person.ada")
    assert not await spoken.entry.runtime_data.faculties.history.clip(
        (await spoken.turns())[0].started
    )


async def test_reminders_can_be_edited_and_snoozed_but_not_another_persons(
    typed, log_in
):
    ada = await log_in("Ada")
    await log_in("Bob")
    await ada.ask("subscribe")
    await typed.act("add_reminder", text="secret", person="person.bob", delay=9999)
    bins = await typed.act("add_reminder", text="bins", delay=9999)
    await typed.act("edit_reminder", id=bins["id"], text="the bins", delay=0.001)
    await asyncio.sleep(2)
    await typed.act("snooze", id=bins["id"], delay=300)

    (item,) = (await ada.ask("reminders"))["items"]
    assert (item["text"], item["status"], round(item["left_s"] / 60)) == (
        "the bins",
        "scheduled",
        5,
    )
    assert "reminders" in ada.events


async def test_the_check_names_what_is_wrong_and_what_to_do(spoken, cloud, log_in):
    admin = await log_in("Cy", "system-admin")
    cloud.groq.key = "another"
    cloud.talk.words_in = lambda _: ""
    await spoken.call("number.set_value", "number.kitchen_volume", value=0)
    findings = await admin.ask("check")

    wrong = {
        one["subject"]: one["fix"]
        for one in findings
        if one["fix"] and "processor" not in one["found"]
    }
    assert wrong.keys() == {"Groq", "Kitchen", "Devices"}
    assert "new key" in wrong["Groq"]
    assert {
        "subject": "Cartesia",
        "found": "The voice speaks.",
        "fix": None,
    } in findings


async def test_status_follows_the_breaker_and_the_heartbeat(spoken, cloud, log_in):
    admin = await log_in("Cy", "system-admin")
    cloud.groq.key = "another"
    await spoken.ask("Why is the sky blue?")
    status = await admin.ask("status")
    models = {
        one["name"]: (one["in_use"], one["trouble"])
        for one in status["services"]
        if one["job"] == "model"
    }
    assert (models["Groq"], models["Cerebras"]) == (
        (False, "key refused"),
        (True, None),
    )
    (kitchen,) = status["satellites"]
    assert kitchen["heartbeat_s"] < 3
    assert spoken.state("sensor.kitchen_memory").isdecimal()
    assert -40 < kitchen["vitals"]["level_db"] < 0
    assert spoken.entry.data["groq_api_key"] not in str(status)

    await spoken.room.unplug()
    await until(lambda: spoken.state("assist_satellite.kitchen") == "unavailable")
    (kitchen,) = (await admin.ask("status"))["satellites"]
    assert (kitchen["connected"], kitchen["vitals"]) == (False, None)
    assert spoken.state("sensor.kitchen_memory") == "unavailable"


async def test_a_services_own_status_page_is_read(
    typed, log_in, aiohttp_server, monkeypatch
):
    async def summary(_):
        return web.json_response({"status": {"indicator": "minor"}})

    app = web.Application()
    app.router.add_get("/groq/api/v2/summary.json", summary)
    url = str((await aiohttp_server(app)).make_url(""))
    monkeypatch.setattr(
        status_pages,
        "PAGES",
        {name: f"{url}/{name}" for name in ("groq", "cartesia", "openai")},
    )
    for name in ("groq_url", "cartesia_url"):
        monkeypatch.setitem(settings.URLS, name, typed.entry.options[name].rstrip("/"))

    pages = await (await log_in("Cy", "system-admin")).ask("status_pages")
    assert {name: page["indicator"] for name, page in pages.items()} == {
        "groq": "minor",
        "cartesia": None,
    }
