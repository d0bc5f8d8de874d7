"""The one door to the agenda's quick answers."""

from dataclasses import replace

from hassil import SlotList, TextSlotList
from homeassistant.core import HomeAssistant

from ...home.commands import Verb
from ...home.naming import words
from ...people.asker import household
from ..changing import Changing
from ..domains import Domains
from ..language import Language
from ..matching import Match
from ..quick_answer import Quick
from ..recall import Recall, Recalls
from ..request import Request
from ..spoken_time import tokens_of
from .booking import Booking
from .chores import Chores
from .entry import Chore, Entry
from .managing import Managing
from .phrases import Phrases
from .sentence import Sentence
from .setting import Setting

_BACK = {Verb.TURN_ON: Verb.TURN_OFF, Verb.TURN_OFF: Verb.TURN_ON}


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
            domains.people,
            changing,
            recalls,
            language,
            phrases,
        )
        self._chores = Chores(reminders, language, phrases)
        self._managing = Managing(
            hass, reminders, delivery, self._chores, language, phrases
        )

    def find(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a request that stands alone."""
        if not self.may_concern(request.text) and not (
            recall.items or self._reminders.is_sounding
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
        if recall.is_new and "Undo" in intents:
            items = map(self._reminders.store.items.get, recall.items)
            return self._chores.quick(Chore("Cancel"), [*filter(None, items)], request)
        if not (recall.entry or recall.pick):
            return None
        if intents & {"No", "Dismiss", "Stop"}:
            return Quick((self._language.line("okay"),))
        if "Repeat" in intents:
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
        if not entry.is_for_a_while:
            return self._booking.answer(
                replace(entry, commands=quick.commands), request
            )
        verbs = {command.verb for command in quick.commands}
        if len(verbs) > 1 or not verbs <= _BACK.keys():
            return None
        back = tuple(replace(one, verb=_BACK[one.verb]) for one in quick.commands)
        states = filter(None, (self._hass.states.get(one.entity_id) for one in back))
        text = self._language.wordings("turn_back")[0].format(
            names=self._language.listed([state.name for state in states]),
            state=back[0].verb.removeprefix("turn_"),
        )
        later = self._booking.answer(replace(entry, text=text, commands=back), request)
        return (
            replace(quick, deeds=later.deeds) if later.deeds else Quick(later.say[:1])
        )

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
