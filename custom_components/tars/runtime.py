"""What a loaded config entry holds."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry

from .link.satellite import Satellite
from .people.trust import Trust
from .turn.faculties import Faculties


@dataclass(frozen=True)
class Runtime:
    """The shared faculties, and each satellite by the id of its subentry."""

    faculties: Faculties
    satellites: dict[str, Satellite]
    trust: Trust


type TarsConfigEntry = ConfigEntry[Runtime]
