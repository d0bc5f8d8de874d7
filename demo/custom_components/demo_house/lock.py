"""A lock that works and one that jams."""

from typing import Any, override

from homeassistant.components.lock import LockEntity

from .entity import Simulated, platform


class Lock(Simulated, LockEntity):
    """A motorised bolt."""

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self.become(is_locked=True)

    @override
    async def async_unlock(self, **kwargs: Any) -> None:
        self.become(is_locked=False, is_jammed=False)


class JammingLock(Lock):
    """Takes the command without complaint, and then sticks."""

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self.become(is_locking=True, is_jammed=False)
        self.hass.loop.call_later(
            0.3, lambda: self.become(is_locking=False, is_jammed=True)
        )


async_setup_entry = platform(
    lambda: [
        Lock("lock.front_door", "Front door", "Hall", is_locked=True),
        JammingLock("lock.shed", "Shed", "Garden", is_locked=False),
    ]
)
