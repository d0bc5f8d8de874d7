"""What a room is doing."""

from enum import Enum, auto


class Phase(Enum):
    """A room is in exactly one of these."""

    IDLE = auto()
    AWAITING_FOLLOW_UP = auto()
    LISTENING = auto()
    THINKING = auto()
    AUTOMATION = auto()
    SPEAKING = auto()

    @property
    def can_give_way(self) -> bool:
        """Whether an announcement can start without talking over anyone."""
        return self in (Phase.IDLE, Phase.AWAITING_FOLLOW_UP, Phase.AUTOMATION)
