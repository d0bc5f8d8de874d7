"""Doing something to items that have been picked, and saying what came of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from homeassistant.util.ulid import ulid_now

from ...reminders import recurrence
from ...reminders.item import How, Item, Kind, Status
from ...reminders.moments import counted_down
from ...reminders.moving import leaves_its_day, moved, shifted, times_in
from ...reminders.reminders import SNOOZE, By, Reminders
from ...reminders.when import Habit, Moment, When, WhenError
from ..language import Language
from ..quick_answer import Quick
from ..recall import Recalls
from ..request import Answer, Cue, Request
from .entry import Changed, Chore
from .phrases import Phrases

_NAMED = 2
_TAKE_A_LENGTH = ("Extend", "Shorten", "Move")
_UNTOLD = (Status.HELD, Status.DUE, Status.MISSED)
_MESSAGES_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Chores:
    """Each acts on the items as they are once the turn is committed."""

    reminders: Reminders
    recalls: Recalls
    language: Language
    phrases: Phrases

    def quick(self, chore: Chore, items: Sequence[Item], request: Request) -> Quick:
        """Return the deed."""
        ids = tuple(item.id for item in items)
        return Quick(deeds=(partial(self._do, chore, ids, request),), items=ids)

    def undo(self, changed: Sequence[Changed], request: Request) -> Quick:
        """Return the deed that cancels what was just set, and restores what was just changed."""

        async def put_back() -> Answer:
            items, by = self.reminders.store.items, by_whom(request)
            new = [items[one.id] for one in changed if not one.before]
            old = [one.before for one in reversed(changed) if one.before]
            if not all(map(_can_change, new)):
                yield self.language.line("already_over")
                return
            ended = (self.reminders.ended(one, Status.CANCELLED, by) for one in new)
            await self.reminders.store.save(*ended, *old)
            yield self.language.line("put_back") if old else self._cancelled(new)

        return Quick(deeds=(put_back,))

    def messages_for(self, request: Request) -> Quick | None:
        """Return the deed that reads out what is held for the asker, and the last day's."""
        person, now = request.asker.person, self.reminders.now()
        items = [
            item
            for item in self.reminders.store.items.values()
            if item.kind is Kind.MESSAGE
            and person
            and item.person == person.id
            and (
                item.status in _UNTOLD
                or (
                    item.status is Status.DONE
                    and now - (item.ended or now) < _MESSAGES_FOR
                )
            )
        ]

        async def read_out() -> Answer:
            for item in items:
                yield self.phrases.notice(item, is_late=False)
            held = (item for item in items if item.status in _UNTOLD)
            self.reminders.store.note(
                *(
                    self.reminders.ended(one, Status.DONE, by_whom(request))
                    for one in held
                )
            )

        return Quick(deeds=(read_out,)) if items else None

    async def _do(self, chore: Chore, ids: Sequence[str], request: Request) -> Answer:
        line, by = self.language.line, by_whom(request)
        items = [item for one in ids if (item := self.reminders.store.items.get(one))]
        if chore.verb in ("GotIt", "Silence"):
            self.reminders.acknowledge(items, by)
            await self.reminders.store.flush()
            yield self.phrases.noted() if chore.verb == "GotIt" else line("stopped")
            yield Cue.GOODBYE
        elif not (
            items := [
                item
                for item in items
                if _can_change(item)
                or (chore.verb, item.status) == ("Snooze", Status.MISSED)
            ]
        ):
            yield line("already_over")
        elif chore.verb == "Snooze":
            span = chore.length or SNOOZE
            try:
                snoozed = [await self.reminders.snooze(item, span) for item in items]
            except WhenError as err:
                yield line(err.flaw)
                return
            yield self.phrases.snoozed(snoozed[0])
            yield Cue.GOODBYE
        elif chore.verb == "Cancel":
            with self._undoably(request):
                await self.reminders.cancel(items, by)
            yield self._cancelled(items)
        else:
            for item in items:
                try:
                    with self._undoably(request):
                        said = await self._change(chore, item, by)
                except WhenError as err:
                    said = line(err.flaw)
                yield said

    @contextmanager
    def _undoably(self, request: Request) -> Iterator[None]:
        def note(before: Item | None, after: Item | None) -> None:
            is_asked = after and self.reminders.store.saving[after.id]
            if after and is_asked:
                self.recalls.note_change(
                    request.conversation, Changed(after.id, before)
                )

        stop = self.reminders.store.watch(note)
        try:
            yield
        finally:
            stop()

    def _cancelled(self, items: Sequence[Item]) -> str:
        if len(items) > _NAMED:
            return self.language.line("cancelled_many", count=len(items))
        names = [f"the {self.phrases.name(item)}" for item in items]
        return self.language.line("cancelled", name=self.language.listed(names))

    async def _change(self, chore: Chore, item: Item, by: By) -> str:
        reminders, line = self.reminders, self.language.line
        if item.kind is Kind.TIMER and chore.verb != "Skip":
            if chore.verb in _TAKE_A_LENGTH and not chore.length:
                return line("timer_takes_length")
            await self._change_timer(chore, item)
            return self.phrases.status(reminders.store.items[item.id], reminders.now())
        if item.rule and leaves_its_day(item, _shift(chore), reminders.now()):
            chore = replace(chore, only=chore.only or When())
        if item.rule and (chore.verb == "Skip" or chore.only or _is_once(chore.when)):
            only = chore.only
            days = only.each_day() if only and chore.verb != "Skip" else [only]
            store = reminders.store
            said = [
                await self._change_some(replace(chore, only=day), store.items[item.id])
                for day in days
            ]
            return " ".join(said)
        if chore.verb == "Skip":
            await reminders.cancel([item], by)
            return self._cancelled([item])
        item = await reminders.schedule(item, self._moved(chore, item))
        return line("moved", when=self.phrases.when(item).removeprefix("on "))

    async def _change_some(self, chore: Chore, series: Item) -> str:
        """Leave out some of a series or, to move one, leave it out and set one in its place."""
        now, when = self.reminders.now(), chore.when
        day = chore.only or replace(when, hour=None, part=None)
        dues = times_in(series, day, now) or times_in(series, When(), now)
        if chore.verb == "Skip":
            await self.reminders.store.save(recurrence.without(series, dues))
            named = [self.phrases.moment(due).removeprefix("on ") for due in dues]
            return self.language.line("skipped", when=self.language.listed(named))
        one = replace(series, id=ulid_now(), due=dues[0], rule=None, series=series.id)
        rest = recurrence.without(series, dues[:1])
        one = await self.reminders.schedule(one, self._moved(chore, one), rest)
        return self.language.line(
            "moved_once",
            was=self.phrases.moment(dues[0]).removeprefix("on "),
            when=self.phrases.when(one).removeprefix("on "),
        )

    async def _change_timer(self, chore: Chore, timer: Item) -> None:
        left, span = timer.left_at(self.reminders.now()), chore.length or timedelta()
        match chore.verb:
            case "Pause" if timer.status is Status.SCHEDULED:
                await self.reminders.pause(timer)
            case "Resume" if timer.status is Status.PAUSED:
                await self.reminders.set_left(timer, left, run=True)
            case "Restart":
                await self.reminders.set_left(timer, timer.length or left, run=True)
            case "Extend" | "Shorten":
                await self.reminders.add_time(timer, _shift(chore))
            case "Move":
                counted_down(span, self.reminders.now())
                await self.reminders.set_left(replace(timer, length=span), span)

    def _moved(self, chore: Chore, item: Item) -> Moment:
        when, now = chore.when, self.reminders.now()
        if chore.verb != "Move":
            return shifted(item, _shift(chore), now)
        return moved(item, when, now, Habit.ALARM if item.kind.rings else Habit.DAY)


def _can_change(item: Item) -> bool:
    """A command that is due is already running."""
    is_running = item.kind is Kind.COMMAND and item.status is Status.DUE
    return item.status.is_open and not is_running


def _shift(chore: Chore) -> timedelta:
    sign = {"Extend": 1, "Shorten": -1}.get(chore.verb, 0)
    return sign * (chore.length or timedelta())


def _is_once(when: When) -> bool:
    return not when.frequency and when.has_day


def by_whom(request: Request) -> By:
    """Return who makes a request, and how."""
    how = How.VOICE if request.satellite_id else How.TEXT
    return By(how, request.asker.person_id, request.satellite_id)
