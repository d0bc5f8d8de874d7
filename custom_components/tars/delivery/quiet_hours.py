"""The hours in which only what is urgent is said."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from homeassistant.util import dt as dt_util


@dataclass(frozen=True)
class QuietHours:
    """Local times. With both alike there are none."""

    start: time = time()
    end: time = time()

    def until(self, moment: datetime) -> datetime | None:
        """Return when they end, if a moment is within them."""
        local = dt_util.as_local(moment)
        end = datetime.combine(local.date(), self.end, local.tzinfo)
        if self.start <= self.end:
            return end if self.start <= local.time() < self.end else None
        if local.time() >= self.start:
            return end + timedelta(days=1)
        return end if local.time() < self.end else None
