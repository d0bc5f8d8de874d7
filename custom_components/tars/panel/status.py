"""The commands of the Status page."""

from dataclasses import asdict
from typing import Any

from ..link.ailments import ailments
from ..providers import status_pages
from ..providers.base import Provider
from . import check
from .command import Call, command


@command("status", for_admins=True)
async def status(call: Call) -> dict[str, Any]:
    """Return each satellite and each service."""
    services, now = call.runtime.faculties.services, call.hass.loop.time()
    chains = services.live, services.transcribers, services.models, services.voices
    ears = services.live_transcriber() or services.transcribers.first
    in_use = ears, services.models.first, services.voices.first, services.messenger
    jobs: list[tuple[str, Provider]] = [
        (chain.stage, one) for chain in chains for one in chain.providers
    ]
    jobs += [("chat", services.messenger)] if services.messenger else []
    return {
        "satellites": [
            {
                "name": one.name,
                "connected": one.welcome is not None,
                "software": one.welcome and one.welcome.software,
                "muted": one.is_muted,
                "wake_word": one.wake_phrase,
                "voiceprints": bool(one.voice_model and one.voice_model.name),
                "heartbeat_s": one.heard_at and now - one.heard_at,
                "vitals": one.vitals and asdict(one.vitals),
                "ailments": [" ".join(its) for its in ailments(one.vitals)]
                if one.vitals
                else [],
            }
            for one in call.runtime.satellites.values()
        ],
        "services": [
            {
                "name": provider.name,
                "job": job,
                "model": provider.model,
                "has_key": bool(provider.key),
                "in_use": provider in in_use,
                "trouble": services.breaker.trouble(provider),
                "retry_s": services.breaker.skipped_s(provider),
            }
            for job, provider in jobs
        ],
    }


@command("status_pages", for_admins=True)
async def pages(call: Call) -> dict[str, Any]:
    """Return what each cloud service in use says of itself."""
    found = await status_pages.read(call.hass, call.runtime.settings)
    return {name: asdict(page) for name, page in found.items()}


@command("check", for_admins=True)
async def run_check(call: Call) -> list[dict[str, Any]]:
    """Try everything, and return what was found."""
    return [asdict(one) for one in await check.findings(call.hass, call.runtime)]


COMMANDS = (status, pages, run_check)
