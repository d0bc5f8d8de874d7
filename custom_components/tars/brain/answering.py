"""Carrying out a quick answer, or whatever a model makes of a request."""

from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial

from homeassistant.util.ulid import ulid_now

from ..home.commands import Command
from ..home.naming import words
from ..journal.trace import Trace
from . import orders
from .changing import Changing
from .judgement import has_any, is_question, verb_of
from .kit import Background, Kit, Returned, Reworded, Use, Wanted
from .language import Language
from .objections import Objections
from .quick import QuickAnswers
from .quick_answer import Quick
from .recall import Recalls
from .request import Answer, Cue, Foreseen, Gate, Request
from .sending import Sending
from .tasks import errand
from .tasks.task import Work
from .thinking import Doing, Thinking
from .using import Using


@dataclass(frozen=True)
class Answering:
    """Every effect passes the request's gate in here."""

    quick: QuickAnswers
    thinking: Thinking
    changing: Changing
    sending: Sending
    using: Using
    recalls: Recalls
    objections: Objections
    language: Language

    async def quickly(
        self, quick: Quick, request: Request, gate: Gate, trace: Trace
    ) -> Answer:
        """Carry out a quick answer."""
        noted: dict[str, object] = {
            "choice": quick.choice,
            "wish": quick.wish,
            "entry": quick.entry,
            "pick": quick.pick,
            "items": quick.items,
            "changed": (),
            "notes": quick.notes,
            "new_note": quick.new_note,
        }
        # Whichever was spoken of last is "it".
        if quick.subjects or quick.items or quick.deeds:
            noted["subjects"] = quick.subjects
        if quick.deeds:
            noted["outcomes"] = ()
        gate.then(lambda: self.recalls.note(request.conversation, **noted))
        if quick.commands:
            # "Done" would leave it open which part of the request is.
            is_part = bool(quick.say or quick.for_the_model or quick.deeds)
            changing = self.changing.change(
                quick.commands, request, gate, trace, name_them=is_part
            )
            async with aclosing(changing):
                async for item in changing:
                    yield item
        if quick.foreseen and not quick.commands:
            yield Foreseen(quick.foreseen)
        deeds = list(quick.deeds)
        if quick.parcel:
            deeds.append(partial(self.sending.send, quick.parcel, request, trace))
        for deed in deeds:
            await gate.wait()
            async with aclosing(deed()) as doing:
                async for item in doing:
                    yield item
        for item in quick.say:
            yield item
        if quick.for_the_model:
            rest = replace(request, text=quick.for_the_model, overheard=False)
            async with aclosing(self.think(rest, gate, trace)) as thinking:
                async for item in thinking:
                    yield item

    async def think(
        self, request: Request, gate: Gate, trace: Trace, *, is_asked: bool = True
    ) -> Answer:
        """Answer what no sentence of TARS's fits. `is_asked` is whether it is surely for TARS."""
        quick, asker = self.quick, request.asker
        plugins = await self.using.plugins.of(asker, request.context, request.device_id)
        plugins += quick.diary.as_plugins(asker)
        kit = self.thinking.kit(request, plugins, has_tv=bool(quick.television.chosen))
        items: Doing
        if use := self.using.plainly(plugins, request.text):
            items = self.using.use(use, request, gate, trace)
        elif self.thinking.services.models:
            do = partial(self._do, request, gate, kit)
            items = self.thinking.think(request, kit, do, trace)
        else:
            excuse = self.language.line(self._excuse(request.text))
            answer = (
                quick.memory.answer(request) if is_asked else Quick((Cue.NOT_FOR_TARS,))
            )
            items = self.quickly(answer or Quick((excuse,)), request, gate, trace)
        async with aclosing(items):
            async for item in items:
                if not isinstance(item, Returned):
                    yield item

    async def _do(
        self,
        request: Request,
        gate: Gate,
        kit: Kit | None,
        wanted: Wanted,
        trace: Trace,
    ) -> Doing:
        """With no kit it is a task's step, which may have waited for a condition."""
        items: Doing
        if objection := self.objections.to(wanted, request.text, is_a_step=not kit):
            yield self.language.line(objection)
            return
        match wanted:
            case list():
                items = self._change(wanted, request, gate, trace)
            case Reworded(text):
                items = self._as_reworded(text, request, gate, trace)
            case Use():
                items = self.using.use(wanted, request, gate, trace)
            case Background():
                assert kit
                await gate.wait()
                items = self._hand_over(request, kit.for_task())
            case _:
                await gate.wait()
                items = self.quick.television.watch(wanted, request)
        async with aclosing(items):
            async for item in items:
                yield item

    def _change(
        self, commands: list[Command], request: Request, gate: Gate, trace: Trace
    ) -> Answer:
        catalog, lists = self.thinking.prompter.catalog, self.language.words
        commands = orders.vouched(request.text, commands, catalog, lists)
        return self.changing.change(commands, request, gate, trace, name_them=True)

    async def _hand_over(self, request: Request, kit: Kit) -> Answer:
        """The task has the rights that its request has, and a conversation of its own."""
        own = replace(
            request,
            asker=await self.changing.asker(request),
            utterance=None,
            conversation_id=f"task {ulid_now()}",
            tell_late=lambda _: None,
        )
        do = partial(self._do, own, Gate(committed=True), None)
        work = Work(errand.Errand(self.thinking, kit, request, do).run, errand.LIMIT_S)
        async for item in self.quick.foreman.start(work, request):
            yield item

    async def _as_reworded(
        self, text: str, request: Request, gate: Gate, trace: Trace
    ) -> Answer:
        recall = self.recalls.of(request.conversation)
        quick = await self.quick.reworded(replace(request, text=text), recall)
        # Something that the model read cannot turn a question into a change.
        is_change = quick and (quick.deeds or quick.commands or quick.parcel)
        is_only_asked = all(
            is_question(part, self.language.words)
            for part in orders.clauses(request.text, self.language.words)
        )
        if not quick or (
            is_change and is_only_asked and not self._asks_to_be_reminded(request.text)
        ):
            quick = Quick((self.language.line("nothing_set"),))
        async with aclosing(self.quickly(quick, request, gate, trace)) as items:
            async for item in items:
                yield item

    def _asks_to_be_reminded(self, text: str) -> bool:
        """As in "check when bin day is, and remind me"."""
        later = orders.pieces(text)[1:]
        return any(
            has_any(words(part)[:2], self.language.words.errand) for part in later
        )

    def _excuse(self, text: str) -> str:
        """Return the line for what only a model could have made sense of."""
        if not verb_of(text, self.language.words):
            return "no_model"
        is_later = orders.is_for_later(text, self.language.words)
        return "not_timed" if is_later else "not_understood"
