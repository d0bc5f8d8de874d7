"""Setting, asking about and changing items, with no model."""

import asyncio

import pytest

from tests.standins import devices
from tests.standins.models import Call

SET = {
    "Set a timer for ten minutes": "Timer set for 10 minutes.",
    "Could you start a pasta timer for an hour and a half?": "Pasta timer set for 1 hour 30 minutes.",
    "thirty-second timer": "Timer set for 30 seconds.",
    "timer for a hundred and twenty seconds": "Timer set for 2 minutes.",
    "Set a timer for five minutes, no, 1.5 hours": "Timer set for 1 hour 30 minutes.",
    "Wake me up at seven": "Alarm set for tomorrow at 7 AM.",
    "Wake me at 3": "Alarm set for today at 3 PM.",
    "alarm for 6.30a.m. on weekdays": "Alarm set for every weekday at 6:30 AM.",
    "Set an alarm for ten to six in the morning": "Alarm set for tomorrow at 5:50 AM.",
    "Set an alarm for midnight": "Alarm set for tonight at midnight.",
    "Set an alarm for 6 and another for 6:30 tomorrow": "Alarm set for tomorrow at 6 AM. Alarm set for tomorrow at 6:30 AM.",
    "Remind me at nine to call my Mum": "I'll remind you today at 9 PM: call my Mum.",
    "Remind me at two to stretch": "I'll remind you tomorrow at 2 PM: stretch.",
    "Remind me to take 2 pills at 9": "I'll remind you today at 9 PM: take 2 pills.",
    "Remind me at 8 pm that the train is at 10": "I'll remind you today at 8 PM: the train is at 10.",
    "Remind me about Friday's party tomorrow at 3": "I'll remind you tomorrow at 3 PM: Friday's party.",
    "Remind me on 3/4 at 4pm to file {C++} & <b>tax</b>": "I'll remind you on Saturday, April 3 at 4 PM: file {C++} & <b>tax</b>.",
    "Remind me half an hour before my class at 6pm": "I'll remind you today at 5:30 PM: my class.",
    "Remind Bob to feed Zoë every Monday and Friday at 7": "I'll remind Bob every Monday and Friday at 7 AM: feed Zoë.",
    "Tell Bob dinner is at six": "I'll tell Bob: dinner is at six.",
    "Remind me at 7 pm to pack for Monday": "I'll remind you today at 7 PM: pack for Monday.",
    "Remind me at 7 pm to pack on Monday": "I'll remind you on Monday at 7 PM: pack.",
    "Tell Bob at six that dinner is ready": "I'll tell Bob today at 6 PM: dinner is ready.",
}
NOT_SET = {
    "Set a timer": "For how long?",
    "Set a timer for -5 minutes": "For how long?",
    "Set a timer for 0 minutes": "There's no such time. For how long?",
    "Set a timer for 99999 days": "I don't plan more than ten years ahead. For how long?",
    "Set an alarm for tomorrow morning": "For what time?",
    "Set an alarm for 25:00": "There's no such time. For what time?",
    "Set an alarm for February 30th at 9 am": "There's no such time. For what time?",
    "Set an alarm for today at 9 am": "That time has passed. For what time?",
    "Set an alarm every day at 7 except Sunday": "I can do that at a time, or after a while, but I couldn't tell when. I've left it.",
    "Remind me yesterday at 5 to go": "That time has passed. When?",
    "Remind me on Friday March 11 at 5 to go": "That's more than one time. When?",
    "Remind me to call at 5 pm eastern time": "When?",
    "Remind me to leave before 5 pm": "When?",
    "Remind me every minute to blink": "I repeat things every five minutes at most. When?",
    "Remind me at five": "What's the reminder?",
    "Remind me at five to go, no, never mind": "Left as it was.",
    "Don't set a timer for 5 minutes": "That needs a language model, and none is set up.",
    "I have an alarm set for 6": "That needs a language model, and none is set up.",
}


async def say(tars, *sentences, **how):
    return [await tars.type(sentence, **how) for sentence in sentences][-1]


async def test_what_is_set_is_said_back(tars):
    for sentence, said in SET.items():
        assert await tars.type(sentence) == said
    assert len(await tars.items()) == len(SET) + 1


async def test_a_missing_past_or_impossible_time_sets_nothing(tars):
    for sentence, said in NOT_SET.items():
        tars.conversation_id = None
        reply = await tars.type(sentence)
        assert reply.replace("Leaving it", "Left as it was") == said, sentence
        assert not await tars.items(), sentence


