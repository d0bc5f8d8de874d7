"""The audit trail on a disk that is full, unreadable or a year old."""

import asyncio
import errno
import io
from pathlib import Path

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.tars.journal import hash_chain
from tests.clock import TUESDAY_AFTERNOON
from tests.journal.test_audit import verdict


@pytest.fixture
def folder(hass):
    return Path(hass.config.path("tars/audit"))


def fill_the_disk(patch, free_bytes):
    """As on a real one, a write stores what still fits before it fails."""
    real_open = Path.open

    class File(io.FileIO):
        def write(self, data):
            nonlocal free_bytes
            if not free_bytes:
                raise OSError(errno.ENOSPC, "No space left on device")
            free_bytes -= (written := super().write(data[:free_bytes]))
            return written

    def open_file(path, mode="r", *arguments, **options):
        if path.suffix == ".jsonl" and "a" in mode:
            return io.BufferedRandom(File(path, "a+"))
        return real_open(path, mode, *arguments, **options)

    patch.setattr(Path, "open", open_file)


async def test_a_full_disk_stops_no_command_and_leaves_the_trail_whole(
    home, hass, folder, monkeypatch
):
    await home.start()
    for number, free_bytes in enumerate((0, 50, 700), 1):
        with monkeypatch.context() as patch:
            fill_the_disk(patch, free_bytes)
            for state in ("off", "on"):
                await home.type(f"Turn {state} the boiler")
                await asyncio.sleep(2)
                assert home.state("switch.boiler") == state

        found = await verdict(hass)
        assert (found["flaw"], found["last"]) == (None, 6 * number), free_bytes


async def test_what_waited_for_the_disk_is_written_with_nobody_asking(
    home, folder, monkeypatch
):
    await home.start()
    with monkeypatch.context() as patch:
        fill_the_disk(patch, 0)
        await home.type("What time is it?")
        await asyncio.sleep(2)
    await asyncio.sleep(65)

    assert len([*hash_chain.entries(folder.iterdir())]) == 1


async def test_a_trail_that_cannot_be_read_stops_nothing_and_is_not_called_whole(
    wall, home, folder
):
    (folder / "2027-02.jsonl").mkdir(parents=True)
    await home.start()

    assert await home.type("Is the boiler on?") == "Yes, Boiler is on."
    with pytest.raises(HomeAssistantError, match=r"not whole: .*2027-02\.jsonl"):
        await home.act("verify_audit")


async def test_the_fourteenth_month_takes_the_place_of_the_first(
    wall, home, hass, folder
):
    await home.start()
    for month in range(2, 16):
        wall.set(TUESDAY_AFTERNOON.replace(2027 + month // 12, month % 12 + 1))
        await home.type("What time is it?")
        found = await verdict(hass)

    assert (found["first"], found["last"], found["flaw"]) == (2, 14, None)
    assert min(path.name for path in folder.iterdir()) == "2027-04.jsonl"


def test_a_copy_may_repeat_an_entry_but_not_swap_one_for_another_trails():
    first = hash_chain.linked({"kind": "request"}, None)
    second = hash_chain.linked({"kind": "outcome"}, first)
    other = hash_chain.linked({"kind": "action"}, None)

    repeated, swapped = (
        hash_chain.verify(map(dict, trail))
        for trail in ((first, first, second), (other, second))
    )

    assert (repeated.flaw, repeated.head) == (None, second["hash"])
    assert swapped.flaw == "entry 2 does not follow from the one before"
