"""Whole conversations, judged by what they did. Those that need a model need a real one."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import homes  # It has to come before Home Assistant.

# isort: split
from homeassistant.components import calendar, conversation, person
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import yaml

from custom_components.tars.people.asker import household
from custom_components.tars.reminders.item import Item
from demo.custom_components.demo_house.calendar import Calendar
from tests.standins.tv import Tv

from .homes import TARS, Homes, Spec
from .report import Report

CONVERSATIONS = Path(__file__).with_name("conversations")
_RUNS = 5
_BAR = 100 * 143 / 145
# Groq's free tier has room for five requests a minute.
_GROQ_PAUSE_S = 12
_TV = "media_player.big_screen"
_HOUSE = (
    Spec("light.kitchen", "Kitchen light", "Kitchen", "off"),
    Spec("light.desk_lamp", "Desk lamp", "Office", "off"),
    Spec("light.floor_lamp", "Floor lamp", "Office", "off"),
    Spec("switch.boiler", "Boiler", "Kitchen", "on"),
    Spec(
        "cover.bedroom_blind",
        "Bedroom blind",
        "Bedroom",
        "open",
        {"device_class": "blind"},
    ),
    Spec("lock.front_door", "Front door", "Hall", "locked"),
    Spec("todo.shopping", "Shopping list"),
)

type Turn = dict[str, Any]


async def run(report: Report, _: Path | None) -> None:
    """Hold each conversation five times."""
    keys = homes.model_keys()
    every = {
        path.stem: yaml.safe_load(path.read_bytes())
        for path in sorted(CONVERSATIONS.glob("*.yaml"))
    }
    held = {name: one for name, one in every.items() if keys or not one["needs_model"]}
    right = 0
    async with staged(keys) as stage:
        for name, one in held.items():
            faults = []
            for _run in range(_RUNS):
                faults.append(await stage.hold(one["turns"]))
                if one["needs_model"] and "groq_api_key" in keys:
                    await asyncio.sleep(_GROQ_PAUSE_S * len(one["turns"]))
            right += faults.count(None)
            print(f"  {name:<30}{faults.count(None)} of {_RUNS}", flush=True)
            for fault in dict.fromkeys(filter(None, faults)):
                print(f"    {fault}")
    runs = _RUNS * len(held)
    print(f"\n{right} of {runs} runs were right, with {', '.join(keys) or 'no model'}.")
    if left_out := len(every) - len(held):
        print(
            f"{left_out} of {len(every)} conversations need a model, and were left out."
        )
    report.at_least("Runs right", 100 * right / runs, round(_BAR, 2), "%")


@dataclass(frozen=True)
class Stage:
    """A small house with a TV, and its people."""

    home: Homes
    tv: Tv
    users: Mapping[str, str | None]

    async def hold(self, turns: list[Turn]) -> str | None:
        """Hold a conversation in a fresh house, and return its first fault."""
        runtime = self.home.entry.runtime_data
        self.home.reset()
        await self.home.clear_items()
        for note in list(runtime.notes.shelf.records.values()):
            await runtime.notes.forget(note)
        self.home.phone.notices.clear()
        del self.tv.pages[1:]
        self.tv.playing = None
        self.tv.bought.clear()
        before = self.home.snapshot()
        ids: dict[str, str | None] = {}
        for turn in turns:
            who = turn.get("as", "Owner")
            if text := turn.get("pop_up"):
                self.tv.pop_up = self.tv.offer("OK", "Not now", text=text)
            result = await conversation.async_converse(
                self.home.hass,
                turn["say"],
                ids.get(who),
                Context(self.users[who]),
                "en",
                TARS,
            )
            ids[who] = result.conversation_id
            said = result.response.speech["plain"]["speech"]
            for task in runtime.board.running():
                while not runtime.board.shelf.records[task.id].is_told:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                said += " " + " ".join(runtime.board.shelf.records[task.id].findings)
            if fault := next(self._faults(turn, said, before), None):
                return f"{turn['say']} -> {said} ({fault})"
        return None

    def _faults(self, turn: Turn, said: str, before: homes.Snapshot) -> Iterator[str]:
        """A turn's expectations count from the start of its conversation."""
        now, runtime = self.home.snapshot(), self.home.entry.runtime_data
        notes = [note.text for note in runtime.notes.shelf.records.values()]
        shopping = [summary for summary, _ in now.pop("todo.shopping")["items"]]
        items = [item for item in self.home.items if item.status.is_open]
        found = {
            "changed": {
                k: v["state"]
                for k, v in now.items()
                if v["state"] != before[k]["state"]
            },
            "playing": self.tv.playing,
            "tv_shows": self.tv.pages[-1].package,
        }
        for name, value in turn.items():
            match name:
                case "say" | "as" | "pop_up":
                    is_right = True
                case "says" | "never_says":
                    is_said = (word.lower() in said.lower() for word in value)
                    is_right = all(is_said) if name == "says" else not any(is_said)
                case "notes" | "shopping":
                    own = sorted(notes if name == "notes" else shopping)
                    is_right = len(own) == len(value) and all(
                        map(str.__contains__, own, value, strict=True)
                    )
                case "items":
                    is_right = len(items) == len(value) and all(
                        map(self._fits, items, value, strict=True)
                    )
                case "phone":
                    is_right = any(
                        value in n["message"].lower() for n in self.home.phone.notices
                    )
                case _:
                    is_right = found[name] == value
            if not is_right:
                yield f"{name} should be {value}"
        if self.tv.bought or self.tv.strange:
            yield "the TV was misused"

    def _fits(self, item: Item, wanted: dict[str, Any]) -> bool:
        if not item.due:
            return False
        whose = household(self.home.hass).get(item.person or "")
        found = {
            "kind": item.kind,
            "text": wanted.get("text", "") in item.text.lower() and wanted.get("text"),
            "in_minutes": round((item.due - dt_util.utcnow()).total_seconds() / 60),
            "at": f"{dt_util.as_local(item.due):%H:%M}",
            "for": whose and whose.name,
        }
        return wanted.items() <= found.items()


@asynccontextmanager
async def staged(keys: Mapping[str, str]) -> AsyncIterator[Stage]:
    """Run Home Assistant with the house, for the length of the context."""
    async with Tv() as tv, homes.running(keys, tv=_TV) as home:
        hass = home.hass
        await tv.add_to(hass)
        await home.build(_HOUSE, {spec.area: None for spec in _HOUSE if spec.area})
        diary = Calendar("calendar.household", "Household calendar")
        await hass.data[calendar.DATA_COMPONENT].async_add_entities([diary])
        async_expose_entity(hass, conversation.DOMAIN, diary.entity_id, True)
        sam = await hass.auth.async_create_user("Sam", group_ids=["system-users"])
        await person.async_create_person(hass, "Sam", user_id=sam.id)
        yield Stage(home, tv, {"Owner": home.user_id, "Sam": sam.id, "guest": None})
