"""Putting the satellite together and running it."""

import asyncio
import logging
from pathlib import Path
import signal

from . import discovery, sound_card
from .ears import Ears
from .errors import SatelliteError
from .identity import Identity
from .pins import Pins
from .playback import Playback
from .satellite import Satellite
from .saying import Mouthpiece
from .server import HELLO_DEADLINE_S, PairedServer, PlainServer
from .service import keep_watchdog_quiet
from .settings import Settings
from .vitals import Gauges
from .voiceprints import Voiceprints
from .wake.library import Library

_LOGGER = logging.getLogger(__name__)


async def run(
    settings: Settings, identity: Identity, folder: Path, *, plain: bool
) -> None:
    """Run until a signal says stop, or a sound device dies."""
    microphone = sound_card.find(settings.microphone, "input")
    speaker = sound_card.find(settings.speaker, "output")
    playback = Playback(speaker.rate)
    ears = Ears(Library(folder), settings.wake_word, speaker.rate)
    voiceprints = Voiceprints()
    satellite = Satellite(ears, playback, voiceprints)
    pins = Pins(settings, satellite, playback) if settings.pins else None
    card = sound_card.SoundCard(microphone, speaker, satellite, playback)
    try:
        if plain:
            _LOGGER.warning("Plain mode: anyone on the network can listen and speak")
            server = await asyncio.start_server(
                PlainServer(satellite, settings.name).handle,
                settings.host,
                settings.port,
            )
        else:
            server = await asyncio.start_server(
                PairedServer(
                    satellite, settings.name, identity.key, Gauges(folder)
                ).handle,
                settings.host,
                settings.port,
                ssl=identity.tls,
                ssl_handshake_timeout=HELLO_DEADLINE_S,
            )
    except OSError as err:
        raise SatelliteError(
            f"Cannot listen on {settings.host}:{settings.port}: {err.strerror}. "
            "Stop the other satellite, or set another 'host' or 'port'."
        ) from err
    _LOGGER.info(
        "Listening for '%s' on %r at %d Hz, speaking on %r at %d Hz, port %d",
        *(ears.describe().phrase, microphone.name, microphone.rate),
        *(speaker.name, speaker.rate, settings.port),
    )
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(card.run()),
                group.create_task(keep_watchdog_quiet()),
            ]
            if pins:
                tasks.append(group.create_task(pins.run()))
            if not plain:
                tasks.append(group.create_task(Mouthpiece(satellite).serve(folder)))
                tasks.append(
                    group.create_task(voiceprints.load(settings.voice_model, folder))
                )
            if settings.discovery:
                satellite_id = identity.key.satellite_id
                advertising = discovery.advertise(settings, satellite_id, plain=plain)
                tasks.append(group.create_task(advertising))
            await stop.wait()
            for task in tasks:
                task.cancel()
    finally:
        server.close()
