"""The wall clock, watched for jumps: a Pi has none of its own, and is set after it boots."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

SETTLE_S = 120
_JUMP_S = 2
_SUSPECT = timedelta(days=1)


class Clock:
    """A jump is reported before any time after it is given out."""

    def __init__(self, on_jump: Callable[[timedelta], None]) -> None:
        self._on_jump = on_jump
        self._uptime_s = asyncio.get_running_loop().time
        self._offset_s = dt_util.utcnow().timestamp() - self._uptime_s()
        self._steady_since_s = self._uptime_s()
        self._has_been_set = False

    def now(self) -> datetime:
        """Return the time."""
        before_s, now, after_s = self._uptime_s(), dt_util.utcnow(), self._uptime_s()
        # If this thread was held up in between, the two clocks cannot be compared.
        if after_s - before_s < _JUMP_S / 2:
            offset_s = now.timestamp() - after_s
            jump_s, self._offset_s = offset_s - self._offset_s, offset_s
            if abs(jump_s) > _JUMP_S:
                self._steady_since_s, self._has_been_set = after_s, True
                self._on_jump(timedelta(seconds=jump_s))
        return now

    def doubts(self, overdue: timedelta) -> bool:
        """Whether something may only seem overdue, by a clock that is yet to be set."""
        if overdue > _SUSPECT:
            return self._uptime_s() - self._steady_since_s < SETTLE_S
        return self._uptime_s() < SETTLE_S and not self._has_been_set
