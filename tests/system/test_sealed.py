"""A whole conversation on local models, in a network namespace where every address leads to a trap."""

import asyncio
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
import os
from pathlib import Path
import subprocess
import sys

import numpy as np
import pytest

from demo import journal, speech
from demo.home_assistant import eventually
from demo.household import SATELLITE, Plan, Sound, running
from demo.processes import ROOT, free_port, program
from demo.sound import RATE
from tests.standins.cloud import KEYED
from tests.standins.room import sound
from tests.system.test_whole import after_wake_word, assert_clean_log, exchange

SEAL = (
    "PATH=$PATH:/usr/sbin; ip link set lo up && ip route add local 0.0.0.0/0 dev lo"
    ' && ip route add 224.0.0.0/4 dev lo && exec "$@"'
)


@pytest.mark.timeout(400)
def test_with_local_only_a_conversation_opens_nothing_beyond_loopback(tmp_path):
    subprocess.run(
        [
            program("speech", "python"),
            "-P",
            ROOT / "demo/speech_servers.py",
            "fetch",
            "0",
        ],
        check=True,
    )
    inside = [sys.executable, "-m", "tests.system.test_sealed", tmp_path]
    unproxied = {
        k: v
        for k, v in os.environ.items()
        if not k.lower().endswith(("_proxy", "_telemetry"))
    }
    sealed = ["unshare", "--net", "--map-root-user", "sh", "-c", SEAL, "sh", *inside]
    # Moonshine often loses the "it's" of "it's six…", so it is past nine in the house.
    hours_west = (datetime.now(UTC).hour - 9 + 12) % 24 - 12
    zone = {"TZ": f"Etc/GMT{hours_west:+}"}
    subprocess.run(sealed, check=True, cwd=ROOT, env=unproxied | zone)


@asynccontextmanager
async def trap():
    """Collect every name that is looked up, and every address that is called on a web port."""
    caught = []

    class Names(asyncio.DatagramProtocol):
        def datagram_received(self, data, _):
            caught.append(data[12:])

    def called(_, writer):
        caught.append(writer.get_extra_info("sockname")[0])
        writer.close()

    loop, anywhere = asyncio.get_running_loop(), "0.0.0.0"  # noqa: S104
    names, _ = await loop.create_datagram_endpoint(Names, (anywhere, 53))
    with closing(names):
        async with (
            await asyncio.start_server(called, anywhere, 80),
            await asyncio.start_server(called, anywhere, 443),
        ):
            yield caught


async def converse(folder):
    settings = {f"{name}_api_key": "key" for name in KEYED} | {
        "telegram_api_key": "1:key"
    }
    plan = Plan(folder, free_port(), sound=Sound.VIRTUAL)
    async with trap() as caught, running(plan) as household:
        await household.configure({"local_only": True} | settings)
        await household.api.until_state(SATELLITE, "idle")

        _, time = await exchange(household, after_wake_word("time"))
        _, done = await exchange(household, np.pad(sound("boiler"), (RATE // 4, 0)))

        assert (
            (await speech.transcribe(household.state["stt_port"], time))
            .lower()
            .startswith("it")
        )
        assert np.abs(np.frombuffer(done, np.int16)).max() > 3000
        assert await household.api.state("switch.boiler") == "off"
        first, second = journal.turns(folder)
        assert first["heard"].lower() == "what time is it?"
        assert second["said"] in ("Done.", "That's done.")
        assert_clean_log(household)
        assert not caught, caught

        # With the setting off, the same trap does catch TARS.
        await household.api.fill_in(
            "options/flow",
            {"handler": await household.loaded_entry()},
            {"local_only": False},
        )

        async def has_caught():
            return caught

        await eventually("a call to the outside", has_caught)


if __name__ == "__main__":
    # Importing the satellite has set it, and each program has to do so for itself.
    del os.environ["ORT_DISABLE_TELEMETRY"]
    asyncio.run(converse(Path(sys.argv[1])))
