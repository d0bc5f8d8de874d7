"""`tars-satellite say`: from a script, by a socket in the satellite's folder, to TARS."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from itertools import count
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import SatelliteError
from .protocol import PING_INTERVAL_S, Ping, ProtocolError, Said, Say, Wire

if TYPE_CHECKING:
    from .satellite import Satellite

_LOGGER = logging.getLogger(__name__)

SOCKET_NAME = "say.sock"
MOST_BYTES = 8000
"""More than TARS takes, so that it is TARS that names its limit."""
_DEADLINE_S = 600
_AWAY = "Home Assistant is not connected"


class Mouthpiece:
    """The running satellite's end."""

    def __init__(self, satellite: "Satellite") -> None:
        self._satellite = satellite
        self._numbers = count(1)
        self._waiting: dict[int, asyncio.Queue[Said]] = {}
        satellite.on_said = self._on_said

    async def serve(self, folder: Path) -> None:
        """Take requests from whoever may enter the folder, until cancelled."""
        path = folder / SOCKET_NAME
        try:
            server = await asyncio.start_unix_server(self._handle, path)
        except OSError as err:
            _LOGGER.warning(
                "`say` will not work, since %s cannot be made: %s", path, err
            )
            return
        try:
            await asyncio.Future()
        finally:
            server.close()

    async def _handle(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        wire, number = Wire(reader, writer), next(self._numbers)
        answers = self._waiting[number] = asyncio.Queue()
        try:
            with suppress(OSError, ProtocolError):
                if not isinstance(wanted := await wire.read(), Say):
                    return
                if self._satellite.has_peer:
                    self._satellite.report(replace(wanted, number=number))
                else:
                    answers.put_nowait(Said(number, problem=_AWAY))
                while True:
                    with suppress(TimeoutError):
                        await wire.write(
                            await asyncio.wait_for(answers.get(), PING_INTERVAL_S)
                        )
                        return
                    await wire.write(Ping())
        finally:
            del self._waiting[number]
            writer.close()

    def _on_said(self, said: Said | None) -> None:
        for number, answers in self._waiting.items():
            if said is None or said.number == number:
                answers.put_nowait(said or Said(number, problem=_AWAY))


async def ask(folder: Path, wanted: Say) -> Said:
    """Have the satellite that runs in a folder say something, or raise SatelliteError."""
    try:
        wire = Wire(*await asyncio.open_unix_connection(folder / SOCKET_NAME))
    except OSError as err:
        raise SatelliteError(
            f"No paired satellite is running in {folder} ({err.strerror or err}). "
            "Start it, or give its folder with --dir."
        ) from err
    try:
        async with asyncio.timeout(_DEADLINE_S):
            await wire.write(wanted)
            while not isinstance(said := await wire.read(), Said):
                pass
    except (OSError, ProtocolError) as err:
        raise SatelliteError(f"The satellite gave no answer: {err}") from err
    finally:
        wire.close()
    if said.problem:
        raise SatelliteError(said.problem)
    return said
