"""Who may have a high-risk command carried out. Nothing here comes from a model."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from homeassistant.core import Context, HomeAssistant

from ..delivery.confirming import Confirming
from ..people import phone
from ..people.asker import Asker, Proof
from ..people.trust import PLUGIN, Grant, Trust
from ..signals import audit
from .commands import Command, Result, Verb

# The words that order each kind of entity to let someone in, the plainest first.
_ORDERS = {
    "alarm_control_panel": ("disarm", "arm"),
    "cover": ("open", "raise", "lift"),
    "lock": ("unlock", "open", "unlatch"),
}
_OTHER_ORDERS = (
    "activate", "deactivate", "open", "press", "push", "run", "set", "start", "switch",
    "turn", "unlock",
)  # fmt: skip
_CHAT = "chat"
"""Stands for the asker's chat, among the ids of phones."""


@dataclass(frozen=True)
class Order:
    """Who gives some commands."""

    context: Context
    asker: Callable[[], Awaitable[Asker]]
    """Judges by the whole of this request, which may take a moment."""
    on_phone: Callable[[], None] = lambda: None


def orders_for(command: Command) -> tuple[str, ...]:
    """Return the verbs of which one has to be heard."""
    if command.verb in (Verb.ARM, Verb.DISARM):
        return (command.verb,)
    return _ORDERS.get(command.entity_id.partition(".")[0], _OTHER_ORDERS)


@dataclass(frozen=True)
class Rights:
    """A trusted person, known for sure, the verb itself, and a tap on their phone."""

    hass: HomeAssistant
    trust: Trust
    chat: Confirming

    async def refusals(
        self, risks: Mapping[Command, frozenset[str]], order: Order
    ) -> dict[Command, Result]:
        """Return why each command that may not run may not. One tap serves them all."""
        if not risks:
            return {}
        asker = await order.asker()
        verdicts = {one: self._phones(one, at, asker) for one, at in risks.items()}
        phones = sorted(
            {one for own in verdicts.values() if isinstance(own, set) for one in own}
        )

        async def tap(device_id: str) -> Result | None:
            what = [
                self._describe(command, risks[command])
                for command, own in verdicts.items()
                if isinstance(own, set) and device_id in own
            ]
            return await self._tap(device_id, what, asker, order)

        taps = dict(zip(phones, await asyncio.gather(*map(tap, phones)), strict=True))
        refusals = {}
        for command, risky in risks.items():
            # Judged again, since trust may have been withdrawn while the phone rang.
            own = self._phones(command, risky, asker)
            reasons = (
                [taps.get(one, Result.NOT_TAPPED) for one in own]
                if isinstance(own, set)
                else [own]
            )
            if reason := next(filter(None, reasons), None):
                refusals[command] = reason
            self._audit(order, asker, sorted(risky), refusals.get(command))
        return refusals

    async def refusal_of_call(
        self, source: str, what: str, order: Order
    ) -> Result | None:
        """Return why a high-risk plugin may not be called.

        A model chose its arguments, so the person always has to see them and tap.
        """
        asker = await order.asker()
        refusal = await self._refusal_of_call(source, what, asker, order)
        self._audit(order, asker, [PLUGIN + source], refusal)
        return refusal

    def _audit(
        self, order: Order, asker: Asker, subjects: list[str], refusal: Result | None
    ) -> None:
        audit(
            self.hass,
            "permission",
            request=order.context.id,
            person=asker.person_id,
            proof=asker.proof.name.lower(),
            subjects=subjects,
            decision=refusal or "granted",
        )

    async def _refusal_of_call(
        self, source: str, what: str, asker: Asker, order: Order
    ) -> Result | None:
        def grant() -> Grant | None:
            return self.trust.of(asker.person_id or "").get(PLUGIN + source)

        if not (given := grant()):
            return Result.NOT_TRUSTED
        chat = _CHAT if self.chat.reaches(asker.person_id) else None
        if not (device := chat if asker.proof is Proof.CHAT else given.phone or chat):
            return Result.NO_PHONE
        refusal = await self._tap(device, [what], asker, order)
        return refusal or (None if grant() else Result.NOT_TRUSTED)

    async def _tap(
        self, device_id: str, what: list[str], asker: Asker, order: Order
    ) -> Result | None:
        answer = await (
            self.chat.confirm(asker.person_id or "", what, order.on_phone)
            if device_id == _CHAT
            else phone.confirm(self.hass, device_id, what, order.on_phone)
        )
        if answer is None:
            return Result.NO_PHONE
        return None if answer else Result.NOT_TAPPED

    def _phones(
        self, command: Command, risky: frozenset[str], asker: Asker
    ) -> set[str] | Result:
        """Return the phones that have to be tapped, or why no tap would do."""
        if not (grants := self._grants(command, risky, asker)):
            return Result.NOT_TRUSTED
        if command.heard not in orders_for(command):
            return Result.NOT_ORDERED
        if asker.proof is Proof.LIKELY_VOICE:
            return Result.UNSURE_OF_VOICE
        chat = _CHAT if self.chat.reaches(asker.person_id) else None
        if asker.proof is Proof.CHAT:
            return {chat} if chat else Result.NO_PHONE
        # A login may be a wall tablet's, with anyone in front of it.
        tapped = [one for one in grants if one.needs_tap or asker.proof is Proof.LOGIN]
        phones = {grant.phone or chat for grant in tapped}
        return set(filter(None, phones)) if all(phones) else Result.NO_PHONE

    def _grants(
        self, command: Command, risky: frozenset[str], asker: Asker
    ) -> list[Grant]:
        """Trust in what was named, or else in everything that it opens."""
        own = self.trust.of(asker.person.id) if asker.person else {}
        for needed in ({command.through or command.entity_id}, risky):
            if needed <= own.keys():
                return [own[entity_id] for entity_id in needed]
        return []

    def _describe(self, command: Command, risky: frozenset[str]) -> str:
        def name(entity_id: str) -> str:
            state = self.hass.states.get(entity_id)
            return state.name if state else entity_id

        inside = ", ".join(map(name, sorted(risky - {command.entity_id})))
        text = f"{command.heard.capitalize()} {name(command.entity_id)}"
        return f"{text}, which works {inside}" if inside else text
