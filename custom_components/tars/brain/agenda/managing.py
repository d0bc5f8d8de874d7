"""Requests about items that are already there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from hassil import recognize_all
from homeassistant.core import HomeAssistant

from ...delivery.delivery import Delivery
from ...reminders.item import Item, Kind, Status
from ...reminders.reminders import Reminders
from ...reminders.when import When, WhenError
from ..language import Language
from ..matching import Match
from ..quick_answer import Quick
from ..recall import Recall
from ..request import Request
from ..spoken_time import tokens_of, when_of
from .booking import place_of
from .chores import Chores
from .entry import Chore, Pick
from .phrases import Phrases
from .picking import Which
from .sentence import Sentence

MISSED_FOR = timedelta(days=7)
_MOST_READ = 5
_CHOICES_SAID = 4
_OF_TIMERS = ("Pause", "Resume", "Restart", "Left")
_AROUND_A_TIME = {"please", "tars", "thanks", "instead", "more"}


@dataclass(frozen=True)
class Managing:
    """Works out which items are meant, and asks if several could be."""

    hass: HomeAssistant
    reminders: Reminders
    delivery: Delivery
    chores: Chores
    language: Language
    phrases: Phrases

    def answer(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a request, if it is about items. Changes nothing."""
        text = " ".join(token.word for token in tokens_of(request.text))
        weak = None
        for found in map(Match, recognize_all(text, self.language.managing_sentences)):
            quick = self._read(found, request, recall)
            if quick and not quick.gives_way:
                return quick
            weak = weak or quick
        return weak

    def picked(self, pick: Pick, request: Request, *, is_yes: bool) -> Quick | None:
        """Take a request as the answer to "which one?", if it is one."""
        items = self._still_there(pick.items)
        which = Which.of(request.text, self.language.times)
        if not is_yes:
            if not which or (which.is_bare and not which.is_several):
                return None
            items = which.among(items, self.reminders.now(), self._rooms)
        if len(items) > 1 and not (which and which.is_several):
            return self._ask(pick.chore, items)
        return self.chores.quick(pick.chore, items, request) if items else None

    def _read(self, found: Match, request: Request, recall: Recall) -> Quick | None:
        when = self._when(found)
        if when is None:
            return None
        chore = Chore(found.intent, when)
        if found.intent in ("GotIt", "Silence", "Snooze"):
            return self._about_a_sound(chore, request, recall)
        if found.intent == "Missed":
            return self._missed(request)
        said = " ".join(filter(None, map(found.slot, ("which", "rest"))))
        if not (which := Which.of(said, self.language.times)):
            return None
        if not said or which.is_pronoun:
            return self._about_it(chore, request, recall, is_unsaid=not said)
        if which.kind or which.is_of_any_kind:
            return self._about(chore, which, request, recall, found.slot("is_soft"))
        # "How long is left on the pasta", "cancel turning off the boiler".
        kind = {"Left": Kind.TIMER, "Cancel": Kind.COMMAND}.get(found.intent)
        if not (kind and which.name) or found.slot("is_soft"):
            return None
        items = self._fitting(replace(which, kind=kind), request, recall)
        return self._act(chore, items, request) if items else None

    def _when(self, found: Match) -> When | None:
        """Return the time in a sentence's {when}, or None if that is not just a time."""
        if not (text := found.slot("when")):
            return When()
        if found.intent == "Snooze" and self.language.times.is_number(text.split()[-1]):
            text += " minutes"
        sentence = Sentence.of(text, self.language.times)
        others = {sentence.word(number) for number in sentence.outside(sentence.pieces)}
        try:
            when = when_of(sentence.pieces)
        except WhenError:
            return None
        is_whole = sentence.pieces and others <= _AROUND_A_TIME
        return when if is_whole and (when.duration or found.intent == "Move") else None

    def _about_a_sound(
        self, chore: Chore, request: Request, recall: Recall
    ) -> Quick | None:
        items = self.reminders.awaiting(place_of(self.hass, request))
        ringing = [item for item in items if item.kind.rings]
        if chore.verb == "Silence":
            items = ringing
        elif chore.verb == "Snooze":
            items = ringing or items
        else:
            told = [self.reminders.store.items.get(one) for one in recall.items]
            items = [i for i in told if i and self._is_missed(i)] or items
        if items:
            return self.chores.quick(chore, items, request)
        if chore.verb == "Snooze":
            return Quick((self.language.line("nothing_ringing"),), gives_way=True)
        return None

    def _missed(self, request: Request) -> Quick:
        asker, now = request.asker, self.reminders.now()
        items = [
            item
            for item in self.reminders.store.items.values()
            if self._is_missed(item)
            and item.is_visible_to(asker)
            and now - (item.ended or now) < MISSED_FOR
        ][-_MOST_READ:]
        messages = self.chores.messages_for(request)
        if not items:
            return messages or Quick((self.language.line("nothing_missed"),))
        say = (*map(self.phrases.missed, items), self.language.line("clear_missed"))
        ids = tuple(item.id for item in items)
        return Quick(say, items=ids, deeds=messages.deeds if messages else ())

    def _is_missed(self, item: Item) -> bool:
        """A command has its own report."""
        is_unheard = item.status is Status.DUE and not item.is_for_one_voice
        return (
            is_unheard or item.status is Status.MISSED
        ) and item.kind is not Kind.COMMAND

    def _about_it(
        self, chore: Chore, request: Request, recall: Recall, *, is_unsaid: bool
    ) -> Quick | None:
        items = self._still_there(recall.items)
        if chore.verb in _OF_TIMERS:
            items = [item for item in items if item.kind is Kind.TIMER]
        if is_unsaid and chore.verb != "Move" and not items:
            timers = Which(Kind.TIMER, False, False, False, None, When(), frozenset())
            return self._about(chore, timers, request, recall, False)
        return (
            self._act(chore, items, request) if items and chore.verb != "List" else None
        )

    def _about(
        self,
        chore: Chore,
        which: Which,
        request: Request,
        recall: Recall,
        is_soft: bool,
    ) -> Quick | None:
        if chore.verb in _OF_TIMERS[:3] and which.kind is not Kind.TIMER:
            return None
        if chore.verb == "List" and which.kind is Kind.MESSAGE:
            none = Quick((self.language.line("no_messages"),))
            return (
                self.chores.messages_for(request)
                or self._list(self._fitting(which, request, recall))
                or none
            )
        items = self._fitting(which, request, recall)
        wanted = {"Pause": Status.SCHEDULED, "Resume": Status.PAUSED}.get(chore.verb)
        items = [item for item in items if item.status is wanted] or items
        if not items:
            return self._none(chore, which, request)
        if chore.verb in ("Left", "List"):
            quick = self._list(items)
            return quick and replace(quick, gives_way=which.kind is Kind.ALARM)
        due = [item for item in items if item.status is Status.DUE]
        if chore.verb == "Cancel" and due and which.is_bare and not which.is_several:
            return self.chores.quick(Chore("Silence"), due, request)
        if chore.verb == "Cancel" and which.when.has_day and not which.when.frequency:
            chore = Chore("Skip")
        # "Turn off the alarm" may be meant for one that has just stopped, or a siren.
        if is_soft and which.kind is Kind.ALARM and not due:
            is_doubtful = which.is_bare and any(item.rule for item in items)
            quick = (
                self._ask(chore, items)
                if is_doubtful
                else self._act(chore, items, request, which)
            )
            return replace(quick, gives_way=True)
        return self._act(chore, due if is_soft and due else items, request, which)

    def _act(
        self,
        chore: Chore,
        items: list[Item],
        request: Request,
        which: Which | None = None,
    ) -> Quick:
        if chore.verb == "Left":
            return self._list(items) or Quick()
        if len(items) > 1 and not (which and which.is_several):
            here = place_of(self.hass, request)
            own = [one for one in items if one.kind.rings and here in one.places]
            if len(own) != 1:
                return self._ask(chore, items)
            items = own
        return self.chores.quick(chore, items, request)

    def _ask(self, chore: Chore, items: Sequence[Item]) -> Quick:
        line = self.language.line
        names = [
            f"the {self.phrases.name(item)}" for item in items[: _CHOICES_SAID + 1]
        ]
        if len(items) == 1:
            question = line("do_you_mean", name=names[0])
        elif len(items) > _CHOICES_SAID:
            question = line("which_of_many_items", count=len(items))
        else:
            if len(set(names)) < len(names):
                now = self.reminders.now()
                names = [self.phrases.apart(*one, now) for one in enumerate(items, 1)]
            question = line("which_one", names=self.language.listed(names, "or"))
        return Quick((question,), pick=Pick(chore, tuple(item.id for item in items)))

    def _list(self, items: Sequence[Item]) -> Quick | None:
        now, read = self.reminders.now(), items[:_MOST_READ]
        say = [self.phrases.status(item, now) for item in read]
        if more := len(items) - len(read):
            say.append(self.language.line("more_items", count=more))
        return Quick(tuple(say), items=tuple(i.id for i in read)) if items else None

    def _none(self, chore: Chore, which: Which, request: Request) -> Quick | None:
        line, kind = self.language.line, which.kind or "scheduled item"
        if not self.reminders.store.is_loaded:
            return Quick((line("cannot_read"),), gives_way=True)
        if which.name and chore.verb == "List":
            return None  # "What is the best alarm clock?"
        others = [i for i in self.reminders.open() if which.kind in (None, i.kind)]
        if any(not item.is_visible_to(request.asker) for item in others):
            key = "none_of_yours"
        else:
            key = "no_such_item" if others else "no_items"
        return Quick((line(key, kind=kind),), gives_way=True)

    def _fitting(self, which: Which, request: Request, recall: Recall) -> list[Item]:
        now = self.reminders.now()
        items = [
            item
            for item in self.reminders.open()
            if which.kind in (None, item.kind)
            and (item.is_visible_to(request.asker) or item.id in recall.items)
        ]
        # Timers go by the order in which they were set, and the rest by when they are due.
        if which.kind is not Kind.TIMER:
            items.sort(key=partial(Item.left_at, now=now))
        return which.among(items, now, self._rooms)

    def _still_there(self, ids: Sequence[str]) -> list[Item]:
        items = map(self.reminders.store.items.get, ids)
        return [item for item in items if item and item.status.is_open]

    def _rooms(self, item: Item) -> str:
        rooms = filter(None, map(self.delivery.room_of, item.places))
        return " ".join([*rooms, self.phrases.first_name(item.person)])
