"""Doing something to items that have been picked, and saying what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from ...reminders.item import How, Item, Kind, Status
from ...reminders.reminders import SNOOZE, By, Reminders
from ...reminders.when import Habit, Moment, WhenError, counted_down, moved, shifted
from ..language import Language
from ..quick_answer import Quick
from ..request import Answer, Cue, Request
from .entry import Chore
from .phrases import Phrases

_NAMED = 2
_MESSAGES_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Chores:
    """Each acts on the items as they are once the turn is committed."""

    reminders: Reminders
    language: Language
    phrases: Phrases

    def quick(self, chore: Chore, items: Sequence[Item], request: Request) -> Quick:
        """Return the deed."""
        ids = tuple(item.id for item in items)
        return Quick(deeds=(partial(self._do, chore, ids, request),), items=ids)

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
                item.status is Status.HELD
                or (
                    item.status is Status.DONE
                    and now - (item.ended or now) < _MESSAGES_FOR
                )
            )
        ]

        async def read_out() -> Answer:
            for item in items:
                yield self.phrases.notice(item, is_late=False)
            held = (item for item in items if item.status is Status.HELD)
            self.reminders.store.note(
                *(self.reminders.ended(one, Status.DONE, _by(request)) for one in held)
            )

        return Quick(deeds=(read_out,)) if items else None

    async def _do(self, chore: Chore, ids: Sequence[str], request: Request) -> Answer:
        line, by = self.language.line, _by(request)
        items = [item for one in ids if (item := self.reminders.store.items.get(one))]
        if chore.verb in ("GotIt", "Silence"):
            self.reminders.acknowledge(items, by)
            await self.reminders.store.flush()
            yield self.phrases.noted() if chore.verb == "GotIt" else line("stopped")
            yield Cue.GOODBYE
        elif not (items := [item for item in items if item.status.is_open]):
            yield line("already_over")
        elif chore.verb == "Snooze":
            span = chore.when.span or SNOOZE
            try:
                snoozed = [await self.reminders.snooze(item, span) for item in items]
            except WhenError as err:
                yield line(err.flaw)
                return
            yield self.phrases.snoozed(snoozed[0])
            yield Cue.GOODBYE
        elif chore.verb == "Cancel":
            await self.reminders.cancel(items, by)
            yield self._cancelled(items)
        else:
            for item in items:
                try:
                    yield await self._change(chore, item, by)
                except WhenError as err:
                    yield line(err.flaw)

    def _cancelled(self, items: Sequence[Item]) -> str:
        if len(items) > _NAMED:
            return self.language.line("cancelled_many", count=len(items))
        names = [f"the {self.phrases.name(item)}" for item in items]
        return self.language.line("cancelled", name=self.language.listed(names))

    async def _change(self, chore: Chore, item: Item, by: By) -> str:
        reminders, line = self.reminders, self.language.line
        if chore.verb == "Skip":
            if not item.rule:
                await reminders.cancel([item], by)
                return self._cancelled([item])
            following = await reminders.skip(item)
            assert following.due
            return line("skipped", when=self.phrases.moment(following.due))
        if item.kind is Kind.TIMER and chore.when.hour is None:
            await self._change_timer(chore, item)
            return self.phrases.status(reminders.store.items[item.id], reminders.now())
        item = await reminders.schedule(item, self._moved(chore, item))
        return line("moved", when=self.phrases.when(item).removeprefix("on "))

    async def _change_timer(self, chore: Chore, timer: Item) -> None:
        left, span = timer.left_at(self.reminders.now()), chore.when.span or timedelta()
        match chore.verb:
            case "Pause" if timer.status is Status.SCHEDULED:
                await self.reminders.pause(timer)
            case "Resume" if timer.status is Status.PAUSED:
                await self.reminders.set_left(timer, left, run=True)
            case "Restart":
                await self.reminders.set_left(timer, timer.length or left, run=True)
            case "Extend" | "Shorten":
                change = span if chore.verb == "Extend" else -span
                await self.reminders.add_time(timer, change)
            case "Move":
                counted_down(chore.when.span, self.reminders.now())
                await self.reminders.set_left(replace(timer, length=span), span)

    def _moved(self, chore: Chore, item: Item) -> Moment:
        when, now = chore.when, self.reminders.now()
        if chore.verb != "Move":
            span = (when.span or timedelta()) * (1 if chore.verb == "Extend" else -1)
            return shifted(item, span, now)
        return moved(item, when, now, Habit.ALARM if item.kind.rings else Habit.DAY)


def _by(request: Request) -> By:
    return By(How.VOICE if request.satellite_id else How.TEXT, request.asker.person_id)
