"""The journal keeps turns, forgets old ones, and never gets in a reply's way."""

from contextlib import closing
from datetime import timedelta
from pathlib import Path
import sqlite3

from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest

from custom_components.tars.journal.trace import Trace


@pytest.fixture
def path(hass):
    path = Path(hass.config.path("tars/history.db"))
    path.parent.mkdir(parents=True)
    return path


async def test_turns_outlast_a_reload(typed):
    said = await typed.type("Turn off the boiler")
    await typed.reload()

    (turn,) = await typed.turns()
    assert (turn.channel, turn.heard, turn.said) == (
        "assist",
        "Turn off the boiler",
        said,
    )
    assert turn.done == ["turn_off switch.boiler: done"]


@pytest.mark.parametrize(
    ("options", "kept"), [({}, ["89 days"]), ({"keep_days": 7}, [])]
)
async def test_old_turns_are_wiped_from_the_disk(home, path, options, kept):
    await home.start(**options)
    for days in (91, 89):
        started = dt_util.utcnow() - timedelta(days=days)
        trace = Trace("voice", heard=f"{days} days", started=started)
        home.entry.runtime_data.faculties.history.add(trace)

    await home.reload()
    await home.tidied()

    assert [turn.heard for turn in await home.turns()] == kept
    assert not any(
        b"91 days" in file.read_bytes() for file in path.parent.glob("*.db*")
    )


async def test_a_damaged_journal_is_set_aside_with_a_notice_that_stays(
    home, hass, path
):
    path.write_bytes(damage := b"not a database " * 100)
    await home.start()

    assert await home.type("Is the boiler on?") == "Yes, Boiler is on."
    await home.reload()
    assert len(await home.turns()) == 1
    assert ir.async_get(hass).async_get_issue("tars", "history_damaged")
    assert [one.read_bytes() for one in path.parent.glob("history.damaged*.db")] == [
        damage
    ]


async def test_the_reminders_around_a_damaged_page_are_saved(home, hass, path):
    await home.start()
    for number in range(100):
        await home.act(
            "add_reminder", text=f"errand {number:03} " * 20, delay={"hours": 1}
        )
    await hass.config_entries.async_unload(home.entry.entry_id)
    stored = bytearray((path := path.with_stem("household")).read_bytes())
    page = stored.index(b"errand 050") // 4096 * 4096
    stored[page : page + 4096] = b"\xff" * 4096
    path.write_bytes(stored)

    await hass.config_entries.async_setup(home.entry.entry_id)

    assert 80 < len(await home.items()) < 100
    assert next(path.parent.glob("household.damaged*.db")).read_bytes() == stored


async def test_a_newer_releases_journal_is_left_alone(home, hass, path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    await home.start()
    await home.turns()
    await hass.async_block_till_done()

    notice = ir.async_get(hass).async_get_issue("tars", "history_unusable")
    assert "newer version" in notice.translation_placeholders["error"]
