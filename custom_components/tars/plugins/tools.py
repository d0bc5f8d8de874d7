"""Home Assistant's own LLM tools as plugins: exposed scripts, and the chosen APIs."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.const import STATE_ON
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import json_loads_object
import probatio

from .plugin import Plugin, Reply, UnfitError

OWN_APIS = (llm.LLM_API_ASSIST, llm.LLM_API_HOME_ASSISTANT)
"""These work and configure the house with none of TARS's checks."""
READ_ONLY_LABEL = "Read only"
_SCRIPT_S = 5
_JOB_TOOLS = ("job_progress", "stop_job")


class Tools:
    """Keeps each tool's schema, since working one out takes about a millisecond."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._schemas: dict[str, tuple[object, dict[str, Any]]] = {}

    async def of_api(self, api_id: str, context: llm.LLMContext) -> list[Plugin]:
        """Return an API's tools."""
        api = await llm.async_get_api(self._hass, api_id, context)

        async def call(tool: llm.Tool, given: Mapping[str, Any]) -> Reply:
            asked = llm.ToolInput(tool.name, _checked(tool, given))
            return _reply(await api.async_call_tool(asked))

        by_name = {
            (name := tool.name.rpartition("__")[2]): Plugin(
                tool.name,
                tool.title or name.replace("_", " "),
                tool.description or "",
                self._schema(tool, api.custom_serializer),
                partial(call, tool),
                api_id,
                tool.annotations.read_only,
                tool.annotations.destructive and not tool.annotations.read_only,
            )
            for tool in api.tools
        }
        if not all(name in by_name for name in _JOB_TOOLS):
            return list(by_name.values())
        follow, stop = map(by_name.pop, _JOB_TOOLS)
        return [replace(one, job_tools=(follow, stop)) for one in by_name.values()]

    def of_script(self, entity_id: str, context: llm.LLMContext) -> Plugin | None:
        """Return a script that has a description or fields. Any other is just a device."""
        hass, entry = self._hass, er.async_get(self._hass).async_get(entity_id)
        state = hass.states.get(entity_id)
        if not (entry and state):
            return None
        tool = llm.ActionTool(hass, "script", entry.unique_id)
        if not (tool.description or tool.parameters.schema):
            return None
        label = lr.async_get(hass).async_get_label_by_name(READ_ONLY_LABEL)

        async def call(given: Mapping[str, Any]) -> Reply:
            asked = llm.ToolInput(tool.name, _checked(tool, given))
            now = hass.states.get(entity_id)
            if now and now.state == STATE_ON and now.attributes.get("mode") == "single":
                return Reply("It is still running from before.", is_error=True)
            # Cancelling the call would stop the script half-way.
            running = hass.async_create_background_task(
                tool.async_call(hass, asked, context), "tars script"
            )
            await asyncio.wait([running], timeout=_SCRIPT_S)
            if not running.done():
                return Reply(is_unfinished=True)
            result = running.result().data["result"]
            return Reply(json_dumps(result) if result else "")

        return Plugin(
            tool.name,
            state.name,
            tool.description or state.name,
            self._schema(tool, None),
            call,
            entity_id,
            reads_only=bool(label and label.label_id in entry.labels),
            is_high_risk=False,
            script=entity_id,
        )

    def _schema(
        self, tool: llm.Tool, serializer: Callable[[Any], Any] | None
    ) -> dict[str, Any]:
        if self._schemas.get(tool.name, (None,))[0] is not tool.parameters:
            schema = probatio.to_openapi(
                tool.parameters,
                custom_serializer=serializer or llm.selector_serializer,
                openapi_version="3.1.0",
            )
            self._schemas[tool.name] = tool.parameters, {"properties": {}} | schema
        return self._schemas[tool.name][1]


def _checked(tool: llm.Tool, given: Mapping[str, Any]) -> dict[str, Any]:
    try:
        tool.parameters(dict(given))
    except probatio.Invalid as err:
        raise UnfitError(str(err)) from err
    return dict(given)


def _reply(result: llm.ToolResult) -> Reply:
    """An MCP server's result has its text in parts, and may have fields besides."""
    data: Any = result.data
    if not isinstance(parts := data.get("content"), list):
        return Reply(json_dumps(data) if data else "", is_error=result.error)
    texts = [p["text"] for p in parts if isinstance(p, dict) and "text" in p]
    fields = data.get("structuredContent") or {}
    # Home Assistant drops the fields of a result with text, whose last part repeats them.
    with suppress(IndexError, ValueError):
        fields = json_loads_object(texts[-1])
        texts.pop()
    text = "\n".join(texts) or (json_dumps(fields) if fields else "")
    return Reply(text, fields, result.error)
