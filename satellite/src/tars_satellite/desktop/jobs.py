"""Running programs, never through a shell."""

import asyncio
from collections import deque
from contextlib import suppress
import os
from pathlib import Path
import secrets
import signal
from typing import Literal

from mcp.server.mcpserver.exceptions import ToolError

from .settings import Command

LIMIT_S = 1800
_LAUNCH_S = 0.3
_GRACE_S = 3
_LINES_KEPT = 40
_RESULT_CHARS = 1500
_CHUNK_BYTES = 1 << 16

Status = Literal["running", "done", "failed"]


async def launch(command: Command) -> None:
    """Start a program that outlives this one, and give it a moment to fail."""
    process = await _start(command, None, asyncio.subprocess.DEVNULL)
    with suppress(TimeoutError):
        if status := await asyncio.wait_for(process.wait(), _LAUNCH_S):
            raise ToolError(f"{Path(command[0]).name} ended with status {status}.")


class Job:
    """A program whose last line is its progress, and whose output is its result."""

    def __init__(self, process: asyncio.subprocess.Process, request: str) -> None:
        self.id = secrets.token_hex(8)
        self._process = process
        self._last_line = ""
        self._output: deque[str] = deque(maxlen=_LINES_KEPT)
        self.task = asyncio.create_task(self._run(request))

    @classmethod
    async def start(cls, command: Command, folder: Path, request: str = "") -> "Job":
        """The request goes to its standard input, where it cannot pass for an option."""
        return cls(await _start(command, folder, asyncio.subprocess.PIPE), request)

    @property
    def status(self) -> Status:
        """Whether it has ended, and how."""
        if not self.task.done():
            return "running"
        return "done" if self._process.returncode == 0 else "failed"

    @property
    def text(self) -> str:
        """What it last wrote or, once it is done, the end of its output."""
        if self.status != "done":
            return self._last_line
        return "\n".join(self._output)[-_RESULT_CHARS:]

    async def stop(self) -> None:
        """End it, and all that it started."""
        self.task.cancel()
        await asyncio.wait([self.task])

    async def _run(self, request: str) -> None:
        process = self._process
        assert process.stdin
        process.stdin.write(request.encode())
        process.stdin.close()
        reading = asyncio.gather(
            self._read(process.stdout, self._output),
            self._read(process.stderr, deque(maxlen=0)),
            process.wait(),
        )
        try:
            # Something that it left running may hold its output open.
            async with asyncio.timeout(LIMIT_S):
                while not reading.done() and process.returncode is None:
                    await asyncio.wait([reading], timeout=_GRACE_S)
        except TimeoutError:
            self._last_line = "It ran out of time."
        finally:
            reading.cancel()
            if process.returncode is None:
                self._signal(signal.SIGTERM)
                with suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), _GRACE_S)
                self._signal(signal.SIGKILL)
            await asyncio.gather(reading, return_exceptions=True)

    def _signal(self, number: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, number)

    async def _read(
        self, stream: asyncio.StreamReader | None, kept: deque[str]
    ) -> None:
        assert stream
        while not stream.at_eof():
            try:
                line = await stream.readline()
            except ValueError:  # A line past the limit is dropped.
                continue
            if text := line.decode(errors="replace").strip():
                self._last_line = text[-_RESULT_CHARS:]
                kept.append(text)


async def _start(
    command: Command, folder: Path | None, streams: int
) -> asyncio.subprocess.Process:
    try:
        return await asyncio.create_subprocess_exec(
            *command,
            stdin=streams,
            stdout=streams,
            stderr=streams,
            cwd=folder,
            limit=_CHUNK_BYTES,
            start_new_session=True,
        )
    except OSError as err:
        raise ToolError(
            f"Cannot start {Path(command[0]).name}: {err.strerror}."
        ) from err
