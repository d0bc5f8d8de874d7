"""Everyday wordings, and those that look like another. It is Tuesday, 14:20."""

UNFOLLOWED = "I couldn't follow all of that time. When?"


async def talk(tars, *exchanges):
    for sentence, said in exchanges:
        assert said in await tars.type(sentence), sentence


async def test_a_fraction_counts_however_it_is_typed(tars):
    for length, said in (
        ("1½ hours", "1 hour 30 minutes"),
        ("1 1/2 hours", "1 hour 30 minutes"),
        ("1,5 hours", "1 hour 30 minutes"),
        ("1.25 hours", "1 hour 15 minutes"),
        (".5 hours", "30 minutes"),
        ("¼ of an hour", "15 minutes"),
        ("1,200 seconds pls", "20 minutes"),
    ):
        assert await tars.type(f"Set a timer for {length}") == f"Timer set for {said}."
    await talk(tars, ("Set a timer", "For how long?"), ("45", "for 45 minutes."))


async def test_a_day_or_an_end_is_not_taken_for_the_subject(tars):
    await talk(
        tars,
        ("Remind me to swim at 5 pm on Sat", "on Saturday at 5 PM: swim."),
        ("Remind me at 5 to put on sun cream", "today at 5 PM: put on sun cream."),
        ("Remind me at 5 on Christmas Day to baste", UNFOLLOWED),
        ("Remind me to call Mum at 5 on her birthday", UNFOLLOWED),
        ("May 3 at 5", "May 3 at 5 PM: call Mum on her birthday."),
        ("Remind me to gargle at 8 every day for a week", "can't give a repeat an end"),
        ("Remind me every day at 8 to walk for an hour", "8 AM: walk for an hour."),
        ("Stop reminding me to walk", "Cancelled"),
    )


async def test_later_and_earlier_count_from_the_alarm(tars):
    await talk(
        tars,
        ("Set an alarm for 0700", "tomorrow at 7 AM"),
        ("Make it 10 minutes later", "tomorrow at 7:10 AM"),
        ("Set my alarm an hour earlier", "tomorrow at 6:10 AM"),
        ("Push it back 20 minutes", "tomorrow at 6:30 AM"),
        ("Change my alarm from 6:30 to 8", "tomorrow at 8 AM"),
        ("Set the alarm for 9 instead", "tomorrow at 9 AM"),
        ("When's my alarm?", "tomorrow at 9 AM"),
    )
    assert len(await tars.items()) == 1


async def test_skipped_days_stay_skipped_when_the_time_changes(tars):
    await talk(
        tars,
        ("Set an alarm for weekdays at 6:30", "every weekday"),
        ("Skip my next alarm", "Skipped tomorrow"),
        ("Cancel Friday's alarm", "Skipped Friday"),
        ("Move my alarm to 7", "every weekday at 7 AM"),
        ("Delay my alarm by 15 minutes", "every weekday at 7:15 AM"),
        ("Skip my next alarm", "Skipped Thursday at 7:15 AM"),
        ("Skip my next alarm", "Skipped Monday at 7:15 AM"),
    )


async def test_a_reminder_keeps_its_not_and_an_events_time_is_not_its_own(tars):
    await talk(
        tars,
        ("Remind me at 6 not to lock up", "today at 6 PM: not to lock up."),
        ("Remind me tomorrow morning about the dentist at 3", "For what time?"),
        ("Hang on", "For what time?"),
        ("8", "tomorrow at 8 AM: the dentist at 3."),
        ("Remind me on Friday that the party is on Saturday at 3", "For what time?"),
        ("9", "on Friday at 9 AM: the party is on Saturday at 3."),
        ("Remind me tonight at 7 am to pack", "more than one time"),
        ("Remind me at 5 to call Mum and at 6 to feed the cat", "language model"),
        ("Remind me at 5", "What's the reminder?"),
        ("No, don't bother", ""),
        ("Remind me on 9999-12-30 at 5 pm to eat", "ten years"),
    )
    assert len(await tars.items()) == 3


