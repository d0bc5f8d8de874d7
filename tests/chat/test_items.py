"""Reminders and messages, between the house and the phones."""

import asyncio

import pytest

from tests.clock import until
from tests.standins.phone import Phone
from tests.standins.room import sound
from tests.standins.telegram import BOT


async def test_a_reminder_set_in_a_chat_comes_there_as_typed_with_its_buttons(
    tars, ada
):
    await ada.ask("remind me in 5 minutes to fix my_file *now* <b>really</b>")
    await tars.reload()
    assert await ada.next(400) == "Ada, a reminder: fix my_file *now* <b>really</b>."
    first = ada.messages[-1]
    buttons = dict(first.buttons)
    assert list(buttons) == ["Got it", "Snooze"]
    await tars.reload()

    ada.press("Snooze")
    assert "my_file" in await ada.next(700)
    assert first.text.endswith("Comes again at 2:35 PM.")
    ada.press("Got it", first, data=buttons["Got it"])
    await asyncio.sleep(5)
    assert await tars.items("due")

    ada.press("Got it")
    await until(lambda: not ada.messages[-1].buttons)
    assert ada.toasts[-1] == "Acknowledged by Ada at 2:35 PM."
    (item,) = await tars.items("acknowledged")
    assert (item["acknowledged"]["by"], item["acknowledged"]["how"]) == (
        "person.ada",
        "phone",
    )
    assert not tars.hall.said


async def test_what_is_due_at_home_reaches_the_phone_once_and_either_stops_both(
    tars, ada, bob
):
    await tars.act("add_reminder", text="bins", delay=1, person="person.ada")
    assert await ada.next() == "Ada, a reminder: bins."
    await until(lambda: len(tars.hall.said) == 2, 400)
    bob.press("Got it", ada.messages[-1])
    await asyncio.sleep(2)
    assert await tars.items("due")
    ada.press("Got it")
    await asyncio.sleep(600)
    assert (len(tars.hall.said), len(ada.messages)) == (2, 2)

    await tars.act("add_reminder", text="cat", delay=1, person="person.ada")
    await until(lambda: len(tars.hall.said) == 3)
    await tars.act("acknowledge")
    await until(lambda: "cat.\n\nAcknowledged by someone" in ada.texts[-1])
    assert not ada.messages[-1].buttons


async def test_one_acknowledged_during_an_outage_never_arrives(tars, ada, cloud):
    cloud.telegram.go_down()
    for text in ("bins", "cat"):
        item = await tars.act("add_reminder", text=text, delay=1, person="person.ada")
    await asyncio.sleep(200)
    await tars.act("acknowledge", id=item["id"])
    cloud.telegram.fault = None
    await asyncio.sleep(60)
    assert ada.texts[1:] == ["(Held up since 2:20 PM.)\nAda, a reminder: bins."]


async def test_a_typed_got_it_is_only_about_their_own(tars, ada):
    await tars.act("add_reminder", text="pills", delay=1, person="person.bob")
    await ada.ask("set a timer for two seconds")
    assert await ada.next() == "The 2 second timer is up."
    await until(lambda: tars.hall.said)
    assert await ada.ask("got it") == "Noted."
    assert [item["text"] for item in await tars.items("due")] == ["pills"]


async def test_with_its_chat_unlinked_a_reminder_is_said_at_home(tars, ada):
    await ada.ask("remind me in a minute to stretch")
    await tars.act("unlink_chat", person="person.ada")
    await until(lambda: tars.hall.said == ["Ada, a reminder: stretch."], 90)


async def test_tell_the_house_reports_when_it_was_said_and_who_acknowledged(
    tars, ada, people
):
    assert (
        await ada.ask("Tell the house dinner's ready")
        == "I'll announce: dinner's ready."
    )
    assert await ada.next() == "Said at home at 2:20 PM: dinner's ready"
    assert tars.hall.said == ["From Ada: dinner's ready."]
    await tars.reload()
    await tars.type("got it", user=people["Bob"])
    assert await ada.next() == "Bob acknowledged it: dinner's ready"

    await ada.ask("Tell the house I'm late")
    await ada.next()
    assert await ada.next(130) == "Nobody acknowledged it: I'm late"
    await tars.reload()
    await asyncio.sleep(300)
    assert (len(ada.messages), len(tars.hall.said)) == (7, 2)


