"""The one way in: every channel's request is answered here."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
from functools import partial
import logging
import unicodedata

from homeassistant.core import HomeAssistant
import regex

from ..home.calendars import Calendars
from ..home.naming import words
from ..journal.database import StorageError
from ..journal.history import History
from ..journal.trace import Stage, Trace
from ..people.asker import Asker, Proof
from ..providers.errors import ServiceError
from ..providers.services import Services
from ..signals import audit
from . import matching
from .agenda.agenda import Agenda
from .agenda.booking import place_of
from .answering import Answering
from .briefing import Briefing
from .changing import Changing
from .clauses import Clauses
from .devices import Devices
from .diary import Diary
from .domains import Domains
from .judgement import Addressee, addressee
from .language import Language
from .memory import Memory
from .nudging import Nudging
from .objections import Objections
from .outlook import Outlook
from .prompt import Prompter
from .quick import QuickAnswers
from .recall import Recall, Recalls
from .request import (
    MAX_REQUEST_CHARS,
    Answer,
    Cue,
    Gate,
    HeldBackError,
    Request,
)
from .sending import Sending
from .tasks.board import Board
from .tasks.foreman import Foreman
from .television import Television
from .thinking import Thinking
from .using import Using
from .wording import Wording

_LOGGER = logging.getLogger(__name__)

AUTOMATION_DEADLINE_S = 60
_PLAIN_QUOTES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    # Invisible, and carried along by copying.
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u00ad", "")
)
_QUOTED = regex.compile(r"""^\s*(?|"([^"]*\w[^"]*)"|'(.*\w.*)')\W*$""")
# A new line, with any bullet, is a comma unless the last one had its own stop.
_LINE_BREAK = regex.compile(
    r"(?:(?<=(?P<stop>[.,;:!?]))|(?<=\S))[^\S\n]*\n\s*(?:[-•] )?"
)


class Brain:
    """Tries the user's automations, then a quick answer, then a model."""

    def __init__(
        self,
        hass: HomeAssistant,
        services: Services,
        domains: Domains,
        board: Board,
        history: History,
        language: Language,
        personality: str,
    ) -> None:
        self._hass = hass
        self._catalog = catalog = domains.house.catalog
        self._people = domains.people
        self._reminders = domains.reminders
        self._language = language
        self._recalls = Recalls()
        wording = Wording(hass, language)
        changing = Changing(
            hass, domains.house, domains.people, language, wording, self._recalls
        )
        agenda = Agenda(hass, domains, changing, self._recalls, language)
        self._memory = memory = Memory(domains.notes, domains.people, language)
        prompter = Prompter(hass, catalog, personality, memory)
        thinking = Thinking(services, prompter, language, wording)
        sending = Sending(hass, domains, thinking, language)
        foreman = Foreman(hass, board, domains.reminders, language)
        diary = Diary(Calendars(hass, catalog), language)
        outlook = Outlook(hass, catalog, language)
        self.briefing = Briefing(
            hass, diary, outlook, domains.reminders, language, domains.brief
        )
        self.nudging = Nudging(hass, domains.house, history, self._recalls, language)
        devices = Devices(hass, catalog, language, wording)
        self._quick = QuickAnswers(
            Clauses(hass, language, devices, agenda),
            language,
            devices,
            agenda,
            sending,
            memory,
            diary,
            outlook,
            foreman,
            Television(hass, domains.tv, services, changing, foreman, language),
            self.briefing,
            wording,
        )
        using = Using(hass, domains.plugins, changing, foreman, language)
        self._answering = Answering(
            self._quick,
            thinking,
            changing,
            sending,
            using,
            self._recalls,
            Objections(language),
            language,
        )
        self.close = changing.close
        self.forget = self._recalls.forget

    async def warm(self) -> None:
        """Build the indexes that the first request would otherwise wait for."""
        self._catalog.index()
        await self._quick.find(Request("is this warm"), Recall())

    async def answer(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        """Yield the reply. A failure is journalled and put into words. Only the gate raises."""
        has_spoken = False
        try:
            request = replace(request, asker=await self._asker(request))
            request = self._memory.discreet(request)
            gate.then(partial(self._audit, request, trace))
            greeting = self._greeting(request, gate, trace)
            async with aclosing(self._answer(request, gate, trace)) as items:
                async for item in items:
                    if greeting and isinstance(item, str) and not has_spoken:
                        is_named = set(words(item)) & {*words(greeting)[1:], "hello"}
                        item = item if is_named else f"{greeting} {item}"
                    has_spoken |= isinstance(item, str)
                    yield item
            gate.then(lambda: self._hand_over_messages(request))
        except HeldBackError:
            raise
        except StorageError as err:
            trace.fail(f"storage: {err}")
            yield self._language.line("not_saved")
        except ServiceError as err:
            if self._addressee(request) is Addressee.UNCLEAR and not has_spoken:
                yield Cue.NOT_FOR_TARS
                return
            await gate.committed()
            trace.fail(f"{Stage.MODEL}: {err}")
            yield self._language.line("model_cut_off" if has_spoken else "model_failed")
        except Exception as err:
            _LOGGER.exception("Could not answer a request")
            trace.fail(f"brain: {err!r}")
            yield self._language.line("broke")

    async def _answer(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        if len(request.text) > MAX_REQUEST_CHARS or not request.text.strip():
            yield self._language.line("too_long" if request.text.strip() else "empty")
            return
        text = unicodedata.normalize("NFC", request.text).translate(_PLAIN_QUOTES)
        text = _QUOTED.sub(r"\1", text)
        text = _LINE_BREAK.sub(
            lambda found: " " if found["stop"] else ", ", text.strip()
        )
        request = replace(request, text=" ".join(text.split()))
        if self._addressee(request) is Addressee.SOMEONE_ELSE:
            yield Cue.NOT_FOR_TARS
            return
        with trace.step(Stage.QUICK) as step:
            recall = await self._recall(request)
            # An automation's own words could set it off again, without end.
            is_triggered = (
                request.asker.proof is not Proof.ROUTINE
                and await matching.triggers_automation(self._hass, request)
            )
            quick = None if is_triggered else await self._quick.find(request, recall)
            step.first_ms = trace.now_ms() if quick or is_triggered else None
        if quick:
            items = self._answering.quickly(quick, request, gate, trace)
        else:
            # After anything else, "it" and "that" are no longer the last device.
            gate.then(
                lambda: self._recalls.note(request.conversation, **vars(Recall()))
            )
            answer = self._run_automation if is_triggered else self._think
            items = answer(request, gate, trace)
        async with aclosing(items):
            async for item in items:
                yield item

    async def _recall(self, request: Request) -> Recall:
        """A chat's conversation outlasts both the few minutes of a recall and a restart."""
        if request.is_chat and not self._recalls.has(request.conversation):
            recalled = await self._quick.recalled(request)
            self._recalls.note(request.conversation, **vars(recalled))
        return self._recalls.of(request.conversation)

    async def _asker(self, request: Request) -> Asker:
        if request.asker.proof in (Proof.CHAT, Proof.ROUTINE):
            return request.asker
        if utterance := request.utterance:
            voiceprint = utterance.voiceprint
            # A very short request can be over before its first voiceprint is made.
            if not voiceprint and not {"i", "my"}.isdisjoint(words(request.text)):
                voiceprint = await utterance.whole_voiceprint()
            return self._people.by_voice(voiceprint)
        # On a stock satellite, a user is whoever started the conversation from afar.
        if request.context.user_id and not request.satellite_id:
            return await self._people.by_login(request.context.user_id)
        return Asker()

    def _audit(self, request: Request, trace: Trace) -> None:
        audit(
            self._hass,
            "request",
            request=request.context.id,
            channel=trace.channel,
            place=request.satellite_id,
            person=request.asker.person_id,
            user=request.context.user_id,
            proof=request.asker.proof.name.lower(),
        )

    def _hand_over_messages(self, request: Request) -> None:
        person, place = request.asker.person, place_of(self._hass, request)
        if person and place and request.utterance:
            self._reminders.release(person.id, place)

    def _greeting(self, request: Request, gate: Gate, trace: Trace) -> str | None:
        person, proof = request.asker.person, request.asker.proof
        trace.person = request.asker.person_id
        trace.user = request.asker.user.id if request.asker.user else None
        if not person or proof in (Proof.LOGIN, Proof.CHAT) or request.overheard:
            return None
        is_due = self._people.is_due_a_greeting(person)
        gate.then(lambda: self._people.meet(person))
        return (
            self._language.line("greeting", name=person.first_name) if is_due else None
        )

    async def _run_automation(
        self, request: Request, gate: Gate, trace: Trace
    ) -> Answer:
        await gate.wait()
        audit(self._hass, "automation", request=request.context.id)
        yield Cue.AUTOMATION
        # It is the user's own rule, so it runs on even if this turn is cut short.
        running = self._hass.async_create_background_task(
            matching.run_automation(self._hass, request), "tars sentence trigger"
        )
        with trace.step(Stage.AUTOMATION):
            done, _ = await asyncio.wait([running], timeout=AUTOMATION_DEADLINE_S)
        if not done:
            yield Cue.GOODBYE
        elif response := running.result():
            yield response

    def _addressee(self, request: Request) -> Addressee:
        if not request.overheard:
            return Addressee.TARS
        people = (state.name for state in self._hass.states.async_all("person"))
        return addressee(request, people, self._language.words)

    def _think(self, request: Request, gate: Gate, trace: Trace) -> Answer:
        is_asked = self._addressee(request) is Addressee.TARS
        return self._answering.think(request, gate, trace, is_asked=is_asked)
