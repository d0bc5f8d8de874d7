"""Finding items, reading them out, and asking which is meant."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from ...delivery.delivery import Delivery
from ...people.asker import Asker
from ...reminders.item import Item, Kind, Status
from ...reminders.reminders import Reminders
from ..language import Language
from ..quick_answer import Quick
from ..recall import Recall
from ..request import Request
from .entry import Chore, Pick
from .phrases import Phrases
from .picking import Which

MISSED_FOR = timedelta(days=7)
_MOST_READ = 5
_CHOICES_SAID = 4


def is_missed(item: Item) -> bool:
    """Whether nobody has acknowledged it. A command or a message is told of another way."""
    is_unheeded = item.status in (Status.DUE, Status.MISSED)
    return is_unheeded and item.kind not in (Kind.COMMAND, Kind.MESSAGE)


def missed_by(reminders: Reminders, asker: Asker) -> list[Item]:
    """Return what nobody has acknowledged lately, of what someone may see."""
    now = reminders.now()
    return [
        item
        for item in reminders.store.items.values()
        if is_missed(item) and item.is_visible_to(asker)
        if now - (item.ended or now) < MISSED_FOR
    ]


@dataclass(frozen=True)
class Listing:
    """Shows each asker only what is theirs to see."""

    reminders: Reminders
    delivery: Delivery
    language: Language
    phrases: Phrases

    def fitting(self, which: Which, request: Request, recall: Recall) -> list[Item]:
        """Return the open items that fit a description."""
        now, me = self.reminders.now(), request.asker.person_id
        items = [
            item
            for item in self.reminders.open()
            if which.kind in (None, item.kind)
            and (item.is_visible_to(request.asker) or item.id in recall.items)
            and (
                not (which.is_mine and me) or (item.person or item.sender) in (None, me)
            )
        ]
        # Timers go by the order in which they were set, and the rest by when they are due.
        if which.kind is not Kind.TIMER:
            items.sort(key=partial(Item.left_at, now=now))
        return which.among(items, now, self.called_after)

    def still_there(self, ids: Sequence[str]) -> list[Item]:
        """Return those of some items that are open."""
        items = map(self.reminders.store.items.get, ids)
        return [item for item in items if item and item.status.is_open]

    def called_after(self, item: Item) -> str:
        """Return the rooms and the person that an item can be named by."""
        rooms = filter(None, map(self.delivery.room_of, item.places))
        return " ".join([*rooms, self.phrases.first_name(item.person)])

    def ask(self, chore: Chore, items: Sequence[Item]) -> Quick:
        """Return the question of which is meant or, of one, whether it is."""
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

    def read_out(self, items: Sequence[Item]) -> Quick | None:
        """Return the first few, in words."""
        now, read = self.reminders.now(), items[:_MOST_READ]
        say = [self.phrases.status(item, now) for item in read]
        if more := len(items) - len(read):
            say.append(self.language.line("more_items", count=more))
        return Quick(tuple(say), items=tuple(i.id for i in read)) if items else None

    def none(self, chore: Chore, which: Which, request: Request) -> Quick | None:
        """Return why nothing fits."""
        line, kind = self.language.line, which.kind or "scheduled item"
        if not self.reminders.store.is_loaded:
            return Quick((line("cannot_read"),), gives_way=True)
        # "What is the best alarm clock?", "cancel my alarm and set another".
        if (which.name and chore.verb == "List") or "and" in which.name:
            return None
        others = [i for i in self.reminders.open() if which.kind in (None, i.kind)]
        if any(not item.is_visible_to(request.asker) for item in others):
            key = "none_of_yours"
        else:
            key = "no_such_item" if others else "no_items"
        return Quick((line(key, kind=kind),), gives_way=True)

    def missed(self, request: Request) -> Quick | None:
        """Return the last few that nobody acknowledged, in words."""
        items = missed_by(self.reminders, request.asker)[-_MOST_READ:]
        say = (*map(self.phrases.missed, items), self.language.line("clear_missed"))
        return Quick(say, items=tuple(item.id for item in items)) if items else None
