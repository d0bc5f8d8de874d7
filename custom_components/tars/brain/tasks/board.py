"""Running tasks, and keeping their records."""

import asyncio
from contextlib import aclosing
from dataclasses import replace
import logging
from typing import Any

from homeassistant.core import HomeAssistant

from ...concurrency import drop
from ...delivery.letter import now_s
from ...journal.database import Database
from ...journal.history import History
from ...journal.shelf import Shelf
from ...journal.trace import Trace
from ...providers.errors import ServiceError
from ...signals import Topic, publish
from ..language import Language
from .reports import Reports
from .task import Finding, Status, Step, Task, Work

_LOGGER = logging.getLogger(__name__)

MOST_RUNNING = 3
_STEPS_KEPT = 60
_KEPT_S = 86_400
_NARRATE_EVERY_S = 45


class Board:
    """A task is on disk before it begins, and is never begun twice."""

    def __init__(
        self,
        hass: HomeAssistant,
        database: Database,
        history: History,
        reports: Reports,
        language: Language,
    ) -> None:
        self._hass = hass
        self._history = history
        self._reports = reports
        self._line = language.line
        self.shelf = Shelf(hass, database, "tasks", Task.stored)
        self._running: dict[str, tuple[Work, asyncio.Task[None]]] = {}
        self._begun: set[str] = set()

    def running(self) -> list[Task]:
        """Return the tasks under way, newest first."""
        return [self.shelf.records[one] for one in reversed(self._running)]

    def has_room_for(self, work: Work) -> bool:
        """Whether another task may begin."""
        others = len(self._running) - len(self._holding(work))
        return work.is_under_way or others < MOST_RUNNING

    async def start(self, task: Task, work: Work) -> None:
        """Begin a task, or raise StorageError."""

        async def start() -> None:
            self._begun.add(task.id)
            await self.shelf.save(task.id, task)
            for other in self._holding(work):
                await self.cancel(other)
            self._running[task.id] = (
                work,
                self._hass.async_create_background_task(
                    self._run(task.id, work), "tars task", eager_start=False
                ),
            )
            publish(self._hass, Topic.TASKS)

        await asyncio.shield(self._hass.async_create_task(start()))

    async def cancel(self, task_id: str) -> Task:
        """Stop a task, and return it. Whoever asks knows, so it makes no report."""
        if entry := self._running.pop(task_id, None):
            self._change(task_id, status=Status.CANCELLED)
            entry[1].cancel()
            await asyncio.wait([entry[1]])
            self._change(task_id, is_told=True)
        return self.shelf.records[task_id]

    async def close(self) -> None:
        """Cut every task off. The next start reports them."""
        await drop(*(running for _, running in self._running.values()))
        await self.shelf.flush()

    async def tidy(self) -> None:
        """Report what a restart cut off or left untold, and delete what is old."""
        await self.shelf.load()
        for task in list(self.shelf.records.values()):
            if task.is_told:
                if now_s() - task.started_at > _KEPT_S:
                    self.delete(task)
            elif task.id in self._begun:
                continue
            elif task.status is Status.RUNNING:
                self._note(task.id, Finding(self._line("task_cut_off", goal=task.goal)))
                await self._end(task.id, Status.CUT_OFF)
            elif task.status is Status.CANCELLED:
                self._change(task.id, is_told=True)
            else:
                await self._end(task.id, task.status)

    def delete(self, task: Task) -> None:
        """Delete a task's record, once nothing more is to be done or said."""
        if task.is_told and task.id not in self._running:
            self._begun.discard(task.id)
            self.shelf.put(task.id, None)
            publish(self._hass, Topic.TASKS)

    def _holding(self, work: Work) -> list[str]:
        return [
            task_id
            for task_id, (other, _) in self._running.items()
            if work.holds and other.holds == work.holds
        ]

    async def _run(self, task_id: str, work: Work) -> None:
        task = self.shelf.records[task_id]
        trace = Trace("task", heard=task.goal, person=task.person, user=task.user)
        try:
            async with asyncio.timeout(work.limit_s):
                is_done = await self._work(task_id, work, trace)
        except TimeoutError:
            is_done = self._fail(task_id, "task_too_long", trace, "out of time")
        except ServiceError as err:
            is_done = self._fail(task_id, "task_no_model", trace, f"model: {err}")
        except Exception as err:
            _LOGGER.exception("A task broke")
            is_done = self._fail(task_id, "broke", trace, f"task: {err!r}")
        finally:
            self._running.pop(task_id, None)
            trace.said = " ".join(self.shelf.records[task_id].findings)
            self._history.add(trace)
        await self._end(task_id, Status.DONE if is_done else Status.FAILED)

    async def _work(self, task_id: str, work: Work, trace: Trace) -> bool:
        is_done, narrated_at = True, self._hass.loop.time() - _NARRATE_EVERY_S / 2
        narrating: asyncio.Task[None] | None = None
        try:
            async with aclosing(work.run(trace)) as news:
                async for one in news:
                    task = self._note(task_id, one)
                    if isinstance(one, Finding):
                        is_done &= not one.is_setback
                    elif (
                        one.is_narrated
                        and self._hass.loop.time() - narrated_at >= _NARRATE_EVERY_S
                        and (not narrating or narrating.done())
                    ):
                        narrated_at = self._hass.loop.time()
                        narrating = asyncio.create_task(self._reports.narrate(task))
        finally:
            if narrating:
                narrating.cancel()
                await asyncio.wait([narrating])
        return is_done

    def _fail(self, task_id: str, key: str, trace: Trace, why: str) -> bool:
        trace.fail(why)
        goal = self.shelf.records[task_id].goal
        self._note(task_id, Finding(self._line(key, goal=goal)))
        return False

    async def _end(self, task_id: str, status: Status) -> None:
        task = self._change(task_id, status=status)
        await self.shelf.flush()
        await self._reports.report(task)
        self._change(task_id, is_told=True)

    def _note(self, task_id: str, news: Step | Finding) -> Task:
        task = self.shelf.records[task_id]
        if isinstance(news, Step):
            return self._change(task_id, steps=(*task.steps, news.text)[-_STEPS_KEPT:])
        return self._change(task_id, findings=(*task.findings, news.text))

    def _change(self, task_id: str, **changes: Any) -> Task:
        self.shelf.put(task_id, task := replace(self.shelf.records[task_id], **changes))
        publish(self._hass, Topic.TASKS)
        return task
