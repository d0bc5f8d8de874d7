"""A clock for the event loop that jumps ahead whenever nothing can happen sooner.

Sockets stay real. Both of their ends must be on this loop, or time runs away from them.
"""

import asyncio
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest.mock import patch
from zoneinfo import ZoneInfo

from homeassistant.helpers import event
from homeassistant.util import dt as dt_util

TUESDAY_AFTERNOON = datetime(2027, 3, 9, 14, 20, tzinfo=ZoneInfo("Europe/London"))
_IN_FLIGHT_S = 0.001
_outside_calls = []


@contextmanager
def in_real_time():
    """Keep the clock from jumping while a server in another process is asked."""
    _outside_calls.append(None)
    try:
        yield
    finally:
        _outside_calls.pop()


@contextmanager
def virtual_time(in_flight_s=_IN_FLIGHT_S):
    loop = asyncio.get_running_loop()
    selector = loop._selector  # noqa: SLF001
    real_select, real_run = selector.select, loop.run_in_executor
    real_spawn = loop.subprocess_exec
    now = loop.time()
    jobs, children = set(), []

    def select(timeout):
        nonlocal now
        if timeout == 0:
            return real_select(0)
        events = real_select(_IN_FLIGHT_S if jobs else in_flight_s)
        if not events and not jobs and timeout is not None:
            # A child process lives in real time, and may be waiting for a timer here.
            has_child = _outside_calls or any(
                child.get_returncode() is None for child in children
            )
            now += min(timeout, _IN_FLIGHT_S) if has_child and in_flight_s else timeout
        return events

    def run_in_executor(*arguments):
        job = real_run(*arguments)
        jobs.add(job)
        job.add_done_callback(jobs.discard)
        return job

    async def subprocess_exec(*arguments, **options):
        child, protocol = await real_spawn(*arguments, **options)
        children.append(child)
        return child, protocol

    with (
        patch.object(loop, "subprocess_exec", subprocess_exec),
        patch.object(loop, "time", lambda: now),
        patch.object(loop, "run_in_executor", run_in_executor),
        patch.object(selector, "select", select),
    ):
        yield


class WallClock:
    """Home Assistant's idea of the time, running with the event loop's. It can be set."""

    def __init__(self, moment):
        self._uptime = asyncio.get_running_loop().time
        self.set(moment)

    def set(self, moment):
        self._offset = moment.timestamp() - self._uptime()

    def timestamp(self):
        return self._offset + self._uptime()

    def now(self, time_zone=None):
        zone = time_zone or dt_util.get_default_time_zone()
        return datetime.fromtimestamp(self.timestamp(), zone)


@contextmanager
def wall_clock(clock):
    with (
        patch.object(dt_util, "now", clock.now),
        patch.object(dt_util, "utcnow", lambda: clock.now(UTC)),
        patch.object(event, "time_tracker_timestamp", clock.timestamp),
    ):
        yield clock


async def until(condition, deadline_s=20):
    """Let time pass until a condition holds."""
    async with asyncio.timeout(deadline_s):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.032)
    return result
