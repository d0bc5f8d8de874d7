"""The household's Python files. Each runs in a process of its own, which can be killed."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
import json
import os
from pathlib import Path
import signal
import sys
from typing import Any

from homeassistant.core import HomeAssistant
import regex

from .plugin import DEADLINE_S, Plugin, PluginError, Reply, SlowError, UnfitError

FOLDER = "tars_plugins"
_RUNNER = Path(__file__).with_name("runner.py")
_NAME = regex.compile(r"[A-Za-z]\w{0,47}", regex.ASCII)


class Functions:
    """What the folder held when it was last looked at."""

    def __init__(
        self, hass: HomeAssistant, report: Callable[[str, PluginError | None], None]
    ) -> None:
        self._hass = hass
        self._folder = Path(hass.config.path(FOLDER))
        self._report = report
        self._seen: dict[Path, int] = {}
        self.plugins: dict[str, Plugin] = {}

    async def refresh(self) -> None:
        """Catch up with the files that are new, changed or gone."""
        before, self._seen = (
            self._seen,
            await self._hass.async_add_executor_job(self._files),
        )
        stale = {path for path, _ in before.items() ^ self._seen.items()}
        for path in stale:
            self.plugins.pop(path.name, None)
            self._report(path.name, None)
        await asyncio.gather(*map(self._describe, stale & self._seen.keys()))

    def _files(self) -> dict[Path, int]:
        files = {}
        for path in self._folder.glob("[!._]*.py"):
            with suppress(OSError):
                files[path] = path.stat().st_mtime_ns
        return files

    async def _describe(self, path: Path) -> None:
        try:
            if not _NAME.fullmatch(path.stem):
                raise PluginError("name the file like its function, as in bin_day.py")
            async with asyncio.timeout(DEADLINE_S):
                described = await _run("describe", path, {})
        except TimeoutError:
            self._report(path.name, SlowError())
        except PluginError as err:
            self._report(path.name, err)
        else:
            self.plugins[path.name] = Plugin(
                f"plugin__{path.stem}",
                path.stem.replace("_", " "),
                call=partial(_call, path),
                source=path.name,
                **described,
            )


async def _call(path: Path, given: Mapping[str, Any]) -> Reply:
    answer = await _run("call", path, given)
    if "unfit" in answer:
        raise UnfitError(answer["unfit"])
    return Reply(answer["text"], is_words=answer["is_words"])


async def _run(action: str, path: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", _RUNNER, action, path),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        # Home Assistant may keep the packages that it installs in a folder of its own.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )
    try:
        output, _ = await process.communicate(json.dumps(dict(given)).encode())
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
        raise
    try:
        answer: dict[str, Any] = json.loads(output)
    except ValueError:
        raise PluginError(f"it ended with status {process.returncode}") from None
    if "error" in answer:
        raise PluginError(answer["error"])
    return answer
