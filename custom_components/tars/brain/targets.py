"""Which devices a wish is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    STATE_PLAYING,
)
from homeassistant.core import HomeAssistant, State

from ..home import plans
from ..home.catalog import Catalog, Thing
from ..home.commands import CannotError, Result, Verb
from ..home.naming import stems, words
from ..home.resolving import Found, Meant, Scope, resolve
from ..people.asker import household
from .orders import pieces
from .recall import Choice
from .request import Request
from .wishes import NEEDED_FEATURES, Wish
from .wording import STATES_SAID, SURVEYS

_PRONOUNS = (["it"], ["them"], ["that"], ["those"], ["that", "one"], ["them", "all"])
_CLASSES = {"door": ("door", "garage", "garage_door")}
# A house has few of these, so one that is not in this room may well be meant.
_FEW = {"climate", "lawn_mower", "media_player", "todo", "vacuum", "weather"}
_IDLE = ("off", "idle", "standby", "unavailable")
_SENSED_BY = {
    "open": ("binary_sensor", "cover", "valve"),
    "closed": ("binary_sensor", "cover", "valve"),
    "locked": ("lock",),
    "unlocked": ("lock",),
}


@dataclass(frozen=True)
class Targets:
    """Settles one wish of one request."""

    hass: HomeAssistant
    catalog: Catalog
    request: Request
    wish: Wish
    subjects: Sequence[str]

    def find(self) -> Sequence[Thing] | Choice:
        """Return the devices, which may be none, or the question that has to be asked."""
        phrase = self.wish.phrase
        if phrase is None:
            return self._settle(self._by_slots())
        if (whole := self._by_phrase(phrase)) or len(parts := pieces(phrase)) < 2:
            return self._settle(whole)
        each = [self._settle(self._by_phrase(part)) for part in parts]
        lists = [things for things in each if things and not isinstance(things, Choice)]
        is_clear = len(lists) == len(parts)
        return [thing for things in lists for thing in things] if is_clear else []

    def verb_for(self, thing: Thing) -> Verb | None:
        """Return the verb that the wish has for a device."""
        return next(
            (v for v in self.wish.verbs if plans.applies(v, thing.domain)), None
        )

    @property
    def is_about_it(self) -> bool:
        """Whether the devices are called only "it" or "them"."""
        return words(self.wish.phrase or "") in _PRONOUNS

    @cached_property
    def _scope(self) -> Scope:
        area = self.catalog.area_of(self.request.device_id, self.request.satellite_id)
        person = self.request.asker.person
        names = (one.first_name for one in household(self.hass).values())
        return Scope(
            self._fits,
            area.id if area else None,
            stems(person.first_name if person else ""),
            stems(" ".join(names)),
        )

    def _state(self, thing: Thing) -> State:
        return self.hass.states.get(thing.entity_id) or State(
            thing.entity_id, "unknown"
        )

    def _fits(self, thing: Thing) -> bool:
        wish = self.wish
        if thing.domain in wish.never or thing.domain not in (
            wish.domains or [thing.domain]
        ):
            return False
        if wish.verbs and not (
            (verb := self.verb_for(thing)) and self._takes(thing, verb)
        ):
            return False
        return self.request.asker.may_see(thing.entity_id)

    def _takes(self, thing: Thing, verb: Verb) -> bool:
        """A wildcard fits any words, so the device has to make sense of them."""
        if needed := NEEDED_FEATURES.get(verb):
            return bool(
                self._state(thing).attributes.get(ATTR_SUPPORTED_FEATURES, 0) & needed
            )
        if self.wish.match.note("leaves_the_rest"):
            # Closing never opens.
            now = self._state(thing).attributes.get("current_position") or 0
            return bool(now >= float(str(self.wish.value)))
        value = self.wish.match.result.entities.get("value")
        if value and value.is_wildcard and thing.domain != "todo":
            try:
                plans.plan(verb, self._state(thing), self.wish.value)
            except CannotError as err:
                return err.result is not Result.BAD_VALUE
        return True

    def _by_phrase(self, phrase: str) -> Found | None:
        index = self.catalog.index()
        if words(phrase) in _PRONOUNS:
            things = [
                thing for one in self.subjects if (thing := index.things.get(one))
            ]
            return Found([thing for thing in things if self._fits(thing)], Meant.ALL)
        # A door can be a lock, a cover and a sensor all under one name.
        likelier = _SENSED_BY.get(self.wish.match.slot("state"))
        if Verb.OPEN in self.wish.verbs:
            likelier = "cover", "valve"
        if likelier:
            narrow = replace(
                self._scope, fits=lambda t: t.domain in likelier and self._fits(t)
            )
            found = resolve(index, phrase, narrow)
            if found and found.meant is not Meant.PERHAPS:
                return found
        found = resolve(index, phrase, self._scope)
        return self._of_room(found) if found and found.meant is Meant.ROOM else found

    def _of_room(self, found: Found) -> Found | None:
        """Only a room was named: "turn off the kitchen" is about its lights."""
        if self.wish.verbs in ((Verb.TURN_ON,), (Verb.TURN_OFF,)):
            return Found([t for t in found.things if t.domain == "light"], Meant.ALL)
        if Verb.OPEN in self.wish.verbs:
            found = replace(
                found, things=[t for t in found.things if t.domain != "lock"]
            )
        domains = {thing.domain for thing in found.things}
        if self.wish.verbs in ((), (Verb.ADD_ITEM,)) or len(self.wish.verbs) > 1:
            return None
        return Found(found.things, Meant.ALL if domains == {"light"} else Meant.ONE)

    def _by_slots(self) -> Found:
        match = self.wish.match
        name, floor, kind = map(match.slot, ("name", "floor", "device_class"))
        area = None if Verb.CLEAN_ROOM in self.wish.verbs else match.slot("area")
        places = [
            stems(place)
            for place in (None if match.is_for_here else area, floor)
            if place
        ]
        index = self.catalog.index()
        word = min(
            stems(name or "").union(*places),
            key=lambda w: len(index.by_stem.get(w, ())),
            default=None,
        )
        things = [
            thing
            for thing in (
                index.by_stem.get(word, []) if word else index.things.values()
            )
            if self._fits(thing)
            and (not name or name.strip() in map(str.strip, thing.names))
            and all(place in thing.places for place in places)
            and (
                not kind
                or self._state(thing).attributes.get(ATTR_DEVICE_CLASS)
                in _CLASSES.get(kind, [kind])
            )
        ]
        if name:
            return Found(things, Meant.ONE)
        if places:
            is_one = Verb.FIND_AND_PLAY in self.wish.verbs or kind in (
                "door",
                "garage",
                "gate",
            )
            return Found(things, Meant.ONE if is_one and self.wish.verbs else Meant.ALL)
        if any(thing.domain in _FEW for thing in things):
            return Found(things, Meant.ONE)
        is_here = area or match.intent == "Change"
        return Found(things, Meant.ALL_HERE if is_here else Meant.ALL)

    def _settle(self, found: Found | None) -> Sequence[Thing] | Choice:
        if not (found and (things := found.things)):
            return []
        if found.meant is Meant.PERHAPS:
            is_worth_asking = self.wish.verbs and len(things) <= STATES_SAID
            return Choice(self.wish, things) if is_worth_asking else []
        if found.meant is Meant.ALL or self.wish.match.result.response in SURVEYS:
            return things
        here = self._scope.here(things)
        if found.meant is Meant.ALL_HERE:
            is_plain = len(things) == 1 and not self._scope.area_id
            return here or (things if is_plain else Choice(self.wish, things, True))
        return self._one(things, here)

    def _one(
        self, things: Sequence[Thing], here: list[Thing]
    ) -> Sequence[Thing] | Choice:
        # "The music" is what plays, though this room's TV may be off.
        named = stems(self.wish.phrase or self.wish.match.slot("name") or "")
        is_tuning = not {Verb.TURN_ON, Verb.FIND_AND_PLAY}.intersection(self.wish.verbs)
        active = [t for t in things if self._state(t).state not in _IDLE]
        if is_tuning and named <= {"music"} and _has(active, "media_player"):
            players = [thing for thing in active if thing.domain == "media_player"]
            playing = [t for t in players if self._state(t).state == STATE_PLAYING]
            things = [
                t for t in playing if named and "tv" not in t.vocabulary
            ] or players
            here = [t for t in here if t in things or t.domain != "media_player"]
        # Someone in the kitchen can well mean the back door, so no lock is a guess.
        if not _has(things, "lock"):
            things = here or things
        if is_tuning and {t.domain for t in things} <= {"climate", "media_player"}:
            things = [thing for thing in things if thing in active] or things
        if self.wish.match.intent == "HassGetWeather":
            return things[:1]
        names = {thing.names[0] for thing in things}
        is_sayable = not self.wish.verbs and len(names) == len(things) <= STATES_SAID
        return things if len(things) == 1 or is_sayable else Choice(self.wish, things)


def _has(things: Sequence[Thing], domain: str) -> bool:
    return any(thing.domain == domain for thing in things)
