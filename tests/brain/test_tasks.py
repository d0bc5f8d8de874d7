"""Work in the background."""

import asyncio

from homeassistant.components import persistent_notification
import pytest

from custom_components.tars.brain.tasks import errand
from tests.clock import until
from tests.standins.base import Fault
from tests.standins.models import Call

ASKED = "If the boiler is on, turn it off"
TASK, LOOK = Call("task", {}), Call("look_up", {"query": "boiler"})


def control(action, entity_id):
    return Call("control", {"action": action, "entity_ids": [entity_id]})


OFF = control("turn_off", "switch.boiler")


@pytest.fixture
async def model(home, people, cloud):
    await home.start("local")
    return cloud.local


async def dawdling(home, model, text=ASKED, **who):
    """Start a task that turns the boiler off, and then takes its time."""
    model.answers(TASK, OFF, LOOK)
    assert await home.type(text, **who) == "On it."
    await until(lambda: home.state("switch.boiler") == "off")
    model.first_token_s = model.first_sentence_s = 25
    await asyncio.sleep(1)


async def test_tars_stays_free_to_talk_and_reports_in_the_room(home, room, cloud):
    await home.start("deepgram", "cartesia", "groq", "openai", room=room)
    cloud.groq.answers(TASK)
    cloud.openai.answers(LOOK, OFF, "I've switched the boiler off for you.")
    cloud.openai.first_token_s = cloud.openai.first_sentence_s = 10

    assert await home.ask(f"{ASKED}.") == "On it."
    assert await home.ask("Is the boiler on?") == "Yes, Boiler is on."
    await until(lambda: "Boiler is now off." in room.heard(0), 90)

    task = await home.tasks_over()
    assert (task.status, task.findings) == ("done", ("Boiler is now off.",))
    assert task.steps == ("Looking something up", "Working Boiler")


async def test_a_chats_task_reports_in_that_chat(wall, home, people, cloud):
    cloud.telegram.wall = wall.timestamp
    await home.start("telegram", "local")
    ada, bob = await home.link("Ada", 11), await home.link("Bob", 22)
    cloud.local.first_token_s = cloud.local.first_sentence_s = 10
    cloud.local.answers(TASK, control("lock", "lock.shed"), "All locked!")

    assert await ada.ask("If the shed is open, lock it") == "On it."
    assert await bob.ask("What are you doing?") == "I have no task running."
    assert "no task" in await bob.ask("Cancel the task")

    task = await home.tasks_over()
    await asyncio.sleep(2)
    assert (ada.texts[-1], task.status) == ("Shed has jammed.", "failed")


async def test_it_says_what_it_is_doing_and_cancel_that_stops_it(home, people, model):
    ada = people["Ada"]
    await dawdling(home, model, user=ada)

    assert await home.type("What are you doing?", user=ada) == (
        f"You asked: {ASKED}. Right now: Looking something up."
    )
    assert (
        await home.type("Cancel that", user=ada)
        == f"I've stopped: {ASKED}. Boiler is now off."
    )
    asked = len(model.requests)
    await asyncio.sleep(100)
    assert len(model.requests) == asked
    assert (await home.tasks_over()).status == "cancelled"


async def test_cancel_that_after_a_timer_is_about_the_timer(home, people, model):
    ada = people["Ada"]
    await dawdling(home, model, user=ada)
    await home.type("Set a timer for ten minutes", user=ada)

    assert "timer" in await home.type("Cancel that", user=ada)
    assert home.entry.runtime_data.board.running()


async def test_one_cut_off_by_a_restart_is_reported_once_and_not_repeated(
    wall, home, people, cloud
):
    cloud.telegram.wall = wall.timestamp
    await home.start("telegram", "local")
    ada = await home.link("Ada", 11)
    await dawdling(home, cloud.local, user=people["Ada"])
    await home.call("switch.turn_on", "switch.boiler")

    for _ in range(2):
        await home.reload()
        await asyncio.sleep(60)

    (report,) = [text for text in ada.texts if "cut me off" in text]
    assert report.startswith("Boiler is now off. A restart")
    assert home.state("switch.boiler") == "on"


async def test_a_task_has_no_more_rights_than_its_asker(home, people, model):
    model.answers(TASK, control("unlock", "lock.front_door"), "The door is unlocked.")
    await home.type("If it's sunny, unlock the front door", user=people["Ada"])

    task = await home.tasks_over()
    assert task.findings == (
        "I do that only for someone I know and trust with Front door.",
    )
    assert home.state("lock.front_door") == "locked"


@pytest.mark.parametrize(
    "text",
    [
        "Check the boiler, and is it on?",
        "Turn off the boiler when I leave, and so on",
        "Turn the boiler off if I leave the house",
        "Well, turn off the boiler after dinner",
    ],
)
async def test_a_question_or_a_later_time_changes_nothing_through_a_task(
    home, model, text
):
    model.answers(TASK, OFF, "Done.")
    await home.type(text)
    await asyncio.sleep(60)

    assert home.state("switch.boiler") == "on"


async def test_a_task_reports_both_what_it_did_and_what_it_read(wall, home, model):
    reading = Call("calendar", {"first_day": "2027-03-10", "days": 1})
    model.answers(TASK, OFF, reading, "The heating is off. It's bin day.")
    await home.type(f"{ASKED}, and tell me what's on the calendar tomorrow")

    assert (await home.tasks_over()).findings == ("Boiler is now off.", "It's bin day.")


async def test_a_task_can_set_a_reminder_from_what_it_found(wall, home, model):
    model.answers(
        TASK,
        Call("calendar", {"first_day": "2027-03-09", "days": 7}),
        Call("schedule", {"sentence": "remind me today at 8 pm to put the bins out"}),
        "Bin day is tomorrow.",
    )
    await home.type("Check when bin day is, and remind me the evening before")

    assert (await home.tasks_over()).findings[0].startswith("I'll remind")
    assert [item["text"] for item in await home.items()] == ["put the bins out"]


async def test_a_model_that_never_ends_is_stopped_by_the_step_limit(home, hass, model):
    model.answers(TASK, OFF)
    await home.type(ASKED)

    task = await home.tasks_over()
    assert task.findings == ("Boiler is now off.", "I stopped there, after 20 steps.")
    assert len(model.requests) == 1 + errand.MOST_STEPS
    notices = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    assert "Boiler" not in notices["tars_task"]["message"]


async def test_a_slow_or_failing_model_ends_the_task(home, model):
    await dawdling(home, model)
    assert "ran out of time" in (await home.tasks_over()).findings[-1]

    model.first_token_s = model.first_sentence_s = 1
    model.answers(TASK)
    await home.type(ASKED)
    model.fault = Fault.REFUSE
    assert "lost my model" in (await home.tasks_over()).findings[-1]


async def test_the_panel_shows_and_stops_only_ones_own(home, log_in, cloud):
    await home.start("local")
    cy, di = await log_in("Cy"), await log_in("Di")
    await dawdling(home, cloud.local, user=cy.user)
    (task,) = await cy.ask("tasks")

    assert (task["status"], task["steps"][0]) == ("running", "Working Boiler")
    assert await di.ask("tasks") == []
    assert (await di.ask("tasks/cancel", task=task["id"]))["code"] == "unknown_task"
    await cy.ask("tasks/cancel", task=task["id"])
    assert (await cy.ask("tasks"))[0]["status"] == "cancelled"
    await cy.ask("turns/delete", turns="all")
    assert await cy.ask("tasks") == []
