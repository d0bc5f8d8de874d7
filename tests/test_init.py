"""Loading and unloading, diagnostics and translations."""

import asyncio
import json
from pathlib import Path
import re

from homeassistant.components import assist_pipeline
from homeassistant.helpers.json import json_dumps

from custom_components.tars import diagnostics, forms
from custom_components.tars.link.pairing import Obstacle
from tests.clock import until
from tests.standins.base import Fault

SOURCE = Path(forms.__file__).parent


def pipelines(hass):
    return [pipeline.name for pipeline in assist_pipeline.async_get_pipelines(hass)]


async def test_unloading_in_the_middle_of_a_turn_leaves_nothing_running(
    spoken, hass, cloud
):
    cloud.groq.answers("This goes on. " * 30)
    await spoken.room.ask("Tell me a story.")
    await until(spoken.room.heard)

    await hass.config_entries.async_unload(spoken.entry.entry_id)
    await asyncio.sleep(0.1)

    running = [task.get_coro().cr_code.co_filename for task in asyncio.all_tasks()]
    assert not [path for path in running if path.startswith(str(SOURCE))]
    assert not spoken.room.playback.is_playing


async def test_there_is_one_pipeline_which_goes_when_tars_does(typed, hass):
    await typed.reload()
    assert pipelines(hass).count("TARS") == 1

    await hass.config_entries.async_remove(typed.entry.entry_id)
    assert "TARS" not in pipelines(hass)


async def test_diagnostics_hold_no_secret_address_or_words(spoken, hass, cloud):
    cloud.groq.fault = Fault.REFUSE
    await spoken.ask("Is my rash serious?")
    await spoken.follow_up("Turn off the boiler.")

    found = await diagnostics.async_get_config_entry_diagnostics(hass, spoken.entry)

    key = spoken.room.identity.key
    private = ["rash", "Seven", "boiler", "127.0.0.1", key.text, key.secret.hex()]
    private += [service.key for service in cloud.all]
    assert not [text for text in private if text in json_dumps(found)]
    assert {"name": "Groq", "skipped": "unreachable"} in found["services"]
    assert len(found["turns"]) == 2


async def test_every_field_and_error_has_its_words(home, hass):
    words = json.loads((SOURCE / "translations/en.json").read_text())
    step = words["config"]["step"]["user"]
    labelled = {*step["data"], *step["sections"]}
    fields = forms.keys_form({}) | forms.options_form(hass, {})
    assert {str(field) for field in fields} == labelled

    raised = re.findall(r'Problem\(\{\S+: "(\w+)"}', (SOURCE / "forms.py").read_text())
    assert {*raised, *Obstacle} <= set(words["config"]["error"])
    assert set(Obstacle) <= set(words["config_subentries"]["satellite"]["error"])