async def test_the_chat_is_not_told_that_it_was_said_until_it_was(tars, ada):
    tars.hall.works = False
    await ada.ask("Tell the house dinner's ready")
    assert "can't reach a speaker" in await ada.next(60)
    tars.hall.works = True
    assert (await ada.next()).startswith("Said at home")


async def test_got_it_with_no_wake_word_names_the_room(wall, room, home, people, cloud):
    cloud.telegram.wall = wall.timestamp
    await home.start("telegram", "cartesia", room=room)
    ada = await home.link("Ada", 11)
    await ada.ask("Tell the house dinner's ready")
    assert (await ada.next()).startswith("Said at home")
    await room.say(0.5, sound("got_it"))
    assert await ada.next() == "Someone in the Kitchen acknowledged it: dinner's ready"


async def test_a_held_message_reaches_their_phone_and_the_sender_hears_of_it(
    tars, ada, bob
):
    said = await ada.ask("tell Bob when he gets home that the key is under the mat")
    assert said.endswith("It also goes to their phone.")
    assert await bob.next() == "Bob, a message from Ada: the key is under the mat."
    assert list(bob.messages[-1].buttons) == ["Got it"]
    bob.press("Got it")
    assert await ada.next() == "Bob acknowledged it: the key is under the mat"
    assert not await tars.items("held")


async def test_a_command_for_later_that_fails_is_reported_in_its_chat(tars, ada, hass):
    await ada.ask("turn off the boiler in a minute")
    hass.states.async_set("switch.boiler", "unavailable")
    assert (await ada.next(90)).startswith(
        "I was to turn off the boiler, and couldn't."
    )
    assert not tars.hall.said


@pytest.mark.parametrize("services", [()])
async def test_a_person_with_no_chat_gets_the_buttons_in_the_app(tars, people, hass):
    own = await Phone(hass, "Bob's").register(people["Bob"])
    other = await Phone(hass, "Ada's").register(people["Ada"])
    await tars.act("add_reminder", text="bins", delay=1, person="person.bob")
    (notice,) = await until(lambda: own.notices)
    await other.tap("Got it", notice)
    await asyncio.sleep(1)
    assert await tars.items("due")

    await own.tap("Got it")
    await until(lambda: own.notices[-1]["message"] == "clear_notification")
    assert (await tars.items("acknowledged"))[0]["acknowledged"]["by"] == "person.bob"
    assert not other.notices


async def test_a_written_answer_works_later_and_on_the_reminder_that_it_replies_to(
    tars, ada
):
    for text in ("take pills", "stretch"):
        await ada.ask(f"remind me in 10 minutes to {text}")
    pills, _ = await ada.next(700), await ada.next()
    await ada.ask("snooze", reply_to_message=ada.shell(1, BOT) | {"text": pills})
    assert [item["text"] for item in await tars.items("due")] == ["stretch"]
    assert await ada.ask("done") == "Noted."
    await ada.next(700)
    await asyncio.sleep(3700)
    assert (await ada.ask("snooze")).startswith("Snoozed")


async def test_a_chats_timer_is_its_own_and_follows_it_to_a_new_chat(tars, ada, bob):
    await ada.ask("set a timer for a minute")
    await bob.ask("cancel the timer")
    await ada.next(90)
    link = (await tars.act("link_chat", person="person.ada"))["link"]
    new = tars.cloud.telegram.chat(12)
    new.write(f"/start {link.partition('=')[2]}")
    await until(lambda: "The 1 minute timer is up." in new.texts)


async def test_nothing_goes_to_the_chat_of_a_deactivated_login(tars, ada, people, hass):
    await ada.ask("remind me in a minute to stretch")
    await hass.auth.async_deactivate_user(people["Ada"])
    await until(lambda: tars.hall.said, 90)
    assert len(ada.messages) == 2
