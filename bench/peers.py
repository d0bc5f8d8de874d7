"""Setting up the pipelines that TARS is measured against, each as well as it can be."""

import asyncio
import json
from pathlib import Path

from demo.processes import HOST, ROOT, DemoError, program
from tests.standins.room import Room

from .rig import Rig

COMPONENT = Path(__file__).with_name("custom_components") / "bench_peers"

_CLOUD = {"stt_engine": "stt.flux", "tts_engine": "tts.sonic"}
_PIPELINES = {
    "cloud": _CLOUD,
    "ending": _CLOUD | {"stt_engine": "stt.flux_ending"},
    "local": {"stt_engine": "stt.moonshine", "tts_engine": "tts.piper"},
}


async def add_assist(rig: Rig) -> Room:
    """Give stock Assist a plain satellite, a streaming agent and its three pipelines."""
    api, cloud = rig.household.api, rig.cloud
    await rig.call("bench_peers.connect", cloud.settings("deepgram", "cartesia"))
    groq = {"base_url": f"{cloud.groq.url}/openai/v1", "api_key": cloud.groq.key}
    form = await api.fill_in("flow", {"handler": "llama_cpp"}, groq)
    path = f"/api/config/config_entries/flow/{form['flow_id']}"
    await api.rest(path, {"chat_model": cloud.groq.model})
    agent = await rig.entity("conversation.qwen")
    for name, engines in _PIPELINES.items():
        await api.command(
            "assist_pipeline/pipeline/create",
            name=name,
            language="en",
            conversation_engine="conversation.home_assistant"
            if name == "local"
            else agent,
            conversation_language="en",
            stt_language="en",
            tts_language="en_US" if name == "local" else "en",
            tts_voice=None,
            wake_word_entity=None,
            wake_word_id=None,
            prefer_local_intents=True,
            **engines,
        )
    room = await rig.add_room("Stock", plain=True)
    await api.fill_in("flow", {"handler": "wyoming"}, {"host": HOST, "port": room.port})
    await api.until_state("assist_satellite.stock", "idle")
    return room


async def choose(rig: Rig, pipeline: str, silence: str) -> None:
    """Set the stock satellite's pipeline, and how soon it takes silence for the end."""
    for prefix, option in (("assistant", pipeline), ("finished", silence)):
        entity_id = await rig.entity(f"select.stock_{prefix}")
        await rig.call(
            "select.select_option", {"entity_id": entity_id, "option": option}
        )


async def add_livekit(rig: Rig) -> Room:
    """Start LiveKit Agents in its own environment, on a plain satellite of its own."""
    setup = await asyncio.create_subprocess_exec(ROOT / "script/setup", "livekit")
    if await setup.wait():
        raise DemoError("Could not install LiveKit Agents.")
    room = await rig.add_room("LiveKit", plain=True)
    settings = rig.cloud.settings("deepgram", "groq", "cartesia") | {"port": room.port}
    peer = Path(__file__).with_name("livekit_peer.py")
    processes = rig.household.processes
    await processes.start(
        "livekit", program("livekit", "python"), "-P", peer, json.dumps(settings)
    )
    while "Ready" not in processes.log("livekit").read_text():
        if processes.running["livekit"].returncode is not None:
            raise processes.ended("livekit")
        await asyncio.sleep(0.2)
    return room
