"""A round as Home Assistant sees it, with the test in the worker's place, and the satellite."""

import asyncio
import base64
import json
import shutil

import pytest

from custom_components.tars.learning import judge
from tars_satellite.protocol import LearnedPair
from tars_satellite.wake import library, parcel
from tests.clock import until
from tests.standins.base import now

JOBS = "/api/tars/training/jobs"
SAME = {name: {"in_use": 10, "new": 10, "of": 300} for name in judge.TESTS}


def rows(**changes):
    return SAME | {name: SAME[name] | {"new": 10 + by} for name, by in changes.items()}


@pytest.fixture
def packed(tmp_path):
    def packed(threshold=0.7, stage1=None):
        folder = tmp_path / "pair"
        shutil.copytree(
            library.installed()["hey_tars"].parent, folder, dirs_exist_ok=True
        )
        config = json.loads((folder / "pair.json").read_text())
        config["stage2"]["threshold"] = threshold
        (folder / "pair.json").write_text(json.dumps(config))
        if stage1:
            (folder / "stage1.tflite").write_bytes(stage1)
        return base64.b64encode(parcel.pack(folder)).decode()

    return packed


class Worker:
    def __init__(self, client, admin, key):
        self._client, self._admin = client, admin
        self.headers = {"X-Training-Key": key}

    async def call(self, path="", body=None):
        method = "GET" if body is None else "POST"
        return await self._client.request(
            method, JOBS + path, json=body, headers=self.headers
        )

    async def poll(self, wait=False):
        return await self.call("", {"phrase": "hey TARS", "wait": wait})

    async def take(self):
        await self.poll()
        waiting = asyncio.create_task(self.poll(wait=True))
        await asyncio.sleep(1)
        assert await self._admin.ask("models/train") is None
        self.job = await (await waiting).json()
        return f"/{self.job['id']}"

    async def round(self, pair, marks):
        assert (await self.call(await self.take(), {"pair": pair, "rows": marks})).ok
        return (await self._admin.ask("models"))["versions"][0]


@pytest.fixture
async def worker(spoken, admin, hass_client_no_auth):
    return Worker(await hass_client_no_auth(), admin, await admin.ask("models/key"))


@pytest.mark.parametrize(
    ("changes", "has_earned_it"),
    [
        ({"real": 1}, True),
        ({"false": -1, "quiet": -3, "lookalikes": 3}, True),
        ({}, False),
        ({"noisy": 30}, False),
        *(
            ({"real": 5, name: -by}, False)
            for name, by in (("proven", 1), ("quiet", 4), ("noisy", 4))
        ),
        *(
            ({"real": 5, name: by}, False)
            for name, by in (("false", 1), ("lookalikes", 4), ("speech", 1))
        ),
        ({"false": -5, "real": -1}, False),
    ],
)
def test_a_pair_has_to_be_better_at_home_and_worse_at_nothing(changes, has_earned_it):
    assert judge.has_earned_it(rows(**changes)) is has_earned_it


async def test_train_says_what_it_needs(worker, admin, journal):
    assert "No worker" in (await admin.ask("models/train"))["message"]
    await worker.poll()
    await journal.add("request", count=17)
    assert "3 more real wakes" in (await admin.ask("models/train"))["message"]


async def test_the_key_opens_only_the_clips_of_its_running_job(
    worker, admin, journal, hass_client
):
    await journal.add("request", count=20)
    await journal.add()
    job = await worker.take()
    assert sum(wake["is_kept_aside"] for wake in worker.job["wakes"]) == 4
    assert (await (await worker.call(f"{job}/clips/3")).read()).endswith(b"\0\3" * 800)
    assert (await worker.call(f"{job}/clips/21")).status == 404
    for report in (
        {"pair": "no base64!", "rows": SAME},
        {"pair": "AAAA", "rows": {}},
        [],
        {},
    ):
        assert (await worker.call(job, report)).status == 400
    as_login = await hass_client(worker.headers["X-Training-Key"])
    assert (await as_login.get("/api/tars/wake/3")).status == 401

    await admin.ask("models/cancel")
    assert (await worker.call(f"{job}/clips/3")).status == 410
    await admin.ask("models/key")
    assert (await worker.poll()).status == 403


async def test_a_worker_that_dies_leaves_the_job_retryable(
    worker, admin, journal, packed
):
    await journal.add("request", count=20)
    job = await worker.take()
    await worker.call(job, {"step": "Training stage 1"})
    assert (await admin.ask("models"))["job"]["step"] == "Training stage 1"
    await asyncio.sleep(61)
    state = await admin.ask("models")
    assert (state["job"], state["has_worker"], state["failure"]) == (
        None,
        False,
        "The worker stopped answering",
    )
    assert (
        await worker.call(job, {"pair": packed(), "rows": rows(real=1)})
    ).status == 410
    assert await worker.round(packed(), rows())


async def test_the_satellite_switches_keeps_what_it_got_and_switches_back(
    spoken, worker, admin, journal, packed, tmp_path
):
    ears = spoken.room.ears
    generic = ears.wake_word.pair.threshold
    await journal.add("request", count=20)
    asked = await worker.round(packed(0.6), rows(real=3, speech=1))
    assert (asked["in_use"], ears.wake_word.pair.threshold) == (False, generic)

    began = now()
    await worker.round(packed(0.7), rows(real=3))
    await until(lambda: ears.wake_word.pair.threshold == 0.7)
    assert now() - began < 5
    assert (
        library.Library(tmp_path / "satellite").choose("hey_tars").pair.threshold == 0.7
    )
    await spoken.reload()
    await spoken.idle()
    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."
    await worker.take()
    assert worker.job["in_use"]

    for version, threshold in ((asked["id"], 0.6), (None, generic)):
        await admin.ask("models/install", phrase="hey TARS", version=version)
        await until(lambda: ears.wake_word.pair.threshold == threshold)  # noqa: B023


async def test_a_satellite_keeps_its_pair_if_the_new_one_fails(
    spoken, worker, admin, journal, packed
):
    await journal.add("request", count=20)
    good = await worker.round(packed(0.7), rows(real=1))
    (satellite,) = spoken.entry.runtime_data.satellites.values()
    await worker.round(packed(0.6, b"damaged"), rows(real=1))
    await until(lambda: satellite.wake_words.problem)
    assert "cannot be loaded" in (await admin.ask("models"))["satellites"][0]["problem"]
    await spoken.room.ears.learn(
        LearnedPair("hey_tars", "0" * 64, base64.b64decode(packed(0.5)))
    )
    assert "on its way" in spoken.room.ears.describe().problem
    assert spoken.room.ears.wake_word.pair.threshold == 0.7
    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."

    await admin.ask("models/install", phrase="hey TARS", version=good["id"])
    await until(lambda: not satellite.wake_words.problem)
