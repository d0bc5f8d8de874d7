"""Bringing up the whole demo, through the same forms that a user fills in."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
import fcntl
import json
from pathlib import Path
import subprocess
import tempfile
from typing import Any

import aiohttp

from tars_satellite import identity

from . import home_assistant, sound, speech
from .home_assistant import Api, eventually, write_private
from .processes import HOST, ROOT, DemoError, Processes, free_port, program
from .sound import VirtualSoundCard

STATE_FILE = "state.json"
SATELLITE = "assist_satellite.kitchen"
LOCAL_SPEECH = {"stt_entity": "stt.moonshine", "tts_entity": "tts.piper"}


class Sound(Enum):
    """What the demo's satellite listens and speaks through."""

    NO_SATELLITE = auto()
    VIRTUAL = auto()
    REAL_IF_ANY = auto()


@dataclass(frozen=True)
class Plan:
    """What to bring up."""

    folder: Path
    port: int
    local_speech: bool = True
    sound: Sound = Sound.REAL_IF_ANY
    settings: Mapping[str, Any] = field(default_factory=dict)
    voice_model: str = "off"
    """As the satellite's setting of that name."""
    trainer: Sequence[object] | None = None
    """Further arguments of a training worker, if there is to be one."""
    components: Sequence[Path] = ()
    say: Callable[[str], None] = lambda _: None


