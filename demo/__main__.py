"""The command line of script/demo."""

import argparse
import asyncio
from contextlib import suppress
import json
import os
from pathlib import Path
import signal
import subprocess
import sys
from urllib.request import urlopen

from .ask import ask
from .home_assistant import USERNAME
from .household import Plan, Sound, running
from .processes import ROOT, DemoError

_KEYED_SERVICES = ("deepgram", "groq", "cerebras", "openai", "cartesia", "telegram")


def main() -> None:
    """Run the demo, or speak into the one that is running."""
    parser = argparse.ArgumentParser(
        prog="script/demo",
        description="Runs Home Assistant, TARS and a satellite on loopback.",
    )
    parser.add_argument(
        "--port", type=int, default=8123, help="Home Assistant's port (8123)"
    )
    parser.add_argument(
        "--dir", type=Path, default=ROOT / ".demo", help="the same one resumes (.demo)"
    )
    parser.add_argument(
        "--text-only", action="store_true", help="no satellite, no speech"
    )
    parser.add_argument(
        "--virtual-sound",
        action="store_true",
        help="leave the real sound devices alone",
    )
    parser.add_argument(
        "--trainer", action="store_true", help="start a training worker too"
    )
    parser.add_argument(
        "words",
        nargs="*",
        metavar="ask REQUEST",
        help="say a sentence or sound file to the running demo; further ones follow up",
    )
    arguments = parser.parse_intermixed_args()
    folder, words = arguments.dir.absolute(), arguments.words
    if words and (words[0] != "ask" or len(words) < 2):
        parser.error('to speak to the demo: script/demo ask "what time is it"')
    try:
        if words:
            asyncio.run(ask(folder, words[1:]))
        else:
            with suppress(asyncio.CancelledError):
                asyncio.run(_serve(_plan(arguments, folder)))
    except (DemoError, OSError) as err:
        sys.exit(f"script/demo: {err}")


def _plan(arguments: argparse.Namespace, folder: Path) -> Plan:
    sound = Sound.VIRTUAL if arguments.virtual_sound else Sound.REAL_IF_ANY
    parts = ["training"] if arguments.trainer else []
    if arguments.text_only:
        sound = Sound.NO_SATELLITE
    else:
        parts += ["satellite", "speech"]
    if (
        parts
        and subprocess.run([ROOT / "script/setup", *parts], check=False).returncode
    ):
        raise DemoError(f"Could not install: {', '.join(parts)}.")
    names = [f"{service}_api_key" for service in _KEYED_SERVICES]
    settings = {name: key for name in names if (key := os.environ.get(name.upper()))}
    if url := os.environ.get("TELEGRAM_URL", "").strip():
        settings["telegram_url"] = url
    if url := os.environ.get("LOCAL_MODEL_URL", "").strip():
        model = os.environ.get("LOCAL_MODEL") or _first_model(url)
        settings |= {"local_url": url, "local_model": model}
    return Plan(
        folder,
        arguments.port,
        local_speech=not arguments.text_only,
        sound=sound,
        settings=settings,
        trainer=("--work", folder / "training") if arguments.trainer else None,
        voice_model=os.environ.get("VOICE_MODEL", ""),
        say=lambda news: print(f"==> {news}", file=sys.stderr, flush=True),
    )


def _first_model(url: str) -> str:
    """Ask the server. If it cannot say, TARS's own check will tell why."""
    with (
        suppress(OSError, ValueError, LookupError, TypeError),
        urlopen(f"{url.rstrip('/')}/models", timeout=10) as response,  # noqa: S310
    ):
        return str(json.load(response)["data"][0]["id"])
    return ""


async def _serve(plan: Plan) -> None:
    task = asyncio.current_task()
    assert task

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    async with running(plan) as household:
        print(f"Log in as {USERNAME} with the password {household.state['password']}")
        if household.state["sound_card"]:
            print('From another terminal: script/demo ask "what time is it"')
        elif plan.sound is not Sound.NO_SATELLITE:
            print('Say: "Hey TARS, what time is it?"')
        print(f"Ready: {household.api.url}", flush=True)
        raise await household.processes.first_to_end()


if __name__ == "__main__":
    main()
