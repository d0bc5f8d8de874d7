"""Announcements. One that cannot be made now becomes an item, and is made later."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..delivery.delivery import Delivery, Told
from ..delivery.outlet import Notice
from .item import Item, Status
from .reminders import Reminders


@dataclass(frozen=True)
class Announced:
    """How an announcement went, and the item that stands for it if nobody heard it."""

    told: Told = field(default_factory=Told)
    held: Item | None = None
    is_quiet: bool = False


@dataclass(frozen=True)
class Announcer:
    """Needs no disk, unless it has to hold something."""

    reminders: Reminders
    delivery: Delivery

    async def announce(
        self, notice: Notice, places: Sequence[str], *, is_urgent: bool
    ) -> Announced:
        """Say a notice in some places, or all; or hold it, or raise StorageError."""
        item = replace(
            self.reminders.report(notice.text, tuple(places)), is_urgent=is_urgent
        )
        if not is_urgent and self.delivery.quiet_hours.until(item.created):
            await self.reminders.store.save(item)
            return Announced(held=item, is_quiet=True)
        told = await self.delivery.tell(
            self.delivery.ready(places), replace(notice, is_public=True)
        )
        if told.heard:
            return Announced(told)
        if told.cut:
            self.reminders.store.note(self.reminders.ended(item, Status.MISSED))
            return Announced(told)
        await self.reminders.store.save(item)
        return Announced(held=item)
