"""Working the house: TARS and the built-in agent, on the same homes and sentences."""

from collections import Counter
import csv
from pathlib import Path
import random
import time
from typing import Any

import yaml

from demo.processes import DemoError

from . import home_intents, homes
from .homes import BUILT_IN, TARS, Homes, Snapshot, Spec
from .report import Report, p95

_AGENTS = {"TARS": TARS, "built-in": BUILT_IN}
_ABOUT_DEVICES = (
    "audio_", "change_volume", "iot_", "lists_", "music_settings", "play_audiobook",
    "play_music", "play_podcasts", "play_radio", "smart_home",
)  # fmt: skip
_FURNITURE = {
    "light": ("Ceiling light", "Lamp", "Spotlight"),
    "switch": ("Coffee machine", "Radio"),
    "cover": ("Blind",),
    "fan": ("Fan",),
    "climate": ("Thermostat",),
    "media_player": ("Speaker",),
    "lock": ("Door",),
}
_ROOMS = ("Kitchen", "Bedroom", "Office", "Living room", "Garage")
_REQUESTS = (
    "turn on the {} lamp", "switch the lights off in the {}", "is the {} door locked?",
    "set the {} thermostat to 22 degrees", "close the {} blinds", "are any lights on in the {}?",
    "dim the {} spotlight", "turn on the {} fan and turn off the radio",
)  # fmt: skip


async def run(report: Report, data: Path | None) -> None:
    """Score the data sets, then time quick answers in a large home."""
    if not data:
        raise DemoError(
            "Give --data: a folder with text/assist-mini, or one in its format."
        )
    text = data / "text"
    cases = text / "assist-mini" if text.is_dir() else data
    async with homes.running({}) as home:
        counts = {
            name: await _assist(home, agent, cases) for name, agent in _AGENTS.items()
        }
        _show(cases.name, counts)
        report.at_least(
            "Right with no model",
            100 * counts["TARS"]["right"] / counts["TARS"].total(),
            90,
            "%",
        )
        report.at_most("Wrong changes", counts["TARS"]["wrong"], 0, "")
        if (text / "ha-intents").is_dir():
            stock = await home_intents.score(home, text / "ha-intents")
            print(
                f"\nha-intents\n  {', '.join(f'{name}: {count}' for name, count in stock.items())}"
            )
            report.at_most(
                "Missed of what strict matching gets",
                stock["missed"],
                0,
                "",
            )
            report.at_most("Wrong changes in ha-intents", stock["wrong"], 0, "")
        await _off_topic(home, report, sorted(text.glob("*.tsv")))
        await _speed(home, report)
    if keys := homes.model_keys():
        async with homes.running(keys) as home:
            _show(cases.name, {"TARS with a model": await _assist(home, TARS, cases)})


def _show(title: str, counts: dict[str, Counter[str]]) -> None:
    print(f"\n{title:<22}{'right':>7}{'missed':>8}{'wrong':>7}")
    for name, own in counts.items():
        print(
            f"  {name:<20}{own['right']:>7}{own['missed']:>8}{own['wrong']:>7}",
            flush=True,
        )


