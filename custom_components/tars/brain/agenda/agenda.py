"""The one door to the agenda's quick answers."""

from dataclasses import replace
from difflib import get_close_matches

from hassil import SlotList, TextSlotList
from homeassistant.core import HomeAssistant

from ...home.naming import words
from ...home.undo import undoing
from ...people.asker import household
from ..changing import Changing
from ..domains import Domains
from ..language import Language
from ..matching import Match
from ..quick_answer import Quick
from ..recall import Recall, Recalls
from ..request import Request
from ..spoken_time import tokens_of
from ..wording import LIST_VERBS
from .booking import OPPOSITE, Booking
from .chores import Chores
from .entry import Entry
from .listing import Listing
from .managing import Managing
from .phrases import Phrases
from .sentence import Sentence
from .setting import Setting

# The end of the wake word swallows the start of "stop".
_ALIKE = 0.55


class Agenda:
    """Finds answers, and changes nothing: that is left to their deeds."""

    def __init__(
        self,
        hass: HomeAssistant,
        domains: Domains,
        changing: Changing,
        recalls: Recalls,
        language: Language,
    ) -> None:
        self._hass = hass
        self._language = language
        self._reminders = reminders = domains.reminders
        self._delivery = delivery = domains.delivery
        phrases = Phrases(hass, language)
        self._setting = Setting(language)
        self._booking = Booking(
            hass,
            reminders,
            delivery,
            domains.post,
            domains.people,
            changing,
            recalls,
            language,
            phrases,
        )
        self._chores = Chores(reminders, recalls, language, phrases)
        listing = Listing(reminders, delivery, language, phrases)
        self._managing = Managing(hass, reminders, listing, self._chores, language)

    def find(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a request that stands alone."""
        if not self.may_concern(request.text) and not (
            recall.items or request.is_chat or self._reminders.is_sounding
        ):
            return None
        quick = self._managing.answer(request, recall)
        if quick and not quick.gives_way:
            return quick
        sentence = Sentence.of(request.text, self._language.times)
        entry = self._setting.read(sentence, self._names(), household(self._hass))
        return self._booking.answer(entry, request) if entry else quick

    def may_concern(self, text: str) -> bool:
        """Whether a text has any of the agenda's words."""
        return not self._language.words.agenda.isdisjoint(words(text))

    def follow(
        self, request: Request, recall: Recall, talk: list[Match]
    ) -> Quick | None:
        """Return the answer to a request that follows on from the last one."""
        intents = {found.intent for found in talk}
        if recall.changed and "Undo" in intents:
            undo = self._chores.undo(recall.changed, request)
            return replace(undo, commands=tuple(undoing(recall.outcomes)))
        if not (recall.entry or recall.pick):
            return None
        if intents & {"No", "Dismiss", "Stop"}:
            return Quick((self._language.line("okay"),))
        if intents & {"Repeat", "Hold"}:
            return Quick((request.last_said,), entry=recall.entry, pick=recall.pick)
        if recall.pick:
            return self._managing.picked(recall.pick, request, is_yes="Yes" in intents)
        assert recall.entry
        sentence = Sentence.of(request.text, self._language.times)
        entry = self._setting.answered(recall.entry, sentence)
        return self._booking.answer(entry, request) if entry else None

    def for_later(self, text: str) -> tuple[str, Entry] | None:
        """Return a request less its time, and the entry that its commands would make."""
        return self._setting.command(Sentence.of(text, self._language.times))

    def postponed(self, quick: Quick, entry: Entry, request: Request) -> Quick | None:
        """Return the answer that sets for later what another would have done now."""
        if quick.choice:
            return Quick(quick.say, choice=replace(quick.choice, later=entry))
        if quick.for_the_model or quick.deeds or not quick.commands:
            return None
        verbs = {command.verb for command in quick.commands}
        if entry.is_for_a_while and (len(verbs) > 1 or not verbs <= OPPOSITE.keys()):
            return None
        later = self._booking.answer(replace(entry, commands=quick.commands), request)
        if not entry.is_for_a_while:
            # The day of "add rent to my list for tomorrow" is the item's.
            return None if later.asks and not verbs.isdisjoint(LIST_VERBS) else later
        if not later.deeds:
            return Quick(later.say[:1])
        return replace(quick, deeds=later.deeds, wish=None)

    def misheard(self, request: Request, recall: Recall) -> Quick | None:
        """During a ring, take a lone word that nothing else fits for the keyword that it is like."""
        said = words(request.text)
        if len(said) != 1 or request.overheard or not request.utterance:
            return None
        like = get_close_matches(said[0], ("stop", "snooze"), 1, _ALIKE)
        quick = (
            self._managing.answer(replace(request, text=like[0]), recall)
            if like
            else None
        )
        return quick if quick and quick.deeds else None

    def _names(self) -> dict[str, SlotList]:
        delivery = self._delivery
        people = household(self._hass).values()
        firsts = [person.first_name.casefold() for person in people]
        called = [
            (name, person.id)
            for person in people
            for name in {person.name, person.first_name}
            if name == person.name or firsts.count(name.casefold()) == 1
        ]
        rooms = {room for p in delivery.everywhere() if (room := delivery.room_of(p))}
        return {
            "person": _slot_list(called),
            "room": _slot_list([(room, room) for room in rooms]),
        }


def _slot_list(values: list[tuple[str, str]]) -> SlotList:
    return TextSlotList.from_tuples(
        (
            (" ".join(token.word for token in tokens_of(name)), out)
            for name, out in values
        ),
        allow_template=False,
    )
