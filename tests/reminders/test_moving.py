"""Putting off what is set, and telling one item from another. It is Tuesday, 14:20."""

import asyncio

from homeassistant.exceptions import ServiceValidationError
import pytest

PAST, TOO_FAR = "That time has passed.", "I don't plan more than ten years ahead."


async def talk(tars, *exchanges):
    for sentence, said in exchanges:
        reply = await tars.type(sentence)
        assert said is None or reply == said, sentence


async def test_a_reminder_is_put_off_by_a_while_or_moved_to_another_time(tars):
    await talk(
        tars,
        ("Remind me at 9 pm to call Mum", None),
        ("Delay the reminder by half an hour", "Moved to today at 9:30 PM."),
        ("Take an hour off the reminder", "Moved to today at 8:30 PM."),
        ("Take nine hours off the reminder", PAST),
        ("Delay the reminder by 9999 days", TOO_FAR),
        ("Move the reminder to 9 am", "Moved to tomorrow at 9 AM."),
        # The clocks go forward in between.
        (
            "Postpone the reminder by three weeks",
            "Moved to Wednesday, March 31 at 9 AM.",
        ),
        ("Move the reminder to in two hours", "Moved to today at 4:20 PM."),
    )


async def test_a_series_that_is_put_off_keeps_its_days(tars):
    once = "Moved the one for {} to {}. The others stay.".format
    friday = "Friday at 11:50 PM"
    await talk(
        tars,
        ("Set an alarm for weekdays at 6:30", None),
        ("Delay my alarm by 15 minutes", "Moved to every weekday at 6:45 AM."),
        ("Remind me every Friday at 11:50 pm to lock up", None),
        ("Delay the reminder by 20 minutes", once(friday, "Saturday at 12:10 AM")),
        ("Undo that", "Put back as it was."),
        ("Postpone the reminder by two days", once(friday, "Sunday at 11:50 PM")),
    )


async def test_a_fortnightly_reminder_keeps_its_week_when_its_time_changes(tars):
    moved = "Moved to every 2 weeks on Friday, starting on Friday, March 19 at {}."
    await talk(
        tars,
        ("Remind me every other Friday at 7 pm starting next week to pay Jo", None),
        ("Delay the reminder by an hour", moved.format("8 PM")),
        ("Move the reminder to 6 pm", moved.format("6 PM")),
    )


async def test_an_alarm_is_picked_out_by_its_hour_or_its_days(tars):
    for when in ("weekdays at 6:30 am", "every Sunday at 9 am", "tomorrow at 5 pm"):
        await tars.type(f"Set an alarm for {when}")
    for sentence in (
        "Cancel my 8 am alarm",
        "Cancel my alarm on Saturday",
        "Cancel my alarm on February 30th",
        "Cancel my alarm at 6:30 am 5 pm",
    ):
        assert "Cancelled" not in await tars.type(sentence), sentence
    assert len(await tars.items()) == 3

    await talk(
        tars,
        (
            "Cancel my weekday alarm",
            "Cancelled the alarm for every weekday at 6:30 AM.",
        ),
        ("Cancel my 5 pm alarm", "Cancelled the alarm for tomorrow at 5 PM."),
        ("List my alarms", "Alarm for every Sunday at 9 AM."),
    )


async def test_timers_of_one_name_are_told_apart_and_many_are_counted(tars):
    await tars.type("Set a timer for ten minutes")
    await asyncio.sleep(60)
    await talk(
        tars,
        ("Set a second timer for ten minutes", "Timer set for 10 minutes."),
        (
            "Restart the timer",
            "Which one: the first, with 9 minutes left or the second, with 10 minutes left?",
        ),
        ("The first one", "The 10 minute timer has 10 minutes left."),
    )
    for minutes in range(11, 15):
        await tars.type(f"Set a timer for {minutes} minutes")

    assert (await tars.type("What timers are there?")).endswith("And 1 more.")
    await talk(
        tars,
        ("Cancel the timer", "There are 6. Which one?"),
        ("All of them", "Cancelled all 6."),
    )
    assert not await tars.items()


async def test_what_is_over_cannot_be_undone_and_a_snooze_has_its_limit(tars):
    await tars.type("Set a timer for five minutes")
    (timer,) = await tars.items()
    await tars.act("cancel_reminder", id=timer["id"])
    assert await tars.type("Undo that") == "That one is already over."

    await tars.type("Remind me in one minute to stretch")
    await asyncio.sleep(65)
    assert await tars.type("Snooze for 9999 days") == TOO_FAR
    assert await tars.items("due")


async def test_a_time_that_is_said_twice_over_has_to_agree_with_itself(tars):
    two = "That's more than one time. When?"
    for when, said in (
        ("at 7 pm this evening", "I'll remind you today at 7 PM: go."),
        ("tonight at 11 pm", "I'll remind you today at 11 PM: go."),
        ("tonight at 1 am", "I'll remind you tomorrow at 1 AM: go."),
        ("at 5 pm, no, 6", "I'll remind you today at 6 PM: go."),
        ("at 07:30", "I'll remind you tomorrow at 7:30 AM: go."),
        ("in 2 hours 30 minutes", "I'll remind you in 2 hours 30 minutes: go."),
        (
            "every fortnight at 5 pm",
            "I'll remind you every 2 weeks on Tuesday, starting today at 5 PM: go.",
        ),
        ("at 7 am this evening", two),
        ("tomorrow in 10 minutes", two),
        ("on 1 May 2045 at 5 pm", f"{TOO_FAR} When?"),
        ("every 20 years at 5 pm", f"{TOO_FAR} When?"),
        ("an hour before 3 pm", f"{PAST} When?"),
    ):
        tars.conversation_id = None
        assert await tars.type(f"Remind me {when} to go") == said


async def test_an_automation_can_give_an_exact_moment_that_is_yet_to_come(tars):
    item = await tars.act("add_reminder", text="go", due="2027-07-01 09:00:00")
    assert item["due"] == "2027-07-01T09:00:00+01:00"

    for unfit in (
        {"due": "2027-03-01 09:00:00"},
        {"due": "2027-07-01 09:00:00", "repeat": "every day at 5 pm"},
    ):
        with pytest.raises(ServiceValidationError):
            await tars.act("add_reminder", text="go", **unfit)
    assert len(await tars.items()) == 1


async def test_so_many_hours_are_a_length_unless_they_are_said_as_a_time_of_day(tars):
    exchanges = {
        "Set a timer for 2 hours": "Timer set for 2 hours.",
        "Add three hours to the timer": "The 2 hour timer has 5 hours left.",
        "Set a timer for two hours and ten minutes": "Timer set for 2 hours 10 minutes.",
        "I'm making bread, set a timer for 3 hours": "Timer set for 3 hours.",
        "Set a timer for 1 hour": "Timer set for 1 hour.",
        "Set a timer for twenty four hours": "Timer set for 1 day.",
        "Set a 24 hour timer": "Timer set for 1 day.",
        "Set an alarm for 8 hours": "Alarm set for today at 10:20 PM.",
        "Set an alarm for 18:00 hours": "Alarm set for today at 6 PM.",
        "Wake me at six hundred hours": "Alarm set for tomorrow at 6 AM.",
        "Remind me at 17 hours to go": "I'll remind you today at 5 PM: go.",
    }
    await talk(tars, *exchanges.items())

    await tars.type("Turn off the boiler for two hours")
    assert tars.state("switch.boiler") == "off"
    (command,) = [item for item in await tars.items() if item["kind"] == "command"]
    assert command["due"].startswith("2027-03-09T16:20")
