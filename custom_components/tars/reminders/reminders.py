"""Everything that can be done to an item, whoever asks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..journal.database import Database, StorageError
from . import recurrence
from .clock import Clock
from .item import How, Item, Kind, Status
from .moments import counted_down
from .store import Store
from .when import Moment

NEW_STATUS: SignalType[Item] = SignalType("tars_new_status")
SNOOZE = timedelta(minutes=10)
_TOGETHER = timedelta(minutes=1)
_WRONG_CLOCK = timedelta(days=1)


@dataclass(frozen=True)
class By:
    """Who ends an item, if that is known, and how and where."""

    how: How
    person: str | None = None
    place: str | None = None


class Reminders:
    """A change raises StorageError if it cannot be kept, but nothing stops an alarm being silenced."""

    def __init__(self, hass: HomeAssistant, database: Database, keep_days: int) -> None:
        self._hass = hass
        self.store = Store(hass, database)
        self.clock = Clock(self._follow_jump)
        self.now = self.clock.now
        self._keep = timedelta(days=keep_days)
        self.counting: set[str] = set()
        """Countdowns begun since the start, which are right whatever the clock says."""
        self._sounded: dict[str, tuple[datetime, set[str | None]]] = {}
        self.store.watch(self._on_change)

    def open(self) -> list[Item]:
        """Return the items that are not over, oldest first."""
        return [item for item in self.store.items.values() if item.status.is_open]

    @property
    def is_sounding(self) -> bool:
        """Whether anything waits to be stopped or acknowledged."""
        return bool(self._sounded)

    def note_sounding(self, item: Item, place: str | None) -> None:
        """Remember that an item is being said in a place or, with none, shown."""
        _, places = self._sounded.get(item.id, (None, set()))
        self._sounded[item.id] = self.now(), places | {place}

    def awaiting(self, place: str | None) -> list[Item]:
        """Return what "stop" or "got it" is about: what rings there, or was last said there."""
        heard = [
            (at, self.store.items[one])
            for one, (at, places) in self._sounded.items()
            if place is None or place in places
        ]
        latest = max((at for at, _ in heard), default=self.now())
        ringing = [item for _, item in heard if item.kind.rings]
        said = [item for at, item in heard if latest - at < _TOGETHER]
        return [*ringing, *(item for item in said if not item.kind.rings)]

    async def schedule(self, item: Item, moment: Moment, *also: Item) -> Item:
        """Add or move an item, and save others in the same write."""
        await self.store.save(item := self.scheduled(item, moment), *also)
        (self.counting.add if moment.countdown else self.counting.discard)(item.id)
        return item

    def scheduled(self, item: Item, moment: Moment) -> Item:
        """Return an item as it would be, set for a moment."""
        due = self.now() + moment.countdown if moment.countdown else moment.due
        return replace(
            item,
            status=Status.SCHEDULED,
            due=due,
            rule=moment.rule,
            anchor=moment.anchor,
            skips=moment.skips,
            left=None,
            times_said=0,
            again_at=None,
            ended=None,
        )

    async def hold(self, message: Item) -> Item:
        """Keep a message until its person's voice is next recognised."""
        await self.store.save(held := replace(message, status=Status.HELD))
        return held

    def release(self, person: str, place: str) -> None:
        """Say the messages that are held for a person, where they have just spoken."""
        for item in self.open():
            if item.status is Status.HELD and item.person == person:
                self.store.note(
                    replace(
                        item, status=Status.DUE, places=(place,), again_at=self.now()
                    )
                )

    async def cancel(self, items: Sequence[Item], by: By) -> None:
        """Cancel items. One that recurs takes with it the occurrence that is due."""
        ids = {item.id for item in items}
        items = [*items, *(one for one in self.open() if one.series in ids)]
        await self.store.save(*(self.ended(one, Status.CANCELLED, by) for one in items))

    def acknowledge(self, items: Sequence[Item], by: By) -> None:
        """Silence items, and record who did."""
        self.store.note(*(self.ended(one, Status.ACKNOWLEDGED, by) for one in items))

    async def snooze(self, item: Item, span: timedelta = SNOOZE) -> Item:
        """Have an item that is due fall due again."""
        moment = counted_down(span, self.now())
        item = replace(
            item,
            status=Status.SCHEDULED,
            due=moment.due,
            times_said=0,
            again_at=None,
            ended=None,
        )
        self.store.note(item)
        self.counting.add(item.id)
        await self.store.flush()
        return item

    async def pause(self, timer: Item) -> None:
        """Stop a timer's countdown."""
        left = timer.left_at(self.now())
        await self.store.save(replace(timer, status=Status.PAUSED, due=None, left=left))

    async def set_left(
        self, timer: Item, left: timedelta, *, run: bool = False
    ) -> Item:
        """Give a timer so long to go. With none, it rings now."""
        now = self.now()
        if left <= timedelta():
            timer = replace(timer, status=Status.DUE, due=now, left=None)
            await self.store.save(timer)
            self.counting.add(timer.id)
            return timer
        moment = counted_down(left, now)
        if run or timer.status is not Status.PAUSED:
            return await self.schedule(timer, moment)
        await self.store.save(timer := replace(timer, left=left))
        return timer

    async def add_time(self, timer: Item, span: timedelta) -> None:
        """Add time to a timer, or take some off."""
        now = self.now()
        if (left := timer.left_at(now) + span) > timedelta():
            counted_down(left, now)
            timer = replace(
                timer, longest=max(left, timer.longest or timer.length or left)
            )
        if timer.status is Status.SCHEDULED and timer.due and left > timedelta():
            await self.store.save(replace(timer, due=timer.due + span))
        else:
            await self.set_left(timer, left)

    def report(self, text: str, places: tuple[str, ...]) -> Item:
        """Return an announcement that is due now."""
        now = self.now()
        return Item(Kind.ANNOUNCEMENT, text, now, due=now, places=places)

    def ended(self, item: Item, status: Status, by: By | None = None) -> Item:
        """Return an item as it is once it is over."""
        return replace(
            item,
            status=status,
            again_at=None,
            ended=self.now(),
            ended_by=by.person if by else None,
            ended_how=by.how if by else None,
            ended_in=by.place if by else None,
        )

    async def expire(self) -> None:
        """Delete what has been over for as long as conversations are kept."""
        now = self.now()
        old = [
            item.id
            for item in self.store.items.values()
            if item.ended and now - item.ended > self._keep
        ]
        if old and not self.clock.doubts(self._keep):
            with suppress(StorageError):
                await self.store.delete(old)

    def follow_time_zone(self) -> None:
        """Keep what recurs at its local time."""
        for item in self.open():
            if item.rule and item.anchor:
                _, due = next(recurrence.occurrences(item.rule, item.anchor))
                if due != item.due:
                    self.store.note(replace(item, due=due))

    def _follow_jump(self, jump: timedelta) -> None:
        for item in self.open():
            if item.id in self.counting and item.due:
                again_at = item.again_at and item.again_at + jump
                self.store.note(replace(item, due=item.due + jump, again_at=again_at))
            elif item.again_at and jump < timedelta():
                self.store.note(replace(item, again_at=item.again_at + jump))
            elif item.rule and jump < -_WRONG_CLOCK and self._has_fired_ahead(item):
                self.store.note(recurrence.rewound(item, self.now()))

    def _has_fired_ahead(self, series: Item) -> bool:
        now, items = self.now(), self.store.items.values()
        own = (one.due for one in items if one.series == series.id and one.due)
        return series.created > now or any(due > now for due in own)

    def _on_change(self, before: Item | None, after: Item | None) -> None:
        for item in () if before or after else self.open():
            if item.times_said and item.due and item.kind is not Kind.COMMAND:
                self._sounded[item.id] = (
                    min(item.again_at or item.due, self.now()),
                    {*item.places},
                )
        if before and not (after and after.status is Status.DUE):
            self._sounded.pop(before.id, None)
        if before and not (after and after.status.is_open):
            self.counting.discard(before.id)
        if after and (not before or before.status is not after.status):
            async_dispatcher_send(self._hass, NEW_STATUS, after)
