"""Giving a satellite's room what its settings ask for."""

from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from . import repair_notice
from .brain.nudging import Bounds
from .const import CONF_ROOM
from .delivery.loudspeaker import Loudspeaker
from .link.satellite import Satellite
from .runtime import Runtime
from .turn.overhearing import Overhearing
from .turn.phase import Phase
from .turn.room import OPEN_CONVERSATION


@dataclass(frozen=True)
class RoomSettings:
    """As a subentry keeps them. Entities go by their lasting ids."""

    duck: bool = True
    speaker: str | None = None
    open_conversation: bool = False
    wishes: list[str] = field(default_factory=list)
    coldest: float = 0
    warmest: float = 0

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> RoomSettings:
        """Read a subentry's data."""
        return cls(**data.get(CONF_ROOM, {}))


@dataclass(frozen=True)
class Furnishing:
    """What a room borrows here is given back when the entry unloads."""

    hass: HomeAssistant
    entry: ConfigEntry
    runtime: Runtime

    def furnish(
        self, subentry: ConfigSubentry, satellite: Satellite
    ) -> Coroutine[None, None, None] | None:
        """Set a room up, and return whatever has to keep running for it."""
        settings, room = RoomSettings.of(subentry.data), satellite.room
        if settings.speaker:
            room.speaker = Loudspeaker(self.hass, settings.speaker)
        if settings.open_conversation:
            room.patience = OPEN_CONVERSATION
        if settings.duck:
            self.entry.async_on_unload(room.watch(self._ducker(satellite)))
        self._follow_the_night(satellite)
        return self._overhearing(settings, satellite) if settings.wishes else None

    def _ducker(self, satellite: Satellite) -> Callable[[], None]:
        house, room, was_busy = self.runtime.house, satellite.room, False

        def follow() -> None:
            nonlocal was_busy
            if (is_busy := room.phase is not Phase.IDLE) is was_busy:
                return
            was_busy = is_busy
            if not is_busy:
                house.ducking.restore(room)
            elif area := house.catalog.area_of(None, room.here.satellite_id):
                spared = room.speaker.entity_id if room.speaker else None
                house.ducking.duck(room, area.id, spared)

        return follow

    def _follow_the_night(self, satellite: Satellite) -> None:
        quiet = self.runtime.delivery.quiet_hours

        @callback
        def follow(*_: object) -> None:
            if (is_night := bool(quiet.until(dt_util.utcnow()))) != satellite.is_night:
                satellite.is_night = is_night
                satellite.set_controls()

        follow()
        if quiet.start != quiet.end:
            # A Raspberry Pi's clock may jump, so each turn looks too.
            self.entry.async_on_unload(satellite.room.watch(follow))
            for at in (quiet.start, quiet.end):
                self.entry.async_on_unload(
                    async_track_time_change(
                        self.hass, follow, at.hour, at.minute, at.second
                    )
                )

    def _overhearing(
        self, settings: RoomSettings, satellite: Satellite
    ) -> Coroutine[None, None, None] | None:
        faculties, services, room = (
            self.runtime.faculties,
            self.runtime.at_home,
            satellite.room,
        )
        if not (services.transcribers and services.models):
            repair_notice.show(
                self.hass,
                "wishes_off",
                issue_id=f"wishes_off_{satellite.name}",
                name=satellite.name,
            )
            return None
        bounds = Bounds(settings.wishes, settings.coldest, settings.warmest)

        async def consider(text: str) -> None:
            await faculties.brain.nudging.consider(
                services.writers, bounds, replace(room.here, text=text), satellite.name
            )

        lists = faculties.language.words
        return Overhearing(room, satellite, services, lists, consider).run()
