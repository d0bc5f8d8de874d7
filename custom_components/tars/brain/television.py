"""Requests for the TV, which become tasks."""

from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

from homeassistant.core import HomeAssistant

from ..entity_ids import current_id
from ..home.commands import Command, Verb
from ..home.naming import stems
from ..home.tv import apps
from ..home.tv.remote import Remote
from ..people.asker import Asker
from ..providers.services import Services
from .changing import Changing
from .language import Language
from .matching import Match
from .orders import is_for_later
from .quick_answer import Quick
from .request import Answer, Request
from .tasks.foreman import Foreman
from .tasks.task import Work
from .tasks.watching import LIMIT_S, Wanted, Watching


@dataclass(frozen=True)
class Television:
    """With no TV chosen, it does nothing."""

    hass: HomeAssistant
    chosen: str | None
    services: Services
    changing: Changing
    foreman: Foreman
    language: Language

    @property
    def entity_id(self) -> str | None:
        """The TV's media player."""
        return current_id(self.hass, self.chosen) if self.chosen else None

    def find(self, talk: Sequence[Match], request: Request) -> Quick | None:
        """Return the answer to "play this on that app", or "open that app"."""
        state = self.hass.states.get(self.entity_id or "")
        if not state or any(found.intent == "TakeBack" for found in talk):
            return None
        for found in (one for one in talk if one.intent == "Watch"):
            title = found.as_said("title", request.text) if found.slot("title") else ""
            app = apps.known(place := found.slot("app"))
            is_the_tv = title and stems(place) in ({"tv"}, stems(state.name))
            # A title that may hold a time, as "Toy Story at eight" does, is left to the model.
            is_vague = stems(title) and stems(title) <= self.language.words.placeholder
            if (
                (app or is_the_tv)
                and not is_vague
                and not is_for_later(title, self.language.words)
            ):
                wanted = Wanted(request.text, title, app.name if app else "")
                return Quick(deeds=(partial(self.watch, wanted, request),))
        return None

    async def watch(self, wanted: Wanted, request: Request) -> Answer:
        """Begin, if the asker could switch the TV on. The turn has to be committed."""
        entity_id = self.entity_id or ""
        if not self.services.writers and (wanted.title or not wanted.app):
            yield self.language.line("no_model")
            return
        vetting = self.changing.vet([Command(Verb.TURN_ON, entity_id)], request)
        async with aclosing(vetting):
            async for item in vetting:
                if not isinstance(item, Asker):
                    yield item
                    continue
                remote = Remote(self.hass, entity_id, request.context)
                going = Watching(remote, self.services.writers, self.language, wanted)
                work = Work(going.run, LIMIT_S, holds=entity_id)
                async for said in self.foreman.start(work, request):
                    yield said
