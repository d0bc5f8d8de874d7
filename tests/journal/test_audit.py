"""The audit trail, its copy on a real rsyslog, and the logbook."""

import asyncio
from datetime import timedelta
from pathlib import Path
import shutil
import subprocess
import sys

from homeassistant.components import logbook
from homeassistant.components.logbook.helpers import async_determine_event_types
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.components.recorder import get_instance
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import psutil
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.tars.journal import hash_chain
from demo.processes import HOST, free_port
from tests.clock import until
from tests.standins.models import Call


@pytest.fixture
def trail(hass):
    return lambda: next(Path(hass.config.path("tars/audit")).iterdir())


async def verdict(hass):
    return await hass.services.async_call(
        "tars", "verify_audit", {}, True, return_response=True
    )


async def test_it_has_every_decision_and_nobodys_words(
    home, hass, people, cloud, trail
):
    await home.start("local")
    cloud.local.answers(
        Call("rhubarb", {}),
        Call(
            "control",
            {"action": "turn_off", "entity_ids": ["switch.boiler", "rhubarb"]},
        ),
    )
    await home.type("Kill the boiler, it smells of rhubarb", user=people["Ada"])
    await home.reload()
    await home.type("Unlock the front door")

    assert (await verdict(hass))["flaw"] is None
    entries = list(hash_chain.entries([trail()]))
    kinds = [entry["kind"] for entry in entries]
    assert kinds[:3] + kinds[6:] == [
        "request",
        "tool",
        "tool",
        "request",
        "permission",
        "outcome",
    ]
    assert sorted(kinds[3:6]) == ["command", "outcome", "outcome"]
    assert (entries[0]["proof"], entries[-2]["decision"]) == ("login", "not_trusted")
    assert len({entry["request"] for entry in entries}) == 2
    assert "rhubarb" not in trail().read_text()


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (
            lambda lines: [lines[0].replace("assist", "voice"), *lines[1:]],
            "entry 1 has been changed",
        ),
        (lambda lines: [lines[0], *lines[2:]], "entry 3 follows entry 1"),
        (lambda lines: lines[1:], "does not start with entry 1"),
        (lambda lines: lines[:-1], "does not end with entry 3"),
    ],
)
async def test_a_change_a_gap_or_a_lost_end_is_found(home, hass, trail, spoil, flaw):
    await home.start()
    await home.type("Turn off the boiler")
    await verdict(hass)
    trail().write_text("".join(spoil(trail().read_text().splitlines(keepends=True))))

    await home.reload()

    with pytest.raises(HomeAssistantError, match=flaw):
        await home.act("verify_audit")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no entries"), (None, "No such file")]
)
def test_the_checker_passes_no_copy_that_is_empty_or_missing(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "copy").write_text(text)
    command = [sys.executable, hash_chain.__file__, tmp_path / "copy"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)

    assert result.returncode == 1
    assert cause in result.stderr


async def test_a_line_torn_by_a_power_cut_does_not_break_it(home, hass, trail):
    await home.start()
    await home.type("What time is it?")
    await verdict(hass)
    trail().write_text(trail().read_text() + '{"number":2,"at":"20')
    await home.reload()
    await home.type("What time is it?")

    assert (await verdict(hass)).items() >= {"last": 2, "flaw": None}.items()


@pytest.mark.parametrize("scheme", ["tcp", "udp"])
async def test_a_real_rsyslog_gets_a_copy_that_verifies(home, hass, tmp_path, scheme):
    port, copy = free_port(), tmp_path / "copy.log"
    (config := tmp_path / "rsyslog.conf").write_text(
        f'module(load="im{scheme}") input(type="im{scheme}" address="{HOST}" port="{port}")\n'
        f'if $app-name == "tars" then action(type="omfile" file="{copy}")\n'
    )
    await home.start(syslog=f"{scheme}://{HOST}:{port}")
    if scheme == "tcp":
        await home.type("What time is it?")  # While the server is away.
    # Ubuntu's AppArmor keeps the installed one from reading other folders.
    rsyslogd = shutil.copy("/usr/sbin/rsyslogd", tmp_path)
    server = await asyncio.create_subprocess_exec(
        rsyslogd, "-n", "-f", config, "-i", tmp_path / "pid"
    )
    try:
        await until(lambda: psutil.Process(server.pid).net_connections())
        await home.type("Turn off the boiler")
        head = (await verdict(hass))["head"]
        await until(lambda: copy.exists() and head in copy.read_text())
    finally:
        server.terminate()
        await server.wait()

    checking = await asyncio.create_subprocess_exec(
        sys.executable, "-I", hash_chain.__file__, copy, stdout=asyncio.subprocess.PIPE
    )
    last = 4 if scheme == "tcp" else 3
    assert (await checking.communicate())[
        0
    ].decode() == f"Entries 1 to {last} are whole. Head: {head}\n"


class TestWithTheRecorder:
    @pytest.fixture
    def mock_recorder_before_hass(self, async_test_recorder):
        pass

    @pytest.fixture
    async def clock(self, socket_enabled):
        """The recorder has a thread of its own."""

    async def test_the_logbook_names_who_asked(self, recorder_mock, home, hass, people):
        assert await async_setup_component(hass, logbook.DOMAIN, {})
        await home.start()
        await home.type("Turn off the boiler", user=people["Ada"])
        await async_wait_recording_done(hass)

        boiler, now, hour = ["switch.boiler"], dt_util.utcnow(), timedelta(hours=1)
        reader = EventProcessor(
            hass, [*async_determine_event_types(hass, boiler, None)], boiler
        )
        *_, entry = await get_instance(hass).async_add_executor_job(
            reader.get_events, now - hour, now + hour
        )
        assert (entry["state"], entry["context_name"]) == ("off", "TARS")
        assert entry["context_source"] == "a command for Ada"
