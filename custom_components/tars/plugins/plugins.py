"""Finding the plugins, and calling one so that its faults stay its own."""

import asyncio
from collections.abc import Mapping, Sequence
import logging
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import llm

from .. import repair_notice
from ..const import DOMAIN, LANGUAGE
from ..home.catalog import Catalog
from ..people.asker import Asker
from .functions import Functions
from .plugin import DEADLINE_S, Plugin, PluginError, Reply, SlowError, UnfitError
from .tools import OWN_APIS, Tools

_LOGGER = logging.getLogger(__name__)

_LISTING_S = 1


class Plugins:
    """A plugin that breaks gets a repair notice, until it next works."""

    def __init__(
        self, hass: HomeAssistant, catalog: Catalog, api_ids: Sequence[str]
    ) -> None:
        self._hass = hass
        self._catalog = catalog
        self._api_ids = [one for one in api_ids if one not in OWN_APIS]
        self._tools = Tools(hass)
        self._functions = Functions(hass, self._report)
        self._refreshing: asyncio.Task[None] | None = None
        self._broken: set[str] = set()

    async def close(self) -> None:
        """Stop looking at the folder."""
        if self._refreshing:
            self._refreshing.cancel()
            await asyncio.wait([self._refreshing])

    async def refresh(self) -> None:
        """Look at the folder. A file that is slow to load holds up one request, briefly."""
        if not self._refreshing or self._refreshing.done():
            self._refreshing = self._hass.async_create_background_task(
                self._functions.refresh(), "tars plugins"
            )
            await asyncio.wait([self._refreshing], timeout=_LISTING_S)

    def sources(self) -> dict[str, str]:
        """Return the name of each file and API, by its id."""
        apis = (
            one for one in llm.async_get_apis(self._hass) if one.id in self._api_ids
        )
        return {api.id: api.name for api in apis} | {
            name: name for name in self._functions.plugins
        }

    async def of(
        self, asker: Asker, context: Context, device_id: str | None
    ) -> list[Plugin]:
        """Return the plugins that a request can see."""
        asking = llm.LLMContext(
            DOMAIN, context, LANGUAGE, conversation.DOMAIN, device_id
        )
        await self.refresh()
        found = list(self._functions.plugins.values())
        for script in self._hass.states.async_entity_ids("script"):
            if self._catalog.state(script) and asker.may_see(script):
                found += filter(None, [self._tools.of_script(script, asking)])
        for api_id in self.sources().keys() & self._api_ids:
            try:
                async with asyncio.timeout(_LISTING_S):
                    found += await self._tools.of_api(api_id, asking)
            except Unauthorized:
                continue
            except Exception as err:  # noqa: BLE001  It is another integration's code.
                self._report(api_id, PluginError(f"its tools were not listed: {err!r}"))
        return sorted(found, key=lambda one: one.name)

    async def call(self, plugin: Plugin, given: Mapping[str, Any]) -> Reply:
        """Raise UnfitError if the arguments do not fit, or PluginError."""
        try:
            async with asyncio.timeout(DEADLINE_S):
                reply = await plugin.call(given)
        except UnfitError:
            raise
        except Exception as err:  # noqa: BLE001
            error = (
                SlowError()
                if isinstance(err, TimeoutError)
                else PluginError(str(err) or type(err).__name__)
            )
            self._report(plugin.source, error)
            raise error from None
        self._report(plugin.source, None)
        return reply

    def _report(self, source: str, error: PluginError | None) -> None:
        issue_id, name = f"plugin_{source}", self.sources().get(source, source)
        if not error:
            self._broken.discard(source)
            repair_notice.clear(self._hass, issue_id)
            return
        if source not in self._broken:
            self._broken.add(source)
            _LOGGER.warning("The plugin %s failed: %s", name, error)
        repair_notice.show(
            self._hass, "plugin_broken", issue_id=issue_id, name=name, error=error
        )
