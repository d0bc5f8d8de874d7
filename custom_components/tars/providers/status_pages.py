"""What the cloud services say of themselves."""

import asyncio
from dataclasses import dataclass

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from .settings import URLS, Settings

PAGES = {
    "deepgram": "https://status.deepgram.com",
    "groq": "https://groqstatus.com",
    "cerebras": "https://status.cerebras.ai",
    "openai": "https://status.openai.com",
    "cartesia": "https://status.cartesia.ai",
}
_INDICATORS = ("none", "minor", "major", "critical")
_DEADLINE_S = 5


@dataclass(frozen=True)
class Page:
    """The indicator is that of Statuspage's summary, or None if it cannot be read."""

    url: str
    indicator: str | None


async def read(hass: HomeAssistant, settings: Settings) -> dict[str, Page]:
    """Return the pages of the services that are used at their own addresses."""
    names = [
        name
        for name in PAGES
        if (account := settings.account(name)) and account.url == URLS[f"{name}_url"]
    ]
    pages = await asyncio.gather(*(_page(hass, PAGES[name]) for name in names))
    return dict(zip(names, pages, strict=True))


async def _page(hass: HomeAssistant, url: str) -> Page:
    try:
        async with (
            asyncio.timeout(_DEADLINE_S),
            async_get_clientsession(hass).get(f"{url}/api/v2/summary.json") as response,
        ):
            indicator = (await response.json())["status"]["indicator"]
    except aiohttp.ClientError, TimeoutError, ValueError, KeyError, TypeError:
        indicator = None
    return Page(url, indicator if indicator in _INDICATORS else None)
