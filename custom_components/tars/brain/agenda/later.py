"""Commands for later. They pass the same rights when they are set and when they run."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
import json

from homeassistant.core import Context, HomeAssistant

from ...entity_ids import current_id, lasting_id
from ...home.commands import Command, Verb
from ...home.house import House
from ...home.rights import Order
from ...journal.history import History
from ...journal.trace import Trace
from ...people.asker import Asker, Proof, household
from ...reminders.item import Item
from ...signals import audit
from ..language import Language
from ..wording import Wording
from .phrases import Phrases


def packed(
    hass: HomeAssistant, commands: Sequence[Command], asker: Asker, context: Context
) -> str:
    """Return commands, and who gave them, as an item's order."""
    lasting = [replace(c, entity_id=lasting_id(hass, c.entity_id)) for c in commands]
    return json.dumps(
        {
            "commands": [asdict(command) for command in lasting],
            "person": asker.person_id,
            "proof": asker.proof.name,
            "user_id": context.user_id,
            "request": context.id,
        }
    )


def effects_of(item: Item) -> set[tuple[str, str]]:
    """Return each entity that an item's order works, with its verb."""
    commands = json.loads(item.order or "")["commands"]
    return {(one["entity_id"], one["verb"]) for one in commands}


@dataclass(frozen=True)
class Later:
    """Runs an item's order as whoever gave it."""

    hass: HomeAssistant
    house: House
    history: History
    language: Language
    wording: Wording
    phrases: Phrases

    async def run(self, item: Item) -> str | None:
        """Carry one out, and return what went wrong, if anything did."""
        given = json.loads(item.order or "")
        commands = [
            Command(
                **one
                | {
                    "verb": Verb(one["verb"]),
                    "entity_id": current_id(self.hass, one["entity_id"]) or "",
                }
            )
            for one in given["commands"]
        ]

        async def asker() -> Asker:
            person = household(self.hass).get(given["person"])
            return Asker(person, Proof[given["proof"]])

        trace = Trace("later", heard=item.text, person=given["person"])
        order = Order(Context(user_id=given["user_id"]), asker)
        audit(self.hass, "later", request=order.context.id, set_by=given["request"])
        try:
            outcomes = await self.house.perform(commands, order, trace)
        finally:
            self.history.add(trace)
        if not (failed := [one for one in outcomes if not one.result.is_as_asked]):
            return None
        reasons = self.wording.outcomes(failed, name_them=True)
        return " ".join(
            [self.language.line("command_failed", text=item.text), *reasons]
        )

    def not_run(self, item: Item) -> str:
        """Return the report of one whose time passed unseen."""
        key = "command_cut_off" if item.times_said else "command_not_run"
        return self.language.line(key, text=item.text, when=self.phrases.when(item))
