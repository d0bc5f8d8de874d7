"""Items on people's phones: posting them, their buttons, and news for the chat that set them."""

from datetime import timedelta
from enum import StrEnum, auto
from typing import Protocol

from ..delivery.letter import Letter, Way
from ..delivery.post import Post
from .item import How, Item, Kind, Status
from .reminders import By, Reminders

_NEWS_FOR = timedelta(days=1)
_UNHEEDED = (Status.HELD, Status.DUE, Status.MISSED, Status.DONE)


class News(StrEnum):
    """What a chat hears of something that it had said at home."""

    SAID = auto()
    ACKNOWLEDGED = auto()
    UNHEEDED = auto()
    CUT_SHORT = auto()
    NO_SPEAKER = auto()


class Words(Protocol):
    """What is written of an item."""

    def notice(self, item: Item, *, is_late: bool) -> str:
        """Return what it says."""

    def button(self, verb: str) -> str:
        """Return a button's title."""

    def outcome(self, item: Item | None) -> str:
        """Return why its buttons have gone."""

    def news(self, news: News, item: Item) -> str:
        """Return how passing it on went."""


class Forwarding:
    """Each letter's key follows from its item, so a restart neither loses nor repeats one."""

    def __init__(self, reminders: Reminders, post: Post, words: Words) -> None:
        self._reminders = reminders
        self._items = reminders.store
        self._post = post
        self._words = words
        post.on_press |= {"got_it": self._got_it, "snooze": self._snooze}

    def start(self) -> None:
        """Follow the items from now on, and catch up with them."""
        self._items.watch(self._on_change)
        self._on_change(None, None)

    def keeps_to_chat(self, item: Item) -> bool:
        """Whether an item stays out of the rooms. With its chat unlinked, it comes home."""
        return item.is_for_chat_alone and self._post.way_to(item.chat) is Way.CHAT

    def forward(self, item: Item, *, is_late: bool = False) -> None:
        """Send an item to its person's phone, once for each time that it falls due."""
        if not (item.reader and self._post.way_to(item.reader)):
            return
        verbs = ("got_it",) if item.kind is Kind.MESSAGE else ("got_it", "snooze")
        self._post.send(
            Letter(
                f"due {item.id} {item.due and item.due.timestamp()}",
                item.reader,
                self._words.notice(item, is_late=is_late),
                buttons={verb: self._words.button(verb) for verb in verbs},
                about=item.id,
            )
        )

    def report(self, news: News, item: Item) -> None:
        """Tell the chat that passed an item on how that went."""
        if item.is_relayed:
            self.write_back(news, item, self._words.news(news, item))

    def write_back(self, topic: str, item: Item, text: str) -> None:
        """Write to the chat that set an item, once on each topic."""
        if item.chat and self._post.way_to(item.chat) is Way.CHAT:
            self._post.send(Letter(f"{topic} {item.id}", item.chat, text, Way.CHAT))

    def _on_change(self, before: Item | None, after: Item | None) -> None:
        if after:
            self._follow(after)
        elif before:
            self._post.settle(before.id, self._words.outcome(None))
        else:
            shown, now = {one.about for one in self._post.open()}, self._reminders.now()
            for item in self._items.items.values():
                if item.id in shown or now - (item.ended or now) < _NEWS_FOR:
                    self._follow(item)

    def _follow(self, item: Item) -> None:
        if not (item.person or item.chat):
            return
        if item.status is Status.HELD:
            self.forward(item)
        elif not _is_unheeded(item):
            self._post.settle(item.id, self._words.outcome(item))
        if item.times_said or (item.status is Status.DONE and item.ended_how):
            self.report(News.SAID, item)
        if item.status is Status.ACKNOWLEDGED:
            self.report(News.ACKNOWLEDGED, item)
        elif item.status is Status.MISSED:
            self.report(News.UNHEEDED if item.times_said else News.CUT_SHORT, item)
        elif item.status is Status.DONE and item.due and not item.ended_how:
            self.report(News.UNHEEDED, item)

    async def _got_it(self, letter: Letter) -> None:
        if item := self._awaiting(letter):
            self._reminders.acknowledge([item], By(How.PHONE, letter.person))
            await self._items.flush()

    async def _snooze(self, letter: Letter) -> None:
        if item := self._awaiting(letter):
            await self._reminders.snooze(item)

    def _awaiting(self, letter: Letter) -> Item | None:
        item = self._items.items.get(letter.about)
        return item if item and _is_unheeded(item) else None


def _is_unheeded(item: Item) -> bool:
    """A message that was said in a room has not been shown to have reached anyone."""
    return item.status in _UNHEEDED and not (
        item.status is Status.DONE and item.ended_how
    )
