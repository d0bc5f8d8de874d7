"""What a loaded config entry holds."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from .delivery.delivery import Delivery
from .link.satellite import Satellite
from .people.trust import Trust
from .reminders.announcing import Announcer
from .reminders.reminders import Reminders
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


type TarsConfigEntry = ConfigEntry[Runtime]
