"""Working out the reply to one message."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from datetime import timedelta

from hassil import recognize_all
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..brain.request import MAX_REQUEST_CHARS, Cue, HeldBackError, Request
from ..delivery.confirming import Confirming
from ..delivery.letter import now_s
from ..home.naming import words
from ..journal.trace import Ending, Stage, Trace
from ..people.asker import Asker
from ..people.chats import Chats
from ..providers import media
from ..providers.base import Said
from ..providers.errors import ServiceError, Trouble
from ..providers.messenger import LONGEST_VOICE_S, Form, Message, Messenger
from ..providers.sentences import written
from ..providers.transcription import transcribe_unhurried
from ..turn.faculties import Faculties
from .inbox import Inbox, InboxGate, Progress

CHANNEL = "telegram"
QUIET = timedelta(hours=1)
_TURNS_KEPT = 12
_REFUSALS = {"No", "Stop", "Dismiss", "TakeBack", "Undo"}


class _UnheardError(Exception):
    """A voice message gave no words. Its argument is the line that says why."""


@dataclass(frozen=True)
class Replying:
    """A conversation is its person's turns in the journal, so deleting those ends it."""

    hass: HomeAssistant
    faculties: Faculties
    messenger: Messenger
    chats: Chats
    inbox: Inbox
    confirming: Confirming

    async def reply(
        self, message: Message, asker: Asker, on_confirming: Callable[[], object]
    ) -> str:
        """Return the reply, or raise HeldBackError if a stale message would have an effect."""
        line = self.faculties.language.line
        if message.form not in (Form.TEXT, Form.VOICE):
            return line(f"chat_{message.form}", minutes=LONGEST_VOICE_S // 60)
        if message.text.startswith("/"):
            return self._command(message.text, asker)
        trace = Trace(CHANNEL, person=asker.person_id)
        try:
            if not message.text:
                text = await self._transcript(message, trace)
                self.inbox.mark(message.key, Progress.WAITING, text=text)
                message = replace(message, text=text)
            trace.heard = message.text[:MAX_REQUEST_CHARS]
            trace.said = await self._answer(message, asker, trace, on_confirming)
        except _UnheardError as err:
            trace.said = line(err.args[0])
        except HeldBackError:
            self.faculties.brain.forget(_conversation(asker))
            raise
        except BaseException:
            trace.ending = Ending.INTERRUPTED
            if trace.done:
                self.faculties.history.add(trace)
            raise
        self.faculties.history.add(trace)
        if message.form is Form.VOICE and trace.heard:
            return f"{line('chat_heard', text=trace.heard)}\n\n{trace.said}"
        return trace.said

    def _command(self, text: str, asker: Asker) -> str:
        assert asker.person
        line = self.faculties.language.line
        name = text.split()[0].partition("@")[0].lower()
        if name in ("/start", "/new"):
            self.chats.begin_anew(asker.person.id)
            self.faculties.brain.forget(_conversation(asker))
        key = {"/start": "welcome", "/new": "new", "/help": "help"}.get(name)
        return line(f"chat_{key or 'no_such_command'}", name=asker.person.first_name)

    async def _transcript(self, message: Message, trace: Trace) -> str:
        services = self.faculties.services
        if not (services.transcribers or services.live):
            trace.fail(f"{Stage.HEARING}: {Trouble.ABSENT}")
            raise _UnheardError("no_transcriber")
        excuse = "chat_no_download"
        try:
            with trace.step(Stage.HEARING, self.messenger.name):
                file = await self.messenger.download(message.file)
            excuse = "chat_no_sound"
            if not (
                pcm := await media.decode_voice(self.hass, file, LONGEST_VOICE_S + 1)
            ):
                raise ServiceError(Trouble.REJECTED, "the file has no sound")
            excuse = "hearing_failed"
            text = await transcribe_unhurried(services, pcm, trace)
        except ServiceError as err:
            trace.fail(f"{Stage.HEARING}: {err}")
            raise _UnheardError(excuse) from err
        if not text:
            trace.ending = Ending.NOTHING_HEARD
            raise _UnheardError("empty")
        return text

    async def _answer(
        self,
        message: Message,
        asker: Asker,
        trace: Trace,
        on_confirming: Callable[[], object],
    ) -> str:
        if reply := await self._about_a_button(message.text, asker):
            return reply
        asked_at = self.inbox.records[message.key].asked_at
        history = await self._history(asker, asked_at or now_s())
        is_of_the_last = history and message.quoted.endswith(history[-1].text)
        if is_of_older := bool(message.quoted and not is_of_the_last):
            history.append(Said("assistant", message.quoted))
        if is_of_older or asked_at:
            self.faculties.brain.forget(_conversation(asker))
        request = Request(
            message.text,
            Context(user_id=asker.user.id if asker.user else None),
            tuple(history),
            _conversation(asker),
            asker=asker,
        )
        sentences = []
        answer = self.faculties.brain.answer(
            request, InboxGate(self.inbox, message), trace
        )
        async with aclosing(answer):
            async for item in answer:
                if isinstance(item, str):
                    sentences.append(item)
                elif item is Cue.CONFIRMING:
                    on_confirming()
        return written(sentences) or self.faculties.language.line("okay")

    async def _about_a_button(self, text: str, asker: Asker) -> str | None:
        """While Confirm is waited for, a written no refuses. A written yes is not enough."""
        language = self.faculties.language
        if not self.confirming.asked_of(asker.person_id):
            return None
        intents = {
            found.intent.name for found in recognize_all(text, language.sentences)
        }
        if intents & _REFUSALS or language.words.negation.intersection(words(text)[:1]):
            await self.confirming.refuse(asker.person_id)
            return language.line("okay")
        return language.line("chat_press_it") if "Yes" in intents else None

    async def _history(self, asker: Asker, until: float) -> list[Said]:
        """Return the turns since /new that no hour of quiet sets apart from a moment."""
        chat, later = self.chats.of(asker.person_id), dt_util.utc_from_timestamp(until)
        begun = dt_util.utc_from_timestamp(chat.begun_at) if chat else later
        between = max(begun, later - _TURNS_KEPT * QUIET), later
        history: list[Said] = []
        for at, heard, said in await self.faculties.history.exchanges(
            CHANNEL, asker.person_id or "", between, _TURNS_KEPT
        ):
            if later - at > QUIET:
                break
            history[:0], later = (
                (Said("user", heard), Said("assistant", said or "…")),
                at,
            )
        return history


def _conversation(asker: Asker) -> str:
    return f"{CHANNEL} {asker.person_id}"