async def test_what_is_missing_can_be_given_a_piece_at_a_time(tars):
    assert (
        await say(tars, "Remind me", "to buy milk", "Friday", "say that again")
        == "For what time?"
    )
    assert await tars.type("At five.") == "I'll remind you on Friday at 5 PM: buy milk."
    (item,) = await tars.items()
    assert (item["text"], item["due"]) == ("buy milk", "2027-03-12T17:00:00+00:00")


async def test_another_request_is_not_taken_for_the_answer_to_a_question(tars):
    await say(tars, "Set a timer", "Turn off the boiler", "ten minutes")
    await say(tars, "Remind me at five", "never mind", "milk")
    assert (tars.state("switch.boiler"), await tars.items()) == ("off", [])


async def test_a_timer_can_be_paused_resumed_and_changed(tars):
    await tars.type("Set a timer for ten minutes")
    await asyncio.sleep(60)
    assert "paused with 9 minutes left" in await tars.type("Pause the timer")
    await asyncio.sleep(600)
    await tars.reload()
    assert "paused with 11 minutes" in await tars.type("Add two minutes to the timer")
    assert "has 1 minute left" in await say(
        tars, "Resume it", "Take ten minutes off the timer"
    )
    await asyncio.sleep(20)
    assert (
        await tars.type("How long is left?")
        == "The 10 minute timer has 40 seconds left."
    )
    assert not tars.hall.said


@pytest.mark.parametrize(
    ("answer", "left"),
    [("The first one", 1), ("Both", 0), ("the five minute one", 1), ("Neither", 2)],
)
async def test_with_two_timers_tars_asks_which(tars, answer, left):
    asked = await say(
        tars,
        "Set a timer for 5 minutes",
        "Set a timer for 9 minutes",
        "Cancel the timer",
    )
    assert asked == "Which one: the 5 minute timer or the 9 minute timer?"
    await tars.type(answer)
    assert [one["due"][11:16] for one in await tars.items()] == ["14:25", "14:29"][
        2 - left :
    ]


async def test_a_recurring_alarm_can_be_moved_and_skipped_and_is_not_lightly_cancelled(
    tars,
):
    await tars.type("Set an alarm for weekdays at 6:30")
    assert await tars.type("Move my alarm to 7") == "Moved to every weekday at 7 AM."
    assert "Skipped tomorrow at 7 AM" in await tars.type("Cancel tomorrow's alarm")
    assert (await tars.type("Turn off the alarm")).startswith("Do you mean")
    assert len(await tars.items()) == 1
    await tars.type("Yes")
    assert await tars.type("What alarms do I have?") == "There are no alarms."


async def test_a_reminder_is_found_by_its_words_and_what_was_just_set_can_be_undone(
    tars,
):
    await say(
        tars, "Remind me at 9 pm to call Mum", "Remind me at 8 pm to water the plants"
    )
    assert (
        await tars.type("Move the Mum reminder to Friday") == "Moved to Friday at 9 PM."
    )
    await say(
        tars,
        "Cancel my reminder to water the plants",
        "Set a timer for 2 hours",
        "Undo that",
    )
    assert (
        await tars.type("List my reminders") == "Reminder on Friday at 9 PM, call Mum."
    )


async def test_a_persons_own_are_not_for_a_guest_to_hear_or_cancel(tars, people):
    await tars.type("Remind me at 9 pm to wrap the present", user=people["Ada"])
    await tars.type("Leave a message for Ada that I took the car", user=people["Bob"])
    tars.conversation_id = None
    for sentence in (
        "What are my reminders?",
        "Cancel all reminders",
        "Any messages?",
        "What is scheduled?",
    ):
        said = await tars.type(sentence)
        assert "present" not in said
        assert "car" not in said
    assert "present" not in await tars.type("List my reminders", user=people["Bob"])
    assert len(await tars.items()) == 2
    said = await tars.type("Any messages?", user=people["Ada"])
    assert said == "Ada, a message from Bob: I took the car."


async def test_a_timer_and_a_command_can_come_in_one_breath(tars):
    await tars.type("Set a timer for 5 minutes and turn off the boiler")
    assert (tars.state("switch.boiler"), len(await tars.items())) == ("off", 1)


