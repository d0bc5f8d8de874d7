"""The one job at a time that a worker takes, and the key that it takes it with."""

import asyncio
from dataclasses import dataclass, field
from hashlib import sha256
import secrets

from homeassistant.util.ulid import ulid_now

from ..concurrency import Changes
from ..journal.shelf import Mark, Shelf
from . import judge
from .pairs import Pairs, Version
from .review import Lesson

FEWEST_REAL = 20
DEFAULT_PHRASE = "hey TARS"
GONE_AFTER_S = 60
POLL_S = 20
_KEY = "training_key"


def _now() -> float:
    return asyncio.get_running_loop().time()


@dataclass
class Job:
    """It lives in memory: after a restart its worker is told that it is over."""

    phrase: str
    lessons: list[Lesson]
    in_use: Version | None
    id: str = field(default_factory=ulid_now)
    began_at: float = field(default_factory=_now)
    heard_at: float = field(default_factory=_now)
    step: str | None = None
    """None until a worker has taken it."""


class Training:
    """Only the key's hash is kept."""

    def __init__(self, marks: Shelf[Mark], pairs: Pairs) -> None:
        self._marks = marks
        self._pairs = pairs
        self._job: Job | None = None
        self._changes = Changes()
        self._worker_at = float("-inf")
        self.phrase = DEFAULT_PHRASE
        """The one that the worker has a generic pair of."""
        self.failure = ""

    @property
    def job(self) -> Job | None:
        """The one that is waiting or running, unless its worker has gone quiet."""
        if self._job and _now() - self._job.heard_at > GONE_AFTER_S:
            self.end("The worker stopped answering")
        return self._job

    @property
    def has_key(self) -> bool:
        """Whether one has been made."""
        return _KEY in self._marks.records

    @property
    def has_worker(self) -> bool:
        """Whether one has been heard from lately."""
        return _now() - self._worker_at < GONE_AFTER_S

    async def new_key(self) -> str:
        """Return a key, which takes the place of the last."""
        key = secrets.token_hex(20)
        self._marks.put(_KEY, Mark(_hashed(key)))
        self._worker_at = float("-inf")
        self.end()
        await self._marks.commit()
        return key

    def admits(self, key: str) -> bool:
        """Whether a key is the one. If so, its worker is there."""
        own = self._marks.records.get(_KEY)
        if is_right := bool(own and secrets.compare_digest(own.text, _hashed(key))):
            self._worker_at = _now()
        return is_right

    def begin(self, lessons: list[Lesson]) -> None:
        """Offer a job, unless there is one."""
        if not self.job:
            self._job = Job(self.phrase, lessons, self._pairs.in_use(self.phrase))
            self.failure = ""
            self._changes.notify()

    async def take(self, phrase: str, within_s: float) -> Job | None:
        """Hand a worker the job that is waiting, or the next that comes soon."""
        self.phrase = phrase

        def waiting() -> Job | None:
            job = self.job
            return job if job and not job.step and job.phrase == phrase else None

        await self._changes.until(waiting, within_s)
        if job := waiting():
            job.step, job.heard_at = "Fetching your wakes", _now()
        return job

    def running(self, job_id: str) -> Job | None:
        """Return a worker's job, and note that the worker lives."""
        if not ((job := self.job) and job.id == job_id):
            return None
        job.heard_at = _now()
        return job

    async def finish(self, job: Job, packed: str, rows: judge.Rows) -> None:
        """Keep a candidate, and install it if it beat the pair that is still in use."""
        self.end()
        self._pairs.add(version := Version(job.phrase, packed, rows, len(job.lessons)))
        ids = (one and one.id for one in (job.in_use, self._pairs.in_use(job.phrase)))
        if judge.has_earned_it(rows) and len(set(ids)) == 1:
            await self._pairs.install(job.phrase, version.id)

    def end(self, failure: str = "") -> None:
        """Drop the job."""
        self._job, self.failure = None, failure


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
