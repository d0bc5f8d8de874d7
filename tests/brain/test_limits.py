"""Work that is too much, too slow or cut short, and what cannot be sent or nudged."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import probatio

from tests.clock import until
from tests.standins import devices
from tests.standins.base import Fault
from tests.standins.cloud import KEYED
from tests.standins.models import Call


class Tool(llm.Tool):
    integration = "test"
    annotations = llm.ToolAnnotations(destructive=False)
    parameters = probatio.Schema({probatio.Optional("job"): str})

    def __init__(self, name, does):
        self.name, self.description, self._does = name, name.replace("_", " "), does

    async def async_call(self, hass, tool_input, llm_context):
        return llm.ToolResult(await self._does())


@dataclass(kw_only=True)
class Workshop(llm.API):
    tools: list

    async def async_get_api_instance(self, llm_context):
        return llm.APIInstance(self, "", llm_context, self.tools)


def workshop(hass, **does):
    tools = [Tool(*one) for one in does.items()]
    llm.async_register_api(hass, Workshop(hass=hass, id="w", name="W", tools=tools))


async def start_job():
    return {"content": [], "structuredContent": {"job": "1"}}


async def test_a_fourth_task_is_not_started_and_all_can_be_stopped_at_once(
    home, people, cloud
):
    await home.start("local")
    ada = {"user": people["Ada"]}
    assert await home.type("Stop all the tasks", **ada) == "I have no task running."
    cloud.local.first_token_s = cloud.local.first_sentence_s = 2

    def dawdle(request):
        tools = [tool["function"]["name"] for tool in request["tools"]]
        return Call("task", {}) if "task" in tools else Call("look_up", {"query": "a"})

    cloud.local.script = dawdle
    said = [await home.type("If the boiler is on, turn it off", **ada) for _ in "1234"]

    assert said[:3] == ["On it."] * 3
    assert said[3] == "I'm at 3 tasks already, so I haven't started that."
    assert (await home.type("Stop all the tasks", **ada)).count("I've stopped") == 3
    assert not home.entry.runtime_data.board.running()


async def test_a_job_that_stops_answering_is_given_up_and_told_to_stop(
    wall, home, hass, cloud
):
    stopped = []

    async def fail():
        raise HomeAssistantError("no connection")

    async def stop():
        stopped.append(True)
        return {}

    workshop(hass, print_vase=start_job, job_progress=fail, stop_job=stop)
    await home.start("local", apis=["w"])
    cloud.local.answers(Call("print_vase", {}))

    assert await home.type("Print a vase") == "On it."
    task = await home.tasks_over()
    assert task.findings == (
        "I lost touch with print vase, so I can't tell how it ended.",
    )
    assert (task.status, stopped) == ("failed", [True])

    wall.set(wall.now() + timedelta(days=2))
    await home.reload()
    await home.tidied()
    assert not home.entry.runtime_data.board.shelf.records


async def test_a_jobs_progress_is_spoken_and_its_long_report_is_shortened(
    wall, home, room, hass, cloud
):
    news = {"status": "running", "text": "Warming up."}

    async def progress():
        return {"content": [], "structuredContent": news}

    workshop(hass, print_vase=start_job, job_progress=progress, stop_job=progress)
    await home.start("local", "deepgram", "cartesia", room=room, apis=["w"])
    cloud.local.answers(Call("print_vase", {}))
    assert await home.ask("Print a vase.") == "On it."

    await asyncio.sleep(25)
    news["text"] = "Half done."
    await until(lambda: "Still at it: Half done." in room.heard(), 10)
    await home.call("switch.turn_on", "switch.kitchen_mute")
    news.update(status="done", text="It is very fine. " * 100)
    await home.tasks_over()

    (report,) = await home.items()
    assert report["text"].startswith("Print vase has finished. It says: It is very")
    assert report["text"].endswith("… The rest is on my panel.")
    assert len(report["text"]) <= 1000


async def test_a_plugin_that_outlasts_its_turn_is_still_heard_of(
    wall, home, room, hass, cloud
):
    async def print_vase():
        await asyncio.sleep(8)
        return {"layers": 300}

    workshop(hass, print_vase=print_vase)
    await home.start("local", "deepgram", "cartesia", room=room, apis=["w"])
    cloud.local.answers(Call("print_vase", {}))

    await room.ask("Print a vase.", 3)
    await room.ask("Is the boiler on?")
    await until(lambda: room.heard().endswith("Boiler is on. I ran print vase."), 20)
    assert (await home.turns())[0].ending == "interrupted"


async def test_nothing_is_sent_of_an_empty_list_or_without_a_model_to_write_it(
    home, people, hass, cloud
):
    await devices.add(hass, "todo.shopping_list", "Shopping list")
    await home.start("local")
    ada = {"user": people["Ada"]}

    assert "don't know who you are" in await home.type("Send me a recipe for soup")
    assert await home.type("Send me the shopping list", **ada) == (
        "Shopping list is empty."
    )
    cloud.local.fault = Fault.REFUSE
    assert (await home.type("Send me a recipe for soup", **ada)).endswith(
        "I couldn't write that out, so I sent nothing."
    )
    assert not await home.items("done")


async def test_a_remark_brightens_a_light_a_step_and_starts_no_heating(
    home, room, cloud
):
    light, heating = "light.kitchen", "climate.thermostat"
    await home.call("climate.set_hvac_mode", heating, hvac_mode="off")
    await home.start(
        *KEYED,
        "local",
        room=room,
        settings_of_room={"wishes": [light, heating], "coldest": 18, "warmest": 22},
        stt_entity=home.ears_at_home(),
    )
    await asyncio.sleep(2)
    for remark, entity_id, direction in (
        ("Isn't it cold today?", heating, "up"),
        ("It's so bright in here.", light, "down"),
        ("It's so dark in here.", light, "up"),
    ):
        wish = {"entity_id": entity_id, "direction": direction}
        cloud.local.answers(Call("nudge", wish))
        await room.say(remark, 4)

    assert home.state(heating) == "off"
    assert home.hass.states.get(light).attributes["brightness"] == round(0.2 * 255)
    assert [turn.heard for turn in await home.turns()] == ["It's so dark in here."]
