"""What can be asked of the house, and what can come of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from homeassistant.core import State


class Verb(StrEnum):
    """What can be asked of a device. Levels are in percent."""

    TURN_ON = auto()
    TURN_OFF = auto()
    LOCK = auto()
    UNLOCK = auto()
    OPEN = auto()
    CLOSE = auto()
    STOP = auto()
    ARM = auto()
    DISARM = auto()
    START = auto()
    DOCK = auto()
    CLEAN_ROOM = auto()
    SET_BRIGHTNESS = auto()
    CHANGE_BRIGHTNESS = auto()
    SET_COLOR = auto()
    SET_KELVIN = auto()
    SET_TEMPERATURE = auto()
    CHANGE_TEMPERATURE = auto()
    SET_MODE = auto()
    SET_FAN_MODE = auto()
    SET_LEVEL = auto()
    """A position, a fan's speed, a humidity or a number."""
    CHANGE_LEVEL = auto()
    SET_VOLUME = auto()
    CHANGE_VOLUME = auto()
    MUTE = auto()
    UNMUTE = auto()
    PLAY = auto()
    PAUSE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIND_AND_PLAY = auto()
    ADD_ITEM = auto()
    COMPLETE_ITEM = auto()
    REMOVE_ITEM = auto()


TAKE_FREE_TEXT = (
    Verb.ADD_ITEM,
    Verb.COMPLETE_ITEM,
    Verb.REMOVE_ITEM,
    Verb.FIND_AND_PLAY,
)


class Result(StrEnum):
    """What became of one entity."""

    DONE = auto()
    ALREADY = auto()
    UNDERWAY = auto()
    SENT = auto()
    STARTED = auto()
    UNCONFIRMED = auto()
    JAMMED = auto()
    FAILED = auto()
    UNREACHABLE = auto()
    DOOR_OPEN = auto()
    UNSUPPORTED = auto()
    BAD_VALUE = auto()
    NOT_FOUND = auto()
    NEEDS_CODE = auto()
    FORBIDDEN = auto()
    NOT_TRUSTED = auto()
    NOT_ORDERED = auto()
    UNSURE_OF_VOICE = auto()
    NO_PHONE = auto()
    NOT_TAPPED = auto()
    UNKNOWN = auto()

    @property
    def is_as_asked(self) -> bool:
        """Whether nothing is known to have gone wrong."""
        fine = Result.DONE, Result.ALREADY, Result.UNDERWAY, Result.SENT, Result.STARTED
        return self in fine


type Value = float | str | None
type Check = Callable[[State], bool]


@dataclass(frozen=True)
class Command:
    """One thing to do to one entity."""

    verb: Verb
    entity_id: str
    value: Value = None
    heard: str = ""
    """The verb with which the person ordered just this. No model can set it."""
    through: str | None = None
    """The exposed group or scene by which the entity is reached."""
    media_class: str | None = None


@dataclass(frozen=True)
class Outcome:
    """What was read back after a command."""

    command: Command
    result: Result
    state: State | None
    before: State | None = None


@dataclass(frozen=True)
class Plan:
    """A service of the entity's own domain. With no `is_done`, its effect cannot be read."""

    service: str
    is_done: Check | None
    data: Mapping[str, Any] = field(default_factory=dict)
    deadline_s: float = 5
    underway: str | None = None
    """A state that lasts for minutes on the way there, and is reported as it is."""


class CannotError(Exception):
    """There is no plan for a command."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result


def is_in(*wanted: str) -> Check:
    """Return a check of an entity's state."""
    return lambda state: state.state in wanted


def has(attribute: str, wanted: object) -> Check:
    """Return a check of an attribute."""
    return lambda state: bool(state.attributes.get(attribute) == wanted)


def near(attribute: str, wanted: float, tolerance: float) -> Check:
    """Return a check of a level, which a device may round."""

    def is_near(state: State) -> bool:
        value = state.attributes.get(attribute)
        return value is not None and abs(float(value) - wanted) <= tolerance

    return is_near
