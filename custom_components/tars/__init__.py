"""TARS, a voice assistant for one household."""

import asyncio
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_HOST, CONF_PORT, EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from . import pipeline
from .brain.brain import Brain
from .brain.language import Language
from .brain.prompt import DEFAULT_PERSONALITY
from .const import (
    CONF_KEEP_DAYS,
    CONF_PAIRING_KEY,
    CONF_PERSONALITY,
    DEFAULT_KEEP_DAYS,
    DOMAIN,
    SATELLITE,
)
from .home.catalog import Catalog
from .journal.database import Database
from .journal.history import History
from .link.pairing import Address, Obstacle
from .link.protocol import PairingKey
from .link.satellite import Satellite
from .providers import notices
from .providers.breaker import Breaker
from .providers.services import Services, build_providers
from .providers.settings import Settings
from .providers.speech import Speech
from .runtime import Runtime, TarsConfigEntry
from .turn.faculties import Faculties, load_last_resort

PLATFORMS = (
    Platform.ASSIST_SATELLITE,
    Platform.CONVERSATION,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.STT,
    Platform.SWITCH,
    Platform.TTS,
)
_NEEDS_THE_OWNER = (Obstacle.WRONG_KEY, Obstacle.WRONG_VERSION, Obstacle.GARBLED)


async def async_setup_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Set up TARS."""
    faculties = await _faculties(hass, entry)
    satellites = {
        subentry.subentry_id: _satellite(hass, subentry, faculties)
        for subentry in entry.subentries.values()
        if subentry.subentry_type == SATELLITE
    }
    entry.runtime_data = Runtime(faculties, satellites)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await pipeline.ensure(hass, entry)

    start = partial(entry.async_create_background_task, hass)
    # Only now have the entities restored the mute switch, which must be the first word.
    tasks = [start(one.run(), f"tars {one.name}") for one in satellites.values()]

    @callback
    def prepare(_: HomeAssistant) -> None:
        tasks.append(start(faculties.history.expire(), "tars expiry"))
        tasks.append(start(faculties.brain.warm(), "tars indexes"))
        tasks.append(start(faculties.speech.prepare(), "tars phrases"))

    async def stop(*_: object) -> None:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await faculties.services.close()
        await faculties.history.close()

    async def catch_up(_: datetime) -> None:
        await faculties.history.expire()
        await faculties.speech.prepare()

    entry.async_on_unload(stop)
    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, stop))
    entry.async_on_unload(async_at_started(hass, prepare))
    entry.async_on_unload(
        async_track_time_interval(
            hass, catch_up, timedelta(hours=1), cancel_on_shutdown=True
        )
    )
    entry.async_on_unload(entry.add_update_listener(_reload))


async def async_unload_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Unload TARS. Its notices go too, and come back if they still hold."""
    await hass.config_entries.async_unload_platforms_or_raise(entry, PLATFORMS)
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


async def async_remove_entry(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    """Remove the pipeline that TARS made."""
    await pipeline.remove(hass, entry)


async def _reload(hass: HomeAssistant, entry: TarsConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)


async def _faculties(hass: HomeAssistant, entry: TarsConfigEntry) -> Faculties:
    folder = Path(hass.config.path(DOMAIN))
    settings = Settings({**entry.options, **entry.data})
    breaker = Breaker(partial(notices.report, hass, entry))
    services = Services(await build_providers(hass, settings), breaker)
    language = await hass.async_add_executor_job(Language)
    speech = Speech(hass, services.voices, folder / "phrases")
    await hass.async_add_executor_job(speech.load, language.fixed_phrases())
    last_resort = await hass.async_add_executor_job(load_last_resort)
    catalog = Catalog(hass)
    for unsubscribe in catalog.watch():
        entry.async_on_unload(unsubscribe)
    personality = settings[CONF_PERSONALITY] or DEFAULT_PERSONALITY
    keep_days = int(entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS))
    return Faculties(
        services=services,
        brain=Brain(hass, services, catalog, language, personality),
        speech=speech,
        language=language,
        history=History(Database(hass, folder / "history.db"), keep_days),
        last_resort=last_resort,
    )


def _satellite(
    hass: HomeAssistant, subentry: ConfigSubentry, faculties: Faculties
) -> Satellite:
    key = PairingKey.parse(subentry.data[CONF_PAIRING_KEY])
    address = Address(subentry.data[CONF_HOST], subentry.data[CONF_PORT], key)
    satellite = Satellite(subentry.title, address, faculties)

    @callback
    def update_notice() -> None:
        issue_id = f"satellite_{subentry.subentry_id}"
        problem = satellite.wake_words.problem if satellite.wake_words else ""
        if problem or satellite.obstacle in _NEEDS_THE_OWNER:
            ir.async_create_issue(
                hass,
                DOMAIN,
                issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING
                if problem
                else ir.IssueSeverity.ERROR,
                translation_key=f"satellite_{satellite.obstacle or 'wake_word'}",
                translation_placeholders={
                    "name": satellite.name,
                    "phrase": satellite.wake_phrase,
                    "problem": problem.replace("`", "'"),
                },
            )
        elif satellite.welcome:
            ir.async_delete_issue(hass, DOMAIN, issue_id)

    satellite.watch(update_notice)
    return satellite
