"""Telling whoever asked how a task is going, and how it went."""

from dataclasses import dataclass, replace

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant

from ...delivery.delivery import Delivery
from ...delivery.letter import Letter, Way, now_s
from ...delivery.outlet import Notice
from ...delivery.post import Post
from ...reminders.item import MAX_TEXT_CHARS
from ...reminders.reminders import Reminders
from ..language import Language
from .task import Task

_AWAITED_S = 600


@dataclass(frozen=True)
class Reports:
    """A report goes by its task's id, so a restart neither loses nor repeats it."""

    hass: HomeAssistant
    reminders: Reminders
    delivery: Delivery
    post: Post
    language: Language

    async def report(self, task: Task) -> None:
        """Hand a report to the scheduler or the outbox."""
        text, store = " ".join(task.findings), self.reminders.store
        if task.place:
            # Someone who has only just asked is awake, whatever the hour.
            is_awaited = now_s() - task.started_at < _AWAITED_S
            item = self.reminders.report(self._spoken(text), (task.place,))
            if task.id not in store.items:
                store.note(
                    replace(item, id=task.id, person=task.person, is_urgent=is_awaited)
                )
            await store.flush()
        elif task.person and self.post.way_to(task.person):
            way = Way.CHAT if task.is_chat else None
            self.post.send(Letter(f"task {task.id}", task.person, text, way))
            await self.post.shelf.flush()
        else:
            # Every user can read a notification, so the words stay on the panel.
            notice = self.language.line("task_notification")
            persistent_notification.async_create(self.hass, notice, "TARS", "tars_task")

    async def narrate(self, task: Task) -> None:
        """Pass on a task's last step, if there is someone to hear it."""
        text = self.language.line("task_progress", step=task.steps[-1])
        if task.place and not self.delivery.quiet_hours.until(self.reminders.now()):
            await self.delivery.tell(self.delivery.ready([task.place]), Notice(text))
        elif task.person and task.is_chat:
            key = f"task {task.id} {now_s()}"
            self.post.send(Letter(key, task.person, text, Way.CHAT))

    def _spoken(self, text: str) -> str:
        if len(text) <= MAX_TEXT_CHARS:
            return text
        rest = self.language.line("rest_on_panel")
        return f"{text[: MAX_TEXT_CHARS - len(rest) - 2].rpartition(' ')[0]}… {rest}"
