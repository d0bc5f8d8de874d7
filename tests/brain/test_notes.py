"""Remembering, recalling and forgetting, and who gets to hear."""

import asyncio
import json
import sqlite3
from unittest.mock import patch

import pytest

from custom_components.tars.people.notes import MAX_NOTE_CHARS
from tests.standins.models import Call
from tests.standins.room import Room
from tests.standins.throats import Throats

KEY = "the spare key is with the neighbours"
CODE = "my locker code is 4711"


@pytest.fixture
async def plain(home, people):
    return await home.start()


@pytest.fixture
async def model(home, people, cloud):
    await home.start("local")
    return cloud.local


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"Remember that {KEY}.", KEY),
        (f"could you remember that {KEY}, please?", KEY),
        (f"Remember for everyone that {CODE}", CODE),
        (
            "Make a note that the Wi-Fi password is Tr0ub4dor&3!",
            "the Wi-Fi password is Tr0ub4dor&3!",
        ),
        ("remember that Zoë’s gift cost £4.50", "Zoë's gift cost £4.50"),
        ("Remember that the alarm code is #1234", "the alarm code is #1234"),
        (
            "Remember that the kids must say please to Gran",
            "the kids must say please to Gran",
        ),
        ("Remember that the cake is for everyone", "the cake is for everyone"),
        ("Remember the bins are in the yard", "the bins are in the yard"),
        ("Remember that the freezer should be at -18", "the freezer should be at -18"),
    ],
)
async def test_a_note_is_kept_in_the_persons_own_words(plain, people, text, kept):
    assert (await plain.type(text, user=people["Ada"])).startswith(
        f"I'll remember: {kept}"
    )

    await plain.reload()

    assert (
        await plain.type("What do you remember?", user=people["Bob"])
        == f"I have: {kept}."
    )
    assert not await plain.items()


async def test_with_no_model_a_question_is_answered_from_a_note(plain):
    await plain.type(f"Remember that {KEY}")

    assert await plain.type("Where's the spare key?") == f"I have: {KEY}."
    assert "language model" in await plain.type("How do I cut a spare key?")


@pytest.mark.parametrize(
    "texts",
    [
        ["Forget that"],
        ["Actually, forget it"],
        ["Undo that"],
        ["What time is it?", "Forget about the spare key"],
        ["What time is it?", f"Forget that {KEY}"],
        ["What time is it?", "What did I tell you about the key?", "Forget that"],
    ],
)
async def test_a_note_is_forgotten_for_good(plain, hass, texts):
    await plain.type("Remember that the stopcock is under the sink")
    await plain.type(f"Remember that {KEY}")

    assert [await plain.type(text) for text in texts][-1] == f"Forgotten: {KEY}."

    await plain.reload()
    assert (
        await plain.type("List my notes") == "I have: the stopcock is under the sink."
    )


async def test_nothing_is_forgotten_on_a_guess(plain):
    for text in (KEY, "the shed key is on the hook"):
        await plain.type(f"Remember that {text}")

    assert "More than one" in await plain.type("Forget the note about the key")
    assert "no such note" in await plain.type("Forget the note about the car")
    await plain.type("Forget that")
    assert len(plain.entry.runtime_data.notes.shelf.records) == 2


@pytest.mark.parametrize(
    "text",
    [
        f"Remember that {KEY}, no, never mind",
        "Remember that time we went to Paris?",
        "Remember that Sam hates nuts and turn on the kitchen light",
        f"Remember that {'x' * MAX_NOTE_CHARS} y",
    ],
)
async def test_what_is_taken_back_or_too_long_is_not_kept(plain, text):
    assert "I'll remember" not in await plain.type(text)
    assert not plain.entry.runtime_data.notes.shelf.records


async def test_forgetting_a_timer_leaves_a_note_that_mentions_one(plain):
    await plain.type("Remember that the boiler timer is behind the panel")
    await plain.type("Set a timer for ten minutes")
    await plain.type("Forget the timer")

    assert not await plain.items()
    assert "panel" in await plain.type("Do you remember where the boiler timer is?")


