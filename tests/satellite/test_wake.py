"""The two stages, the keywords, and choosing a wake word."""

import asyncio
import json
import shutil
import subprocess
from types import SimpleNamespace

from homeassistant.helpers import issue_registry as ir
import numpy as np
import pytest

from demo.processes import ROOT, program
from tars_satellite import protocol
from tars_satellite.wake import library, verifier
from tars_satellite.wake.detector import Spotter, scan
from tests.clock import until
from tests.household import SATELLITE
from tests.standins.base import now
from tests.standins.room import Room, sound
from tests.standins.talk import RATE

QUESTION, ANSWER = "Is the boiler on?", "Yes, Boiler is on."
STORY = "This is a story that goes on and on. " * 12
SHIPPED = library.installed()[library.DEFAULT].parent


def own_copy(folder, name="hey_tars", **changes):
    copy = shutil.copytree(SHIPPED, folder / "models" / name)
    config = json.loads((copy / "pair.json").read_text())
    (copy / "pair.json").write_text(json.dumps(config | changes))
    return copy


def listen(*arguments):
    command = [program("satellite", "tars-satellite"), "listen", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


async def wakes(home):
    history, _ = home.entry.runtime_data.databases
    rows = await history.run(lambda db: db.execute("SELECT * FROM wakes").fetchall())
    return [SimpleNamespace(**row) for row in rows]


@pytest.fixture
def stage2_calls(monkeypatch):
    calls, encode = [], verifier.encode
    monkeypatch.setattr(
        verifier, "encode", lambda window: calls.append(1) or encode(window)
    )
    return calls


@pytest.mark.parametrize("hiss", [4, 30, 100])
def test_an_empty_room_stirs_neither_stage_until_someone_calls(hiss):
    room = np.random.default_rng(0).normal(0, hiss, 25 * RATE)
    room[22 * RATE :][: len(sound("wake"))] += sound("wake")
    spotter = Spotter(library.Library().choose("hey_tars").pair)

    found = [
        (round(at_s), a.verdict)
        for at_s, a in scan(spotter, room.astype(np.int16))
        if at_s > 2
    ]

    assert found == [(23, "accepted")]


async def test_a_wake_is_journalled_with_its_audio_and_both_scores(spoken):
    await spoken.ask(QUESTION)

    (wake,) = (one for one in await wakes(spoken) if one.verdict == "accepted")
    assert (wake.room, wake.phrase, len(wake.audio)) == (
        "Kitchen",
        "hey TARS",
        3 * RATE * 2,
    )
    assert min(wake.stage1, wake.stage2) > 0.5
    spotter = Spotter(library.Library().choose("hey_tars").pair)
    assert "accepted" in [
        a.verdict for _, a in scan(spotter, np.frombuffer(wake.audio, np.int16))
    ]


async def test_a_lookalike_passes_stage_1_but_opens_nothing(spoken, cloud):
    await spoken.reload()
    await spoken.idle()
    connections = cloud.connections

    await spoken.room.say(1, sound("lookalike"), 0.2, QUESTION, 1)

    assert (cloud.connections, spoken.room.played) == (connections, [])
    first = (await wakes(spoken))[0]
    assert first.verdict == "rejected"
    assert first.stage2 < 0.5


async def test_a_near_miss_is_journalled_without_running_stage_2(
    spoken, monkeypatch, stage2_calls
):
    monkeypatch.setattr(spoken.room.ears.wake_word, "_cutoff", 1.0)
    await spoken.room.say(1, sound("wake"), 1)

    assert [(wake.verdict, wake.stage2) for wake in await wakes(spoken)] == [
        ("near_miss", None)
    ]
    assert not stage2_calls


async def test_a_noisy_room_cannot_fill_the_disk(spoken, monkeypatch):
    monkeypatch.setattr(
        "custom_components.tars.journal.wakes.UNLABELLED_PER_VERDICT", 4
    )
    await spoken.room.say(*[sound("lookalike"), 0.8] * 16)

    rejected = [wake for wake in await wakes(spoken) if wake.verdict == "rejected"]
    assert [bool(wake.audio) for wake in rejected] == [False] * 6 + [True] * 4
    assert await spoken.ask(QUESTION) == ANSWER


async def test_no_clip_leaves_a_muted_satellite(room):
    sent = []
    room.satellite.obey(protocol.Controls(muted=True, volume=80))
    room.satellite.attach(sent.append)
    await room.say(1, sound("wake"), sound("lookalike"), 1)
    assert not sent


async def test_a_keyword_works_at_the_very_start_of_the_next_reply_too(room):
    for _ in range(2):
        room.satellite.obey(protocol.AudioStart(rate=RATE))
        room.satellite.obey(protocol.AudioChunk(b"\0\x04" * 5 * RATE, rate=RATE))
        await room.say(0.2, sound("stop"), 0.5)
        assert not room.playback.is_playing
        await room.say(3)


@pytest.mark.parametrize("word", ["stop", "got_it", "snooze"])
async def test_a_keyword_silences_a_reply_and_opens_no_microphone(spoken, cloud, word):
    # One sentence, since the stand-in voice clicks between two.
    cloud.groq.answers("This story goes on" + " and on" * 30)
    await spoken.room.ask("Tell me a story.")
    await until(spoken.room.heard)

    said = await spoken.room.say(1, sound(word))
    await spoken.room.say(2)

    assert spoken.room.played[-1].at - said < 0.5
    assert (spoken.state(SATELLITE), len(cloud.deepgram.streams)) == ("idle", 1)


async def test_keywords_need_no_network_and_count_only_while_tars_speaks(room):
    sent = []
    room.satellite.attach(sent.append)
    await room.say(1, sound("stop"), 1)
    assert protocol.Keyword("stop") not in sent

    room.satellite.attach(None)
    room.satellite.obey(protocol.AudioStart(rate=RATE))
    room.satellite.obey(
        protocol.AudioChunk(np.tile(sound("talk") // 3, 2).tobytes(), rate=RATE)
    )
    await room.say(1, sound("stop"), 0.5)
    assert not room.playback.is_playing


@pytest.mark.parametrize("word", ["stop", "got_it", "snooze", "wake"])
@pytest.mark.parametrize("delay_s", [0, 0.4])
async def test_tars_own_voice_triggers_nothing(room, word, delay_s):
    sent = []
    room.satellite.attach(sent.append)
    room.echo_delay_s = delay_s
    own = np.concatenate([sound("egg"), np.pad(sound(word), RATE // 3), sound("talk")])
    room.satellite.obey(protocol.AudioStart(1, rate=RATE))
    room.satellite.obey(protocol.AudioChunk(own.tobytes(), rate=RATE))
    room.satellite.obey(protocol.AudioStop())

    await until(lambda: not room.playback.is_playing)

    assert sent == [protocol.Playing(1), protocol.Played(1)]


async def test_a_bundled_phrase_can_be_chosen_and_the_choice_outlasts_a_reload(spoken):
    # Not "hey jarvis", whose one stage now and then takes "hey TARS" for its own.
    await spoken.call(
        "select.select_option", "select.kitchen_wake_word", option="alexa"
    )
    await spoken.reload()
    await until(lambda: spoken.state("select.kitchen_wake_word") == "alexa")

    await spoken.room.ask(QUESTION, 2)
    assert not spoken.room.played
    began = now()
    await spoken.room.say(sound("alexa"), 0.15, QUESTION, 2)
    assert spoken.room.heard(began) == ANSWER


@pytest.mark.parametrize(("sensitivity", "is_woken"), [("low", False), ("high", True)])
async def test_the_sensitivity_decides_a_doubtful_call(
    spoken, monkeypatch, sensitivity, is_woken
):
    doubt = verifier.Finding(spoken.room.ears.wake_word.pair.threshold, 120)
    monkeypatch.setattr(verifier.Verifier, "check", lambda *_: doubt)
    await spoken.call(
        "select.select_option", "select.kitchen_wake_sensitivity", option=sensitivity
    )

    await spoken.room.say(0.2, sound("wake"), 0.5)

    assert (spoken.state(SATELLITE) == "listening") is is_woken


def test_a_folder_of_ones_own_adds_a_wake_word(tmp_path):
    own_copy(tmp_path, "Hey Case", wake_word="hey CASE")
    choice = library.Library(tmp_path).choose("hey_case")
    assert (choice.pair.phrase, choice.problem) == ("hey CASE", "")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("stage1.tflite", b"not a model"),
        ("stage1.tflite", (SHIPPED / "stage1.tflite").read_bytes()[:20_000]),
        ("stage2.npz", b""),
        ("pair.json", b"{}"),
        (
            "pair.json",
            (SHIPPED / "pair.json").read_bytes().replace(b'"stage2":', b'"two":'),
        ),
    ],
    ids=range(5),
)
def test_a_pair_that_fails_to_load_gives_way_to_the_installed_one(
    tmp_path, name, content
):
    (own_copy(tmp_path, wake_word="mine") / name).write_bytes(content)

    choice = library.Library(tmp_path).choose("hey_tars")

    assert choice.pair.phrase == "hey TARS"
    assert "hey_tars/pair.json cannot be loaded: " in choice.problem


async def test_the_fallback_raises_a_notice_and_tars_still_answers(
    cloud, home, hass, tmp_path
):
    (own_copy(tmp_path) / "stage2.npz").unlink()
    async with Room(tmp_path, cloud.talk, cloud.voicebook) as room:
        await home.start_in_full(room)
        await asyncio.sleep(0.1)

        (notice,) = ir.async_get(hass).issues.values()
        assert notice.translation_key == "satellite_wake_word"
        assert "stage2.npz" in notice.translation_placeholders["problem"]
        assert await home.ask(QUESTION) == ANSWER


def test_listen_takes_any_usual_file_and_prints_one_line_for_each_wake(tmp_path):
    sounds = ROOT / "tests/sounds"
    formats = {
        "a b.mp3": "44100 2",
        "c.m4a": "48000 1",
        "d.wav": "22050 2",
        "e.ogg": "96000 1",
    }
    for name, shape in formats.items():
        rate, channels = shape.split()
        convert = [
            "ffmpeg",
            "-v",
            "error",
            "-i",
            sounds / "wake.flac",
            "-ar",
            rate,
            "-ac",
            channels,
        ]
        subprocess.run([*convert, tmp_path / name], check=True)
    for name, rate in (("talk", "44100"), ("wake", "22050")):
        convert = [
            "ffmpeg",
            "-v",
            "error",
            "-i",
            sounds / f"{name}.flac",
            "-ar",
            rate,
            "-f",
            "adts",
            "-",
        ]
        with (tmp_path / "broadcast.aac").open("ab") as broadcast:
            subprocess.run(convert, stdout=broadcast, check=True)
    (tmp_path / "notes.wav").write_text("not sound")
    files = [tmp_path / name for name in ("notes.wav", *formats, "broadcast.aac")]

    result = listen(
        "--dir", tmp_path, *files, sounds / "talk.flac", sounds / "lookalike.flac"
    )

    assert [line.split("\t")[0] for line in result.stdout.splitlines()] == list(
        map(str, files[1:])
    )
    assert result.returncode == 1
    assert "notes.wav as sound" in result.stderr
