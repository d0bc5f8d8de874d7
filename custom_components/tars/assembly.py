"""Building every room from the entry's settings. Nothing runs yet."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import (
    CONF_HOST,
    CONF_PORT,
)
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from . import local_only, satellite_notices
from .brain.agenda.later import Later
from .brain.agenda.phrases import Phrases
from .brain.agenda.tidings import Tidings
from .brain.brain import Brain
from .brain.domains import Domains
from .brain.language import Language, language_of
from .brain.prompt import DEFAULT_PERSONALITY
from .brain.tasks.board import Board
from .brain.tasks.reports import Reports
from .brain.wording import Wording
from .const import (
    CONF_APIS,
    CONF_BRIEF,
    CONF_DOOR_SENSORS,
    CONF_EVERYDAY,
    CONF_HIGH_RISK,
    CONF_KEEP_DAYS,
    CONF_PAIRING_KEY,
    CONF_PERSONALITY,
    CONF_QUIET_FROM,
    CONF_QUIET_UNTIL,
    CONF_SYSLOG,
    CONF_TV,
    DEFAULT_KEEP_DAYS,
    DOMAIN,
    SATELLITE,
)
from .delivery.confirming import Confirming
from .delivery.delivery import Delivery
from .delivery.quiet_hours import QuietHours
from .home.catalog import Catalog
from .home.doors import Doors
from .home.ducking import Ducking
from .home.house import House
from .home.rights import Rights
from .home.risk import Risk
from .journal.audit import Audit
from .journal.conversations import Conversations
from .journal.database import Database
from .journal.history import History
from .journal.migrations import HISTORY, HOUSEHOLD
from .journal.syslog import Syslog, address_of
from .journal.wakes import Wakes
from .learning.learning import Learning
from .learning.pairs import Pairs
from .link.pairing import Address
from .link.protocol import PairingKey
from .link.satellite import Satellite
from .people.notes import Notes
from .people.people import People
from .people.trust import Trust
from .phones import Phones
from .plugins.plugins import Plugins
from .providers import locality, notices
from .providers.breaker import Breaker
from .providers.services import Services, build_providers
from .providers.settings import Settings
from .providers.speech import Speech
from .reminders.announcing import Announcer
from .reminders.forwarding import Forwarding
from .reminders.reminders import Reminders
from .reminders.sounding import Sounding
from .runtime import Runtime, TarsConfigEntry
from .signals import Topic, publish
from .turn.arbiter import Arbiter
from .turn.faculties import Faculties, load_last_resort


async def assemble(hass: HomeAssistant, entry: TarsConfigEntry) -> Runtime:
    """Return TARS, with what it has stored already read."""
    folder = Path(hass.config.path(DOMAIN))
    history, household = (Database(hass, folder, one) for one in (HISTORY, HOUSEHOLD))
    keep_days = int(entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS))
    journal = History(history, keep_days, partial(publish, hass, Topic.TURNS))
    trust, people = Trust(hass, household), People(hass, household, journal, keep_days)
    reminders = Reminders(hass, household, keep_days)
    notes = Notes(hass, household)
    for stored in (trust, people, reminders.store, notes.shelf):
        await stored.load()
    reminders.store.watch(partial(publish, hass, Topic.REMINDERS))
    settings = Settings(values := await local_only.values_in_force(hass, entry))
    syslog = Syslog(address_of(values[CONF_SYSLOG])) if CONF_SYSLOG in values else None
    audit = Audit(hass, folder / "audit", syslog)
    await audit.load()
    breaker = Breaker(partial(notices.report, hass, entry))
    services = Services(await build_providers(hass, settings), breaker)
    delivery = Delivery(hass, _quiet_hours(entry), has_voice=bool(services.voices))
    language = await hass.async_add_executor_job(language_of, hass.config.country)
    tidings = Tidings(hass, language, delivery)
    phones = Phones(hass, household, services.messenger, reminders, tidings)
    await phones.load()
    house = _house(hass, entry, trust, phones.confirming)
    plugins = Plugins(hass, house.catalog, values.get(CONF_APIS, []))
    tv, brief = values.get(CONF_TV), values.get(CONF_BRIEF, [])
    domains = Domains(
        house, people, reminders, delivery, phones.post, notes, plugins, tv, brief
    )
    reports = Reports(hass, reminders, delivery, phones.post, language)
    board = Board(hass, household, journal, reports, language)
    wakes = Wakes(history, keep_days)
    faculties = await _faculties(
        hass, settings, services, language, domains, board, journal, wakes
    )
    learning = Learning(hass, history, household, services.bucket)
    await learning.load()
    arbiter = Arbiter()
    satellites = {
        subentry.subentry_id: _satellite(hass, subentry, faculties, arbiter)
        for subentry in entry.subentries.values()
        if subentry.subentry_type == SATELLITE
    }
    _spread(learning.pairs, satellites.values())
    at_home = services.without(await locality.away(hass, values))
    return Runtime(
        faculties,
        satellites,
        trust,
        reminders,
        delivery,
        Announcer(reminders, delivery),
        phones,
        learning,
        house,
        notes,
        plugins,
        board,
        audit,
        Conversations(history),
        (history, household),
        settings,
        at_home,
        _sounding(hass, domains, faculties, phones.forwarding),
    )


def _house(
    hass: HomeAssistant, entry: TarsConfigEntry, trust: Trust, chat: Confirming
) -> House:
    catalog, options = Catalog(hass), entry.options
    for unsubscribe in catalog.watch():
        entry.async_on_unload(unsubscribe)
    risk = Risk(hass, options.get(CONF_HIGH_RISK, []), options.get(CONF_EVERYDAY, []))
    doors = Doors(hass, options.get(CONF_DOOR_SENSORS, []))
    return House(
        hass, catalog, risk, Rights(hass, trust, chat), doors, Ducking(hass, catalog)
    )


def _quiet_hours(entry: TarsConfigEntry) -> QuietHours:
    ends = (entry.options.get(name, "") for name in (CONF_QUIET_FROM, CONF_QUIET_UNTIL))
    return QuietHours(*filter(None, map(dt_util.parse_time, ends)))


async def _faculties(
    hass: HomeAssistant,
    settings: Settings,
    services: Services,
    language: Language,
    domains: Domains,
    board: Board,
    history: History,
    wakes: Wakes,
) -> Faculties:
    folder = Path(hass.config.path(DOMAIN))
    speech = Speech(hass, services.voices, folder / "phrases")
    await hass.async_add_executor_job(speech.load, language.fixed_phrases())
    last_resort = await hass.async_add_executor_job(load_last_resort)
    personality = settings[CONF_PERSONALITY] or DEFAULT_PERSONALITY
    return Faculties(
        services=services,
        brain=Brain(hass, services, domains, board, history, language, personality),
        speech=speech,
        language=language,
        history=history,
        wakes=wakes,
        people=domains.people,
        last_resort=last_resort,
    )


def _sounding(
    hass: HomeAssistant, domains: Domains, faculties: Faculties, forwarding: Forwarding
) -> Sounding:
    language, reminders = faculties.language, domains.reminders
    phrases = Phrases(hass, language)
    later = Later(
        hass,
        domains.house,
        faculties.history,
        language,
        Wording(hass, language),
        phrases,
    )
    return Sounding(hass, reminders, domains.delivery, forwarding, phrases, later)


def _spread(pairs: Pairs, satellites: Collection[Satellite]) -> None:
    """Keep each satellite on the pair that is in use for its wake word."""

    def offer() -> None:
        for satellite in satellites if pairs.shelf.is_loaded else ():
            version = pairs.in_use(satellite.wake_phrase)
            satellite.offer_pair(
                *((version.digest, version.parcel) if version else ("", b""))
            )

    pairs.on_change = offer
    for satellite in satellites:
        satellite.watch(offer)


def _satellite(
    hass: HomeAssistant,
    subentry: ConfigSubentry,
    faculties: Faculties,
    arbiter: Arbiter,
) -> Satellite:
    key = PairingKey.parse(subentry.data[CONF_PAIRING_KEY])
    address = Address(subentry.data[CONF_HOST], subentry.data[CONF_PORT], key)
    satellite = Satellite(subentry.title, address, faculties, arbiter)
    satellite.watch(
        partial(satellite_notices.update, hass, subentry.subentry_id, satellite)
    )
    satellite.watch(partial(publish, hass, Topic.STATUS))
    return satellite
