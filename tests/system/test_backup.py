"""Home Assistant's own backup, restored by Home Assistant into an empty folder."""

import asyncio
import json
import shutil

import pytest

from demo import journal
from demo.home_assistant import eventually
from demo.household import STATE_FILE, Plan, Sound, running
from demo.processes import free_port, program
from tests.standins import past

pytestmark = [pytest.mark.timeout(300), pytest.mark.usefixtures("socket_enabled")]


async def test_a_backup_made_while_tars_writes_restores_everything(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    past.add_voices(
        old / "config/tars",
        past.add_turns(old / "config/tars", 3000, days=9),
        ["voice_aaaa"],
    )
    past.add_wakes(old / "config/tars")
    async with running(Plan(old, free_port(), False, Sound.NO_SATELLITE)) as household:
        api = household.api

        async def remind():
            text = "remind me on Friday at noon to water the plants"
            await api.rest(
                "/api/conversation/process",
                {"text": text, "agent_id": "conversation.tars"},
            )
            return (await api.command("backup/info"))["backups"]

        await remind()
        await api.command("tars/models/key")
        await api.command("backup/generate", agent_ids=["backup.local"])
        await eventually("the backup", remind)

    (new / "config").mkdir(parents=True)
    (path,) = old.glob("config/backups/*.tar")
    wanted = dict.fromkeys(("restore_homeassistant", "restore_database"), True)
    wanted |= {"path": str(path), "password": None, "remove_after_restore": False}
    (new / "config/.HA_RESTORE").write_text(json.dumps(wanted))
    await (
        await asyncio.create_subprocess_exec(
            program("home-assistant", "hass"), "-c", new / "config"
        )
    ).wait()
    shutil.rmtree(new / "config/custom_components", ignore_errors=True)
    shutil.copy(old / STATE_FILE, new)
    async with running(Plan(new, free_port(), False, Sound.NO_SATELLITE)) as household:
        api = household.api
        models = await api.command("tars/models")
        assert (models["real"], models["unsure"], models["has_key"]) == (25, 3, True)
        assert (await api.command("tars/reminders"))["items"][0][
            "text"
        ] == "water the plants"
        voices = await api.rest("/api/services/tars/list_voices?return_response", {})
        assert len(voices["service_response"]["voices"]) == 1
        assert len(journal.turns(new)) == 3000
        assert (await api.command("tars/turns", search="Friday plants"))["turns"]