async def test_a_model_rewords_what_is_unusual_and_can_promise_nothing(
    wall, typed, cloud
):
    cloud.groq.tokens_per_minute = None
    reworded = Call(
        "schedule", {"sentence": "remind me in 20 minutes to get the washing"}
    )
    cloud.groq.answers(["Done! ", reworded])
    said = await typed.type("Give me a shout about the washing in twenty minutes or so")
    assert said.startswith("I'll remind you in 20 minutes: get the washing.")

    cloud.groq.answers(Call("schedule", {"sentence": "cancel all reminders"}))
    await typed.type("What is on my calendar tomorrow?")
    for reply in (
        "I've set a reminder for you.",
        "Will do.",
        Call("schedule", {"sentence": "?"}),
    ):
        cloud.groq.answers(reply)
        assert "haven't set" in await typed.type(
            "When the kettle boils, remind me about tea"
        )
    assert len(await typed.items()) == 1


async def dues(tars, days=9):
    found = await tars.call(
        "calendar.get_events", "calendar.tars", returns=True, duration={"days": days}
    )
    return [event["start"][8:16] for event in found["calendar.tars"]["events"]]


async def test_one_day_of_a_series_can_be_changed_and_the_rest_stay(tars):
    await tars.type("Set an alarm for weekdays at 6:30")
    usual = await dues(tars)
    for sentence, gone, added in (
        ("Change my alarm to 7 tomorrow", ["10"], ["10T07:00"]),
        ("Move Thursday's alarm to 8", ["11"], ["11T08:00"]),
        ("Cancel my next alarm", ["10"], []),
        ("Cancel my alarm in the morning", ["10"], []),
        ("Cancel my alarm on Friday", ["12"], []),
        ("Cancel my alarm for this week", ["10", "11", "12"], []),
    ):
        await tars.type(sentence)
        assert await dues(tars) == sorted(
            [d for d in usual if d[:2] not in gone] + added
        ), sentence
        assert await tars.type("Undo that") == "Put back as it was."
        assert await dues(tars) == usual


async def test_what_only_sounds_like_a_change_leaves_the_items_alone(tars, people):
    await say(
        tars,
        "Set a weekday alarm for 7",
        "Set a timer for 10 minutes",
        user=people["Bob"],
    )
    before = await tars.items()
    for conversation in (
        ["Cancel the alarm for the weekend"],
        ["Cancel the dentist reminder at 5"],
        ["Stop the alarm"],
        ["What timers are there", "Forget it"],
        ["How long is left", "What time is it", "Cancel it"],
        ["Change the timer to 5 pm"],
        ["Cancel my alarms"],
        ["Set a timer for 1:30"],
        ["Set a timer for minus 5 minutes"],
        ["Remind me at 8 am or 8 pm to take my pills"],
        ["Remind me at 7 every day but Sunday to run"],
        ["Remind me every hour until 6 to stir"],
        ["Remind me every day for a week at 8 to stir"],
        ["Remind me at 3 pm New York time to call"],
        ["Tell Bob and Ada dinner is ready"],
        ["Tell Bob's mum hello"],
        ["Set a timer for 5 minutes then turn off the boiler"],
    ):
        tars.conversation_id = None
        await say(tars, *conversation, user=people["Ada"])
        assert await tars.items() == before, conversation
    assert tars.state("switch.boiler") == "on"
    await devices.add(tars.hass, "todo.shopping", "Shopping list")
    assert "Added alarm clock" in await tars.type(
        "Add alarm clock to the shopping list"
    )


async def test_a_bare_number_is_minutes_for_a_timer(tars):
    assert "15 minutes left" in await say(
        tars, "Set the timer to 10 minutes", "No, make it 15"
    )
    assert "45 minutes left" in await tars.type("Change the timer to 45")
    assert "50 minutes left" in await tars.type("Five more minutes")


async def test_for_someone_still_up_tomorrow_is_the_coming_morning(tars):
    tars.wall.set(tars.wall.now().replace(day=10, hour=0, minute=30))
    assert await tars.type("Wake me tomorrow at 7") == "Alarm set for today at 7 AM."
    assert "Cancelled" in await tars.type("Cancel tomorrow's alarm")
    assert "which day" in await tars.type("Remind me tomorrow at 9 am to call")
    assert await tars.type("Thursday") == "I'll remind you tomorrow at 9 AM: call."
    item = await tars.act("add_reminder", text="call", when="tomorrow at 9")
    assert item["due"].startswith("2027-03-11T09")
