"""Which room answers a wake that several heard."""

import asyncio
from dataclasses import dataclass

from .phase import Phase
from .room import Room

SAME_WAKE_S = 0.5


@dataclass(frozen=True)
class Heard:
    """How one satellite heard a wake word."""

    level_db: int
    noise_db: int
    ended_ms_ago: int

    @property
    def clarity(self) -> float:
        """Midway between its level, which favours a hot microphone, and its lead over the noise, which favours a quiet room."""
        return self.level_db - self.noise_db / 2


@dataclass(frozen=True)
class _Lead:
    room: Room
    clarity: float
    ended_at: float


class Arbiter:
    """The first room to report starts at once, and gives way to one that heard better."""

    def __init__(self) -> None:
        self._rooms: list[Room] = []
        self._lead: _Lead | None = None

    def add(self, room: Room) -> None:
        """Make a room and the others known to each other."""
        for other in self._rooms:
            other.neighbours.append(room)
            room.neighbours.append(other)
        self._rooms.append(room)

    def award(self, room: Room, heard: Heard) -> bool:
        """Wake a room, unless another has the same wake. Return whether it did."""
        ended_at = _ended_at(heard)
        if lead := self._rival_of(room, heard):
            if not self.would_outbid(room, heard):
                room.give_way()
                return False
            lead.room.give_way()
            ended_at = max(ended_at, lead.ended_at)
        self._lead = _Lead(room, heard.clarity, ended_at)
        room.wake()
        return True

    def would_outbid(self, room: Room, heard: Heard) -> bool:
        """Whether another room has just woken to the same call, and heard it worse."""
        lead = self._rival_of(room, heard)
        return bool(
            lead and heard.clarity > lead.clarity and lead.room.phase is Phase.LISTENING
        )

    def _rival_of(self, room: Room, heard: Heard) -> _Lead | None:
        lead = self._lead
        is_same = lead and _ended_at(heard) - lead.ended_at < SAME_WAKE_S
        return lead if lead and is_same and lead.room is not room else None


def _ended_at(heard: Heard) -> float:
    return asyncio.get_running_loop().time() - heard.ended_ms_ago / 1000
