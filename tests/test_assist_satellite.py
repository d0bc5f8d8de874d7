"""Automations speaking through a satellite."""

import asyncio
import inspect

from aiohttp import web
from homeassistant.components.assist_satellite import AssistSatelliteEntity
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.tars.providers.base import Audio
from custom_components.tars.providers.wav import to_wav
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import StandIn, now
from tests.standins.room import sound

ANSWERS = [
    {"id": "yes", "sentences": ["yes", "sure"]},
    {"id": "no", "sentences": ["no"]},
]


class Media(StandIn):
    name = "media"

    def __init__(self, voicebook):
        super().__init__()
        self.key = ""
        self._chime = to_wav(Audio(48_000, voicebook.audio("Ding dong.", 48_000)))

    def routes(self):
        async def chime(request):
            return web.Response(body=self._chime)

        return [web.get("/chime.wav", chime)]


def start(home, action, **data):
    call = home.call(f"assist_satellite.{action}", **{"preannounce": False} | data)
    return asyncio.create_task(call)


async def test_an_announcement_follows_its_chime_and_opens_no_microphone(spoken, cloud):
    async with Media(cloud.voicebook) as media:
        chime = {"preannounce": True, "preannounce_media_id": f"{media.url}/chime.wav"}
        await start(spoken, "announce", message="Dinner is ready.", **chime)

    assert spoken.room.heard() == "Ding dong. Dinner is ready."
    assert now() - spoken.room.played[-1].at < 0.1
    await spoken.room.say("What was that?", 1)
    assert (spoken.state(SATELLITE), cloud.deepgram.streams) == ("idle", [])


async def test_media_that_cannot_be_fetched_is_an_error(spoken, cloud):
    async with Media(cloud.voicebook) as media:
        with pytest.raises(HomeAssistantError, match="could not be fetched"):
            await start(spoken, "announce", media_id=f"{media.url}/gone.wav")
    assert await spoken.ask("Is the boiler on?")


async def test_an_announcement_waits_for_the_person_and_their_answer(spoken):
    asking = asyncio.create_task(
        spoken.room.ask("Could you tell me how long to boil an egg?")
    )
    await until(lambda: spoken.state(SATELLITE) == "listening")

    await start(spoken, "announce", message="Dinner is ready.")

    await asking
    assert spoken.room.heard() == "Seven minutes. Then cold water. Dinner is ready."


async def test_an_announcement_cut_by_the_wake_word_is_not_called_a_success(spoken):
    announcing = start(spoken, "announce", message="This goes on and on. " * 20)
    await until(spoken.room.heard)

    assert (await spoken.ask("Is the boiler on?")).endswith("Yes, Boiler is on.")
    with pytest.raises(HomeAssistantError, match="not played to its end"):
        await announcing


async def test_a_started_conversation_knows_why_it_was_started(spoken, cloud):
    cloud.groq.answers("Good.")
    opener = {
        "start_message": "Did you feed the cat?",
        "extra_system_prompt": "Bowl empty",
    }
    await start(spoken, "start_conversation", **opener)
    await asyncio.sleep(0.1)
    assert spoken.state(SATELLITE) == "listening"

    assert await spoken.follow_up("She ate at noon.") == "Good."
    _, said, answer = cloud.groq.requests[0]["messages"]
    assert said == {"role": "assistant", "content": "Did you feed the cat?"}
    assert "Bowl empty" in answer["content"]


async def test_a_question_returns_its_answer_which_the_brain_never_sees(spoken, cloud):
    asking = start(
        spoken, "ask_question", question="Lights out?", answers=ANSWERS, returns=True
    )
    await until(lambda: spoken.state(SATELLITE) == "listening")
    await spoken.room.say(0.4, ("Yes.", sound("yes")))

    assert (await asking)["id"] == "yes"
    assert (spoken.room.heard(), cloud.groq.requests) == ("Lights out?", [])
    await spoken.idle()


async def test_a_question_that_nobody_answers_ends(spoken):
    with pytest.raises(HomeAssistantError, match="No answer"):
        await start(spoken, "ask_question", question="Lights out?", returns=True)
    await spoken.idle()


async def test_a_sentence_trigger_can_announce_in_its_own_room(spoken, automate):
    announce = {
        "action": "assist_satellite.announce",
        "target": {"entity_id": "{{ trigger.satellite_id }}"},
        "data": {"message": "Balloons.", "preannounce": False},
    }
    await automate("party time", announce)
    await spoken.room.ask("Party time.")
    await until(spoken.room.heard)
    await spoken.idle()

    assert spoken.room.heard().startswith("Balloons.")


def test_the_private_parts_that_tars_drives_are_still_there():
    for name, parameters in {
        "_set_state": ["self", "state"],
        "_internal_on_pipeline_event": ["self", "event"],
        "_resolve_pipeline": ["self"],
    }.items():
        assert (
            list(inspect.signature(getattr(AssistSatelliteEntity, name)).parameters)
            == parameters
        )
    for name in (
        "_ask_question_future",
        "_extra_system_prompt",
        "_wake_word_intercept_future",
    ):
        assert getattr(AssistSatelliteEntity, name) is None
