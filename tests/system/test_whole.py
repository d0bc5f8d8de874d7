"""Speech through the virtual sound card into the real satellite and real Home Assistant."""

import asyncio
from contextlib import asynccontextmanager
import signal

import numpy as np
import pytest
import pytest_socket

from demo import journal
from demo.household import SATELLITE, Plan, Sound, running
from demo.processes import HOST, Processes, free_port, program
from demo.sound import RATE, RAW, VirtualSoundCard
from tests.clock import until
from tests.standins.base import now
from tests.standins.cloud import KEYED, Cloud
from tests.standins.room import sound
from tests.standins.talk import Utterance

pytestmark = pytest.mark.timeout(400)
_PLAYER_DELAY_S = 0.1


@pytest.fixture(autouse=True)
def loopback_and_the_sound_cards_socket(socket_enabled):
    pytest_socket.socket_allow_hosts([HOST], allow_unix_socket=True)


@asynccontextmanager
async def recording(card):
    """Collect what comes out of the speaker."""
    recorder = await asyncio.create_subprocess_exec(
        "parec",
        card.server,
        "--device=speaker.monitor",
        *RAW,
        stdout=asyncio.subprocess.PIPE,
    )
    pcm, reading = bytearray(), asyncio.create_task(recorder.stdout.read())
    try:
        yield pcm
    finally:
        recorder.terminate()
        pcm += await reading
        await recorder.wait()


async def exchange(household, samples):
    """Speak, and return the turn and the sound of its reply."""
    count = len(journal.turns(household.plan.folder))
    async with recording(household.card) as reply:
        await household.card.say(samples.tobytes())
        turn = await journal.turn_after(household.plan.folder, count)
    return turn, bytes(reply)


def after_wake_word(name):
    return np.concatenate([sound("wake"), np.zeros(RATE // 8, np.int16), sound(name)])


def assert_clean_log(household):
    log = household.processes.log("home-assistant").read_text()
    assert "Detected blocking call" not in log
    assert not [
        line for line in log.splitlines() if " ERROR " in line and "tars" in line
    ]


async def test_a_reply_and_its_follow_ups_reply_are_heard_on_the_stand_ins(tmp_path):
    async def say(text, name, samples):
        end = now() + _PLAYER_DELAY_S + len(samples) / RATE
        cloud.talk.utterances.append(
            Utterance(text, end - len(sound(name)) / RATE, end)
        )
        _, reply = await exchange(household, samples)
        samples = np.frombuffer(reply, np.int16)
        blocks = np.array_split(samples, len(samples) // 500)
        readings = filter(
            None, (cloud.voicebook.read(block, 0.8**2) for block in blocks)
        )
        return " ".join(text for _, text in dict.fromkeys(readings))

    async with Cloud() as cloud:
        cloud.groq.answers("Seven minutes. Then cold water.", "Five minutes.")
        settings = cloud.settings(*KEYED)
        plan = Plan(tmp_path, free_port(), False, Sound.VIRTUAL, settings)
        async with running(plan) as household:
            await until(lambda: "I don't know that device." in cloud.cartesia.texts, 60)
            connections = cloud.connections
            await household.card.say(sound("talk").tobytes())
            assert cloud.connections == connections

            reply = await say(
                "How long do I boil an egg?", "egg", after_wake_word("egg")
            )
            assert reply == "Seven minutes. Then cold water."
            follow_up = np.pad(sound("runny"), (RATE // 4, 0))
            assert (
                await say("And for a runny one?", "runny", follow_up) == "Five minutes."
            )
            assert await household.api.state(SATELLITE) == "listening"
            assert_clean_log(household)


async def test_a_satellite_whose_sound_card_hangs_exits_with_an_error(tmp_path_factory):
    folder = tmp_path_factory.mktemp("card")
    card, port = VirtualSoundCard(folder / "socket"), free_port()
    async with Processes(folder) as processes:
        await card.start(processes)
        satellite = await processes.start(
            "satellite",
            *(program("satellite", "tars-satellite"), "run", "--dir", folder),
            *("--voice-model", "off"),
            *("--microphone", "pulse", "--speaker", "pulse"),
            *("--host", HOST, "--port", port, "--no-discovery"),
            env=card.env,
        )
        await processes.wait_for("satellite", port)
        await until(lambda: "Listening for" in processes.log("satellite").read_text())
        processes.running["sound-card"].send_signal(signal.SIGSTOP)
        try:
            assert await asyncio.wait_for(satellite.wait(), 60) == 1
        finally:
            processes.running["sound-card"].send_signal(signal.SIGCONT)
        assert "has moved no audio" in processes.log("satellite").read_text()
