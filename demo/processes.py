"""Starting the demo's programs, and stopping exactly those."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
import ctypes
import os
from pathlib import Path
import signal
import socket
from typing import Self

ROOT = Path(__file__).parents[1]
HOST = "127.0.0.1"

_STOP_DEADLINE_S = 20
_PR_SET_PDEATHSIG = 1
# On the path, the checkout would hide the config's custom_components.
_AS_INSTALLED = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}


class DemoError(Exception):
    """Something the user can mend; the text names the cause."""


def program(environment: str, name: str) -> Path:
    """Return a program in one of script/setup's environments."""
    return ROOT / ".venv" / environment / "bin" / name


def free_port(wanted: int = 0) -> int:
    """Return a port that nothing listens on: the one wanted, or any."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, wanted))
        except (OSError, OverflowError) as err:
            raise DemoError(
                f"Cannot use port {wanted} ({err}). Stop what has it, or pass another --port."
            ) from err
        return int(probe.getsockname()[1])


class Processes:
    """Children that log to a folder and never outlive their parent."""

    def __init__(self, logs: Path) -> None:
        self._logs = logs
        self.running: dict[str, asyncio.subprocess.Process] = {}

    async def __aenter__(self) -> Self:
        self._logs.mkdir(parents=True, exist_ok=True)
        return self

    async def __aexit__(self, *_: object) -> None:
        for name in reversed(list(self.running)):
            await self.stop(name)

    def log(self, name: str) -> Path:
        """Return where a program's output goes."""
        return self._logs / f"{name}.log"

    async def start(
        self, name: str, *command: object, env: Mapping[str, str] | None = None
    ) -> asyncio.subprocess.Process:
        """Start a program."""
        prctl = ctypes.CDLL(None).prctl
        with self.log(name).open("w") as log:
            self.running[name] = await asyncio.create_subprocess_exec(
                *map(str, command),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self._logs,
                env={**os.environ, **_AS_INSTALLED, **(env or {})},
                start_new_session=True,
                preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
            )
        return self.running[name]

    async def stop(self, name: str) -> None:
        """Stop a program, by force if it will not go."""
        process = self.running.pop(name)
        with suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), _STOP_DEADLINE_S)
            except TimeoutError:
                process.kill()
        await process.wait()

    async def wait_for(
        self, name: str, place: int | Path, deadline_s: float = 240
    ) -> None:
        """Wait until a program listens on a port or a Unix socket."""
        for _ in range(int(deadline_s * 10)):
            if self.running[name].returncode is not None:
                raise self.ended(name)
            with suppress(OSError):
                _, writer = await (
                    asyncio.open_connection(HOST, place)
                    if isinstance(place, int)
                    else asyncio.open_unix_connection(place)
                )
                writer.close()
                return
            await asyncio.sleep(0.1)
        raise DemoError(
            f"{name} did not start in {deadline_s:g} s. See {self.log(name)}"
        )

    async def first_to_end(self) -> DemoError:
        """Wait until any program ends, and return the error that says so."""
        waits = {
            asyncio.create_task(p.wait()): name for name, p in self.running.items()
        }
        try:
            done, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        return self.ended(waits[done.pop()])

    def ended(self, name: str) -> DemoError:
        """Return the error for a program that has ended."""
        last = self.log(name).read_text(errors="replace").splitlines()[-5:]
        return DemoError("\n".join([f"{name} ended. From {self.log(name)}:", *last]))
