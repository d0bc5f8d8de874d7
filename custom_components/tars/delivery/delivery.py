"""Which places can be reached, and saying something in several at once.

A place is the lasting id of a satellite or a media player.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
import logging

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ..concurrency import Changes
from ..const import DOMAIN
from ..entity_ids import current_id, lasting_id
from .outlet import CutShortError, Notice, Outlet, UnheardError
from .quiet_hours import QuietHours
from .stock import SATELLITES, StockOutlet

_LOGGER = logging.getLogger(__name__)


@dataclass
class Told:
    """Where a notice was heard to its end, where someone cut it short, and the first reply."""

    heard: list[str] = field(default_factory=list)
    cut: list[str] = field(default_factory=list)
    reply: str = ""


class Delivery:
    """TARS's own satellites register here; any other entity is reached by its actions."""

    def __init__(
        self, hass: HomeAssistant, quiet_hours: QuietHours, *, has_voice: bool
    ) -> None:
        self._hass = hass
        self._has_voice = has_voice
        self.quiet_hours = quiet_hours
        self._own: dict[str, Outlet] = {}
        self._stock: dict[str, Outlet] = {}
        self._changes = Changes()
        self._last_used: str | None = None
        self.on_keyword: Callable[[str, str], None] = lambda place, phrase: None

    def register(self, place: str, outlet: Outlet) -> Callable[[], None]:
        """Add an outlet, and return what removes it."""
        self._own[place] = outlet
        return partial(self._own.__delitem__, place)

    def is_own(self, place: str) -> bool:
        """Whether a place is one of TARS's satellites."""
        entity = er.async_get(self._hass).async_get(place)
        return entity is not None and entity.platform == DOMAIN

    def note_change(self) -> None:
        """Tell whoever waits that a place may have become ready."""
        self._changes.notify()

    def note_use(self, place: str) -> None:
        """Remember where somebody last spoke to TARS."""
        self._last_used = place

    async def next_change(self, at_most_s: float) -> None:
        """Wait until it is worth looking again."""
        await self._changes.next(at_most_s)

    def everywhere(self) -> list[str]:
        """Return every satellite that can announce."""
        return [
            lasting_id(self._hass, state.entity_id)
            for state in self._hass.states.async_all(SATELLITES)
            if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
            & AssistSatelliteEntityFeature.ANNOUNCE
        ]

    def room_of(self, place: str) -> str | None:
        """Return the name of a place's area."""
        entity = er.async_get(self._hass).async_get(place)
        area_id = entity and er.async_get_effective_area_id(self._hass, entity)
        area = ar.async_get(self._hass).async_get_area(area_id) if area_id else None
        return area.name if area else None

    def ready(self, places: Sequence[str], *, for_alarm: bool = False) -> list[str]:
        """Return those of some places, or of all, in which a notice would be heard."""
        return [
            place
            for place in places or self.everywhere()
            if (outlet := self._outlet(place)) and outlet.is_ready(for_alarm=for_alarm)
        ]

    def elsewhere(
        self, tried: Collection[str], *, for_alarm: bool = False
    ) -> list[str]:
        """Return one other ready place: where somebody last spoke, if that is one."""
        others = [p for p in self.ready((), for_alarm=for_alarm) if p not in tried]
        return [self._last_used] if self._last_used in others else others[:1]

    def hear_keywords(self, places: Sequence[str]) -> bool:
        """Whether "stop" works in all of some places."""
        return all((one := self._outlet(p)) and one.hears_keywords for p in places)

    async def tell(
        self,
        places: Sequence[str],
        notice: Notice,
        on_start: Callable[[str], None] = lambda _: None,
    ) -> Told:
        """Say a notice in some places at once, reporting each as it gets the floor."""
        told = Told()

        async def tell_in(place: str, outlet: Outlet) -> None:
            try:
                reply = await outlet.tell(notice, partial(on_start, place))
            except CutShortError:
                told.cut.append(place)
            except UnheardError as err:
                where = current_id(self._hass, place)
                _LOGGER.warning("Could not speak on %s: %s", where, err)
            else:
                told.heard.append(place)
                told.reply = told.reply or reply

        async with asyncio.TaskGroup() as tasks:
            for place in places:
                if outlet := self._outlet(place):
                    tasks.create_task(tell_in(place, outlet))
        return told

    def _outlet(self, place: str) -> Outlet | None:
        if place in self._own:
            return self._own[place]
        if not (entity_id := current_id(self._hass, place)):
            return None
        outlet = StockOutlet(self._hass, entity_id, has_voice=self._has_voice)
        return self._stock.setdefault(entity_id, outlet)
