"""Calling a service, and reading back what the devices then report."""

import asyncio
from collections.abc import Awaitable, Mapping
import logging

from homeassistant.const import ATTR_ASSUMED_STATE, ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.exceptions import (
    ServiceNotSupported,
    ServiceValidationError,
    Unauthorized,
)
from homeassistant.helpers.event import async_track_state_change_event

from . import effects
from .commands import CannotError, Check, Plan, Result, near
from .settings import TRAVEL_S

_LOGGER = logging.getLogger(__name__)

_SCENE_S = 15
_SCENE_LEVELS = {"brightness": 3, "current_position": 3, "temperature": 0.5}
# A lock with a code's format may still work, by its default code or by an empty one.
_ASKS_FOR_A_CODE = ("add_default_code", "code_arm_required")


async def attempt[T](what: str, call: Awaitable[T]) -> T:
    """Wait for another integration, which can raise anything; raise CannotError."""
    try:
        return await call
    except CannotError:
        raise
    except Unauthorized:
        raise CannotError(Result.FORBIDDEN) from None
    except ServiceNotSupported:
        raise CannotError(Result.UNSUPPORTED) from None
    except Exception as err:
        _LOGGER.warning("%s failed: %r", what, err)
        if not isinstance(err, ServiceValidationError):
            raise CannotError(Result.FAILED) from err
        needs_code = err.translation_key in _ASKS_FOR_A_CODE
        result = Result.NEEDS_CODE if needs_code else Result.UNSUPPORTED
        raise CannotError(result) from err


def checks(hass: HomeAssistant, state: State, planned: Plan) -> dict[str, Check | None]:
    """Return the entities to read back, each with what it should report."""
    found = {state.entity_id: planned.is_done}
    if wanted := effects.scene_states(hass, state.entity_id):
        found = {member: _is_like(one) for member, one in wanted.items()}
    elif not planned.data and state.domain != "media_player":
        # A group is on when any one member is, which says nothing of the others.
        found = dict.fromkeys(leaves(hass, state), planned.is_done) or found
    return {
        entity_id: None
        if (own := hass.states.get(entity_id))
        and own.attributes.get(ATTR_ASSUMED_STATE)
        else check
        for entity_id, check in found.items()
    }


def leaves(hass: HomeAssistant, state: State) -> list[str]:
    """Return a group's members, and those of the groups among them."""
    groups, found = [state], {}
    for group in groups:  # Grows as it goes.
        for entity_id in effects.members(group):
            member = hass.states.get(entity_id)
            if not (member and effects.members(member)):
                found[entity_id] = member
            elif member not in groups:
                groups.append(member)
    return list(found)


async def carry_out(
    hass: HomeAssistant, state: State, planned: Plan, context: Context
) -> dict[str, Result]:
    """Call the plan's service, and return what became of each entity."""
    wanted = checks(hass, state, planned)
    before = {entity_id: hass.states.get(entity_id) for entity_id in wanted}
    data = {**planned.data, ATTR_ENTITY_ID: state.entity_id}
    calling = hass.services.async_call(
        state.domain, planned.service, data, True, context
    )
    changed = asyncio.Event()

    async def call() -> Result | None:
        try:
            await attempt(f"{planned.service} on {state.entity_id}", calling)
        except CannotError as err:
            return err.result
        return None

    # The deadline must not leave a device with half a command.
    called = hass.async_create_background_task(call(), f"tars {planned.service}")
    stop = async_track_state_change_event(
        hass, wanted, callback(lambda _: changed.set())
    )
    results: dict[str, Result] = {}
    try:
        async with asyncio.timeout(_deadline_s(state, planned, wanted)):
            if failure := await asyncio.shield(called):
                return {state.entity_id: failure}
            while True:
                changed.clear()
                for entity_id in wanted.keys() - results.keys():
                    now = hass.states.get(entity_id)
                    if result := _read(
                        now, before[entity_id], wanted[entity_id], planned
                    ):
                        results[entity_id] = result
                if len(results) == len(wanted):
                    break
                await changed.wait()
    except TimeoutError:
        pass
    finally:
        stop()
    return {
        entity_id: results.get(entity_id)
        or (
            Result.JAMMED
            if hass.states.is_state(entity_id, "jammed")
            else Result.UNCONFIRMED
        )
        for entity_id in wanted
    }


def _deadline_s(state: State, planned: Plan, wanted: Mapping[str, object]) -> float:
    if state.domain != "scene":
        return planned.deadline_s
    return TRAVEL_S if any(one.startswith("cover.") for one in wanted) else _SCENE_S


def _read(
    now: State | None, before: State | None, is_done: Check | None, planned: Plan
) -> Result | None:
    if now is None or now.state == STATE_UNAVAILABLE:
        return Result.UNREACHABLE
    if is_done is None:
        return Result.STARTED if now.domain in ("scene", "script") else Result.SENT
    if is_done(now):
        return Result.DONE
    if now.state == "jammed" and now is not before:
        return Result.JAMMED
    return Result.UNDERWAY if now.state == planned.underway else None


def _is_like(wanted: State) -> Check:
    levels = [
        near(name, level, tolerance)
        for name, tolerance in _SCENE_LEVELS.items()
        if isinstance(level := wanted.attributes.get(name), int | float)
        and wanted.state != "off"
    ]
    return lambda now: now.state == wanted.state and all(one(now) for one in levels)
