"""Requests about items that are already there."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial, reduce

from homeassistant.core import HomeAssistant

from ...home.naming import words
from ...reminders.item import Item, Kind, Status
from ...reminders.reminders import Reminders
from ...reminders.when import When, WhenError
from ..judgement import has_any
from ..language import Language
from ..matching import Match, matches
from ..quick_answer import Quick
from ..recall import Recall
from ..request import Request
from ..spoken_time import tokens_of, when_of
from .booking import place_of
from .chores import Chores
from .entry import Chore, Pick
from .listing import Listing, is_missed
from .picking import Which
from .sentence import Sentence

_ANSWERED_WITHIN = timedelta(days=1)
_NEAR = timedelta(days=1)
_OF_SOUNDS = ("GotIt", "Silence", "Snooze")
_ONLY_OF_TIMERS = ("Pause", "Resume", "Restart")
_AROUND_A_TIME = {"please", "tars", "thanks", "instead", "more", "just", "only"}
_SHIFTS = {
    "later": "Extend",
    "longer": "Extend",
    "earlier": "Shorten",
    "shorter": "Shorten",
}


@dataclass(frozen=True)
class Asked:
    """A request, as one template reads it."""

    request: Request
    recall: Recall
    chore: Chore
    is_soft: bool
    """Whether its verb may mean something else, as "turn off" may."""
    is_loose: bool
    """Whether it can be about an item only straight after that was set, as "forget it"."""


@dataclass(frozen=True)
class Managing:
    """Works out which items are meant, and asks if several could be."""

    hass: HomeAssistant
    reminders: Reminders
    listing: Listing
    chores: Chores
    language: Language

    def answer(self, request: Request, recall: Recall) -> Quick | None:
        """Return the answer to a request, if it is about items. Changes nothing."""
        text = " ".join(token.word for token in tokens_of(request.text))
        weak = None
        for found in matches(text, self.language.managing_sentences):
            quick = self._read(found, request, recall)
            if quick and not quick.gives_way:
                return quick
            weak = weak or quick
        return weak

    def picked(self, pick: Pick, request: Request, *, is_yes: bool) -> Quick | None:
        """Take a request as the answer to "which one?", if it is one."""
        items = self.listing.still_there(pick.items)
        which = Which.of(request.text, self.language.times)
        if not is_yes:
            if not which or (which.is_bare and not which.is_several):
                return None
            items = which.among(items, self.reminders.now(), self.listing.called_after)
        if len(items) > 1 and not (which and which.is_several):
            return self.listing.ask(pick.chore, items)
        return self.chores.quick(pick.chore, items, request) if items else None

    def _read(self, found: Match, request: Request, recall: Recall) -> Quick | None:
        if not (chore := self._chore(found)):
            return None
        soft, loose = bool(found.slot("is_soft")), bool(found.slot("is_loose"))
        asked = Asked(request, recall, chore, soft, loose)
        if chore.verb == "More":
            snooze = self._about_a_sound(
                replace(asked, chore=replace(chore, verb="Snooze"), is_soft=True)
            )
            return snooze or self._about_it(
                replace(asked, chore=replace(chore, verb="Extend")), None
            )
        if chore.verb in _OF_SOUNDS:
            return self._about_a_sound(asked)
        if chore.verb == "Missed":
            parts = self.chores.messages_for(request), self.listing.missed(request)
            nothing = Quick((self.language.line("nothing_missed"),))
            return reduce(Quick.then, filter(None, parts)) if any(parts) else nothing
        if kind := found.slot("kind"):
            return self._set_anew(asked, Kind(kind))
        said = " ".join(filter(None, map(found.slot, ("which", "rest"))))
        if not (which := Which.of(said, self.language.times)):
            return None
        if which.kind or which.is_of_any_kind:
            return self._about(asked, which)
        is_of_a_list = which.nth is not None and not which.name
        if not said or which.is_pronoun or is_of_a_list:
            return self._about_it(asked, which if said else None)
        # "How long is left on the pasta", "cancel turning off the boiler".
        kind = {"Left": Kind.TIMER, "Cancel": Kind.COMMAND}.get(chore.verb)
        if not (kind and which.name) or soft:
            return None
        items = self.listing.fitting(replace(which, kind=kind), request, recall)
        return self._act(asked, items, which) if items else None

    def _set_anew(self, asked: Asked, kind: Kind) -> Quick | None:
        """Move the item that a request to set one corrects, if there is no doubt of it."""
        request, recall, when = asked.request, asked.recall, asked.chore.when
        me, now = request.asker.person_id, self.reminders.now()
        is_dated = bool(when.has_day or when.frequency)
        if asked.is_loose:
            items = self.listing.still_there(recall.items if recall.changed else ())
        else:
            items = self.listing.fitting(Which(kind, is_mine=True), request, recall)
        if len(items) != 1:
            return None
        (item,) = items
        is_own = item.kind is kind and item.sender == me and item.person in (None, me)
        if asked.is_loose:
            is_meant = not (item.rule and is_dated)
        else:
            is_near = timedelta() < item.left_at(now) < _NEAR
            is_meant = is_near and not (item.rule or item.text or is_dated)
        return (
            self.chores.quick(asked.chore, items, request)
            if is_own and is_meant
            else None
        )

    def _chore(self, found: Match) -> Chore | None:
        """Return what a sentence wants done, unless its {when} is not just a time."""
        if not (text := found.slot("when")):
            return Chore(found.intent)
        verb, said = found.intent, [w for w in text.split() if w != "please"]
        # "Make it ten minutes later" counts from the item's time, and not from now.
        if verb == "Move" and said and said[-1] in _SHIFTS:
            verb, text = _SHIFTS[said[-1]], " ".join(said[:-1])
        when = self._when(text)
        is_bare = all(self.language.times.is_number(word) for word in text.split())
        in_minutes = self._when(f"{text} minutes") if is_bare else None
        chore = Chore(
            verb,
            when or When(is_vague=True),
            in_minutes.duration if in_minutes else None,
        )
        return chore if chore.length or (when and verb == "Move") else None

    def _when(self, text: str) -> When | None:
        sentence = Sentence.of(text, self.language.times)
        others = {sentence.word(number) for number in sentence.outside(sentence.pieces)}
        try:
            return (
                when_of(sentence.pieces)
                if sentence.pieces and others <= _AROUND_A_TIME
                else None
            )
        except WhenError:
            return None

    def _about_a_sound(self, asked: Asked) -> Quick | None:
        request, verb = asked.request, asked.chore.verb
        place = place_of(self.hass, request)
        items = self.reminders.awaiting(place) if place or not asked.is_soft else []
        if request.is_chat:
            items = [] if asked.is_soft else self._due_in_chat(request)
        elif not (place and items):
            # What sounds elsewhere takes a plain word, from someone whose business it is.
            is_meant = not (
                asked.is_soft or request.overheard or (place and verb == "Silence")
            )
            elsewhere = self.reminders.awaiting(None) if is_meant else []
            items = [item for item in elsewhere if item.is_visible_to(request.asker)]
        ringing = [item for item in items if item.kind.rings]
        told = filter(None, map(self.reminders.store.items.get, asked.recall.items))
        items = {
            "Silence": ringing,
            "Snooze": ringing or [item for item in items if item.due],
            "GotIt": list(filter(is_missed, told)) or items,
        }[verb]
        if items:
            return self.chores.quick(asked.chore, items, request)
        if verb == "Snooze" and not asked.is_soft:
            return Quick((self.language.line("nothing_ringing"),), gives_way=True)
        return None

    def _due_in_chat(self, request: Request) -> list[Item]:
        """Whoever writes from afar has not heard what sounds at home for others."""
        now, me = self.reminders.now(), request.asker.person_id
        own = [
            item
            for item in self.reminders.store.items.values()
            if item.status in (Status.DUE, Status.HELD, Status.MISSED)
            and item.kind is not Kind.COMMAND
            and item.reader == me
            and now - (item.ended or now) < _ANSWERED_WITHIN
        ]
        notice = partial(self.chores.phrases.notice, is_late=False)
        replied_to = [item for item in own if request.last_said.endswith(notice(item))]
        return replied_to or [item for item in own if item.status.is_open] or own[-1:]

    def _about_it(self, asked: Asked, which: Which | None) -> Quick | None:
        request, recall, verb = asked.request, asked.recall, asked.chore.verb
        if verb == "List" or (asked.is_loose and not recall.changed):
            return None
        items = self.listing.still_there(recall.items)
        # After "turn it on for an hour", "turn it off" is about the device.
        items = [i for i in items if not (asked.is_soft and i.kind is Kind.COMMAND)]
        if which and which.nth is not None:
            items = which.among(items, self.reminders.now(), self.listing.called_after)
        elif verb == "Cancel" and (ringing := self._ringing(request)):
            return self.chores.quick(Chore("Silence"), ringing, request)
        if verb in (*_ONLY_OF_TIMERS, "Left"):
            items = [item for item in items if item.kind is Kind.TIMER]
        if not (which or items or verb == "Move"):
            # A bare "pause" is for the music, if there is any.
            quick = self._about(asked, Which(Kind.TIMER))
            if quick and verb in _ONLY_OF_TIMERS:
                return (
                    replace(quick, gives_way=True)
                    if quick.deeds or quick.asks
                    else None
                )
            return quick
        return self._act(asked, items, which) if items else None

    def _about(self, asked: Asked, which: Which) -> Quick | None:
        request, chore, listing = asked.request, asked.chore, self.listing
        if chore.verb in _ONLY_OF_TIMERS and which.kind is not Kind.TIMER:
            return None
        items = listing.fitting(which, request, asked.recall)
        if chore.verb == "List" and which.kind is Kind.MESSAGE:
            none = Quick((self.language.line("no_messages"),))
            is_own = has_any(words(request.text), ["for me"])
            others = None if is_own else listing.read_out(items)
            return self.chores.messages_for(request) or others or none
        if chore.verb == "Cancel" and (quick := self._silence(asked, which, items)):
            return quick
        wanted = {"Pause": Status.SCHEDULED, "Resume": Status.PAUSED}.get(chore.verb)
        if not (items := [item for item in items if item.status is wanted] or items):
            return listing.none(chore, which, request)
        if chore.verb in ("Left", "List"):
            quick = listing.read_out(items)
            return quick and replace(quick, gives_way=which.kind is Kind.ALARM)
        if which.occurrences:
            verb = "Skip" if chore.verb == "Cancel" else chore.verb
            asked = replace(
                asked, chore=replace(chore, verb=verb, only=which.occurrences)
            )
        # "Turn off the alarm" may be meant for one that has just stopped, or for a siren.
        if asked.is_soft and which.kind is Kind.ALARM and which.is_bare:
            return replace(listing.ask(chore, items), gives_way=True)
        return self._act(asked, items, which)

    def _silence(self, asked: Asked, which: Which, items: list[Item]) -> Quick | None:
        """To cancel what is sounding is to stop it, and a timer's bell gets called an alarm."""
        due = [item for item in items if item.status is Status.DUE]
        if which.is_bare and asked.is_soft and which.kind and which.kind.rings:
            due = self._ringing(asked.request) or due
        is_of_the_sound = asked.is_soft or (which.is_bare and not which.is_several)
        if due and is_of_the_sound:
            return self.chores.quick(Chore("Silence"), due, asked.request)
        return None

    def _ringing(self, request: Request) -> list[Item]:
        awaiting = self.reminders.awaiting(place_of(self.hass, request))
        return [item for item in awaiting if item.kind.rings]

    def _act(
        self, asked: Asked, items: list[Item], which: Which | None
    ) -> Quick | None:
        if asked.chore.verb == "Left":
            return self.listing.read_out(items)
        if len(items) > 1 and not (which and which.is_several):
            here = place_of(self.hass, asked.request)
            own = [one for one in items if one.kind.rings and here in one.places]
            if len(own) != 1:
                return self.listing.ask(asked.chore, items)
            items = own
        return self.chores.quick(asked.chore, items, asked.request)
