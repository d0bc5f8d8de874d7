"""Taking rounds from Home Assistant, with a key that is good for nothing else."""

from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException
import json
import os
from pathlib import Path
import shutil
import signal
import subprocess
import sys
from threading import Thread
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .errors import TrainingError

_HEARTBEAT_S = 3
_DEADLINE_S = 45
_AWAY_FOR_S = 60


class _JobOverError(Exception):
    """Home Assistant no longer knows the job: it was cancelled, or Home Assistant restarted."""


@dataclass(frozen=True)
class Home:
    """Home Assistant's training API. A lost connection raises OSError."""

    url: str
    key: str = field(repr=False)

    def ask(self, path: str, body: object = None) -> bytes:
        """GET a path, or POST a body to it."""
        request = Request(  # noqa: S310  The command line allows only http and https.
            f"{self.url}/api/tars/training/{path}",
            None if body is None else json.dumps(body).encode(),
            {"Content-Type": "application/json"},
        )
        request.add_unredirected_header("X-Training-Key", self.key)
        try:
            with urlopen(request, timeout=_DEADLINE_S) as response:  # noqa: S310
                return bytes(response.read())
        except HTTPError as err:
            if err.code == HTTPStatus.FORBIDDEN:
                raise TrainingError(
                    "Home Assistant refused the key. Make a new one on TARS's Models page, "
                    "and run: tars-train worker --url ADDRESS"
                ) from None
            if err.code == HTTPStatus.GONE:
                raise _JobOverError from None
            raise
        except HTTPException as err:
            raise ConnectionError(repr(err)) from err

    def insist(self, path: str, body: object = None) -> bytes:
        """The same, trying again for as long as Home Assistant would keep the job."""
        until = time.monotonic() + _AWAY_FOR_S
        while time.monotonic() < until:
            with suppress(OSError):
                return self.ask(path, body)
            time.sleep(_HEARTBEAT_S)
        return self.ask(path, body)


@dataclass(frozen=True)
class Worker:
    """The household's clips are on this computer only while their round runs."""

    home: Home
    base: Path
    work: Path
    data: Path | None

    def serve(self) -> None:
        """Do one round after another, until stopped."""
        # A satellite on this computer always comes first. Child processes inherit this.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        os.nice(19)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        last_news, phrase = "", json.loads(self.base.read_bytes())["wake_word"]
        shutil.rmtree(self._folder, ignore_errors=True)
        while True:
            try:
                answer = self.home.ask(
                    "jobs", {"phrase": phrase, "wait": bool(last_news)}
                )
                news = "Waiting for Train to be pressed"
                if job := json.loads(answer):
                    self._do(job)
            except (OSError, ValueError) as err:
                news = f"Cannot use TARS at {self.home.url}: {err}. Trying again."
                time.sleep(_HEARTBEAT_S)
            if news != last_news:
                print(last_news := news, file=sys.stderr, flush=True)

    @property
    def _folder(self) -> Path:
        return self.work / "job"

    def _do(self, job: dict[str, Any]) -> None:
        path, folder = f"jobs/{job['id']}", self._folder
        try:
            with suppress(_JobOverError):
                folder.mkdir(mode=0o700, parents=True)
                (folder / "job.json").write_text(json.dumps(job))
                for wake in job["wakes"]:
                    if clip := self.home.insist(f"{path}/clips/{wake['id']}"):
                        (folder / f"{int(wake['id'])}.wav").write_bytes(clip)
                self.home.insist(path, self._train(path))
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _train(self, path: str) -> object:
        steps = ["Starting"]
        command = _command(self._folder, self.base, self.work, self.data)
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, process_group=0
        ) as child:
            assert child.stdout
            reading = Thread(target=steps.extend, args=(map(str.strip, child.stdout),))
            reading.start()
            try:
                while child.poll() is None:
                    self.home.insist(path, {"step": steps[-1][:200] or "Working"})
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(_HEARTBEAT_S)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)
                reading.join()
        if not child.returncode:
            return json.loads((self._folder / "result.json").read_bytes())
        how = (
            "It was killed, perhaps for memory"
            if child.returncode < 0
            else "It stopped"
        )
        return {"failure": f"{how}: {steps[-1]}"[:500]}


def prepare(base: Path, work: Path, data: Path | None) -> None:
    """Make the generic data now, so that the first round need not."""
    if subprocess.run(_command("", base, work, data), check=False).returncode:
        raise TrainingError("Could not prepare the generic data.")


def _command(
    folder: Path | str, base: Path, work: Path, data: Path | None
) -> list[Path | str]:
    return [
        sys.executable,
        "-P",
        "-m",
        "tars_train.job",
        folder,
        base,
        work,
        data or "",
    ]
