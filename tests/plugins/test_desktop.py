"""tars-desktop, a real MCP server, through Home Assistant's own MCP client."""

import asyncio
import json
from pathlib import Path
import signal
import sys

import aiohttp
from homeassistant.helpers import issue_registry as ir
import psutil
import pytest

from demo.processes import free_port
from tars_satellite.desktop import settings
from tars_satellite.desktop.server import address
from tars_satellite.errors import SatelliteError
from tests.clock import until
from tests.standins.models import Call

DESKTOP = Path(sys.executable).with_name("tars-desktop")
RECORD = """#!/bin/sh
printf '%s\\n' "$*" >>"$(dirname "$0")/ran"
"""
AGENT = f"""{RECORD}request=$(cat)
echo "Reading the files" >&2
echo $$ >pid
case $request in *slowly*) while [ ! -e go ]; do sleep 0.1; done ;; esac
echo "Did: $request"
"""


@pytest.fixture
async def clock(socket_enabled):
    """The server is another process, and lives in real time."""


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr("custom_components.tars.brain.tasks.following._EVERY_S", 0.05)
    monkeypatch.setattr("custom_components.tars.brain.tasks.board._NARRATE_EVERY_S", 0)


@pytest.fixture
async def computer(home, hass, tmp_path):
    for name, source in (("record", RECORD), ("agent", AGENT)):
        (tmp_path / name).write_text(source)
        (tmp_path / name).chmod(0o700)
    (tmp_path / "desktop.toml").write_text(f"""
        port = {free_port()}
        browser = "{tmp_path}/record"
        [apps]
        Calendar = "{tmp_path}/record calendar"
        paint = "no-such-program"
        [pages]
        wikipedia = "https://wiki.test/?q={{query}}"
        [commands]
        backup = ["{tmp_path}/record", "$HOME; backup"]
        [agent]
        start = "{tmp_path}/agent new {{session}}"
        resume = "{tmp_path}/agent again {{session}}"
        folder = "{tmp_path}"
    """)
    process = await asyncio.create_subprocess_exec(
        DESKTOP, "run", "--dir", tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert b"127.0.0.1" in await process.stdout.readline()
        process.url = address(settings.load(tmp_path / "desktop.toml"), tmp_path)
        made = await hass.config_entries.flow.async_init(
            "mcp", context={"source": "user"}, data={"url": process.url}
        )
        process.apis = [f"mcp-{made['result'].entry_id}"]
        process.ran = lambda: (tmp_path / "ran").read_text().splitlines()
        yield process
    finally:
        if process.returncode is None:
            process.send_signal(signal.SIGTERM)
        await process.communicate()


async def test_it_opens_what_is_listed_for_whoever_has_the_secret(
    computer, home, hass, cloud, caplog, tmp_path
):
    await home.start("local", apis=computer.apis)

    assert await home.type("Open my calendar") == "I started calendar on the computer."
    assert await home.type("What's on my calendar tomorrow?") == "Tomorrow: Bin day."
    assert "Cannot start no-such-program" in await home.type("Open paint")
    assert "know and trust" in await home.type("Run the backup")
    assert not cloud.local.requests
    cloud.local.answers(
        Call("computer__open_page", {"name": "file:///etc/passwd"}),
        Call("computer__open_page", {"name": "wikipedia", "query": "$(id) & co"}),
    )
    assert "sent wikipedia" in await home.type("Look that up on Wikipedia")
    assert computer.ran() == ["calendar", "https://wiki.test/?q=%24%28id%29%20%26%20co"]

    root, secret, _ = computer.url.rsplit("/", 2)
    async with aiohttp.ClientSession() as web:
        for path in ("mcp", f"{secret[:-1]}/mcp"):
            async with web.post(f"{root}/{path}", json={}) as response:
                assert response.status == 403
    assert (tmp_path / "desktop_secret").stat().st_mode & 0o077 == 0

    computer.send_signal(signal.SIGTERM)
    await computer.wait()
    assert "isn't working" in await home.type("Open my calendar")
    issue = ir.async_get(hass).async_get_issue("tars", f"plugin_{computer.apis[0]}")
    own = [record.message for record in caplog.records if "tars" in record.name]
    assert secret not in json.dumps([issue.translation_placeholders, own])


async def test_commands_and_the_agent_are_confirmed_followed_and_stopped(
    computer, home, people, cloud, tmp_path
):
    await home.start("local", "telegram", apis=computer.apis)
    ada = await home.link("Ada", 11)
    await home.act("grant_trust", person="person.ada", plugin="computer")

    async def confirmed(text, request=None):
        cloud.local.answers(Call("computer__ask_agent", {"request": request}))
        ada.write(text)
        question = await until(lambda: ada.messages[-1].buttons and ada.texts[-1])
        count = len(ada.texts)
        ada.press("Confirm")
        return question, (await until(lambda: ada.texts[count:]))[0]

    assert await confirmed("Run the backup") == (
        'Run command, name: "backup"?',
        "backup has finished.",
    )
    assert await confirmed("Ask the agent to tidy up", "--help; tidy slowly") == (
        'The agent, request: "--help; tidy slowly"?',
        "On it.",
    )
    await until(lambda: "Still at it: Reading the files" in ada.texts)
    (tmp_path / "go").touch()
    await until(
        lambda: "The agent has finished. It says: Did: --help; tidy slowly" in ada.texts
    )

    (tmp_path / "go").unlink()
    await confirmed("Have the agent go on", "more, slowly")
    await until(lambda: ada.texts.count("Still at it: Reading the files") == 2)
    ada.write("Cancel that")
    await until(lambda: "I've stopped" in ada.texts[-1])
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))
    backup, first, second = computer.ran()
    assert (backup, first.replace("new", "again")) == ("$HOME; backup", second)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "offers nothing"),
        ('[app]\na = "b"', "no setting 'app'"),
        ('[apps]\na = "b | c"', "needs a shell"),
        ('[apps]\na = "b"\nA = "c"', "one name twice"),
        ('[pages]\na = "file:///etc"', "https://"),
        ('[pages]\na = "https://{query}/"', "fixed host"),
        ('[agent]\nresume = "a"', "'start' a program"),
        ('port = "80"', "a number"),
    ],
)
def test_a_bad_settings_file_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "desktop.toml").write_text(text)

    with pytest.raises(SatelliteError, match=cause):
        settings.load(path)
