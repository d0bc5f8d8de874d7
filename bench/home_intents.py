"""Home Assistant's own test sentences: does TARS do what the built-in agent does?

A sentence counts if strict matching finds its published intent and slots. The files name
only some devices, so each room also gets one of every kind that the intent works.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
import re
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.util import slugify
import yaml

from . import home_timers
from .homes import BUILT_IN, TARS, Homes, Spec

_KINDS = {
    "Climate": "climate", "Fan": "fan", "LawnMower": "lawn_mower", "Light": "light",
    "Media": "media_player", "SetVolume": "media_player", "SetPosition": "cover",
    "ShoppingList": "todo", "Vacuum": "vacuum", "GetWeather": "weather",
    "StartTimer": "light",
}  # fmt: skip
_ONE_FOR_THE_HOUSE = ("lawn_mower", "todo", "vacuum", "weather")
_BEFORE = {
    "HassTurnOn": {"lock": "unlocked", "": "off"},
    "HassTurnOff": {"lock": "locked", "": "on"},
    "HassMediaUnpause": {"": "paused"},
    "HassLawnMowerDock": {"": "mowing"},
    "HassVacuumReturnToBase": {"": "cleaning"},
    "HassGetWeather": {"": "sunny"},
}
_GIVING_UP = ("language model", "I don't know", "I can't")


async def score(homes: Homes, folder: Path) -> Counter[str]:
    """Count the sentences by how they went."""
    counts: Counter[str] = Counter()
    agent = conversation.async_get_agent(homes.hass, BUILT_IN)
    assert isinstance(agent, DefaultAgent)
    for path in sorted(folder.glob("*/*.yaml")):
        intent, data = path.parent.name, yaml.safe_load(path.read_bytes())
        for test in data["tests"]:
            await _build(homes, intent, data, test.get("slots") or {})
            for text in test["sentences"]:
                counts["sentences"] += 1
                found = await agent.async_recognize_intents(homes.request(text), True)
                is_strict = bool(found) and found[0].intent.name == intent
                counts["strict"] += is_strict
                verdict = (
                    await _compare(homes, intent, text, test)
                    if is_strict
                    else "not strict"
                )
                counts[verdict] += 1
                if verdict in ("missed", "wrong"):
                    print(f"  {verdict}: {text} ({path.parent.name}/{path.stem})")
    return counts


async def _compare(homes: Homes, intent: str, text: str, test: dict[str, Any]) -> str:
    homes.reset()
    before = homes.snapshot()
    if "Timer" in intent or intent == "HassBroadcast":
        verdict = await home_timers.verdict(
            homes, intent, text, test.get("slots") or {}
        )
        return verdict if homes.snapshot() == before else "wrong"
    said = await homes.say(TARS, text)
    after = homes.snapshot()
    homes.reset()
    if intent.startswith("HassShoppingList"):
        # The built-in agent works only the shopping_list integration's own list.
        item, status = (
            test["slots"]["item"].lower(),
            "needs_action" if "Add" in intent else "completed",
        )
        is_right = (item, status) in after["todo.shopping_list"]["items"]
        return "right" if is_right else "missed" if after == before else "wrong"
    theirs = await homes.say(BUILT_IN, text)
    wanted = homes.snapshot()
    if after != wanted:
        return "missed" if after == before else "wrong"
    is_question = "Get" in intent or intent in ("HassRespond", "HassNevermind")
    if not is_question:
        return "right" if wanted != before else "no effect for either"
    return "right" if _agrees(said, theirs, intent) else "missed"


def _agrees(said: str, theirs: str, intent: str) -> bool:
    """The same yes or no, and the same first number."""
    if not said or any(words in said for words in _GIVING_UP):
        return False
    if intent in ("HassRespond", "HassGetCurrentTime", "HassGetCurrentDate"):
        return True
    facts = re.findall(r"^Yes\b|^No\b|\d+(?!\d* more)", theirs)[:1]
    return all(re.search(rf"\b{fact}\b", said) for fact in facts)


async def _build(
    homes: Homes, intent: str, data: dict[str, Any], slots: dict[str, Any]
) -> None:
    floors = [floor["name"] for floor in data.get("floors", ())]
    listed = data.get("areas", ())
    areas = {area["name"]: area.get("floor") for area in listed}
    areas |= {
        f"Room {number}": floor
        for number, floor in enumerate(floors)
        if floor not in areas.values()
    }
    here = next((area["name"] for area in listed if area.get("context_area")), "Snug")
    areas.setdefault(here, None)
    on_floor = (
        name for name, floor in areas.items() if floor and floor == slots.get("floor")
    )
    usual_area = slots.get("area") or next(on_floor, here)
    specs = list(_specs(intent, data, slots, list(areas), usual_area))
    for spec in specs:
        before = _BEFORE.get(intent, {})
        spec.state = spec.state or before.get(
            spec.entity_id.partition(".")[0], before.get("")
        )
        if "Mute" in intent or "Unmute" in intent:
            spec.attributes["is_volume_muted"] = "Unmute" in intent
        if "item" in slots and "Add" not in intent:
            spec.attributes["todo_items"] = [slots["item"]]
    await homes.build(specs, areas, here)


def _specs(
    intent: str,
    data: dict[str, Any],
    slots: dict[str, Any],
    areas: list[str],
    usual_area: str,
) -> Iterator[Spec]:
    named = data.get("entities", ())
    for one in named:
        entity_id = f"{one['domain']}.{slugify(one['name'])}"
        yield Spec(
            entity_id,
            one["name"],
            one.get("area", usual_area),
            one.get("state"),
            dict(one.get("attributes", {})),
        )
    domain = slots.get("domain") or next(
        (kind for part, kind in _KINDS.items() if part in intent), None
    )
    if not domain or any(one["domain"] == domain for one in named):
        return
    if domain in _ONE_FOR_THE_HOUSE:
        name = "Shopping list" if domain == "todo" else "Unit"
        yield Spec(f"{domain}.{slugify(name)}", name, usual_area)
        return
    for number, area in enumerate(areas):
        attributes = {"device_class": slots.get("device_class")}
        yield Spec(f"{domain}.unit_{number}", f"Unit {number}", area, None, attributes)
