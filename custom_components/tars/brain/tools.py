"""The tools that a model may call, and reading its calls."""

from collections.abc import Mapping
import json
from typing import Any

from ..home.commands import Command, Verb
from ..providers.base import Tool, ToolCall


def takes(optional: dict[str, Any] | None = None, **required: object) -> dict[str, Any]:
    """Return a tool's parameters."""
    properties = required | (optional or {})
    return {"type": "object", "properties": properties, "required": list(required)}


def plain(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Return a plugin's parameters with the limits that services may refuse put into words.

    Home Assistant's formats are its own, and its "time" has no zone as the standard's does.
    """

    def inner(one: Any) -> Any:
        if isinstance(one, list):
            return [*map(inner, one)]
        return plain(one) if isinstance(one, Mapping) else one

    kept = {k: v for k, v in schema.items() if k not in _IN_WORDS}
    for key in kept.keys() & _HOLD_SCHEMAS:
        kept[key] = inner(kept[key])
    for key in kept.keys() & _NAME_SCHEMAS:
        kept[key] = {name: inner(one) for name, one in kept[key].items()}
    if limits := ", ".join(f"{k}: {schema[k]}" for k in _IN_WORDS if k in schema):
        kept["description"] = f"{kept.get('description', '')} ({limits})".lstrip()
    return kept


_IN_WORDS = ("format", "pattern", "minItems", "maxItems", "uniqueItems")
_HOLD_SCHEMAS = {"additionalProperties", "allOf", "anyOf", "items", "oneOf"}
_NAME_SCHEMAS = {"$defs", "properties"}
TEXT = {"type": "string"}
_TAKE_A_NAME = (
    *(Verb.SET_COLOR, Verb.SET_MODE, Verb.SET_FAN_MODE, Verb.ARM, Verb.CLEAN_ROOM),
    *(Verb.ADD_ITEM, Verb.COMPLETE_ITEM, Verb.REMOVE_ITEM, Verb.FIND_AND_PLAY),
)

CONTROL = Tool(
    "control",
    "Change devices now. Levels are 0 to 100; a change_ action takes a signed step. "
    "set_level is a position, speed or number.",
    takes(
        {
            "level": {"type": "number"},
            "name": TEXT | {"description": "colour, mode, room, item or title"},
        },
        action={"type": "string", "enum": [verb.value for verb in Verb]},
        entity_ids={"type": "array", "items": TEXT},
    ),
)
LOOK_UP = Tool(
    "look_up",
    "Find devices by name, kind or room; also notes and more tools.",
    takes(query=TEXT),
)
SCHEDULE = Tool(
    "schedule",
    "Timers, alarms, reminders, messages, sending text, and commands for later. Reword the request "
    "plainly, keeping the person's words for its subject: 'remind me on March 5 at 9 am to X', "
    "'set an alarm for weekdays at 6:30 am', 'tell Sam at 6 pm that X', 'turn off X in 10 "
    "minutes', 'cancel the X timer', 'move the X reminder to 5 pm', 'list my alarms', "
    "'send me that'. Leave out a time that was not given.",
    takes(sentence=TEXT),
)
NOTE = Tool(
    "note",
    "Keep or drop a note. Reword the request plainly, keeping the person's words: "
    "'remember that X', 'forget the note about X', 'what do you remember about X'.",
    takes(sentence=TEXT),
)
TASK = Tool(
    "task",
    "Do the request in the background, if a step depends on what an earlier one finds.",
    takes(),
)
TV = Tool(
    "tv",
    "Have something found, opened or played on the TV's screen.",
    takes({"title": TEXT | {"description": "what to play"}, "app": TEXT}),
)
STAY_SILENT = Tool(
    "stay_silent", "The overheard words were not meant for you.", takes()
)
RESEARCH = Tool(
    "research",
    "Hand over a question that needs the web, recent facts or hard thought. "
    "Word it to stand alone.",
    takes(question=TEXT),
)


def arguments(call: ToolCall) -> dict[str, Any]:
    """Return a call's arguments; raise ValueError if they are not a JSON object."""
    parsed = json.loads(call.arguments or "{}")
    if not isinstance(parsed, dict):
        raise ValueError("the arguments must be a JSON object")
    return parsed


def commands(call: ToolCall) -> list[Command]:
    """Return the commands in a call to control; raise ValueError if it makes no sense."""
    given = arguments(call)
    verb = Verb(str(given.get("action")))
    targets = given.get("entity_ids")
    targets = [targets] if isinstance(targets, str) else targets
    if not isinstance(targets, list) or not targets:
        raise ValueError("entity_ids must list at least one entity")
    value = given.get("name" if verb in _TAKE_A_NAME else "level")
    text = None if value is None else str(value)
    return [Command(verb, str(target).strip().lower(), text) for target in targets]
