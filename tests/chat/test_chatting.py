"""What a chat can send, and how it is answered."""

import asyncio
import io
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st
import numpy as np
import pytest
import soundfile

from custom_components.tars.providers.sentences import Lines, written
from custom_components.tars.providers.telegram import MOST_UNITS, first_part
from tests.clock import until
from tests.standins import devices
from tests.standins.base import Fault, now
from tests.standins.models import Call, Verbatim
from tests.standins.phone import Phone
from tests.standins.room import sound
from tests.standins.talk import Utterance
from tests.standins.telegram import BOT

PICTURE = {"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}
STICKER = PICTURE | {"type": "regular", "is_animated": False, "is_video": False}
RECIPE = (
    "Pancakes. Enough for two.\n\n1. Whisk 2 eggs_large with 3*100 g flour.\n2. Fry."
)


def opus(samples):
    file = io.BytesIO()
    soundfile.write(file, samples, 16_000, "OPUS", format="OGG")
    return file.getvalue()


def asked(model):
    return [one["content"].rpartition("\n")[2] for one in model.requests[-1]["input"]]


async def test_the_house_is_worked_in_order_and_journalled(tars, ada):
    for text in ("Turn off the boiler", "is it on?", "turn it back on"):
        ada.write(text)
    assert [await ada.next() for _ in range(3)][1] == "No, Boiler is off."
    assert tars.state("switch.boiler") == "on"
    assert {turn.channel for turn in await tars.turns()} == {"telegram"}
    assert "sendChatAction" not in ada.calls


async def test_openai_writes_first_however_slowly_and_keeps_its_lines(ada, cloud):
    cloud.openai.first_token_s, cloud.openai.first_sentence_s = 6, 7
    cloud.openai.answers(RECIPE.replace("Pancakes.", "**Pancakes.**"))
    assert await ada.ask("How do I make pancakes?") == RECIPE
    assert ada.calls.count("sendChatAction") == 2
    assert not cloud.groq.requests

    cloud.openai.fault = Fault.REFUSE
    assert await ada.ask("And an egg?") == "Seven minutes. Then cold water."


async def test_a_model_cannot_claim_in_a_chat_what_it_did_not_do(tars, ada, cloud):
    cloud.openai.answers("Sure.\nThe boiler is now off.")
    assert "haven't changed anything" in await ada.ask("kill the boiler off would you")


async def test_a_conversation_is_its_persons_and_lasts_until_quiet_or_new(
    tars, ada, bob, cloud
):
    await ada.ask("Why is the sky blue?")
    await bob.ask("Why is grass green?")
    await asyncio.sleep(50 * 60)
    await tars.reload()
    await ada.ask("And at dusk?")
    assert asked(cloud.openai)[::2] == ["Why is the sky blue?", "And at dusk?"]

    assert await ada.ask("/new") == "Fresh start."
    await tars.reload()
    await ada.ask("Why is snow white?")
    assert asked(cloud.openai) == ["Why is snow white?"]
    await asyncio.sleep(11 * 60)
    await bob.ask("And in autumn?")
    assert asked(cloud.openai) == ["And in autumn?"]


async def test_it_and_an_open_question_outlast_a_restart(tars, ada):
    await ada.ask("is the boiler on?")
    await tars.reload()
    await ada.ask("turn it off")
    assert tars.state("switch.boiler") == "off"
    assert await ada.ask("remind me to call Mum") == "When?"
    await tars.reload()
    assert await ada.ask("at six") == "I'll remind you today at 6 PM: call Mum."


async def test_a_reply_to_an_older_message_is_about_that_one(tars, ada, cloud):
    await ada.ask("is the boiler on?")
    older = ada.shell(1, BOT) | {"text": "Kitchen light is on."}
    await ada.ask("turn it off", reply_to_message=older)
    assert tars.state("switch.boiler") == "on"
    assert asked(cloud.openai)[-2:] == ["Kitchen light is on.", "turn it off"]


@pytest.mark.parametrize("services", [("deepgram", "openai")])
async def test_an_opus_voice_message_goes_to_file_transcription(tars, ada, cloud):
    spoken = sound("boiler")
    cloud.talk.words_in = lambda _: "Turn off the boiler."
    ada.speak(opus(spoken), 2)
    assert (await ada.next()).startswith("“Turn off the boiler.”\n\n")
    assert tars.state("switch.boiler") == "off"
    heard = np.frombuffer(cloud.openai.recordings[0], np.int16)[: len(spoken)]
    assert np.corrcoef(heard, spoken[: len(heard)])[0, 1] > 0.7
    assert not cloud.deepgram.streams


@pytest.mark.parametrize("services", [("deepgram",)])
async def test_with_only_flux_a_voice_message_is_streamed_to_it(tars, ada, cloud):
    ada.speak(opus(sound("boiler")), 2)
    cloud.talk.utterances.append(Utterance("Who am I?", now() - 0.5, now()))
    assert await ada.next() == "“Who am I?”\n\nYou're Ada."


async def test_what_cannot_be_read_gets_one_short_reply(tars, ada):
    assert (
        await ada.ask(None, sticker=STICKER)
        == "I can only read text and voice messages."
    )
    for _ in range(3):
        ada.write(
            photo=[PICTURE], media_group_id="album", caption="turn off the boiler"
        )
    assert "only read text" in await ada.next()
    for file, seconds in ((b"x", 121), (bytes(5_000_001), 5)):
        ada.speak(file, seconds)
        assert "under 2 minutes" in await ada.next()
    assert "getFile" not in ada.calls
    ada.speak(b"#EXTM3U\nnot a sound", 3)
    assert "couldn't play" in await ada.next()
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Anyone"}
    assert "forwarded" in await ada.ask("turn off the boiler", forward_origin=origin)
    assert "edits" in await ada.ask(
        "turn off the boiler", kind="edited_message", edit_date=1
    )
    ada.write(pinned_message=ada.shell(1, BOT))
    assert "/new and /help" in await ada.ask("/settings")
    assert "too long" in await ada.ask("a " * 2000)
    assert tars.state("switch.boiler") == "on"


async def test_a_long_reply_comes_whole_in_parts_at_telegrams_pace(ada, cloud):
    lines = [f"Step {number}: stir 🥣 and wait." for number in range(700)]
    cloud.openai.answers(Verbatim("\n".join(lines)))
    await ada.ask("How do I make risotto?")
    await until(lambda: ada.texts[-1].endswith(lines[-1]))
    assert "\n".join(ada.texts[1:]).splitlines() == lines


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("a🥣 \n"), st.integers(1, 3000)), min_size=1))
def test_a_part_is_never_empty_nor_over_the_limit(runs):
    text = "".join(one * times for one, times in runs)
    part = text[: first_part(text)]
    assert 0 < len(part.encode("utf-16-le")) <= 2 * MOST_UNITS
    assert part == text or len(part) > MOST_UNITS // 4