class Household:
    """A running demo."""

    def __init__(
        self, plan: Plan, processes: Processes, api: Api, scratch: Path
    ) -> None:
        self.plan = plan
        self.processes = processes
        self.api = api
        self.card = VirtualSoundCard(scratch / "socket")
        self.config = plan.folder / "config"
        saved = plan.folder / STATE_FILE
        self.state: dict[str, Any] = (
            json.loads(saved.read_text()) if saved.exists() else {}
        )
        for name in ("stt", "tts", "satellite"):
            self.state[f"{name}_port"] = free_port(self.state.get(f"{name}_port", 0))
        self.state["sound_card"] = None

    async def start(self) -> None:
        """Start every program, and set up whatever is not set up yet."""
        plan = self.plan
        house = ROOT / "demo/custom_components/demo_house"
        home_assistant.prepare(self.config, plan.port, [house, *plan.components])
        self._save()
        if plan.local_speech:
            await self._start_speech()
        plan.say("Starting Home Assistant")
        await self.start_home_assistant()
        if plan.sound is not Sound.NO_SATELLITE:
            await self._start_satellite()
        await self.processes.wait_for("home-assistant", plan.port)
        await self._log_in()
        if not await self.api.entries("shopping_list"):
            await self.api.fill_in("flow", {"handler": "shopping_list"}, {})
        if plan.local_speech:
            await self._add_speech()
        await self._set_up_tars()
        if plan.sound is not Sound.NO_SATELLITE:
            key = identity.load(plan.folder / "satellite").key.text
            await self.pair(self.state["satellite_port"], key, SATELLITE)
        if plan.trainer is not None:
            await self._start_trainer(plan.trainer)
        self._save()

    async def start_home_assistant(self) -> None:
        """Start its process, without waiting for it."""
        hass = program("home-assistant", "hass")
        await self.processes.start(
            "home-assistant", hass, "-c", self.config, "--skip-pip"
        )

    async def configure(self, settings: Mapping[str, Any]) -> None:
        """Change TARS's options, then its keys."""
        entry_id = await self.loaded_entry()
        await self.api.fill_in("options/flow", {"handler": entry_id}, settings)
        if any(name.endswith("_api_key") for name in settings):
            await self.loaded_entry()
            await self.api.fill_in(
                "flow", {"handler": "tars", "entry_id": entry_id}, settings
            )
        await self.loaded_entry()

    async def loaded_entry(self) -> str:
        """Wait until TARS is loaded, and return its entry's id."""

        async def loaded() -> str | None:
            (entry,) = await self.api.entries("tars")
            return str(entry["entry_id"]) if entry["state"] == "loaded" else None

        return await eventually("TARS to load", loaded)

    async def pair(self, port: int, key: str, entity_id: str) -> None:
        """Pair a satellite unless it is paired, and wait until it is connected."""
        start = {"handler": [await self.loaded_entry(), "satellite"]}
        address = {"host": HOST, "port": port, "pairing_key": key}
        result = await self.api.fill_in("subentries/flow", start, address)
        await self.api.until_state(entity_id, "idle")
        if result["type"] == "create_entry":
            entity = await self.api.command(
                "config/entity_registry/get", entity_id=entity_id
            )
            await self.api.command(
                "config/device_registry/update",
                device_id=entity["device_id"],
                area_id="kitchen",
            )

    async def _start_speech(self) -> None:
        self.plan.say("Starting Moonshine and Piper (its voice is downloaded once)")
        servers = program("speech", "python"), "-P", ROOT / "demo/speech_servers.py"
        for kind in ("stt", "tts"):
            await self.processes.start(kind, *servers, kind, self.state[f"{kind}_port"])

    async def _add_speech(self) -> None:
        known = {entry["title"]: entry for entry in await self.api.entries("wyoming")}
        for kind, title in (("stt", "moonshine"), ("tts", "piper")):
            port = self.state[f"{kind}_port"]
            await self.processes.wait_for(kind, port)
            if not (entry := known.get(title)):
                address = {"host": HOST, "port": port}
                await self.api.fill_in("flow", {"handler": "wyoming"}, address)
            elif entry["state"] != "loaded":
                path = f"/api/config/config_entries/entry/{entry['entry_id']}/reload"
                await self.api.rest(path, {})
        await speech.synthesise(self.state["tts_port"], "Piper is slow the first time.")

    async def _start_satellite(self) -> None:
        satellite = program("satellite", "tars-satellite")
        env, devices = {}, []
        if self.plan.sound is Sound.VIRTUAL or not await asyncio.to_thread(_has_sound):
            self.plan.say("Starting a satellite on a virtual sound card")
            await self.card.start(self.processes)
            self.state["sound_card"] = str(self.card.socket)
            env, devices = (
                self.card.env,
                ["--microphone", sound.DEVICE, "--speaker", sound.DEVICE],
            )
        else:
            self.plan.say(
                "Starting a satellite on this computer's microphone and speaker"
            )
        port = self.state["satellite_port"]
        await self.processes.start(
            "satellite",
            *(satellite, "run", "--dir", self.plan.folder / "satellite", *devices),
            *("--name", "Kitchen", "--host", HOST, "--port", port, "--no-discovery"),
            *(("--voice-model", model) if (model := self.plan.voice_model) else ()),
            env=env,
        )
        await self.processes.wait_for("satellite", port)

    async def _start_trainer(self, arguments: Sequence[object]) -> None:
        self.plan.say("Starting a training worker")
        await self.processes.start(
            "trainer",
            *(program("training", "tars-train"), "worker", "--url", self.api.url),
            *arguments,
            env={"TARS_TRAINING_KEY": await self.api.command("tars/models/key")},
        )

    async def _log_in(self) -> None:
        if "token" not in self.state:
            self.state["password"] = await self.api.onboard()
            self.state["token"] = self.api.token
            self._save()
        self.api.token = self.state["token"]
        await self.api.until_running()

    async def _set_up_tars(self) -> None:
        self.plan.say("Setting up TARS")
        if not await self.api.entries("tars"):
            await self.api.fill_in("flow", {"handler": "tars"}, {})
            await self.loaded_entry()
            listed = await self.api.command("assist_pipeline/pipeline/list")
            (own,) = (p["id"] for p in listed["pipelines"] if p["name"] == "TARS")
            await self.api.command(
                "assist_pipeline/pipeline/set_preferred", pipeline_id=own
            )
        if self.plan.local_speech and not self.state.get("has_speech"):
            await self.configure(LOCAL_SPEECH)
            self.state["has_speech"] = True
        try:
            await self.configure(self.plan.settings)
        except DemoError as err:
            self.plan.say(f"Going on without the services in the environment: {err}")

    def _save(self) -> None:
        write_private(self.plan.folder / STATE_FILE, self.state)


def _has_sound() -> bool:
    listing = [str(program("satellite", "tars-satellite")), "devices"]
    devices = subprocess.run(
        listing, capture_output=True, text=True, check=False
    ).stdout
    return "microphone: " in devices and "speaker: " in devices


@asynccontextmanager
async def running(plan: Plan) -> AsyncIterator[Household]:
    """Run a demo for the length of the context."""
    async with AsyncExitStack() as stack:
        plan.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock = stack.enter_context((plan.folder / "lock").open("w"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as err:
            raise DemoError(
                f"A demo already runs in {plan.folder}. Pass another --dir."
            ) from err
        ready = plan.folder / "demo.json"
        ready.unlink(missing_ok=True)
        url = f"http://{HOST}:{free_port(plan.port)}"
        # A socket's path must be short, which the demo's folder need not be.
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        processes = await stack.enter_async_context(Processes(plan.folder / "logs"))
        session = await stack.enter_async_context(aiohttp.ClientSession())
        household = Household(plan, processes, Api(session, url), scratch)
        await household.start()
        write_private(ready, {"url": url, "token": household.api.token})
        yield household
