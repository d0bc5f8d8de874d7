"""The actions, triggers and entities."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import service, trigger
from homeassistant.setup import async_setup_component
import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.clock import until
from tests.reminders.test_due import be_down
from tests.standins.speakers import StockSatellite

TIMERS = "timer_list.tars"
REFUSED = {
    "has passed": {"text": "a", "due": "2020-01-01 10:00"},
    "ten years": {"text": "a", "due": "9999-01-01 10:00"},
    "Give a time": {"text": "a"},
    "no words": {"text": " 🙂 ", "delay": 5},
    "over the limit": {"text": "a" * 1001, "delay": 5},
    "no such time": {"text": "a", "delay": -5},
    "not a time": {"text": "a", "when": "after lunch"},
    "FREQ": {"text": "a", "delay": 5, "repeat": "FREQ=DAILY"},
    "cannot repeat": {"kind": "timer", "delay": 600, "repeat": "daily"},
    "needs the person": {"kind": "message", "text": "a"},
    "no entity person.eve": {"text": "a", "delay": 5, "person": "person.eve"},
    "neither a satellite": {"text": "a", "delay": 5, "entity_id": "light.kitchen"},
    "has no satellite": {"text": "a", "delay": 5, "area_id": "nowhere"},
}


async def listen_for(hass, *triggers):
    events = async_capture_events(hass, "ran")
    data = {
        "text": "{{ trigger.reminder.text }}",
        "status": "{{ trigger.reminder.status }}",
    }
    automation = {
        "triggers": list(triggers),
        "mode": "queued",
        "actions": {"event": "ran", "event_data": data},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    return events


async def test_items_can_be_added_listed_and_cancelled(tars):
    bins = await tars.act(
        "add_reminder", text="bins", due="2027-03-13 07:00", repeat="weekdays"
    )
    await tars.act("add_reminder", kind="Alarm", when="tomorrow at 6")
    await tars.act("add_reminder", kind="message", text="hello", person="person.bob")
    await tars.act("add_reminder", kind="timer", delay={"minutes": 5})

    assert [
        (i["kind"], i["text"], i["due"], i["status"]) for i in await tars.items()
    ] == [
        ("timer", "", "2027-03-09T14:25:00+00:00", "scheduled"),
        ("alarm", "", "2027-03-10T06:00:00+00:00", "scheduled"),
        ("reminder", "bins", "2027-03-15T07:00:00+00:00", "scheduled"),
        ("message", "hello", None, "held"),
    ]
    with pytest.raises(ServiceValidationError, match="nothing to acknowledge"):
        await tars.act("acknowledge", id=bins["id"])
    await tars.act("cancel_reminder", id=f" {bins['id'].lower()}\n")
    assert [one["id"] for one in await tars.items("cancelled")] == [bins["id"]]
    with pytest.raises(ServiceValidationError, match="no item X"):
        await tars.act("cancel_reminder", id="x")


async def test_bad_input_is_refused_with_its_cause(tars):
    for cause, data in REFUSED.items():
        with pytest.raises(ServiceValidationError, match=cause):
            await tars.act("add_reminder", **data)
    with pytest.raises(probatio.Invalid):
        await tars.act("add_reminder", text="a", delay=5, when="at nine")
    assert not await tars.items()


async def test_a_user_is_not_shown_another_persons_messages(tars, people, hass):
    await tars.act(
        "add_reminder", kind="message", text="secret", person="person.bob", delay=99
    )
    for name, count in (("Ada", 0), ("Bob", 1)):
        found = await hass.services.async_call(
            "tars",
            "list_reminders",
            {},
            True,
            Context(people[name].id),
            return_response=True,
        )
        assert len(found["reminders"]) == count
    assert "secret" not in str(hass.states.async_all())


async def test_triggers_fire_for_due_acknowledged_and_missed(tars, hass):
    events = await listen_for(
        hass,
        {"trigger": "tars.reminder_due", "options": {"person": "person.bob"}},
        {"trigger": "tars.reminder_acknowledged"},
        {"trigger": "tars.reminder_missed", "options": {"kind": "reminder"}},
    )
    series = await tars.act(
        "add_reminder", text="pill", delay=60, repeat="daily", person="person.bob"
    )
    await tars.act("add_reminder", text="dust", delay=5)
    await be_down(tars, seconds=70)
    await until(lambda: events)
    await tars.act("acknowledge", id=series["id"])
    await asyncio.sleep(1100)

    assert [tuple(event.data.values()) for event in events] == [
        ("pill", "due"),
        ("pill", "acknowledged"),
        ("dust", "missed"),
    ]
    assert len(await tars.items("scheduled")) == 1


async def test_the_calendar_and_the_sensor_show_what_is_coming(tars):
    assert tars.state("sensor.tars_next_due") == "unknown"
    await tars.type("Remind us on the 31st of every month at 9 to pay the rent")
    await tars.type("Set a timer for 5 minutes")
    assert tars.state("sensor.tars_next_due") == "2027-03-09T14:25:00+00:00"
    await tars.type("Cancel the timer")
    assert tars.state("sensor.tars_next_due") == "2027-03-31T08:00:00+00:00"

    found = await tars.call(
        "calendar.get_events", "calendar.tars", returns=True, duration={"days": 90}
    )
    assert [(e["start"], e["summary"]) for e in found["calendar.tars"]["events"]] == [
        (f"2027-{day}T09:00:00+01:00", "pay the rent")
        for day in ("03-31", "04-30", "05-31")
    ]


async def test_home_assistants_timer_list_works_the_same_timers(tars, hass):
    events = []
    entity = hass.data["timer_list"].get_entity(TIMERS)
    entity.async_subscribe_updates(
        lambda event: events.append(
            (event.event_type, event.delta and event.delta.total_seconds())
        )
    )
    await tars.call("timer_list.create_timer", TIMERS, name="Eggs", duration=60)
    assert (tars.state(TIMERS), await tars.type("How long is left on the eggs?")) == (
        "1",
        "The Eggs timer has 1 minute left.",
    )
    (timer,) = entity.timers
    await tars.type("Pause the timer")
    for action, data in (
        ("unpause_timer", {}),
        ("add_time", {"duration": 30}),
        ("finish_timer", {}),
    ):
        await tars.call(f"timer_list.{action}", TIMERS, timer_id=timer.timer_id, **data)
    await until(lambda: tars.hall.said)
    await tars.call("timer_list.remove_timer", TIMERS, timer_id=timer.timer_id)
    await asyncio.sleep(60)

    assert tars.hall.said == ["The Eggs timer is up."]
    assert events == [
        ("created", None), ("paused", None), ("unpaused", None),
        ("time_changed", 30), ("finished", None), ("removed", None),
    ]  # fmt: skip


async def test_announcements_go_to_one_room_or_all_and_one_at_a_time(tars, hass):
    loft = await StockSatellite("Loft").add(hass)
    await asyncio.gather(
        tars.call("notify.send_message", "notify.tars", message="One"),
        tars.act("announce", message="Two", entity_id="assist_satellite.hall"),
    )
    await tars.type(
        "Announce that dinner is at 6", satellite_id="assist_satellite.hall"
    )
    await asyncio.sleep(5)
    assert (sorted(tars.hall.said), loft.said) == (
        ["One", "Two"],
        ["One", "dinner is at 6."],
    )


async def test_an_announcement_plays_on_a_media_player_in_tars_voice(wall, typed, hass):
    played = []

    async def play(call):
        played.append((call.data["media_content_id"], call.data["announce"]))

    hass.services.async_register("media_player", "play_media", play)
    found = await typed.call(
        "tars.announce", "media_player.tv", returns=True, message="Tea is up"
    )

    assert found["heard"] == ["media_player.tv"]
    (chime, _), (speech, over_the_rest) = played
    assert ("preannounce" in chime, over_the_rest) == (True, True)
    assert speech.startswith("media-source://tts/tts.tars?message=Tea")


async def test_every_action_and_trigger_is_described(tars, hass):
    actions = (await service.async_get_all_descriptions(hass))["tars"]
    assert set(actions["add_reminder"]["fields"]) >= {"text", "due", "repeat"}
    assert actions["announce"]["target"]
    assert (await trigger.async_get_all_descriptions(hass))["tars.reminder_due"][
        "fields"
    ]
