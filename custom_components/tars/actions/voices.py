"""The administrator's actions on voices and trust."""

from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import (
    ServiceCall,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..errors import invalid
from ..people import phone
from ..people.asker import Person, household
from ..people.trust import PLUGIN
from ..people.voices import FEWEST_CONFIRMED, Sample, Standing
from ..runtime import Runtime
from .calling import CASELESS, Action, person_in

_PERSON = {probatio.Required("person"): cv.entity_domain("person")}
_TRUSTED = _PERSON | {
    probatio.Optional(ATTR_ENTITY_ID): cv.entity_ids,
    probatio.Optional("plugin"): probatio.All(cv.ensure_list, [CASELESS]),
}
_SAMPLES = {
    probatio.Required("voice"): CASELESS,
    probatio.Optional("samples"): probatio.All(
        cv.ensure_list, [CASELESS], probatio.Length(min=1)
    ),
}


async def list_voices(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Return each voice with what it was heard to say, and who is trusted with what."""
    voices, people = runtime.faculties.people.voices, household(call.hass)
    moments = (one.heard for own in voices.by_voice.values() for one in own)
    words = await runtime.faculties.history.words_at(moments)
    return {
        "voices": [
            {
                "voice": people[voice].entity_id if voice in people else voice,
                "name": people[voice].name if voice in people else None,
                "can_be_trusted": sum(s.standing is Standing.CONFIRMED for s in samples)
                >= FEWEST_CONFIRMED,
                "samples": [
                    {
                        "id": sample.id,
                        "heard": dt_util.as_local(sample.heard).isoformat(
                            timespec="seconds"
                        ),
                        "room": sample.room,
                        "words": words.get(sample.heard),
                        "confirmed": sample.standing is Standing.CONFIRMED,
                    }
                    for sample in reversed(samples)
                ],
            }
            for voice, samples in voices.by_voice.items()
        ],
        "trust": [
            {
                "person": person.entity_id,
                **_subject(entity_id),
                "phone": grant.phone,
                "phone_tap": grant.needs_tap,
            }
            for person in people.values()
            for entity_id, grant in runtime.trust.of(person.id).items()
        ],
        "plugins": runtime.plugins.sources(),
    }


async def name_voice(runtime: Runtime, call: ServiceCall) -> None:
    """Say whose a voice is or, to correct it, whose some of its samples are."""
    samples = _samples(runtime, call)
    await runtime.faculties.people.refile(samples, person_in(call).id, Standing.NAMED)


async def confirm_voice(runtime: Runtime, call: ServiceCall) -> None:
    """Vouch for the samples of a named voice."""
    samples = _samples(runtime, call)
    if samples[0].standing is Standing.UNNAMED:
        raise invalid("voice_unnamed", call.data["voice"])
    await runtime.faculties.people.refile(samples, samples[0].voice, Standing.CONFIRMED)


async def merge_voices(runtime: Runtime, call: ServiceCall) -> None:
    """Move a voice's samples to another."""
    into = _voice(runtime, call, "into")[0]
    standing = Standing.UNNAMED if into.standing is Standing.UNNAMED else Standing.NAMED
    await runtime.faculties.people.refile(_samples(runtime, call), into.voice, standing)


async def forget_voice(runtime: Runtime, call: ServiceCall) -> None:
    """Delete a voice, or some of its samples, with the wakes that went with them."""
    samples = _samples(runtime, call)
    person = None if "samples" in call.data else samples[0].voice
    await runtime.faculties.wakes.forget(person, (one.heard for one in samples))
    await runtime.faculties.people.forget(samples)
    await runtime.learning.archive.tend()


async def grant_trust(runtime: Runtime, call: ServiceCall) -> None:
    """Trust a person with some entities or plugins."""
    person, device_id = person_in(call), call.data.get("phone")
    for entity_id in call.data.get(ATTR_ENTITY_ID, ()):
        if not call.hass.states.get(entity_id):
            raise invalid("unknown_entity", entity_id)
    plugins = _plugins(call, runtime.plugins.sources())
    if (call.data["phone_tap"] or plugins) and not (
        device_id or runtime.phones.chats.of(person.id)
    ):
        raise invalid("phone_needed", person.name)
    if device_id:
        if not (app := phone.registration(call.hass, device_id)):
            raise invalid("not_a_phone", device_id)
        if person.user_id not in (None, app.data["user_id"]):
            raise invalid("not_their_phone", person.name)
    if not (granted := [*call.data.get(ATTR_ENTITY_ID, ()), *plugins]):
        raise invalid("nothing_to_grant")
    await runtime.trust.grant(person.id, granted, call.data["phone_tap"], device_id)


async def revoke_trust(runtime: Runtime, call: ServiceCall) -> None:
    """Withdraw a person's trust with some entities, or with all."""
    person = person_in(call)
    held = (_subject(one).get("plugin") for one in runtime.trust.of(person.id))
    sources = {one: one for one in held if one} | runtime.plugins.sources()
    entity_ids = [*call.data.get(ATTR_ENTITY_ID, ()), *_plugins(call, sources)] or None
    # A mistyped entity must not look like a withdrawal.
    for entity_id in entity_ids or ():
        if entity_id not in runtime.trust.of(person.id):
            raise invalid("not_granted", entity_id)
    await runtime.trust.revoke(person.id, entity_ids)


def _subject(granted: str) -> dict[str, str]:
    source = granted.removeprefix(PLUGIN)
    return {"entity_id" if source == granted else "plugin": source}


def _plugins(call: ServiceCall, sources: dict[str, str]) -> list[str]:
    """A plugin goes by its id or its name."""
    found = []
    for wanted in call.data.get("plugin", ()):
        fitting = [k for k, v in sources.items() if wanted in (k.lower(), v.lower())]
        if len(fitting) != 1:
            raise invalid("unknown_plugin", wanted)
        found.append(PLUGIN + fitting[0])
    return found


def _voice(runtime: Runtime, call: ServiceCall, field: str) -> list[Sample]:
    voice = call.data[field]
    state = call.hass.states.get(voice) if voice.startswith("person.") else None
    by_voice = runtime.faculties.people.voices.by_voice
    if not (samples := by_voice.get(Person.of(state).id if state else voice)):
        raise invalid("unknown_voice", voice)
    return samples


def _samples(runtime: Runtime, call: ServiceCall) -> list[Sample]:
    own = {sample.id: sample for sample in _voice(runtime, call, "voice")}
    for wanted in call.data.get("samples", ()):
        if wanted not in own:
            raise invalid("unknown_sample", wanted)
    return [own[wanted] for wanted in call.data.get("samples", own)]


ACTIONS: dict[Action, probatio.Schema] = {
    list_voices: probatio.Schema({}),
    name_voice: probatio.Schema(_SAMPLES | _PERSON),
    confirm_voice: probatio.Schema(_SAMPLES),
    merge_voices: probatio.Schema(_SAMPLES | {probatio.Required("into"): CASELESS}),
    forget_voice: probatio.Schema(_SAMPLES),
    grant_trust: probatio.Schema(
        _TRUSTED
        | {
            probatio.Optional("phone"): cv.string,
            probatio.Optional("phone_tap", default=True): cv.boolean,
        }
    ),
    revoke_trust: probatio.Schema(_TRUSTED),
}