@given(st.lists(st.integers(0, len(RECIPE))))
def test_lines_come_out_the_same_however_they_arrive(cuts):
    lines, ends = Lines(), [0, *sorted(cuts), len(RECIPE)]
    pieces = [
        "<think>\nHm.\n</think>\n",
        *(RECIPE[a:b] for a, b in pairwise(ends)),
    ]
    assert (
        written([*(s for one in pieces for s in lines.add(one)), *lines.finish()])
        == RECIPE
    )


async def test_send_me_that_recipe_sends_the_long_form(tars, ada, people, cloud):
    assert "haven't said anything" in await tars.type(
        "send me that", user=people["Ada"]
    )
    await tars.type("How do I make pancakes?", user=people["Ada"])
    cloud.openai.answers(RECIPE)
    assert (
        await tars.type("Send me that recipe.", user=people["Ada"])
        == "Sent to your Telegram."
    )
    assert await ada.next() == RECIPE
    assert "How do I make pancakes?" in asked(cloud.openai)
    assert not cloud.openai.requests[-1]["tools"]

    cloud.groq.answers(Call("schedule", {"sentence": "send me that"}))
    cloud.telegram.go_down()
    said = await tars.type("I want that on my phone", user=people["Ada"])
    assert said.startswith("I can't reach your phone")
    cloud.telegram.fault = None
    assert await ada.next(60) == RECIPE


async def test_a_model_cannot_claim_to_have_sent_it(tars, ada, people, cloud):
    cloud.groq.answers("Sent.")
    said = await tars.type("I want that on my phone", user=people["Ada"])
    assert said.startswith("I haven't set or sent anything.")


@pytest.mark.parametrize("services", [()])
async def test_with_no_chat_it_goes_to_the_app_or_else_the_panel(
    tars, ada, people, hass
):
    await tars.type("is the boiler on?")
    assert "don't know who you are" in await tars.type("send me that")
    await ada.ask("is the boiler on?")
    assert "Reminders page" in await ada.ask("send that to Bob")
    (letter,) = await tars.items("done")
    assert (letter["kind"], letter["text"]) == ("letter", "Yes, Boiler is on.")

    phone = await Phone(hass, "Bob's").register(people["Bob"])
    await ada.ask("is the boiler on?")
    assert await ada.ask("Could you send Bob that?") == "Sent to Bob's phone."
    assert phone.notices[-1]["message"] == "From Ada:\nYes, Boiler is on."


async def test_a_list_is_sent_as_it_is(tars, ada, people, hass, cloud):
    await devices.add(hass, "todo.shopping_list", "Shopping List")
    for item in ("milk", "eggs"):
        await tars.call("todo.add_item", "todo.shopping_list", item=item)
    await tars.type("send the shopping list to my phone", user=people["Ada"])
    assert await ada.next() == "Shopping List\n- milk\n- eggs"
    assert not cloud.openai.requests


async def test_words_for_someone_else_never_send_them_the_conversation(ada, bob, cloud):
    for text, message in {
        "text Bob that I'm running late": "I'm running late.",
        "text Bob it is raining": "it is raining.",
        "text Bob the door code is 1234": "the door code is 1234.",
        "text on my way to Bob": "on my way.",
        "send Bob this: pick up milk": None,
        "send flowers to Bob": None,
        "send a message to Bob": None,
    }.items():
        ada.write("remind me on Friday at 5 pm to buy the ring")
        ada.write(text)
        await asyncio.sleep(10)
        assert bob.texts[1:] == (
            [f"Bob, a message from Ada: {message}"] if message else []
        )
        del bob.messages[1:]
    assert "What's the message?" in ada.texts


async def test_each_line_is_a_clause(tars, ada):
    await ada.ask("turn off the boiler\nturn on the kitchen light")
    assert tars.state("switch.boiler") == "off"
    assert (await ada.ask("remind me at 6 to buy:\n- milk\n- eggs!")).endswith(
        "buy: milk, eggs!"
    )
