"""What comes straight after a ring has been silenced, or an announcement cut short."""

import asyncio

from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import now
from tests.standins.room import sound


async def test_a_question_right_after_stop_is_answered_and_the_timer_stays_silent(
    wall, spoken
):
    await spoken.act("add_reminder", kind="timer", delay=1, entity_id=SATELLITE)
    await until(lambda: "timer is up" in spoken.room.heard())
    await spoken.idle()

    await spoken.room.say(0.5, sound("stop"))
    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."

    await spoken.idle()
    answered = now()
    await asyncio.sleep(6)
    assert spoken.room.played[-1].at < answered
    assert len(await spoken.items("acknowledged")) == 1


async def test_an_announcement_that_is_talked_over_is_kept_as_missed(wall, spoken):
    message = "The washing is done, and wants hanging out before it starts to rain"
    announcing = asyncio.create_task(spoken.act("announce", message=message))
    await until(spoken.room.heard)

    assert (await spoken.ask("Is the boiler on?")).endswith("Yes, Boiler is on.")
    await announcing
    assert [item["text"] for item in await spoken.items("missed")] == [message]
