"""The command line of script/bench."""

import argparse
import asyncio
from importlib import import_module
import logging
from pathlib import Path
import sys

import homeassistant  # noqa: F401  It has to be imported before any SDK.

from demo.processes import DemoError

from .report import Report

_BENCHMARKS = {
    "latency": "time to the reply, beside stock Assist and LiveKit",
    "end-of-turn": "the local rules on real speech, which is part of latency",
    "faults": "each service failing in each way",
    "wake": "the wake word, on unseen voices; with --data it first trains two more pairs",
    "home": "working the house, beside the built-in agent; needs --data",
    "brain": "whole conversations, by their effects; with GROQ_API_KEY or the like, those for a model too",
    "reminders": "setting, resolving, firing and surviving kills; needs --data",
    "panel": "the pages' data with 100,000 turns stored, and the size of the bundle",
    "chat": "the time added to a Telegram reply, and messages through restarts and outages",
    "learning": "a round of training on a simulated household, and one on wrong labels",
    "rooms": "twelve satellites and one wake, four rooms at once, and open conversation; needs --data",
    "voices": "telling real speakers apart; needs --data",
    "soak": "2,000 turns while services, links, satellites and Home Assistant fail",
    "wide": "every interface, in a small home and a very large one",
    "idle": "the satellite's use of processor and memory",
}


def main() -> None:
    """Run one benchmark, and exit with 1 if it misses a target."""
    parser = argparse.ArgumentParser(prog="script/bench")
    parser.add_argument(
        "name",
        choices=_BENCHMARKS,
        help="; ".join(f"{name}: {what}" for name, what in _BENCHMARKS.items()),
    )
    parser.add_argument("--data", type=Path, help="the folder of real recordings")
    arguments = parser.parse_args()
    if arguments.data and not arguments.data.is_dir():
        parser.error(f"{arguments.data} is not a folder")
    logging.basicConfig(level=logging.ERROR)
    benchmark = import_module(f".{arguments.name.replace('-', '_')}", __package__)
    report = Report()
    try:
        asyncio.run(benchmark.run(report, arguments.data))
    except DemoError as err:
        sys.exit(f"script/bench: {err}")
    sys.exit(report.finish())


if __name__ == "__main__":
    main()
