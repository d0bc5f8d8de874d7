"""A function in a file of the household's own."""

import asyncio
import json
from pathlib import Path
import re
from unittest.mock import patch

from homeassistant.helpers import issue_registry as ir
import psutil
import pytest

from tests.clock import until
from tests.standins.models import Call

FEED = '''
    from pathlib import Path
    {}
    def feed(grams: int) -> str:
        """Feed the cat."""
        print("noise")
        with Path(__file__).with_suffix(".log").open("a") as log:
            log.write(f"{{grams + 0}} ")
        return f"The cat got {{grams}} grams."
'''
FED = Call("plugin__feed", {"grams": 40})


@pytest.fixture
def fed(hass):
    log = Path(hass.config.path("tars_plugins", "feed.log"))
    return lambda: log.read_text().split() if log.exists() else []


def notice(hass, name):
    issue = ir.async_get(hass).async_get_issue("tars", f"plugin_{name}")
    return issue and issue.translation_placeholders["error"]


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"]]


async def test_the_manuals_example_works_as_people_save_it(home, cloud, write):
    manual = (Path(__file__).parents[2] / "docs/plugins.md").read_text()
    source = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    write("bin_day.py", "\ufeff" + source.replace("\n", "\r\n"))
    await home.start("local")
    cloud.local.answers(
        Call("plugin__bin_day", {"kind": "glass"}),
        Call("plugin__bin_day", {"kind": "recycling", "after": "2027-03-09"}),
        "On the sixteenth.",
    )

    assert await home.type("When does the recycling go out?") == "On the sixteenth."

    *_, unfit, _, answer = cloud.local.requests[-1]["messages"]
    assert "Not run" in unfit["content"]
    assert "2027-03-16" in answer["content"]
    await home.type("Hello")
    await home.type("How long do I boil an egg?")
    assert "plugin__bin_day" not in offered(cloud.local.requests[-1])


async def test_a_plugin_that_declares_nothing_needs_trust_and_a_tap(
    home, people, phone, cloud, write, fed
):
    write("feed.py", FEED.format(""))
    await home.start("local")
    cloud.local.answers(FED)
    assert "know and trust" in await home.type("Feed the cat", user=people["Ada"])

    await home.act(
        "grant_trust",
        person="person.ada",
        plugin="Feed.py",
        phone=phone.device_id,
        phone_tap=False,
    )
    assert "know and trust" in await home.type("Feed the cat", user=people["Bob"])
    phone.taps = "Refuse"
    assert "wasn't confirmed" in await home.type("Feed the cat", user=people["Ada"])
    assert not fed()

    phone.taps = "Confirm"
    assert (await home.type("Feed the cat", user=people["Ada"])).endswith(
        "got 40 grams."
    )
    assert (phone.notices[-1]["message"], fed()) == ("Feed, grams: 40?", ["40"])
    await home.act("revoke_trust", person="person.ada", plugin="feed.py")
    assert "know and trust" in await home.type("Feed the cat", user=people["Ada"])


async def test_a_plugin_that_changes_something_waits_for_the_commit(
    home, room, cloud, write, fed
):
    write("feed.py", FEED.format('RISK = "low"'))
    await home.start("deepgram", "cartesia", "groq", room=room)
    cloud.groq.first_token_s = cloud.groq.first_sentence_s = 0.01

    cloud.groq.answers(FED, "Hm.")
    await home.ask("Feed the cat.", 0.5, "No, the dog.")
    await asyncio.sleep(5)

    assert len(cloud.groq.requests) > 1
    assert not fed()


async def test_a_question_runs_no_change_and_a_claim_needs_a_call(
    home, cloud, write, fed
):
    write("feed.py", FEED.format('RISK = "low"'))
    await home.start("local")

    cloud.local.answers(FED)
    assert "I've left it" in await home.type("Did you feed the cat?")
    assert "I've left it" in await home.type("Don't feed the cat")
    assert "I've left it" in await home.type("Feed the cat in two hours")
    assert await home.type("Feed the cat, no, never mind") in (
        "Leaving it.",
        "Left as it was.",
    )
    cloud.local.answers("The cat has been fed.")
    assert "haven't changed anything" in await home.type("Give the cat her dinner")
    assert "haven't changed anything" in await home.type("Feed the cat")
    assert not fed()


async def test_files_that_do_not_load_are_named_with_the_cause(home, hass, write):
    files = {
        "typo.py": ("def typo(:", "SyntaxError"),
        "other.py": ("def name(): ...", "no function other()"),
        "risky.py": ('RISK = "medium"\ndef risky(): "Hm."', "RISK has to be"),
        "mute.py": ("def mute(): ...", "no docstring"),
        "loose.py": ('def loose(cups): "Hm."', "cups has no type"),
        "quits.py": ("import os; os._exit(3)", "status 3"),
        "my plugin.py": ("", "name the file"),
    }
    for name, (source, _) in files.items():
        write(name, source)
    await home.start()

    assert all(cause in notice(hass, name) for name, (_, cause) in files.items())
    write("typo.py", 'def typo(): "Mended."')
    await home.type("Anything new?")
    await until(lambda: "typo.py" in home.entry.runtime_data.plugins.sources())
    assert not notice(hass, "typo.py")


@pytest.mark.parametrize(
    ("body", "reply", "cause"),
    [
        (
            "raise ValueError('bad https://x.test/?key=hunter2')",
            "isn't working",
            "ValueError on line 5",
        ),
        ("while True: pass", "didn't answer in time", "no answer"),
    ],
)
async def test_a_plugin_that_breaks_or_hangs_harms_nothing_else(
    home, hass, cloud, write, caplog, body, reply, cause
):
    source = f'RISK = "low"\nREAD_ONLY = True\ndef pollen():\n  "Pollen."\n  {body}'
    write("pollen.py", source)
    await home.start("local")
    cloud.local.answers(Call("plugin__pollen", {}))

    with patch(
        "custom_components.tars.plugins.plugins.DEADLINE_S",
        1 if "while" in body else 60,
    ):
        assert reply in await home.type("How is the pollen?")

    assert cause in notice(hass, "pollen.py")
    assert "hunter2" not in caplog.text + json.dumps(notice(hass, "pollen.py"))
    assert not [
        p for p in psutil.Process().children() if "pollen.py" in str(p.cmdline())
    ]
    assert await home.type("Is the boiler on?") == "Yes, Boiler is on."
