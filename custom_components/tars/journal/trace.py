"""The record of one turn, filled in as it happens."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from homeassistant.util import dt as dt_util


class Stage(StrEnum):
    """A part of the work of a turn."""

    HEARING = auto()
    QUICK = auto()
    AUTOMATION = auto()
    MODEL = auto()
    HOUSE = auto()
    PLUGIN = auto()
    VOICE = auto()
    PLAYBACK = auto()


class Ending(StrEnum):
    """How a turn ended."""

    ANSWERED = auto()
    INTERRUPTED = auto()
    NOTHING_HEARD = auto()
    FAILED = auto()


def _now() -> float:
    return asyncio.get_running_loop().time()


@dataclass
class Step:
    """One provider's share of a stage. Times count from the start of the turn."""

    stage: Stage
    provider: str
    start_ms: int
    first_ms: int | None = None
    end_ms: int | None = None
    failure: str | None = None
    dropped: bool = False
    model: str | None = None


@dataclass
class Trace:
    """What was heard, said and done in a turn, and when."""

    channel: str
    room: str | None = None
    person: str | None = None
    user: str | None = None
    heard: str = ""
    said: str = ""
    done: list[str] = field(default_factory=list)
    ending: Ending = Ending.ANSWERED
    failure: str | None = None
    speech_end_ms: int | None = None
    commit_ms: int | None = None
    first_sound_ms: int | None = None
    steps: list[Step] = field(default_factory=list)
    started: datetime = field(default_factory=lambda: dt_util.utcnow())
    _origin: float = field(default_factory=_now)

    def now_ms(self) -> int:
        """Return the time since the turn began."""
        return round((_now() - self._origin) * 1000)

    def fail(self, why: str) -> None:
        """Record that the turn failed, keeping the first cause."""
        self.ending = Ending.FAILED
        self.failure = self.failure or why

    @contextmanager
    def step(self, stage: Stage, provider: str = "tars") -> Iterator[Step]:
        """Time a step, noting if it fails, or is dropped before it was given an end."""
        step = Step(stage, provider, self.now_ms())
        self.steps.append(step)
        try:
            yield step
        except asyncio.CancelledError, GeneratorExit:
            step.dropped = step.end_ms is None
            raise
        except Exception as err:
            step.failure = str(err) or type(err).__name__
            raise
        finally:
            step.end_ms = step.end_ms or self.now_ms()
