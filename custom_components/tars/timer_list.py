"""TARS's timers as Home Assistant's timer lists."""

from datetime import timedelta
from typing import override

from homeassistant.components import timer_list
from homeassistant.components.timer_list import (
    TimerItem,
    TimerListEntity,
    TimerListEntityFeature,
    TimerListEventType,
    TimerStatus,
)
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import RuntimeEntity, SatelliteEntity, TarsEntity, add_for_each_satellite
from .errors import saving, sayable
from .reminders.item import How, Item, Kind, Status
from .reminders.moments import counted_down
from .reminders.reminders import By
from .runtime import TarsConfigEntry

PARALLEL_UPDATES = 0
_ARCHIVED = 10
_STATUSES = {
    Status.SCHEDULED: TimerStatus.ACTIVE,
    Status.PAUSED: TimerStatus.PAUSED,
    Status.CANCELLED: TimerStatus.CANCELLED,
}
_RUNNING = (Status.SCHEDULED, Status.PAUSED)
_EVENTS = {
    TimerStatus.ACTIVE: TimerListEventType.CREATED,
    TimerStatus.PAUSED: TimerListEventType.PAUSED,
    TimerStatus.CANCELLED: TimerListEventType.CANCELLED,
    TimerStatus.FINISHED: TimerListEventType.FINISHED,
}


async def async_setup_entry(
    hass: HomeAssistant,
    entry: TarsConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add each satellite's list, and timer_list.tars for the timers of none of them."""
    add_for_each_satellite(entry, add_entities, RoomTimers)
    add_entities([OtherTimers(entry)])


class Timers(RuntimeEntity, TimerListEntity):
    """A view of the one store."""

    _attr_supported_features = ~TimerListEntityFeature(0)

    @property
    def _home(self) -> tuple[str, ...]:
        """Where its timers ring."""
        return ()

    def _holds(self, item: Item) -> bool:
        return not any(map(self._runtime.delivery.is_own, item.places))

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._runtime.reminders.store.watch(self._on_change))

    @property
    @override
    def timers(self) -> list[TimerItem]:
        items = self._runtime.reminders.store.items.values()
        own = [item for item in items if item.kind is Kind.TIMER and self._holds(item)]
        over = [item for item in own if item.status not in _RUNNING][-_ARCHIVED:]
        return [_timer(item) for item in own if item.status in _RUNNING or item in over]

    @override
    async def async_create_timer(self, *, name: str | None, duration: timedelta) -> str:
        reminders = self._runtime.reminders
        now, text = reminders.now(), sayable(name) if name else ""
        timer = Item(Kind.TIMER, text, now, places=self._home, length=duration)
        with saving():
            return (await reminders.schedule(timer, counted_down(duration, now))).id

    @override
    async def async_pause_timer(self, timer_id: str) -> None:
        if (timer := self._get(timer_id)).status is Status.SCHEDULED:
            with saving():
                await self._runtime.reminders.pause(timer)

    @override
    async def async_unpause_timer(self, timer_id: str) -> None:
        if (timer := self._get(timer_id)).status is Status.PAUSED and timer.left:
            with saving():
                await self._runtime.reminders.set_left(timer, timer.left, run=True)

    @override
    async def async_cancel_timer(self, timer_id: str) -> None:
        if (timer := self._get(timer_id)).status in _RUNNING:
            with saving():
                await self._runtime.reminders.cancel([timer], By(How.ACTION))

    @override
    async def async_finish_timer(self, timer_id: str) -> None:
        await self.async_add_time(timer_id, -timedelta(days=36_500))

    @override
    async def async_add_time(self, timer_id: str, duration: timedelta) -> None:
        reminders = self._runtime.reminders
        if (timer := self._get(timer_id)).status in _RUNNING and duration:
            with saving():
                await reminders.add_time(timer, duration)

    @override
    async def async_remove_timer(self, timer_id: str) -> None:
        with saving():
            await self._runtime.reminders.store.delete([self._get(timer_id).id])

    def _get(self, timer_id: str) -> Item:
        item = self._runtime.reminders.store.items.get(timer_id)
        if not (item and item.kind is Kind.TIMER and self._holds(item)):
            raise ServiceValidationError(
                translation_domain=timer_list.DOMAIN,
                translation_key="timer_not_found",
                translation_placeholders={"timer_id": timer_id},
            )
        return item

    def _on_change(self, before: Item | None, after: Item | None) -> None:
        if not (item := after or before):
            self.async_write_ha_state()
        elif item.kind is Kind.TIMER and self._holds(item):
            old, new = before and _timer(before), _timer(item)
            now = self._runtime.reminders.now()
            if not after:
                self._notify(TimerListEventType.REMOVED, new)
            elif old and (old.status, new.status) == (
                TimerStatus.PAUSED,
                TimerStatus.ACTIVE,
            ):
                self._notify(TimerListEventType.UNPAUSED, new)
            elif not old or old.status is not new.status:
                # Cancelling one that has finished only silences it.
                if not (old and old.ended_at and new.ended_at):
                    self._notify(_EVENTS[new.status], new)
            elif delta := new.remaining_at(now) - old.remaining_at(now):
                self._notify(TimerListEventType.TIME_CHANGED, new, delta)


class OtherTimers(TarsEntity, Timers):
    """Timers that were typed, or set on another integration's satellite."""


class RoomTimers(SatelliteEntity, Timers):
    """A satellite's own."""

    _attr_translation_key = "timers"

    @property
    @override
    def _home(self) -> tuple[str, ...]:
        return self._places

    @override
    def _holds(self, item: Item) -> bool:
        return not set(self._places).isdisjoint(item.places)


def _timer(item: Item) -> TimerItem:
    is_running = item.status in _RUNNING
    length = item.length or timedelta()
    return TimerItem(
        item.id,
        item.text or None,
        _STATUSES.get(item.status, TimerStatus.FINISHED),
        length,
        item.created,
        item.longest or length,
        item.due if item.status is Status.SCHEDULED else None,
        item.left if item.status is Status.PAUSED else None,
        None
        if is_running
        else item.due
        if item.status is not Status.CANCELLED
        else item.ended,
    )
