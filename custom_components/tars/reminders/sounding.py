"""What happens to an item that is due: ringing, saying, repeating, and giving up."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Protocol

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant
import regex

from ..delivery.delivery import Delivery, Told
from ..delivery.outlet import Notice, Rank
from ..people.asker import Asker
from .forwarding import Forwarding, News
from .item import How, Item, Kind, Status
from .reminders import By, Reminders

RING_FOR = timedelta(minutes=15)
REPEAT_AFTER = timedelta(minutes=5)
TIMES_SAID = 4
LATE_AFTER = timedelta(minutes=1)
ANSWER_WITHIN = timedelta(minutes=2)
DUE_IN_A_CHAT_FOR = timedelta(hours=1)
_LAST_CHANCE = timedelta(minutes=1)
_GAP_S = 4
# Where it takes the wake word and a sentence to stop it.
_LONG_GAP_S = 20
_CONNECTING_S = 15
_LOOK_AGAIN_S = 15
_MARKDOWN = regex.compile(r"[\\`*_{}\[\]()<>#+!|~&]")


class Words(Protocol):
    """What is said for an item."""

    def notice(self, item: Item, *, is_late: bool) -> str:
        """Return what is said when it is due."""

    def snoozed(self, item: Item) -> str:
        """Return when it comes back."""

    def noted(self) -> str:
        """Return the answer to "got it"."""


class Commands(Protocol):
    """Commands for later."""

    async def run(self, item: Item) -> str | None:
        """Carry one out, and return what went wrong, if anything did."""

    def not_run(self, item: Item) -> str:
        """Return the report of one whose time passed unseen."""


class Sounding:
    """An item counts as said only once a speaker has played it to its end."""

    def __init__(
        self,
        hass: HomeAssistant,
        reminders: Reminders,
        delivery: Delivery,
        forwarding: Forwarding,
        words: Words,
        commands: Commands,
    ) -> None:
        self._hass = hass
        self._reminders = reminders
        self._store = reminders.store
        self._delivery = delivery
        self._forwarding = forwarding
        self._words = words
        self._commands = commands
        self._started_s = hass.loop.time()
        self._shown: set[str] = set()
        self._store.watch(self._on_change)

    async def attend(self, item: Item) -> None:
        """Take an item that is due one step on."""
        if item.kind is Kind.COMMAND:
            await self._run(item)
            return
        self._forwarding.forward(item, is_late=self._is_late(item))
        if self._forwarding.keeps_to_chat(item):
            self._leave_in_chat(item)
        elif item.kind.rings:
            await self._ring(item)
        elif item.is_relayed and item.times_said:
            self._end(item, Status.DONE)
        elif item.times_said >= TIMES_SAID:
            self._end(item, Status.MISSED)
        else:
            await self._say(item)

    async def obey_keywords(self) -> None:
        """Answer "stop", "got it" and "snooze", until cancelled."""
        keywords: asyncio.Queue[tuple[str, str]] = asyncio.Queue()
        self._delivery.on_keyword = lambda *heard: keywords.put_nowait(heard)
        async with asyncio.TaskGroup() as tasks:
            while True:
                place, phrase = await keywords.get()
                if answer := await self._obey(place, phrase.lower()):
                    notice = Notice(answer, has_chime=False)
                    tasks.create_task(self._delivery.tell([place], notice))

    async def _obey(self, place: str, phrase: str) -> str | None:
        items = self._reminders.awaiting(place)
        # "Stop" for a bell says nothing about a reminder that came in between.
        if phrase != "got it":
            ringing = [item for item in items if item.kind.rings]
            items = ringing if phrase == "stop" else ringing or items
        if not items:
            return None
        if phrase == "snooze":
            snoozed = [await self._reminders.snooze(item) for item in items]
            return self._words.snoozed(snoozed[0])
        self._reminders.acknowledge(items, By(How.KEYWORD, place=place))
        return None if items[0].kind.rings else self._words.noted()

    def _leave_in_chat(self, item: Item) -> None:
        """A chat keeps what it is told, so once is enough."""
        if item.times_said:
            self._end(item, Status.MISSED)
        else:
            until = self._reminders.now() + DUE_IN_A_CHAT_FOR
            self._store.note(replace(item, times_said=1, again_at=until))

    async def _ring(self, item: Item) -> None:
        def notice(item: Item) -> Notice:
            # Long after its time, a bell would only startle.
            is_stale = self._overdue(item) >= RING_FOR
            is_late = is_stale or (not item.times_said and self._is_late(item))
            return Notice(
                self._words.notice(item, is_late=is_late),
                Rank.REMINDER if is_stale else Rank.RING,
                is_alarm=item.kind is Kind.ALARM and not is_stale,
                burst=bursts,
            )

        bursts = 0
        while not item.times_said or self._overdue(item) < RING_FOR:
            told = await self._tell(item, notice)
            bursts += 1
            if told.heard and not item.times_said:
                self._store.note(replace(self._store.items[item.id], times_said=1))
            is_easy = self._delivery.hear_keywords([*told.heard, *told.cut])
            await asyncio.sleep(_GAP_S if is_easy else _LONG_GAP_S)
            item = self._store.items[item.id]
        self._end(item, Status.MISSED)

    async def _say(self, item: Item) -> None:
        def notice(item: Item) -> Notice:
            is_late = not item.times_said and self._is_late(item)
            wants_answer = item.kind is Kind.REMINDER or item.is_relayed
            rank = Rank.REMINDER if wants_answer else Rank.ANNOUNCEMENT
            return Notice(self._words.notice(item, is_late=is_late), rank)

        told = await self._tell(item, notice)
        item = self._store.items[item.id]
        item = replace(item, times_said=item.times_said + bool(told.heard))
        is_message_cut = item.kind is Kind.MESSAGE and not (
            told.heard or item.is_for_one_voice
        )
        if item.kind is Kind.REMINDER or is_message_cut:
            wait = REPEAT_AFTER if item.times_said < TIMES_SAID else _LAST_CHANCE
            self._store.note(replace(item, again_at=self._reminders.now() + wait))
        elif item.is_relayed and told.heard and not item.is_for_one_voice:
            until = self._reminders.now() + ANSWER_WITHIN
            self._store.note(replace(item, again_at=until))
        elif item.is_for_one_voice and not told.heard:
            self._store.note(replace(item, status=Status.HELD, again_at=None))
        else:
            self._end(item, Status.DONE if told.heard else Status.MISSED)

    async def _tell(self, item: Item, make: Callable[[Item], Notice]) -> Told:
        """Try until it has been heard or cut short, in its own room or else in another."""
        tried: set[str] = set()
        while True:
            item = self._store.items[item.id]
            notice = replace(make(item), is_public=item.is_visible_to(Asker()))
            # Someone whose voice has just been heard is awake.
            is_urgent = item.is_urgent or item.is_for_one_voice
            quiet_until = self._delivery.quiet_hours.until(now := self._reminders.now())
            if quiet_until and not is_urgent and notice.rank is not Rank.RING:
                left_s = (quiet_until - now).total_seconds()
                await asyncio.sleep(min(left_s, 4 * _LOOK_AGAIN_S))
            elif places := self._places(item, tried, notice):
                begun = partial(self._reminders.note_sounding, item)
                told = await self._delivery.tell(places, notice, begun)
                if told.heard or told.cut:
                    self._unshow(item)
                    return told
                tried.update(places)
            elif item.is_for_one_voice:
                return Told()
            else:
                if not self._is_connecting or not self._delivery.everywhere():
                    self._show(item)
                await self._delivery.next_change(_LOOK_AGAIN_S)
                tried.clear()

    def _places(self, item: Item, tried: set[str], notice: Notice) -> list[str]:
        ready = self._delivery.ready(item.places, for_alarm=notice.is_alarm)
        if own := [place for place in ready if place not in tried]:
            return own
        if item.is_for_one_voice or self._is_connecting:
            return []
        return self._delivery.elsewhere(tried, for_alarm=notice.is_alarm)

    def _show(self, item: Item) -> None:
        """With nowhere to say it, it is shown once, and stays due."""
        if item.id not in self._shown:
            self._shown.add(item.id)
            text = self._words.notice(item, is_late=self._is_late(item))
            persistent_notification.async_create(
                self._hass, _MARKDOWN.sub(r"\\\g<0>", text), "TARS", _notice_id(item)
            )
            self._reminders.note_sounding(item, None)
            if self._delivery.everywhere():
                self._forwarding.report(News.NO_SPEAKER, item)

    def _unshow(self, item: Item) -> None:
        if item.id in self._shown:
            self._shown.remove(item.id)
            persistent_notification.async_dismiss(self._hass, _notice_id(item))

    def _on_change(self, _: Item | None, item: Item | None) -> None:
        if item and item.status not in (Status.DUE, Status.MISSED):
            self._unshow(item)

    async def _run(self, item: Item) -> None:
        if item.times_said or self._is_late(item):
            problem, status = self._commands.not_run(item), Status.MISSED
        else:
            # Noted first, so that one cut off by a crash is never run a second time.
            self._store.note(item := replace(item, times_said=1))
            await self._store.flush()
            problem = await self._commands.run(item) or ""
            status = Status.FAILED if problem else Status.DONE
        reports = []
        if problem and self._forwarding.keeps_to_chat(item):
            self._forwarding.write_back("failed", item, problem)
        elif problem:
            reports.append(self._reminders.report(problem, item.places))
        self._store.note(self._reminders.ended(item, status), *reports)

    def _end(self, item: Item, status: Status) -> None:
        self._store.note(self._reminders.ended(item, status))

    def _overdue(self, item: Item) -> timedelta:
        now = self._reminders.now()
        return now - (item.due or now)

    def _is_late(self, item: Item) -> bool:
        """What fell due while TARS was down is late by any margin."""
        running_for = timedelta(seconds=self._hass.loop.time() - self._started_s)
        return self._overdue(item) > min(running_for, LATE_AFTER)

    @property
    def _is_connecting(self) -> bool:
        return self._hass.loop.time() - self._started_s < _CONNECTING_S


def _notice_id(item: Item) -> str:
    return f"tars_{item.id}"
