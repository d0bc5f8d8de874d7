"""Backups, and the archive in a real S3 server."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path
import shutil

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
import pytest_socket

from custom_components.tars import backup
from custom_components.tars.diagnostics import async_get_config_entry_diagnostics
from custom_components.tars.learning.judge import TESTS
from custom_components.tars.learning.pairs import Version
from custom_components.tars.people.voices import Voiceprint
from custom_components.tars.providers import bucket as provider
from custom_components.tars.providers.errors import ServiceError
from custom_components.tars.providers.settings import Settings
from demo.processes import HOST, free_port
from tests.clock import in_real_time
from tests.standins.s3 import KEY_ID, SECRET, s3_server

pytestmark = pytest.mark.timeout(180)
BUCKETS = count()
ROWS = {name: {"in_use": 1, "new": 1, "of": 1} for name in TESTS}


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    pytest_socket.enable_socket()
    with s3_server(tmp_path_factory.mktemp("s3")) as client:
        yield client


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    opened = provider.Bucket._opened  # noqa: SLF001

    @asynccontextmanager
    async def in_its_own_time(self):
        with in_real_time():
            async with opened(self) as store:
                yield store

    monkeypatch.setattr(provider.Bucket, "_opened", in_its_own_time)


class Bucket:
    def __init__(self, s3):
        self.s3, self.name = s3, f"house{next(BUCKETS)}"
        s3.create_bucket(Bucket=self.name)
        self.options = {
            "archive_url": s3.meta.endpoint_url,
            "archive_bucket": self.name,
            "archive_key_id": KEY_ID,
            "archive_secret": SECRET,
        }

    def keys(self, kind):
        found = self.s3.list_objects_v2(Bucket=self.name, Prefix=f"tars/{kind}")
        return [one["Key"] for one in found.get("Contents", ())]


@pytest.fixture
async def bucket(s3, wall, home, log_in):
    await home.start(**(bucket := Bucket(s3)).options)
    home.admin = await log_in("Cy", "system-admin")
    await days_pass(home, wall, 0)
    return bucket


async def days_pass(home, wall, days):
    wall.set(wall.now() + timedelta(days=days))
    await home.entry.runtime_data.learning.archive.tend()


async def fresh_install(home, hass):
    await hass.config_entries.async_unload(home.entry.entry_id)
    shutil.rmtree(hass.config.path("tars"))


async def test_a_copy_made_between_the_backup_hooks_is_whole_while_tars_writes(
    typed, hass, journal, tmp_path
):
    folder = Path(hass.config.path("tars"))
    await journal.add("request", count=3)
    await typed.act("add_reminder", text="before", delay=600)
    await backup.async_pre_backup(hass)
    held = {path.name: path.read_bytes() for path in folder.glob("*.db")}
    await typed.act("add_reminder", text="during", delay=600)
    # Enough to make SQLite want to fold its log into the main file.
    await journal.run(
        lambda db: db.execute("INSERT INTO clips VALUES ('x', zeroblob(9000000))")
    )
    await journal.add("request")
    assert held == {path.name: path.read_bytes() for path in folder.glob("*.db")}
    shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    await backup.async_post_backup(hass)

    await fresh_install(typed, hass)
    shutil.copytree(tmp_path / "copy", folder)
    await typed.reload()
    assert [item["text"] for item in await typed.items()] == ["before", "during"]
    assert len(await journal.all()) == 4


async def test_an_old_clip_goes_only_once_its_copy_is_verified_and_still_plays(
    bucket, home, wall, journal, hass_client
):
    await journal.add("request", count=2)
    await days_pass(home, wall, 1)
    first, _ = bucket.keys("clips")
    assert all(wake.audio and wake.is_archived for wake in await journal.all())

    bucket.s3.put_object(Bucket=bucket.name, Key=first, Body=b"rot")
    await days_pass(home, wall, 31)
    assert not any(wake.audio for wake in await journal.all())
    wall.set(wall.now() - timedelta(days=32))
    played = await (await hass_client(home.admin.token)).get("/api/tars/wake/1")
    assert (await played.read()).endswith(b"\0\1" * 800)
    assert (await home.admin.ask("models"))["real"] == 2


async def test_a_large_file_comes_back_whole_and_a_wrong_address_is_named(
    bucket, home, hass, tmp_path
):
    own = home.entry.runtime_data.learning.archive.bucket
    (tmp_path / "sent").write_bytes(data := np.random.default_rng(0).bytes(12_000_000))
    await own.check()
    await own.put("large", tmp_path / "sent")
    await own.download("large", tmp_path / "back")
    assert (tmp_path / "back").read_bytes() == data
    assert await own.get("nothing") is None

    for wrong, cause in (
        ({"archive_bucket": "no such"}, "Bucket"),
        ({"archive_url": f"http://{HOST}:{free_port()}"}, "error sending request"),
    ):
        with pytest.raises(ServiceError, match=cause):
            await provider.Bucket(hass, Settings(bucket.options | wrong)).check()


async def test_with_the_bucket_gone_clips_stay_and_a_notice_says_why(
    bucket, home, wall, journal, hass, caplog
):
    await journal.add("request", days_ago=40)
    wrong = bucket.options | {"archive_secret": "not-the-secret"}
    pasted = {
        "archive_url": wrong["archive_url"].capitalize(),
        "archive_key_id": f" {KEY_ID[:2]}\n{KEY_ID[2:]}",
    }
    flow = await hass.config_entries.options.async_init(home.entry.entry_id)
    for entered, error in (
        (wrong, "invalid_auth"),
        (wrong | pasted, "invalid_auth"),
        ({"archive_bucket": "b"}, "half_archive"),
    ):
        form = await hass.config_entries.options.async_configure(
            flow["flow_id"], {"archive": entered}
        )
        assert form["errors"] == {"base": error}
    hass.config_entries.async_update_entry(
        home.entry, options=home.entry.options | wrong
    )
    await home.started()
    await days_pass(home, wall, 1)

    notice = ir.async_get(hass).async_get_issue("tars", "archive_failed")
    assert "SignatureDoesNotMatch" in notice.translation_placeholders["error"]
    assert (await journal.all())[0].audio
    diagnostics = await async_get_config_entry_diagnostics(hass, home.entry)
    assert "not-the-secret" not in f"{diagnostics} {caplog.text}"


async def test_forgetting_a_person_reaches_the_bucket_and_snapshots_expire(
    bucket, home, wall, journal
):
    people = home.entry.runtime_data.faculties.people
    await people.hear(
        Voiceprint("m", np.eye(256, dtype="f")[0], 2000),
        dt_util.utcnow(),
        "Kitchen",
        b"\1\1",
    )
    await home.act(
        "name_voice", voice=next(iter(people.voices.by_voice)), person="person.cy"
    )
    await journal.add("request", person="cy", count=2)
    await journal.add("request")
    await days_pass(home, wall, 1)
    before = bucket.keys("snapshots")
    assert (len(bucket.keys("clips")), len(before)) == (3, 2)

    await home.act("forget_voice", voice="person.cy")
    assert len(bucket.keys("clips")) == len(await journal.all()) == 1
    assert not await journal.run(
        lambda db: db.execute("SELECT * FROM clips").fetchall()
    )
    await days_pass(home, wall, 8)
    await days_pass(home, wall, 1)
    assert set(before).isdisjoint(bucket.keys("snapshots"))


async def test_one_action_restores_a_fresh_install(bucket, home, wall, journal, hass):
    await journal.add("request")
    await home.act("add_reminder", text="renew the passport", delay={"days": 90})
    runtime = home.entry.runtime_data
    await runtime.trust.grant("cy", ["lock.front_door"], False, None)
    key = await runtime.learning.training.new_key()
    pairs = home.entry.runtime_data.learning.pairs
    pairs.add(version := Version("hey TARS", "AAAA", ROWS, 1))
    await pairs.install("hey TARS", version.id)
    await days_pass(home, wall, 1)
    assert len(bucket.keys("models")) == 1
    await fresh_install(home, hass)
    await asyncio.sleep(1)
    await home.reload()
    await days_pass(home, wall, 20)
    await home.act("add_reminder", text="since", delay=600)

    bucket.s3.put_object(
        Bucket=bucket.name, Key=bucket.keys("snapshots")[0], Body=b"rot"
    )
    for day, message in (
        ("2027-03-09", "could not be restored"),
        ("2020-01-01", "2027-03-10"),
    ):
        with pytest.raises(HomeAssistantError, match=message):
            await home.act("restore_archive", day=day)
    assert [item["text"] for item in await home.items()] == ["since"]

    await home.act("restore_archive")
    await home.started()
    learning = home.entry.runtime_data.learning
    assert [item["text"] for item in await home.items()] == ["renew the passport"]
    assert learning.pairs.in_use("hey TARS").id == version.id
    assert not learning.training.admits(key)
    assert runtime.trust.of("cy")
    assert not home.entry.runtime_data.trust.of("cy")
    assert (await learning.archive.clip(1)).endswith(b"\0\1" * 800)
    assert list(Path(hass.config.path("tars")).glob("before-restore-*/household.db"))


async def test_what_is_never_restored_goes_after_a_month(
    bucket, home, wall, journal, hass
):
    await journal.add("request")
    await days_pass(home, wall, 1)
    await fresh_install(home, hass)
    await home.reload()
    await days_pass(home, wall, 1)
    old = {*bucket.keys("clips"), *bucket.keys("snapshots")[:2]}
    await days_pass(home, wall, 25)
    assert old <= set(bucket.keys(""))

    await home.act("add_reminder", text="since", delay={"days": 90})
    await days_pass(home, wall, 7)
    assert old.isdisjoint(bucket.keys(""))
    await home.act("restore_archive")
    assert [item["text"] for item in await home.items()] == ["since"]


async def test_another_bucket_gets_what_is_at_home_and_the_rest_stops_counting(
    bucket, s3, home, wall, journal, hass
):
    await journal.add("request", days_ago=40)
    await journal.add("request")
    await days_pass(home, wall, 1)
    for options, lessons in (((other := Bucket(s3)).options, 1), (bucket.options, 2)):
        hass.config_entries.async_update_entry(
            home.entry, options=home.entry.options | options
        )
        await home.started()
        await days_pass(home, wall, 1)
        assert (
            len(await home.entry.runtime_data.learning.review.lessons("hey TARS"))
            == lessons
        )
    assert len(other.keys("clips")) == 1
