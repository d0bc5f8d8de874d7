"""Run check: trying each part for real, and saying what to do about it."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ..journal.database import StorageError
from ..link.ailments import ailments
from ..link.pairing import Obstacle
from ..link.satellite import Satellite
from ..providers.base import (
    HEARING_RATE,
    Began,
    Model,
    Prompt,
    Provider,
    Said,
    Transcriber,
    Voice,
)
from ..providers.errors import ServiceError, Trouble
from ..runtime import Runtime

_DEADLINE_S = 30
_OPTIONS = "in TARS's options, under Settings > Devices & services"
_FIXES = {
    Trouble.BAD_KEY: "Enter a new key: choose Reconfigure in TARS's menu, under Settings > Devices & services.",
    Trouble.RETIRED: f"Choose another model or voice {_OPTIONS}.",
    Trouble.RATE_LIMITED: "Wait a minute, or raise the limit of your plan.",
}
_OTHER_FIX = "Check that it is running and can be reached from Home Assistant."
_NAMES_SHOWN = 8


@dataclass(frozen=True)
class Finding:
    """With no fix, all is well."""

    subject: str
    found: str
    fix: str | None = None


async def findings(hass: HomeAssistant, runtime: Runtime) -> list[Finding]:
    """Return what is wrong, and then what is right."""
    found = [
        *await asyncio.gather(*map(_tried, runtime.faculties.services.all)),
        *_missing(runtime),
        *(one for own in runtime.satellites.values() for one in _of_satellite(own)),
        _of_devices(hass, runtime),
        await _of_storage(runtime),
    ]
    return sorted(found, key=lambda one: one.fix is None)


async def _tried(provider: Provider) -> Finding:
    try:
        async with provider.on_trial(_DEADLINE_S):
            return Finding(provider.name, await _used(provider))
    except ServiceError as err:
        fix = _FIXES.get(err.trouble, _OTHER_FIX)
        return Finding(provider.name, f"It does not work ({err}).", fix)


async def _used(provider: Provider) -> str:
    """Nothing of the household's is sent."""
    work: AsyncGenerator[object]
    if isinstance(provider, Model):
        prompt = Prompt("Answer in one word.", (Said("user", "Are you there?"),))
        work, done = provider.reply(prompt), "The model answers."
    elif isinstance(provider, Voice):
        work, done = provider.speak("This is a check."), "The voice speaks."
    elif isinstance(provider, Transcriber):
        work, done = provider.transcribe(bytes(HEARING_RATE)), "It takes audio."
    else:
        return (
            "It accepts the key and the model."
            if provider.model
            else "It accepts the key."
        )
    async with aclosing(work):
        if not [item async for item in work if not isinstance(item, Began)]:
            raise ServiceError(Trouble.OUTAGE, "it sent nothing back")
    return done


def _missing(runtime: Runtime) -> Iterator[Finding]:
    services = runtime.faculties.services
    if not (services.live or services.transcribers):
        yield Finding(
            "Hearing",
            "Nothing turns speech into text.",
            f"Choose a speech-to-text entity {_OPTIONS}, or add a Deepgram key.",
        )
    if not services.voices:
        yield Finding(
            "Voice",
            "TARS has no voice.",
            f"Choose a text-to-speech entity {_OPTIONS}, or add a Cartesia key.",
        )
    if not services.models:
        yield Finding(
            "Model",
            "There is no language model, so only quick answers work.",
            f"Add a Groq key, or your own server {_OPTIONS}.",
        )
    if not runtime.satellites:
        yield Finding(
            "Satellites",
            "None is paired.",
            "Run tars-satellite on a Raspberry Pi, and choose Add a satellite on TARS's page.",
        )


def _of_satellite(satellite: Satellite) -> Iterator[Finding]:
    name = satellite.name
    if not satellite.welcome:
        is_away = satellite.obstacle in (None, Obstacle.UNREACHABLE)
        fix = "Check its power and network, then run tars-satellite check on it."
        yield Finding(
            name, "It is not connected.", fix if is_away else "See Settings > Repairs."
        )
        return
    found = (
        [Finding(name, *one) for one in ailments(satellite.vitals)]
        if satellite.vitals
        else []
    )
    if satellite.is_muted:
        found.append(
            Finding(name, "Its microphone is muted.", "Turn off its Mute switch.")
        )
    if not satellite.is_audible:
        found.append(Finding(name, "Its volume is at 0.", "Raise its Volume."))
    found += [
        Finding(name, model.problem, "See Settings > Repairs.")
        for model in (satellite.wake_words, satellite.voice_model)
        if model and model.problem
    ]
    is_heard = satellite.vitals is not None
    yield from found or [
        Finding(
            name,
            "It is connected"
            + (", and its microphone hears the room." if is_heard else "."),
        )
    ]


def _of_devices(hass: HomeAssistant, runtime: Runtime) -> Finding:
    things = runtime.house.catalog.index().things
    fix = "Expose some under Settings > Voice assistants."
    if not things:
        return Finding("Devices", "None is exposed to Assist.", fix)
    away = [
        t.names[0]
        for t in things.values()
        if hass.states.is_state(t.entity_id, STATE_UNAVAILABLE)
    ]
    if not away:
        return Finding("Devices", f"All {len(things)} that are exposed can be reached.")
    names = runtime.faculties.language.listed(away, most=_NAMES_SHOWN)
    return Finding(
        "Devices",
        f"TARS cannot reach {names}.",
        "Check their power and their integrations.",
    )


async def _of_storage(runtime: Runtime) -> Finding:
    try:
        for database in runtime.databases:
            await database.check()
    except StorageError as err:
        return Finding(
            "Storage",
            f"A database cannot be written ({err}).",
            "Free some disk space, and see Settings > Repairs.",
        )
    return Finding("Storage", "Reminders and the journal can be written.")
