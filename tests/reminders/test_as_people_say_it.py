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
