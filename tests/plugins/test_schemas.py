"""A script's fields, as each model service is told of them."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
import jsonschema
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.standins.models import Call

SELECTORS = {
    "mood": {"select": {"options": ["calm", "bright"]}},
    "lamp": {"entity": {"domain": "light"}},
    "start": {"time": {}},
    "length": {"duration": {}},
}
GIVEN = {
    "mood": "calm",
    "lamp": "light.kitchen",
    "start": "07:30:00",
    "length": {"minutes": 20},
}
SCRIPT = {
    "description": "Plan a sunrise",
    "fields": {k: {"required": True, "selector": one} for k, one in SELECTORS.items()},
    "sequence": {
        "action": "logbook.log",
        "data": {
            "name": "{{ mood }} {{ lamp }}",
            "message": "{{ start }} {{ length }}",
        },
    },
}
# Services have refused requests over others, and Groq holds a call to its schema.
PLAIN = {
    "additionalProperties", "anyOf", "description", "enum", "items", "maximum", "minimum",
    "properties", "required", "type",
}  # fmt: skip


def keywords(schema):
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    inner += [schema["items"]] if "items" in schema else []
    return set(schema).union(*map(keywords, inner))


@pytest.mark.parametrize("service", ["groq", "cerebras", "openai", "local"])
async def test_a_scripts_fields_are_offered_as_plain_json_schema(
    home, hass, cloud, service
):
    assert await async_setup_component(hass, "script", {"script": {"sunrise": SCRIPT}})
    async_expose_entity(hass, "conversation", "script.sunrise", True)
    hass.services.async_register("logbook", "log", lambda call: None)
    calls = async_capture_events(hass, "call_service")
    await home.start(service)
    model = getattr(cloud, service)
    model.answers(Call("script__sunrise", GIVEN))

    assert await home.type("Plan a calm sunrise for the kitchen") == "I ran sunrise."

    assert calls[-1].data["service_data"]["name"] == "calm light.kitchen"
    tools = [one.get("function", one) for one in model.requests[0]["tools"]]
    (schema,) = [t["parameters"] for t in tools if t.get("name") == "script__sunrise"]
    jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(GIVEN, schema)
    assert keywords(schema) <= PLAIN, schema
    assert set(schema["required"]) == set(SELECTORS)
    assert schema["properties"]["mood"]["enum"] == ["calm", "bright"]