async def test_several_days_or_hours_set_one_each(tars):
    for sentence, dues in (
        ("Wake me at 7 on Thursday and Friday", ["11T07:00", "12T07:00"]),
        ("Set an alarm for 6 and 6:30 in the morning", ["10T06:00", "10T06:30"]),
        ("Set two alarms for 7 and 7:30 am", ["10T07:00", "10T07:30"]),
        ("Set an alarm for 4 pm and one for 9 pm", ["09T16:00", "09T21:00"]),
        ("Remind me to take my pills at 8 and 10", ["09T20:00", "09T22:00"]),
        (
            "Remind me tomorrow at 9, noon and 3 to eat",
            ["10T09:00", "10T12:00", "10T15:00"],
        ),
        ("Remind me at 6 to ask who is free Thursday and Friday", ["09T18:00"]),
        ("Remind me to buy milk at 5 and 2 loaves", ["09T17:00"]),
    ):
        await tars.type(sentence)
        assert [item["due"][8:16] for item in await tars.items()] == dues, sentence
        await tars.type("Undo that")


async def test_a_day_that_was_not_followed_is_asked_for_again(tars):
    await talk(
        tars,
        ("Wake me at 7 on Friday or Saturday", "more than one time"),
        ("7", "On which day"),
        ("Saturday", "Saturday at 7 AM"),
        ("Turn on the boiler at 6 for an hour", "I've left it"),
    )


async def test_a_correction_moves_what_was_just_set(tars):
    await talk(
        tars,
        ("Remind me to call Mum at 5", "5 PM"),
        ("Remind me at 6 instead", "Moved to today at 6 PM"),
        ("Actually wake me at 7", "Alarm set for tomorrow at 7 AM"),
        ("Actually wake me up at 6", "Moved to tomorrow at 6 AM"),
        ("Set my alarm to 8", "Moved to tomorrow at 8 AM"),
        ("Set my alarm to 8 on Friday", "Alarm set for Friday"),
        ("Set a timer for 5 minutes", "5 minutes"),
        ("Set the timer to 8 minutes", "8 minutes left"),
        ("Cancel the timer I just set", "Cancelled"),
        ("Cancel today's reminders", "Cancelled"),
        ("Turn on the boiler for 20 minutes", "In 20 minutes"),
        ("Turn on the boiler for an hour", "In 1 hour"),
    )
    assert [item["due"][8:16] for item in await tars.items()] == [
        "09T15:20",
        "10T08:00",
        "12T08:00",
    ]


async def test_the_days_that_a_repeat_loses_are_named(tars):
    await talk(
        tars,
        ("Set an alarm for weekdays at 7", "every weekday"),
        ("Actually wake me at 9 on weekends", "Alarm set for every Saturday"),
        ("Undo that", "Cancelled"),
        ("Move my alarm to 9 on Saturday", "the one for tomorrow at 7 AM to Saturday"),
        ("Skip the alarm on Thursday and Friday", "Thursday at 7 AM and Friday at"),
        ("What are my alarms?", "The next is on Monday at 7 AM."),
    )


async def test_capitals_quotes_and_accents_change_nothing(tars):
    await talk(
        tars,
        ("TURN OFF THE BOILER IN TEN MINUTES", "I'll turn off the boiler."),
        ("‘Tell Bób when he wakes up that I have gone’", "when I next hear"),
        ("\ufeffWhat´s the time", "2:20 PM"),
        ("«Set a timer for 3 minutes»", "Timer set"),
        ("Set a “pasta” timer for 3 minutes", "Pasta timer set"),
    )


async def test_my_alarm_is_never_someone_elses(tars, people):
    await tars.type("Wake me at 7", user=people["Ada"])

    assert "Alarm set" in await tars.type("Set my alarm to 8", user=people["Bob"])
    assert len(await tars.items()) == 2


async def test_two_days_of_a_repeat_move_together(tars):
    await tars.type("Set an alarm for weekdays at 7")
    said = await tars.type("Move Thursday and Friday's alarm to 8")

    assert "to Thursday at 8 AM" in said
    assert "to Friday at 8 AM" in said
