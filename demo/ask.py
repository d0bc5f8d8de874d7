"""`script/demo ask`: speaking into the running demo's virtual room."""

import json
from pathlib import Path
from typing import Any

import aiohttp

from . import journal, speech
from .home_assistant import Api
from .household import SATELLITE, STATE_FILE
from .processes import DemoError
from .sound import VirtualSoundCard

_SOUND_FILES = (".wav", ".flac", ".ogg", ".opus", ".mp3", ".m4a")


async def ask(folder: Path, requests: list[str]) -> None:
    """Say the first request after the wake word, and the others as follow-ups."""
    try:
        state = json.loads((folder / STATE_FILE).read_text())
        login = json.loads((folder / "demo.json").read_text())
        async with aiohttp.ClientSession() as session:
            api = Api(session, login["url"], login["token"])
            await api.rest("/api/")
            if not state["sound_card"]:
                raise DemoError(
                    "This demo has no virtual room. Start it with --virtual-sound."
                )
            await _converse(folder, state, api, requests)
    except (FileNotFoundError, aiohttp.ClientConnectionError) as err:
        raise DemoError(
            f"No demo is running in {folder}. Start script/demo first."
        ) from err


async def _converse(
    folder: Path, state: dict[str, Any], api: Api, requests: list[str]
) -> None:
    card, piper = VirtualSoundCard(Path(state["sound_card"])), state["tts_port"]
    clips = [
        speech.read(Path(request))
        if request.lower().endswith(_SOUND_FILES)
        else await speech.synthesise(piper, request)
        for request in requests
    ]
    if not speech.wakes(clips[0]):
        clips[0] = await speech.wake_word(piper) + clips[0]
    for number, clip in enumerate(clips):
        count = len(journal.turns(folder))
        await card.say(clip)
        try:
            turn = await journal.turn_after(folder, count, 10 if number else 60)
        except DemoError:
            await api.until_state(SATELLITE, "idle")
            if not (late := journal.turns(folder)[count:]):
                print(
                    "No reply: TARS was not listening, or took it for someone else's."
                )
                return
            turn = late[0]
        _show(turn)


def _show(turn: dict[str, Any]) -> None:
    print(f"Heard: {turn['heard']}\nReply: {turn['said']}")
    if turn["failure"]:
        print(f"Failed in {turn['failure']}")
    if (speech_end := turn["speech_end_ms"]) is None:
        return
    if turn["first_sound_ms"] is not None:
        print(
            f"First sound {turn['first_sound_ms'] - speech_end} ms after the last word"
        )
    for step in turn["steps"]:
        start, end = step["start_ms"] - speech_end, step["end_ms"] - speech_end
        note = step["failure"] or ("dropped" if step["dropped"] else "")
        print(
            f"  {step['stage']:<11}{step['provider']:<16}{start:>6} to {end:>5} ms  {note}".rstrip()
        )
