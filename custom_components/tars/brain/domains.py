"""What the brain can read and change."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..delivery.delivery import Delivery
from ..delivery.post import Post
from ..home.house import House
from ..people.notes import Notes
from ..people.people import People
from ..plugins.plugins import Plugins
from ..reminders.reminders import Reminders


@dataclass(frozen=True)
class Domains:
    """The rooms below it."""

    house: House
    people: People
    reminders: Reminders
    delivery: Delivery
    post: Post
    notes: Notes
    plugins: Plugins
    tv: str | None
    """The lasting id of the TV that TARS may work."""
    brief: Sequence[str]
    """Those of the entities that every brief has."""