async def _assist(home: Homes, agent: str, folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for fixtures in sorted(folder.rglob("_fixtures.yaml")):
        inventory = yaml.safe_load(fixtures.read_bytes())
        for path in sorted(fixtures.parent.glob("[!_]*.yaml")):
            for test in yaml.safe_load(path.read_bytes()).get("tests", ()):
                await _build(home, inventory, test)
                for sentence in test["sentences"]:
                    home.reset()
                    before = home.snapshot()
                    said = await home.say(agent, sentence)
                    verdict = _verdict(before, home.snapshot(), test)
                    counts[verdict] += 1
                    if agent == TARS and verdict != "right":
                        print(f"  {verdict}: {sentence} -> {said}")
    if not counts:
        raise DemoError(f"{folder} holds no _fixtures.yaml with tests beside it.")
    return counts


async def _build(home: Homes, inventory: dict[str, Any], test: dict[str, Any]) -> None:
    areas = {area["id"]: area for area in inventory.get("areas", ())}
    specs = []
    for entity in inventory["entities"]:
        setup = (test.get("setup") or {}).get(entity["id"], {})
        attributes = entity.get("attributes", {}) | setup.get("attributes", {})
        area = areas.get(entity.get("area"), {}).get("name")
        specs.append(
            Spec(
                entity["id"],
                entity["name"],
                area,
                setup.get("state", entity.get("state")),
                attributes,
            )
        )
    device: dict[str, Any] = next(
        (
            d
            for d in inventory.get("devices", ())
            if d["id"] == test.get("context_device")
        ),
        {},
    )
    here = areas.get(device.get("area"), {}).get("name")
    await home.build(
        specs, {area["name"]: area.get("floor") for area in areas.values()}, here
    )


def _verdict(before: Snapshot, after: Snapshot, test: dict[str, Any]) -> str:
    """Right is every expected state and attribute, and no other entity changed."""
    expected, ignored = (
        test.get("expect_changes") or {},
        test.get("ignore_changes") or {},
    )
    for entity_id in after.keys() - expected.keys() - ignored.keys():
        if after[entity_id] != before[entity_id]:
            return "wrong"
    for entity_id, change in expected.items():
        wanted = (change.get("attributes") or {}) | (
            {"state": change["state"]} if "state" in change else {}
        )
        for name in wanted.keys() - set(ignored.get(entity_id, ())):
            if after[entity_id].get(name) != wanted[name]:
                return "missed" if after == before else "wrong"
    return "right"


def _furnished(rooms: list[str]) -> list[Spec]:
    return [
        Spec(
            f"{domain}.room_{number}_{place}",
            f"{room} {name.lower()}",
            room,
            None,
            {"device_class": "blind"} if domain == "cover" else {},
        )
        for number, room in enumerate(rooms)
        for domain, names in _FURNITURE.items()
        for place, name in enumerate(names)
    ]


async def _off_topic(home: Homes, report: Report, files: list[Path]) -> None:
    sentences = [
        row["sentence"]
        for path in files
        for row in csv.DictReader(
            path.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE
        )
        if not row["intent"].startswith(_ABOUT_DEVICES)
    ]
    if not sentences:
        return
    others = [
        Spec("vacuum.robot", "Robot"),
        Spec("todo.shopping_list", "Shopping list"),
        Spec("alarm_control_panel.alarm", "Alarm"),
    ]
    await home.build(
        [*_furnished(list(_ROOMS)), *others], dict.fromkeys(_ROOMS), _ROOMS[0]
    )
    before, changes = home.snapshot(), Counter[str]()
    for name, agent in _AGENTS.items():
        for sentence in sentences:
            await home.say(agent, sentence)
            await home.clear_items()
            if home.snapshot() != before:
                changes[name] += 1
                home.reset()
                if agent == TARS:
                    print(f"  changed something: {sentence}")
    print(
        f"\nChanges on {len(sentences)} off-topic sentences: TARS {changes['TARS']}, built-in {changes['built-in']}"
    )
    report.at_most("Changes on off-topic sentences", changes["TARS"], 0, "")


async def _speed(home: Homes, report: Report) -> None:
    for rooms in (
        list(_ROOMS[:2]),
        [f"{room} {number}" for room in _ROOMS for number in range(40)],
    ):
        specs = _furnished(rooms)
        await home.build(specs, dict.fromkeys(rooms), rooms[0])
        # Each is said once, so that no cache of whole sentences helps.
        sentences = [request.format(room) for request in _REQUESTS for room in rooms]
        random.Random(0).shuffle(sentences)
        times: dict[str, list[float]] = {}
        for number, (name, agent) in enumerate(_AGENTS.items()):
            await home.say(agent, "is the lamp on in the attic")
            for sentence in sentences[:300]:
                began = time.perf_counter()
                await home.say(agent, sentence + " " * number)
                times.setdefault(name, []).append((time.perf_counter() - began) * 1000)
        report.times(f"A whole request with {len(specs)} entities, ms", times)
    report.at_most("Quick answers with 2,000 entities, p95", p95(times["TARS"]), 10)