async def test_remember_to_is_still_a_reminder(plain):
    await plain.type("Remember to call Gran in two hours")

    assert [item["text"] for item in await plain.items()] == ["call Gran"]


async def test_a_note_that_cannot_be_written_is_not_said_to_be_kept(plain):
    with patch(
        "custom_components.tars.journal.shelf.Shelf._write",
        side_effect=sqlite3.OperationalError("full"),
    ):
        assert "couldn't write" in await plain.type(f"Remember that {KEY}")

    assert "no notes" in await plain.type("What do you remember?")


async def test_a_note_reaches_the_model_only_for_those_who_may_hear_it(
    home, people, model
):
    for text in (CODE, KEY, "the boiler was serviced in May"):
        await home.type(f"Remember that {text}", user=people["Ada"])

    async def sent(user):
        await home.type(
            "Hello", user=people["Bob"] if user is people["Ada"] else people["Ada"]
        )
        model.answers(Call("look_up", {"query": "locker code"}), "Hm.")
        model.requests.clear()
        await home.type("Where is the spare key?", user=user)
        return [one in json.dumps(model.requests) for one in (CODE, KEY, "serviced")]

    assert await sent(people["Ada"]) == [True, True, False]
    assert await sent(people["Bob"]) == [False, True, False]
    assert await sent(None) == [False, False, False]


async def test_a_rooms_history_does_not_carry_a_private_note_to_the_next_speaker(
    home, people, cloud, tmp_path
):
    throats = Throats()
    async with Room(
        tmp_path / "room", cloud.talk, cloud.voicebook, embedder=throats
    ) as room:
        await home.start("deepgram", "cartesia", "groq", room=room)
        throats.speaker = "ada"
        for _ in range(3):
            await home.ask("Is the kitchen light on?")
        await asyncio.sleep(1)
        (voice,) = (await home.act("list_voices"))["voices"]
        await home.act("name_voice", voice=voice["voice"], person="person.ada")
        assert "just for you" in await home.ask(f"Remember that {CODE}.")

        throats.speaker = "stranger"
        await home.ask("How long do I boil an egg?")
        assert "don't know who you are" in await home.ask(
            "Remember that my bike is red."
        )

    assert cloud.groq.requests
    assert "4711" not in json.dumps(cloud.groq.requests)


async def test_a_model_keeps_a_note_only_through_its_tool(home, model):
    model.answers("Got it, I'll remember that.")
    assert "haven't set" in await home.type(
        "Please don't forget where the key is: it's with Sam"
    )

    model.answers(Call("note", {"sentence": "remember that the key is with Sam"}))
    reply = await home.type("The key is with Sam, so bear that in mind")
    assert reply == "I'll remember: the key is with Sam."


async def test_the_panel_shows_and_edits_only_what_its_user_may_hear(home, log_in):
    await home.start()
    cy, admin = await log_in("Cy"), await log_in("Di", "system-admin")
    await cy.ask("notes/save", text=f"  {CODE}\n", audience="me")
    await cy.ask("notes/save", text=KEY, audience="household")
    shared, own = (await cy.ask("notes"))["notes"]

    assert (await admin.ask("notes"))["notes"] == [shared]
    assert (await admin.ask("notes/delete", note=own["id"]))["code"] == "unknown_note"
    await admin.ask(
        "notes/save", note=shared["id"], text="it is with Sam", audience="anyone"
    )
    await cy.ask("notes/delete", note=own["id"])
    assert await home.type("What do you remember?") == "I have: it is with Sam."
    assert (await cy.ask("notes/save", text=" ", audience="me"))["code"] == "text_empty"


async def test_my_code_is_not_someone_elses(plain, people):
    await plain.type("Remember that Bob's locker code is 1234", user=people["Ada"])
    for sentence in ("Forget my locker code", "What is my locker code?"):
        assert "1234" not in await plain.type(sentence, user=people["Ada"])
    assert "1234" in await plain.type("What is my locker code?", user=people["Bob"])
