"""Wakes are labelled by what followed, reviewed, and kept within limits."""

import asyncio
from types import SimpleNamespace

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.tars.journal import database, wakes
from custom_components.tars.journal.wakes import Wake


def near_miss(home, verdict="near_miss", stage2=None):
    wake = Wake("Kitchen", "hey TARS", verdict, 0.07, stage2, bytes(100))
    home.entry.runtime_data.faculties.wakes.add(wake)


async def test_what_followed_labels_a_wake_or_sends_it_to_review(
    wall, spoken, log_in, journal
):
    near_miss(spoken)
    await asyncio.sleep(11)
    near_miss(spoken)
    for parts in (["Is the boiler on?"], ["Never mind."], [], ["Why is the sky blue?"]):
        await spoken.room.ask(*parts)
        await asyncio.sleep(20)

    admin = await log_in("Cy", "system-admin")
    cards = (await admin.ask("wakes"))["wakes"][::-1]
    assert [(one["followed"], one["guess"], one["heard"]) for one in cards] == [
        ("retry", 1, "Is the boiler on?"),
        ("dismissal", 0, "Never mind."),
        ("silence", 0, ""),
        ("words", 1, "Why is the sky blue?"),
    ]
    (sure,) = (await admin.ask("wakes", settled=True))["wakes"]
    assert (sure["followed"], sure["said"]) == ("request", "Yes, Boiler is on.")

    await admin.ask("turns/delete", turns="all")
    assert not [wake for wake in await journal.all() if wake.verdict == "accepted"]


@pytest.mark.logs_an_error
async def test_an_answer_can_be_changed_and_only_by_an_administrator(
    typed, admin, log_in, journal, hass_client
):
    await journal.add()
    ada = await log_in("Ada")
    for command, fields in (
        ("wakes", {}),
        ("wakes/answer", {"wake": 1, "answer": "real"}),
        ("models", {}),
        ("models/key", {}),
        ("models/train", {}),
    ):
        assert (await ada.ask(command, **fields))["code"] == "unauthorized"
    for user, status in ((ada, 401), (admin, 200)):
        assert (
            await (await hass_client(user.token)).get("/api/tars/wake/1")
        ).status == status

    for answer, counts in (("real", (1, 0)), ("false", (0, 1)), ("unclear", (0, 0))):
        await admin.ask("wakes/answer", wake=1, answer=answer)
        models = await admin.ask("models")
        assert (models["real"], models["false"], models["unsure"]) == (*counts, 0)
    assert (await admin.ask("wakes/answer", wake=9, answer="real"))[
        "code"
    ] == "unknown_wake"


async def test_every_fifth_attempt_is_kept_aside_for_good_with_its_retries(
    typed, admin, journal
):
    await journal.add("request", count=14)
    near_miss(typed)
    near_miss(typed)
    for wake, answer in (
        (15, "real"),
        (16, "false"),
        (5, "false"),
        (4, "false"),
        (5, "real"),
    ):
        await admin.ask("wakes/answer", wake=wake, answer=answer)
    assert [wake.id for wake in await journal.all() if wake.is_kept_aside] == [
        5,
        10,
        15,
        16,
    ]


async def test_age_and_size_take_unlabelled_clips_first(
    typed, admin, journal, monkeypatch
):
    await journal.add("request", days_ago=366)
    await journal.add(days_ago=91)
    await journal.add("silence", days_ago=91)
    await admin.ask("wakes/answer", wake=3, answer="false")
    await journal.add("request", count=2)
    await journal.add()
    await typed.entry.runtime_data.faculties.wakes.expire()
    assert [wake.id for wake in await journal.all()] == [3, 4, 5, 6]

    monkeypatch.setattr(wakes, "MOST_CLIPS", 2)
    near_miss(typed)
    assert [wake.id for wake in await journal.all() if wake.audio] == [3, 5]


async def test_a_full_disk_stops_the_clips_and_not_the_answers(
    spoken, hass, journal, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(
            database.shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8)
        )
        assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."
        assert not any(wake.audio for wake in await journal.all())
        assert ir.async_get(hass).async_get_issue("tars", "disk_full")
    await spoken.ask("Is the boiler on?")
    assert (await journal.all())[-1].audio
    assert not ir.async_get(hass).async_get_issue("tars", "disk_full")
