"""Each service failing in each way, with Moonshine and Piper as the last backups."""

from itertools import pairwise
from pathlib import Path

from tests.standins.base import Fault
from tests.standins.cloud import KEYED

from .report import Report
from .rig import Rig, Sentence, rigged

# A backup is only reached once those before it refuse.
_SCENARIOS = {
    "Deepgram": ((), ("deepgram",)),
    "Groq": ((), ("groq",)),
    "Cerebras": (("groq",), ("cerebras",)),
    "OpenAI model": (("groq", "cerebras"), ("openai",)),
    "OpenAI transcriber": (("deepgram",), ("openai",)),
    "Cartesia": ((), ("cartesia",)),
    "All at once": ((), KEYED),
}
_BREAK_S = 0.2
_SHORTEST_DEADLINE_MS = 1500


async def run(report: Report, _: Path | None) -> None:
    """Ask twice under each fault, starting each time from a TARS that knows of none."""
    firsts, nexts, timeouts = [], [], 0
    async with rigged() as rig:
        await rig.use(*KEYED)
        question = await rig.read("How long do I boil an egg?")
        for model in (rig.cloud.groq, rig.cloud.cerebras, rig.cloud.openai):
            model.script = lambda _: "It takes about seven minutes."
        print(f"Stand-ins (ms){'':<18}{'turn':>6}  {'':<14}{'next turn':>9}")
        for name, (refusing, failing) in _SCENARIOS.items():
            for fault in Fault:
                for service in rig.cloud.all:
                    service.fault = Fault.REFUSE if service.name in refusing else None
                    service.fault = fault if service.name in failing else service.fault
                await rig.restart()
                first_ms, first, _waited = await _turn(rig, question)
                next_ms, second, has_waited = await _turn(rig, question)
                firsts.append(first_ms)
                nexts.append(next_ms)
                timeouts += has_waited
                figures = f"{first_ms:>6.0f}  {first:<14}{next_ms:>9.0f}  {second}"
                print(f"  {name:<19}{fault:<11}{figures}", flush=True)
    report.at_most("Slowest answer or spoken error", max(firsts), 5000)
    report.at_most("Slowest next turn", max(nexts), _SHORTEST_DEADLINE_MS)
    report.at_most("Next turns that waited for a failed service", timeouts, 0, "")


async def _turn(rig: Rig, question: Sentence) -> tuple[float, str, bool]:
    """Return the wait for the answer or the error, which it was, and if a service held it up."""
    ended, wait_ms, turn = await rig.ask_tars(question)
    if turn["failure"]:
        times = [b.at for b in rig.rooms["Kitchen"].played if b.at > ended]
        resumed = [
            later for early, later in pairwise(times) if later - early > _BREAK_S
        ]
        wait_ms = (resumed[-1] - ended) * 1000 if resumed else wait_ms
    services = {one.name: one for one in rig.cloud.all}
    has_waited = any(
        services[name].fault in (Fault.SILENT, Fault.STALL)
        for step in turn["steps"]
        if (name := step["provider"].lower()) in services
    )
    return wait_ms, "spoken error" if turn["failure"] else "answer", has_waited
