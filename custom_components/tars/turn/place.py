"""What a turn is given by its room."""

from collections.abc import Callable
from dataclasses import dataclass

from .faculties import Faculties
from .mouth import Mouth
from .phase import Phase
from .station import Station


@dataclass(frozen=True)
class Place:
    """Where a turn happens."""

    station: Station
    faculties: Faculties
    show: Callable[[Phase], None]
    caption: Callable[[str, str], None]
    """Gets what has been heard and said so far."""
    mouth: Mouth
