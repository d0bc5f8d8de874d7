"""What is exposed to Assist, and which of it a sentence is about."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
import heapq
import math
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
import regex

_WORD = regex.compile(r"[\p{L}\p{N}]+(?:'\p{L}+)?")
_GRAMMAR = frozenset(
    "a an and are at do for i in is it me my of off on or the to up what".split()  # noqa: SIM905
)
_MOST_NAMED = 20
_ALSO_CALLED = {
    "climate": "thermostat heating temperature warm cold hot cool warmer colder",
    "cover": "blind curtain shade shutter",
    "light": "lamp dark bright brighter",
    "lock": "door locked unlocked",
    "media_player": "music tv speaker volume playing loud louder",
    "person": "home who",
    "weather": "rain outside umbrella",
}
_KINDS = {
    "blind", "brighter", "colder", "cooler", "curtain", "darker", "door", "fan", "heating",
    "lamp", "light", "lock", "louder", "music", "quieter", "thermostat", "volume", "warmer",
}  # fmt: skip
_ONLY_READ = ("binary_sensor", "calendar", "person", "sensor", "todo", "weather")


def words(text: str) -> list[str]:
    """Return a text's words in lower case."""
    return _WORD.findall(text.casefold().replace("\u2019", "'"))


def _stems(text: str) -> set[str]:
    meaningful = (word for word in words(text) if word not in _GRAMMAR)
    return {word.removesuffix("'s").removesuffix("s") for word in meaningful}


@dataclass(frozen=True)
class Thing:
    """An exposed entity."""

    entity_id: str
    names: tuple[str, ...]
    area: ar.AreaEntry | None


@dataclass(frozen=True)
class _Index:
    things: dict[str, Thing]
    by_stem: dict[str, list[str]]


class Catalog:
    """An index of the exposed entities, built again after the house changes."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._built: _Index | None = None

    @callback
    def watch(self) -> list[CALLBACK_TYPE]:
        """Start following the house; return the calls that stop it."""

        @callback
        def forget(*_: object) -> None:
            self._built = None

        @callback
        def came_or_went(data: Mapping[str, Any]) -> bool:
            return not (data["old_state"] and data["new_state"])

        listen = self._hass.bus.async_listen
        return [
            listen(EVENT_STATE_CHANGED, forget, came_or_went),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, forget),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, forget),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, forget),
            listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, forget),
            async_listen_entity_updates(self._hass, conversation.DOMAIN, forget),
        ]

    def state(self, entity_id: str) -> State | None:
        """Return an entity's state, if it is exposed."""
        state = self._hass.states.get(entity_id)
        exposed = state and async_should_expose(
            self._hass, conversation.DOMAIN, state.entity_id
        )
        return state if exposed else None

    def search(self, text: str, area_id: str | None, limit: int) -> list[Thing]:
        """Return the things that share words with a text: rare words and this room first."""
        index = self.index()
        scores: dict[str, float] = defaultdict(float)
        for stem in _stems(text):
            having = index.by_stem.get(stem, [])
            for entity_id in having:
                scores[entity_id] += math.log(1 + len(index.things) / len(having))

        def rank(entity_id: str) -> tuple[float, bool]:
            area = index.things[entity_id].area
            return round(scores[entity_id], 6), bool(area and area.id == area_id)

        return [index.things[found] for found in heapq.nlargest(limit, scores, rank)]

    def named_in(self, text: str) -> list[State]:
        """Return the devices that can be worked whose whole name is in a text."""
        said = f" {' '.join(words(text))} "
        return [
            state
            for thing in self.search(text, None, _MOST_NAMED)
            if any(f" {' '.join(words(name))} " in said for name in thing.names)
            and (state := self.state(thing.entity_id))
            and state.domain not in _ONLY_READ
        ]

    def has_kind_in(self, text: str) -> bool:
        """Whether a text speaks of a kind of device, as "the lights" or "warmer" do."""
        return not _KINDS.isdisjoint(_stems(text))

    def area_of(
        self, device_id: str | None, entity_id: str | None
    ) -> ar.AreaEntry | None:
        """Return the area of an entity or, failing that, of a device."""
        area_id = None
        if entity_id and (entity := er.async_get(self._hass).async_get(entity_id)):
            area_id = er.async_get_effective_area_id(self._hass, entity)
        elif device_id and (device := dr.async_get(self._hass).async_get(device_id)):
            area_id = dr.async_get_effective_area_id(self._hass, device)
        return ar.async_get(self._hass).async_get_area(area_id) if area_id else None

    def index(self) -> _Index:
        """Return the index, building it if the house has changed."""
        if self._built is None:
            self._built = _Index({}, defaultdict(list))
            for state in self._hass.states.async_all():
                if self.state(state.entity_id):
                    self._add(self._built, state)
        return self._built

    def _add(self, index: _Index, state: State) -> None:
        entity = er.async_get(self._hass).async_get(state.entity_id)
        names = intent.async_get_entity_aliases(self._hass, entity, state=state)
        area = self.area_of(None, state.entity_id)
        index.things[state.entity_id] = Thing(state.entity_id, tuple(names), area)
        terms = [*names, state.domain, _ALSO_CALLED.get(state.domain, "")]
        terms.append(str(state.attributes.get(ATTR_DEVICE_CLASS) or ""))
        if area:
            floor = fr.async_get(self._hass).async_get_floor(area.floor_id or "")
            terms += [area.name, *area.aliases, floor.name if floor else ""]
        for stem in _stems(" ".join(terms)):
            index.by_stem[stem].append(state.entity_id)
