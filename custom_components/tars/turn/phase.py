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
