"""A TARS satellite as Home Assistant's automations see it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import override

from homeassistant.components import timer_list, tts
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntityFeature,
    AssistSatelliteWakeWord,
)
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import pipeline
from .brain.request import Request
from .const import DOMAIN, LANGUAGE
from .delivery.outlet import Notice, Reply
from .entity import SatelliteEntity, add_for_each_satellite
from .errors import failed, saving, sayable
from .link.protocol import Said, Say
from .providers import media
from .providers.entities import WAV_OPTIONS, read_result
from .providers.errors import ServiceError
from .runtime import TarsConfigEntry
from .stock_satellite import StockSatellite
from .turn.floor import InterruptionError
from .turn.herald import Herald
from .turn.phase import Phase
from .turn.room import Announcement

_STATES = {
    Phase.IDLE: AssistSatelliteState.IDLE,
    Phase.AWAITING_FOLLOW_UP: AssistSatelliteState.LISTENING,
    Phase.LISTENING: AssistSatelliteState.LISTENING,
    Phase.THINKING: AssistSatelliteState.PROCESSING,
    Phase.AUTOMATION: AssistSatelliteState.PROCESSING,
    Phase.SPEAKING: AssistSatelliteState.RESPONDING,
}

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add each satellite."""
    add_for_each_satellite(entry, add_entities, TarsSatellite)


class TarsSatellite(SatelliteEntity, StockSatellite):
    """Shows what its room is doing, and announces, asks and starts conversations there."""

    _attr_name = None
    _attr_supported_features = (
        AssistSatelliteEntityFeature.ANNOUNCE
        | AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _attr_tts_options = WAV_OPTIONS

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        assert self.device_entry
        satellite, room = self._satellite, self._satellite.room
        room.here = Request(
            "", device_id=self.device_entry.id, satellite_id=self.entity_id
        )
        self.async_on_remove(room.watch(self._show_phase))
        (place,), delivery = self._places, self._runtime.delivery
        herald = Herald(room, satellite, self._runtime.faculties.speech)
        self.async_on_remove(delivery.register(place, herald))
        self.async_on_remove(satellite.watch(delivery.note_change))
        satellite.on_wake = self._on_wake
        satellite.on_keyword = lambda phrase: delivery.on_keyword(place, phrase)
        satellite.on_say = self._say
        self.async_on_remove(satellite.watch(self._on_link))

    @property
    @override
    def available(self) -> bool:
        return self._satellite.welcome is not None

    @property
    @override
    def timer_list_entity_id(self) -> str | None:
        return er.async_get(self.hass).async_get_entity_id(
            timer_list.DOMAIN, DOMAIN, f"{self._subentry_id}-timers"
        )

    @override
    def pipeline_id(self) -> str | None:
        assert self.platform.config_entry
        return pipeline.find(self.hass, self.platform.config_entry)

    @override
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        if not (words := self._satellite.wake_words):
            return AssistSatelliteConfiguration([], [], 1)
        offered = [
            AssistSatelliteWakeWord(name, name.replace("_", " ").title(), [LANGUAGE])
            for name in words.offered
        ]
        return AssistSatelliteConfiguration(offered, [words.name], 1)

    @override
    async def async_set_configuration(
        self, config: AssistSatelliteConfiguration
    ) -> None:
        self._satellite.set_controls(wake_word=next(iter(config.active_wake_words), ""))

    @override
    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        with self._speaking():
            await self._satellite.room.announce(self._sounds(announcement))

    @override
    async def async_start_conversation(
        self, start_announcement: AssistSatelliteAnnouncement
    ) -> None:
        room, opener = self._satellite.room, self._sounds(start_announcement)
        with self._speaking():
            if self.is_asking:
                self.answer_question(await room.ask(opener))
            else:
                await room.start_conversation(opener, self.take_briefing())

    def _on_wake(self) -> None:
        self.note_wake(self._satellite.wake_phrase)
        self._runtime.delivery.note_use(*self._places)

    async def _say(self, wanted: Say) -> Said:
        """Announce for `tars-satellite say`."""
        try:
            reply = Reply.CALLER if wanted.listen else Reply.NOBODY
            with saving():
                announced = await self._runtime.announcer.announce(
                    Notice(sayable(wanted.text), reply=reply),
                    () if wanted.everywhere else self._places,
                    is_urgent=wanted.urgent,
                )
        except HomeAssistantError as err:
            return Said(wanted.number, problem=str(err))
        if announced.held:
            why = (
                "it is quiet hours"
                if announced.is_quiet
                else "it cannot be said here now"
            )
            return Said(wanted.number, held=why)
        problem = "" if announced.told.heard else str(failed("announcement_cut"))
        return Said(wanted.number, announced.told.reply, problem=problem)

    def _sounds(self, announcement: AssistSatelliteAnnouncement) -> Announcement:
        speech = tts.async_get_stream(self.hass, announcement.tts_token or "")
        main = (
            read_result(speech)
            if speech
            else media.decode(self.hass, announcement.media_id)
        )
        chime = announcement.preannounce_media_id
        sounds = [media.decode(self.hass, chime), main] if chime else [main]
        return Announcement(sounds, Notice(announcement.message))

    @contextmanager
    def _speaking(self) -> Iterator[None]:
        try:
            yield
        except InterruptionError, TimeoutError:
            raise failed("announcement_cut") from None
        except ServiceError as err:
            raise failed("voice_failed", err) from err
        finally:
            # The base class is about to say "idle", whatever the room does next.
            self.hass.loop.call_soon(self._show_phase)

    def _show_phase(self) -> None:
        self.show(_STATES[self._satellite.room.phase])

    def _on_link(self) -> None:
        if self.device_entry and (welcome := self._satellite.welcome):
            dr.async_get(self.hass).async_update_device(
                self.device_entry.id, sw_version=welcome.software
            )
        self.async_write_ha_state()
