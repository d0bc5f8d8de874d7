"""What runs while TARS is loaded, and the order in which it stops."""

import asyncio
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from datetime import datetime, timedelta

from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_HOMEASSISTANT_STOP,
)
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from . import blueprints
from .concurrency import drop
from .furnishing import Furnishing
from .reminders.scheduler import Scheduler
from .runtime import TarsConfigEntry
from .signals import AUDITED

_TIDY_EVERY = timedelta(hours=1)
_SETTLE_S = 1


class Lifetime:
    """Owns every task that outlasts a turn."""

    def __init__(self, hass: HomeAssistant, entry: TarsConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._runtime = entry.runtime_data
        self._tasks: set[asyncio.Task[None]] = set()
        self._ending = AsyncExitStack()

    @callback
    def begin(self) -> None:
        """Connect the satellites now, and start the rest once Home Assistant has started."""
        hass, runtime = self._hass, self._runtime
        self._plan_the_end(async_dispatcher_connect(hass, AUDITED, runtime.audit.add))
        self._run("audit", runtime.audit.run())
        furnishing = Furnishing(hass, self._entry, runtime)
        for key, satellite in runtime.satellites.items():
            self._run(satellite.name, satellite.run())
            if wishes := furnishing.furnish(self._entry.subentries[key], satellite):
                self._run("wishes", wishes)
        follow_time_zone = callback(lambda _: runtime.reminders.follow_time_zone())
        for undo in (
            self._end,
            # Home Assistant cancels running commands before it says that it stops.
            hass.async_add_shutdown_job(HassJob(runtime.phones.close)),
            hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._end),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, follow_time_zone),
            async_at_started(hass, self._begin_the_rest),
            async_track_time_interval(
                hass, self._catch_up, _TIDY_EVERY, cancel_on_shutdown=True
            ),
        ):
            self._entry.async_on_unload(undo)

    @callback
    def _begin_the_rest(self, hass: HomeAssistant) -> None:
        """Only now are the automations listening for what fell due meanwhile."""
        runtime, faculties = self._runtime, self._runtime.faculties
        runtime.phones.start(faculties)
        runtime.reminders.follow_time_zone()
        scheduler = Scheduler(runtime.reminders, runtime.sounding.attend)
        self._run("keywords", runtime.sounding.obey_keywords())
        self._run("scheduler", scheduler.run())
        self._run("warming", self._warm())
        self._run("expiry", self._expire())
        self._run("blueprints", blueprints.install(hass))
        self._run("plugins", runtime.plugins.refresh())
        self._run("phrases", faculties.speech.prepare())

    def _run(self, name: str, work: Coroutine[None, None, None]) -> None:
        task = self._entry.async_create_background_task(
            self._hass, work, f"tars {name}"
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _warm(self) -> None:
        """A large home's indexes hold the event loop, so its start-up automations go first."""
        faculties = self._runtime.faculties
        await faculties.services.load()
        await asyncio.sleep(_SETTLE_S)
        await faculties.brain.warm()

    async def _catch_up(self, _: datetime) -> None:
        await self._expire()
        await self._runtime.faculties.speech.prepare()

    async def _expire(self) -> None:
        runtime, faculties = self._runtime, self._runtime.faculties
        await runtime.board.tidy()
        await runtime.notes.shelf.load()
        await faculties.wakes.expire()
        await faculties.history.expire()
        await faculties.people.expire()
        await runtime.reminders.expire()
        await runtime.phones.tidy()
        await runtime.learning.load()
        await runtime.learning.archive.tend()

    def _plan_the_end(self, stop_auditing: CALLBACK_TYPE) -> None:
        """Each step runs once, even if one before it fails."""
        runtime = self._runtime

        async def close_the_trail() -> None:
            stop_auditing()
            await runtime.audit.close()

        steps = (
            runtime.phones.close,
            lambda: drop(*self._tasks),
            runtime.board.close,
            runtime.plugins.close,
            runtime.faculties.brain.close,
            runtime.house.ducking.close,
            close_the_trail,
            runtime.faculties.services.close,
            runtime.reminders.store.flush,
            *(database.close for database in runtime.databases),
        )
        for step in reversed(steps):
            self._ending.push_async_callback(step)

    async def _end(self, *_: object) -> None:
        await self._ending.aclose()
