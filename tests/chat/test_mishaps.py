"""Nothing is lost or doubled, and the token stays secret."""

import asyncio
from itertools import count
import json
import logging
import sqlite3

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.tars.diagnostics import async_get_config_entry_diagnostics
from custom_components.tars.journal import shelf
from tests.clock import until
from tests.standins.base import Fault, now


def notices(hass):
    return [one.translation_key for one in ir.async_get(hass).issues.values()]


async def test_an_update_that_comes_again_after_a_restart_acts_once(tars, ada, cloud):
    update = ada.write("remind me at six to call home")
    await ada.next()
    await tars.reload()
    cloud.telegram.redeliver(update)
    await asyncio.sleep(5)
    assert len(await tars.items("scheduled")) == 1
    assert len(ada.messages) == 2


async def test_ids_may_start_again_lower_after_a_quiet_while(tars, ada, cloud):
    await asyncio.sleep(100)
    cloud.telegram.update_ids = count(7)
    assert await ada.ask("who am I") == "You're Ada."


async def test_a_question_that_a_restart_cut_off_is_still_answered(tars, ada, cloud):
    cloud.openai.first_token_s = cloud.openai.first_sentence_s = 20
    ada.write("How long for an egg?")
    ada.write("turn off the boiler")
    await until(lambda: cloud.openai.requests and not cloud.telegram.waiting)
    await tars.reload()
    assert await ada.next() == "Seven minutes. Then cold water."
    await ada.next()
    assert tars.state("switch.boiler") == "off"


async def test_a_command_that_a_restart_cut_off_is_reported_and_not_repeated(
    tars, ada, automate
):
    runs = await automate("party time", {"delay": 30})
    ada.write("party time")
    await until(lambda: runs)
    await tars.reload()
    assert "cut off in the middle of this: “party time”" in await ada.next()
    await asyncio.sleep(40)
    assert len(runs) == 1


async def test_a_command_that_sat_for_hours_is_asked_about(tars, ada):
    assert await ada.ask("is the boiler on?", ago_s=3 * 3600) == "Yes, Boiler is on."
    assert "today at 11:20 AM" in await ada.ask("turn it off", ago_s=3 * 3600 - 9)
    await tars.reload()
    assert tars.state("switch.boiler") == "on"
    await asyncio.sleep(1)
    await ada.ask("turn on the kitchen light")
    for _ in range(2):
        ada.press("Do it")
    assert await ada.next() in ("Done.", "That's done.")
    assert tars.state("switch.boiler") == "off"

    for title, wait_s in (("Leave it", 0), ("Do it", 901)):
        await ada.ask("turn on the boiler", ago_s=3600)
        offer = ada.messages[-1]
        data = offer.buttons[title]
        await asyncio.sleep(wait_s)
        ada.press(title, offer, data=data)
        await asyncio.sleep(5)
    assert ada.toasts[-2:] == ["Left undone.", "Expired."]
    assert tars.state("switch.boiler") == "off"


@pytest.mark.parametrize("fault", [Fault.REFUSE, Fault.SILENT, "blocked"])
async def test_letters_wait_on_disk_through_an_outage_and_a_restart(
    tars, ada, cloud, fault
):
    ada.is_blocked = fault == "blocked"
    cloud.telegram.fault = None if ada.is_blocked else fault
    for number in range(6):
        await tars.act(
            "add_reminder",
            text=f"chore {number}",
            delay=1 + number,
            person="person.ada",
        )
    await asyncio.sleep(20)
    await tars.reload()
    await asyncio.sleep(20)
    cloud.telegram.fault, ada.is_blocked = None, False
    await asyncio.sleep(60)
    assert ada.texts[1:] == [f"Ada, a reminder: chore {number}." for number in range(6)]


async def test_retry_after_is_obeyed_and_holds_up_no_other_chat(tars, ada, bob, cloud):
    began = now()
    cloud.telegram.bar(ada, 20)
    ada.write("who am I")
    assert await bob.ask("who am I") == "You're Bob."
    assert now() - began < 1
    await asyncio.sleep(1)
    cloud.telegram.ignored_waits = 0  # It had not been told yet.
    ada.write("is the boiler on")
    assert [await ada.next(), await ada.next()] == ["You're Ada.", "Yes, Boiler is on."]


async def test_with_the_disk_full_it_answers_and_changes_nothing(
    tars, ada, monkeypatch
):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(shelf.Shelf, "_write", full)
    assert await ada.ask("who am I") == "You're Ada."
    assert "couldn't write that to disk" in await ada.ask("turn off the boiler")
    assert tars.state("switch.boiler") == "on"


async def test_answered_words_leave_the_queues_and_then_their_keys_do(
    tars, ada, wall, hass
):
    await ada.ask("is the boiler on")
    await asyncio.sleep(1)
    path = hass.config.path("tars/household.db")

    def rows():
        database = sqlite3.connect(path)
        found = database.execute(
            "SELECT * FROM inbox UNION SELECT * FROM outbox"
        ).fetchall()
        database.close()
        return found

    assert "oiler" not in str(rows())
    assert len(rows()) == 4
    wall.set(wall.now().replace(day=13))
    await tars.entry.runtime_data.phones.tidy()
    await hass.async_block_till_done()
    assert not rows()


async def test_a_409_backs_off_and_raises_one_notice_until_it_is_over(
    tars, ada, cloud, hass
):
    cloud.telegram.is_contested = True
    cloud.telegram.requests.clear()
    await asyncio.sleep(300)
    assert notices(hass) == ["bot_contested"]
    assert len(cloud.telegram.requests) <= 6
    cloud.telegram.is_contested = False
    ada.write("who am I")
    assert await ada.next(70) == "You're Ada."
    assert notices(hass)
    await until(lambda: not notices(hass), 400)


async def test_a_revoked_token_raises_one_notice_and_is_written_nowhere(
    ada, tars, cloud, hass, caplog
):
    telegram = cloud.telegram
    token = telegram.key
    caplog.set_level(logging.DEBUG)
    await tars.reload()
    ada.speak(b"noise", 1)
    await ada.next()
    telegram.key = token.replace("standin", "renewed").replace("0123", "3210")
    await asyncio.sleep(700)
    assert notices(hass) == ["config_entry_reauth"]
    diagnostics = await async_get_config_entry_diagnostics(hass, tars.entry)
    own = [r for r in caplog.records if "pytest_homeassistant" not in r.name]
    logged = "".join(map(caplog.handler.format, own))
    assert "getFile" in logged
    assert token.partition(":")[2] not in logged + json.dumps(diagnostics, default=str)

    (flow,) = hass.config_entries.flow.async_progress()
    for wrong in (token, "house_bot/../x"):
        form = await hass.config_entries.flow.async_configure(
            flow["flow_id"], {**tars.entry.data, "telegram_api_key": wrong}
        )
        assert form["errors"] == {"base": "invalid_auth"}
    await hass.config_entries.flow.async_configure(
        flow["flow_id"], {"telegram_api_key": f" {telegram.key}\n"}
    )
    await tars.started()
    assert await ada.ask("who am I") == "You're Ada."
    assert not notices(hass)
