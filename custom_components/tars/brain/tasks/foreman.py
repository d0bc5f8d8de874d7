"""Starting tasks, saying what they are doing, and stopping them, when asked in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from homeassistant.core import HomeAssistant

from ...reminders.reminders import Reminders
from ..agenda.booking import place_of
from ..language import Language
from ..matching import Match
from ..quick_answer import Quick
from ..recall import Recall
from ..request import Answer, Request
from .board import MOST_RUNNING, Board
from .task import Task, Work

_GOAL_CHARS = 200


@dataclass(frozen=True)
class Foreman:
    """Anyone may ask about, and stop, a task that was asked for aloud."""

    hass: HomeAssistant
    board: Board
    reminders: Reminders
    language: Language

    async def start(self, work: Work, request: Request) -> Answer:
        """Begin a task. Its turn has to be committed."""
        if not self.board.has_room_for(work):
            yield self.language.line("too_many_tasks", most=MOST_RUNNING)
            return
        asker = request.asker
        task = Task(
            request.text[:_GOAL_CHARS].rstrip(".!? "),
            asker.person_id,
            asker.user.id if asker.user else None,
            place_of(self.hass, request),
            request.is_chat,
            request.conversation,
        )
        await self.board.start(task, work)
        yield self.language.line("on_it")

    def find(
        self, talk: Sequence[Match], request: Request, recall: Recall
    ) -> Quick | None:
        """Return the answer to a request about the tasks that are running."""
        line, intents = self.language.line, {found.intent for found in talk}
        place = place_of(self.hass, request)
        tasks = [
            t
            for t in self.board.running()
            if t.place
            or t.is_of(request.asker)
            or t.conversation == request.conversation
        ]
        if "Doing" in intents:
            return Quick(tuple(map(self._progress, tasks)) or (line("no_task"),))
        if "CancelTasks" in intents:
            deeds = tuple(partial(self._cancel, task) for task in tasks)
            return Quick(() if deeds else (line("no_task"),), deeds=deeds)
        is_otherwise_meant = (
            recall.items
            or recall.outcomes
            or recall.entry
            or recall.pick
            or recall.choice
        ) or (recall.new_note or self.reminders.awaiting(place))
        if "CancelTask" in intents or (
            "CancelThat" in intents and tasks and not is_otherwise_meant
        ):
            if not tasks:
                return Quick((line("no_task"),))
            own = [t for t in tasks if t.is_of(request.asker) or t.place == place]
            return Quick(deeds=(partial(self._cancel, (own or tasks)[0]),))
        return None

    def _progress(self, task: Task) -> str:
        step = task.steps[-1] if task.steps else self.language.line("step_starting")
        return self.language.line("task_doing", goal=task.goal, step=step.rstrip("."))

    async def _cancel(self, task: Task) -> Answer:
        was_running = task.id in {one.id for one in self.board.running()}
        task = await self.board.cancel(task.id)
        yield self.language.line(
            "task_cancelled" if was_running else "already_over", goal=task.goal
        )
        for finding in task.findings if was_running else ():
            yield finding
