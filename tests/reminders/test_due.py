"""What happens when an item's time comes, whatever else has happened."""

import asyncio
from datetime import datetime, timedelta
from pathlib import Path
import sqlite3

from homeassistant.components import persistent_notification
from homeassistant.util import dt as dt_util
import pytest

from tests.clock import until
from tests.standins.speakers import StockSatellite

HALL = {"satellite_id": "assist_satellite.hall"}


def minutes(tars):
    return [f"{moment:%H:%M}" for moment in tars.hall.times]


async def be_down(tars, until_moment=None, seconds=0):
    """Stop TARS, let time pass, and start it again."""
    await tars.hass.config_entries.async_unload(tars.entry.entry_id)
    await asyncio.sleep(seconds)
    if until_moment:
        tars.wall.set(dt_util.as_local(datetime.fromisoformat(until_moment)))
    await tars.hass.config_entries.async_setup(tars.entry.entry_id)
    await tars.started()


async def test_a_reminder_is_said_four_times_and_is_then_missed(tars):
    await tars.type("Remind Bob at 2:21 pm to take the bins out")
    await asyncio.sleep(25 * 60)

    assert tars.hall.said == ["Bob, a reminder: take the bins out."] * 4
    assert minutes(tars) == ["14:21", "14:26", "14:31", "14:36"]
    assert [item["status"] for item in await tars.items()] == ["missed"]


async def test_what_was_missed_is_told_until_it_is_acknowledged(tars):
    await tars.type("Remind us in one minute to leave")
    await asyncio.sleep(20 * 60)
    for _ in range(2):
        assert "At 2:21 PM: A reminder: leave." in await tars.type("What did I miss?")
    await tars.type("Got it")
    assert await tars.type("What did I miss?") == "Nothing."


async def test_got_it_ends_the_repeats_and_is_recorded(tars, people):
    await tars.type("Remind Bob in one minute to stretch")
    await asyncio.sleep(120)
    await tars.reload()
    assert await tars.type("Got it", user=people["Ada"]) != "Noted."
    assert await tars.type("Okay, got it", user=people["Bob"]) == "Noted."
    await asyncio.sleep(400)

    (item,) = await tars.items("acknowledged")
    assert item["acknowledged"] == {
        "by": "person.bob",
        "at": "2027-03-09T14:22:00+00:00",
        "how": "text",
    }
    assert len(tars.hall.said) == 1


async def test_stop_does_not_acknowledge_what_has_not_been_heard_there(tars, hass):
    await StockSatellite("Loft").add(hass)
    await tars.type("Set a timer for 5 seconds", **HALL)
    await until(lambda: tars.hall.said)
    await tars.type("Stop", satellite_id="assist_satellite.loft")
    assert await tars.items("due")
    assert (
        await tars.type("Stop the timer", satellite_id="assist_satellite.loft")
        == "Stopped."
    )


@pytest.mark.parametrize("sentence", ["Turn off the alarm", "Cancel it"])
async def test_words_for_a_bell_stop_the_bell_and_nothing_else(tars, sentence):
    for setting in ("a timer for 5 seconds", "an alarm for 7 am", "a timer for 1 hour"):
        await tars.type(f"Set {setting}", **HALL)
    await until(lambda: tars.hall.said)
    assert await tars.type(sentence, **HALL) == "Stopped."
    assert len(await tars.items("scheduled")) == 2


async def test_a_frequent_reminder_does_not_pile_up(tars):
    await tars.type("Remind us every 5 minutes to stir")
    await asyncio.sleep(16 * 60)
    assert minutes(tars) == ["14:25", "14:30", "14:35"]


async def test_a_timer_rings_for_fifteen_minutes_at_most(tars):
    await tars.type("Set a tea timer for one minute", **HALL)
    await asyncio.sleep(20 * 60)

    assert set(tars.hall.said) == {"The tea timer is up."}
    assert (minutes(tars)[0], minutes(tars)[-1]) == ("14:21", "14:35")
    assert await tars.items("missed")


async def test_a_timer_outlasts_a_restart_and_a_damaged_history(tars, hass):
    await tars.type("Set a timer for ten minutes", **HALL)
    await asyncio.sleep(180)
    await hass.config_entries.async_unload(tars.entry.entry_id)
    Path(hass.config.path("tars/history.db")).write_bytes(b"rubbish" * 999)
    await hass.config_entries.async_setup(tars.entry.entry_id)
    await asyncio.sleep(430)

    assert (tars.hall.said, minutes(tars)) == (
        ["The 10 minute timer is up."],
        ["14:30"],
    )


async def test_what_fell_due_while_tars_was_down_is_said_to_be_late(tars):
    await tars.type("Set a timer for one minute")
    await tars.type("Remind us every day at 3 pm to walk")
    await be_down(tars, "2027-03-12T16:00")
    await asyncio.sleep(200)

    assert sorted(tars.hall.said) == [
        "This is late. It was due at 3 PM. A reminder: walk.",
        "This is late. It was due on Tuesday, March 9 at 2:21 PM. The 1 minute timer is up.",
    ]
    (series,) = await tars.items("scheduled")
    assert series["due"] == "2027-03-13T15:00:00+00:00"


