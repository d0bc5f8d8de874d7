"""What a loaded config entry holds."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from .brain.tasks.board import Board
from .const import DOMAIN
from .delivery.delivery import Delivery
from .errors import invalid
from .home.house import House
from .journal.audit import Audit
from .journal.conversations import Conversations
from .journal.database import Database
from .learning.learning import Learning
from .link.satellite import Satellite
from .people.notes import Notes
from .people.trust import Trust
from .phones import Phones
from .plugins.plugins import Plugins
from .providers.services import Services
from .providers.settings import Settings
from .reminders.announcing import Announcer
from .reminders.reminders import Reminders
from .reminders.sounding import Sounding
from .turn.faculties import Faculties


@dataclass(frozen=True)
class Runtime:
    """The shared faculties, and each satellite by the id of its subentry."""

    faculties: Faculties
    satellites: dict[str, Satellite]
    trust: Trust
    reminders: Reminders
    delivery: Delivery
    announcer: Announcer
    phones: Phones
    learning: Learning
    house: House
    notes: Notes
    plugins: Plugins
    board: Board
    audit: Audit
    conversations: Conversations
    databases: tuple[Database, ...]
    settings: Settings
    at_home: Services
    """Those that may hear what was said with no wake word."""
    sounding: Sounding


type TarsConfigEntry = ConfigEntry[Runtime]


def loaded(hass: HomeAssistant) -> Runtime:
    """Return TARS, or raise an error that says it is not there."""
    entries: list[TarsConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise invalid("not_loaded")
    return entries[0].runtime_data
