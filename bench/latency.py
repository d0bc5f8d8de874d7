"""From a person's last speech sample to the reply's first sample at the speaker."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from itertools import cycle
import math
from pathlib import Path
import re

from custom_components.tars.home.naming import words
from tests.standins.base import now
from tests.standins.cloud import KEYED
from tests.standins.talk import RATE

from . import end_of_turn, peers
from .report import Report, median, p95
from .rig import Rig, Sentence, rigged

QUESTIONS = {
    "How long do I boil an egg?": "Seven minutes for a soft yolk. Ten for a hard one.",
    "What is the capital of Australia?": "The capital is Canberra.",
    "How far away is the moon?": "About 384,000 kilometres, on average.",
    "Who wrote Pride and Prejudice?": "Jane Austen wrote it, in 1813.",
    "How many ounces are in a pound?": "There are sixteen ounces in a pound.",
    "Why is the sky blue?": "Air scatters blue light more than red, so blue comes from everywhere.",
    "Can dogs eat grapes?": "No, grapes can damage their kidneys. Call a vet if yours has.",
    "What can I use instead of buttermilk?": "Milk with a spoon of lemon juice. Give it five minutes.",
    "How do I get wine out of a carpet?": "Blot it, then use cold water and salt. Do not rub.",
    "Tell me a joke.": "I would, but my humour setting is at sixty percent.",
}
READS = (
    "What time is it?",
    "What's the date?",
    "Is the front door locked?",
    "Is the kitchen light on?",
    "Is the garage door closed?",
)
CHANGES = ("Turn on the bedroom light.", "Turn off the bedroom light.")
_QUICK = r"(It|Today|Yes,|No,).*|Done\.|That's done\."
TURNS = 10
_REAL_SPEECH_S = 2
_TAIL = RATE * 3 // 2

TARS = "TARS"
DEFAULT = "Assist, default"
AGGRESSIVE = "Assist, aggressive"
ENDING = "Assist, its STT ends the turn"
LIVEKIT = "LiveKit Agents, pre-emptive"
OWN = "TARS beyond the services' critical path"

type Voice = Callable[[str], Awaitable[Sentence]]
type Pipeline = Callable[[Sentence], Awaitable[float]]


async def run(report: Report, data: Path | None) -> None:
    """Time every case, the pipelines taking turns at each request."""
    async with rigged([peers.COMPONENT]) as rig:
        await peers.add_assist(rig)
        await _on_local_models(rig, report)
        await rig.use(*KEYED)
        await peers.add_livekit(rig)
        voice = _real_voices(data) if data else rig.read
        own = await _questions(rig, report, voice)
        own += await _quick_answers(rig, report, voice)
        report.at_most("TARS's own time, median", median(own), 30)
        report.at_most("TARS's own time, p95", p95(own), 60)
        await _free_tiers(rig, report)
    await end_of_turn.run(report, data)


def _real_voices(data: Path) -> Voice:
    """The stand-in supplies the words, so the ends of any real requests can carry them."""
    paths = cycle(end_of_turn.held_out(data))

    async def voice(text: str) -> Sentence:
        samples, end_ms = end_of_turn.load(next(paths))
        end = round(end_ms * RATE / 1000)
        return Sentence(
            text, samples[:end][-_REAL_SPEECH_S * RATE :], samples[end:][:_TAIL]
        )

    return voice


async def _on_local_models(rig: Rig, report: Report) -> None:
    await rig.restart()
    pipelines = {
        TARS: partial(_tars, rig),
        DEFAULT: partial(_assist, rig, "local", "default"),
    }
    times = await _race(rig.read, READS, pipelines)
    report.times(
        "Quick answer that only reads: Moonshine and Piper, no stand-ins (ms)", times
    )
    faster = median(times[DEFAULT]) / median(times[TARS])
    report.at_least("Local read, against Assist's default", faster, 2, "x")


async def _questions(rig: Rig, report: Report, voice: Voice) -> list[float]:
    cloud, own = rig.cloud, []
    cloud.groq.script = cloud.cerebras.script = _reply_to

    async def tars(sentence: Sentence) -> float:
        cloud.cartesia.requests.clear()
        wait_ms = await _tars(rig, sentence)
        pieces = cloud.groq.schedule(QUESTIONS[sentence.text])
        _, written_s = pieces[len(cloud.cartesia.texts[0].split()) - 1]
        path_s = cloud.deepgram.maybe_done_s + written_s + cloud.cartesia.first_audio_s
        own.append(wait_ms - path_s * 1000)
        return wait_ms

    async def assist(pipeline: str, silence: str, sentence: Sentence) -> float:
        # A model words each reply anew, so none would be in Assist's cache.
        await rig.call("tts.clear_cache", {})
        return await _assist(rig, pipeline, silence, sentence)

    async def livekit(sentence: Sentence) -> float:
        return (await rig.ask(rig.rooms["LiveKit"], sentence))[1]

    pipelines: dict[str, Pipeline] = {
        TARS: tars,
        DEFAULT: partial(assist, "cloud", "default"),
        AGGRESSIVE: partial(assist, "cloud", "aggressive"),
        ENDING: partial(assist, "ending", "default"),
        LIVEKIT: livekit,
    }
    times = await _race(voice, tuple(QUESTIONS), pipelines)
    own = own[-TURNS:]
    report.times("Question for the model: stand-ins (ms)", times | {OWN: own})
    ours = median(times[TARS])
    report.at_least(
        "Question, against aggressive Assist", median(times[AGGRESSIVE]) / ours, 2, "x"
    )
    report.at_least(
        "Question, ahead of Assist whose STT ends it", median(times[ENDING]) - ours, 150
    )
    report.at_least("Question, ahead of LiveKit", median(times[LIVEKIT]) - ours, 0)
    return own


async def _quick_answers(rig: Rig, report: Report, voice: Voice) -> list[float]:
    cloud = rig.cloud
    pipelines: dict[str, Pipeline] = {
        TARS: partial(_tars, rig),
        ENDING: partial(_assist, rig, "ending", "default"),
    }
    reads = await _race(voice, READS, pipelines)
    path_ms = (cloud.deepgram.maybe_done_s + cloud.cartesia.first_audio_s) * 1000
    own = [wait_ms - path_ms for wait_ms in reads[TARS]]
    report.times("Quick answer that only reads: stand-ins (ms)", reads | {OWN: own})
    report.at_most("Quick read", median(reads[TARS]), 350)

    async def change(pipeline: Pipeline, sentence: Sentence) -> float:
        opposite = "off" if " on " in sentence.text else "on"
        await rig.call(f"light.turn_{opposite}", {"entity_id": "light.bedroom"})
        wait_ms = await pipeline(sentence)
        is_done = await rig.household.api.state("light.bedroom") != opposite
        return wait_ms if is_done else math.inf

    changes = await _race(
        voice, CHANGES, {n: partial(change, p) for n, p in pipelines.items()}
    )
    report.times(
        "Quick change to the house: stand-ins, an instant device (ms)", changes
    )
    report.at_most("Quick change", median(changes[TARS]), 650)
    return own


async def _free_tiers(rig: Rig, report: Report) -> None:
    """Each request has a pause in it, which costs a draft and its share of the quota."""
    rig.cloud.groq.tokens_per_minute = 8000
    await rig.restart()
    opening = await rig.read("I have a question.")
    sentences = [await rig.read(text) for text in list(QUESTIONS)[:5]]
    times, began = [], now()
    for sentence in sentences:
        _, wait_ms, turn = await rig.ask_tars(opening, sentence)
        times.append(wait_ms if turn["said"] == QUESTIONS[sentence.text] else math.inf)
    title = (
        f"Five turns in {now() - began:.0f} s: stand-ins enforcing the free tiers (ms)"
    )
    report.times(title, {TARS: times})
    print(
        f"  Groq refused {rig.cloud.groq.refused} requests, and Cartesia {rig.cloud.cartesia.refused}."
    )
    report.at_most("Slowest of five turns on the free tiers", max(times), 1000)


async def _race(
    voice: Voice, texts: tuple[str, ...], pipelines: Mapping[str, Pipeline]
) -> dict[str, list[float]]:
    """Play each reading to every pipeline, leaving out the first and any misheard."""
    rounds = []
    for number in range(1 + TURNS):
        sentence = await voice(texts[number % len(texts)])
        await asyncio.sleep(0.2)
        rounds.append([await pipeline(sentence) for pipeline in pipelines.values()])
    counted = [times for times in rounds[1:] if not any(map(math.isnan, times))]
    return dict(zip(pipelines, map(list, zip(*counted, strict=True)), strict=True))


async def _tars(rig: Rig, sentence: Sentence) -> float:
    _, wait_ms, turn = await rig.ask_tars(sentence)
    heard, asked = words(turn["heard"]), words(sentence.text)
    if heard != asked:
        # Being cut off is TARS's fault. Other words are the transcriber's, for any pipeline.
        return math.inf if heard == asked[: len(heard)] else math.nan
    is_right = re.fullmatch(
        re.escape(QUESTIONS.get(sentence.text, "")) or _QUICK, turn["said"]
    )
    return wait_ms if is_right and not turn["failure"] else math.inf


async def _assist(rig: Rig, pipeline: str, silence: str, sentence: Sentence) -> float:
    await peers.choose(rig, pipeline, silence)
    return (await rig.ask(rig.rooms["Stock"], sentence))[1]


def _reply_to(request: dict[str, list[dict[str, object]]]) -> str:
    asked = str(request["messages"][-1]["content"])
    return next((reply for text, reply in QUESTIONS.items() if text in asked), "Go on.")