@pytest.mark.parametrize("trouble", ["away", "broken"])
async def test_with_its_room_out_of_reach_it_is_said_in_another(tars, hass, trouble):
    loft = await StockSatellite("Loft").add(hass)
    await tars.type("Remind me in one minute to leave", **HALL)
    tars.hall.works = trouble != "broken"
    tars.hall.plug(trouble != "away")
    await asyncio.sleep(70)
    assert loft.said == ["A reminder: leave."]


async def test_with_no_room_in_reach_it_is_shown_and_never_counts_as_said(tars, hass):
    await tars.type("Remind me in one minute to buy *figs* [now](x)", **HALL)
    tars.hall.plug(False)
    await asyncio.sleep(1500)
    (item,) = await tars.items()
    assert (item["status"], item["times_said"]) == ("due", 0)
    shown = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    assert [one["message"] for one in shown.values()] == [
        r"A reminder: buy \*figs\* \[now\]\(x\)."
    ]

    tars.hall.plug(True)
    await until(lambda: tars.hall.said, 60)
    assert tars.hall.said[0].startswith("This is late. It was due at 2:21 PM.")
    await until(lambda: not shown)


async def test_with_the_disk_full_nothing_is_confirmed_and_what_is_due_still_sounds(
    tars,
):
    await tars.type("Set a timer for one minute")
    database = tars.entry.runtime_data.reminders.store._database  # noqa: SLF001
    connect = sqlite3.connect

    def full(*arguments, **options):
        own = connect(*arguments, **options)
        own.execute("PRAGMA query_only=ON")
        return own

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        await database.run(lambda db: db.execute("PRAGMA query_only=ON"))
        assert "isn't set" in await tars.type("Remind me at nine to call home")
        assert "isn't set or changed" in await tars.type("Cancel the timer")
        await until(lambda: tars.hall.said, 70)
        assert await tars.type("Stop") == "Stopped."
    await asyncio.sleep(60)
    await tars.reload()
    assert not await tars.items()
    assert len(await tars.items("acknowledged")) == 1


async def test_a_weekday_alarm_keeps_its_local_time_across_a_clock_change(tars):
    await tars.type("Set an alarm for weekdays at 6:30")
    await be_down(tars, "2027-03-26T06:29")
    await asyncio.sleep(200)
    await tars.type("Stop")
    (series,) = await tars.items("scheduled")
    assert series["due"] == "2027-03-29T06:30:00+01:00"

    await tars.hass.config.async_update(time_zone="America/New_York")
    await tars.hass.async_block_till_done()
    assert (await tars.items("scheduled"))[0]["due"] == "2027-03-29T06:30:00-04:00"


@pytest.mark.parametrize("jump", [timedelta(days=400), timedelta(hours=-5)])
async def test_a_countdown_takes_its_time_whatever_the_clock_does(tars, jump):
    await tars.type("Set a timer for five minutes")
    await asyncio.sleep(60)
    tars.wall.set(dt_util.utcnow() + jump)
    await asyncio.sleep(235)
    assert not tars.hall.said
    await asyncio.sleep(10)
    assert tars.hall.said == ["The 5 minute timer is up."]


@pytest.mark.parametrize("at_boot", ["1970-01-01T00:00", "2038-01-01T00:00"])
async def test_a_clock_that_is_wrong_at_boot_fires_and_drops_nothing(tars, at_boot):
    await tars.type("Remind us every day at 3 pm to walk")
    await tars.type("Turn off the boiler at 3 pm")
    before = await tars.items()
    await be_down(tars, at_boot)
    await asyncio.sleep(60)
    tars.wall.set(dt_util.as_local(datetime.fromisoformat("2027-03-09T14:55")))
    await asyncio.sleep(200)
    assert (await tars.items(), tars.hall.said) == (before, [])

    await asyncio.sleep(110)
    assert (tars.hall.said, tars.state("switch.boiler")) == (
        ["A reminder: walk."],
        "off",
    )


async def test_a_series_that_a_wrong_clock_carried_off_comes_back(tars):
    await tars.type("Remind us every day at 3 pm to walk")
    right = dt_util.utcnow()
    await be_down(tars, "2038-01-01T00:00")
    await asyncio.sleep(200)
    tars.wall.set(right)
    await asyncio.sleep(2)
    assert (await tars.items("scheduled"))[0]["due"] == "2027-03-09T15:00:00+00:00"


async def test_quiet_hours_hold_what_is_not_urgent(tars, hass):
    hours = {"quiet_from": "14:00:00", "quiet_until": "14:30:00"}
    hass.config_entries.async_update_entry(tars.entry, options=hours)
    await tars.started()
    assert "waits until 2:30 PM" in await tars.type("Remind us in one minute to dust")
    await tars.type("Urgently remind us in 6 minutes to take the pill")
    await tars.type("Set a timer for 20 seconds")
    await tars.act("announce", message="The post is here")
    await tars.act("announce", message="Smoke!", urgent=True)
    await asyncio.sleep(25)
    await tars.type("Stop")
    await asyncio.sleep(540)
    assert tars.hall.said == [
        "Smoke!",
        "The 20 second timer is up.",
        "A reminder: take the pill.",
    ]

    await asyncio.sleep(50)
    assert sorted(tars.hall.said[3:]) == [
        "This is late. It was due at 2:20 PM. The post is here.",
        "This is late. It was due at 2:21 PM. A reminder: dust.",
    ]
