"""What is exposed to Assist, and which of it a sentence is about."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
import heapq
import math
import sys
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ..people.asker import Asker, household
from .naming import Stems, kinds, stems, words

_GRAMMAR = stems("a an and are do for i is it me off or to up what")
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
type Sight = Callable[[str], bool]
"""Whether the person who asks may see an entity."""

_ONLY_READ = ("binary_sensor", "calendar", "person", "sensor", "todo", "weather")


@dataclass(frozen=True, eq=False, slots=True)
class Thing:
    """An exposed entity, and every way of speaking of it."""

    entity_id: str
    domain: str
    names: tuple[str, ...]
    area: ar.AreaEntry | None
    name_stems: tuple[Stems, ...]
    heads: Stems
    """The last word of each name, which says what it is."""
    places: tuple[Stems, ...]
    kinds: Stems

    @property
    def vocabulary(self) -> Stems:
        """Every word that can be part of a name for it. Thousands of these would take megabytes."""
        return self.kinds.union(*self.name_stems, *self.places)


@dataclass(frozen=True)
class Index:
    """The exposed things, by id and by word."""

    things: dict[str, Thing]
    by_stem: dict[str, list[Thing]]


class Catalog:
    """An index of the exposed entities, built again after the house changes."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._built: Index | None = None

    @callback
    def watch(self) -> list[CALLBACK_TYPE]:
        """Start following the house; return the calls that stop it."""

        @callback
        def forget(*_: object) -> None:
            self._built = None

        @callback
        def is_called_otherwise(data: Mapping[str, Any]) -> bool:
            old, new = data["old_state"], data["new_state"]
            return not (old and new) or any(
                old.attributes.get(name) != new.attributes.get(name)
                for name in ("friendly_name", "device_class", "hvac_modes")
            )

        listen = self._hass.bus.async_listen
        return [
            listen(EVENT_STATE_CHANGED, forget, is_called_otherwise),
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

    def search(
        self, text: str, area_id: str | None, limit: int, may_see: Sight
    ) -> list[Thing]:
        """Return the things that share words with a text: rare words and this room first."""
        index = self.index()
        scores: dict[Thing, float] = defaultdict(float)
        for word in stems(text) - _GRAMMAR:
            having = index.by_stem.get(word, [])
            for thing in having:
                scores[thing] += math.log(1 + len(index.things) / len(having))

        def rank(thing: Thing) -> tuple[float, bool]:
            return round(scores[thing], 6), bool(
                thing.area and thing.area.id == area_id
            )

        return heapq.nlargest(limit, (t for t in scores if may_see(t.entity_id)), rank)

    def named_in(self, text: str, may_see: Sight) -> list[State]:
        """Return the devices that can be worked whose whole name is in a text."""
        said = f" {' '.join(words(text))} "
        return [
            state
            for thing in self.search(text, None, _MOST_NAMED, may_see)
            if any(f" {' '.join(words(name))} " in said for name in thing.names)
            and (state := self.state(thing.entity_id))
            and state.domain not in _ONLY_READ
        ]

    def own(self, domain: str, asker: Asker) -> list[State]:
        """Return the exposed entities of a kind that are an asker's, or everyone's."""
        states = self._hass.states.async_all(domain)
        return [s for s in states if self.state(s.entity_id) and self.is_for(s, asker)]

    def is_for(self, state: State, asker: Asker) -> bool:
        """An entity with a person's first name in its own is theirs. Any other is everyone's."""
        named = stems(state.name)
        owners = {
            person.id
            for person in household(self._hass).values()
            if stems(person.first_name) & named
        }
        return asker.may_see(state.entity_id) and (
            not owners or asker.person_id in owners
        )

    def has_kind_in(self, text: str) -> bool:
        """Whether a text speaks of a kind of device, as "the lights" or "warmer" do."""
        return not _KINDS.isdisjoint(stems(text))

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

    def index(self) -> Index:
        """Return the index, building it if the house has changed."""
        if self._built is None:
            self._built = index = Index({}, defaultdict(list))
            stems_of = cache(_shared_stems)
            for state in self._hass.states.async_all():
                if self.state(state.entity_id):
                    thing = index.things[state.entity_id] = self._thing(state, stems_of)
                    loosely = f"{state.domain} {_ALSO_CALLED.get(state.domain, '')}"
                    for word in thing.vocabulary | stems_of(loosely):
                        index.by_stem[word].append(thing)
        return self._built

    def _thing(self, state: State, stems_of: Callable[[str], Stems]) -> Thing:
        entity = er.async_get(self._hass).async_get(state.entity_id)
        names = intent.async_get_entity_aliases(self._hass, entity, state=state)
        area = self.area_of(None, state.entity_id)
        places = [area.name, *area.aliases] if area else []
        if area and (
            floor := fr.async_get(self._hass).async_get_floor(area.floor_id or "")
        ):
            places += [floor.name, *floor.aliases]
        nouns = ([word for word in words(name) if word.isalpha()] for name in names)
        return Thing(
            entity_id=state.entity_id,
            domain=state.domain,
            names=tuple(names),
            area=area,
            name_stems=tuple(map(stems_of, names)),
            heads=stems_of(" ".join(one[-1] for one in nouns if one)),
            places=tuple(map(stems_of, places)),
            kinds=stems_of(kinds(state)),
        )


def _shared_stems(text: str) -> Stems:
    """A large home has few words, and many names."""
    return frozenset(map(sys.intern, stems(text)))
