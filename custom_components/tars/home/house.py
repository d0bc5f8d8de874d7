"""The one way to change the house: resolve, permit, act, read back."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
import logging

from homeassistant.const import (
    ATTR_ASSUMED_STATE,
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    STATE_ON,
    STATE_UNAVAILABLE,
)
from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.exceptions import ServiceNotSupported, Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ..journal.trace import Stage, Trace
from .catalog import Catalog
from .plans import Plan, Value, Verb, plan
from .rights import could_let_someone_in

_LOGGER = logging.getLogger(__name__)


class Result(StrEnum):
    """What became of one entity."""

    DONE = auto()
    ALREADY = auto()
    SENT = auto()
    UNCONFIRMED = auto()
    JAMMED = auto()
    FAILED = auto()
    UNREACHABLE = auto()
    DOOR_OPEN = auto()
    UNSUPPORTED = auto()
    BAD_VALUE = auto()
    FORBIDDEN = auto()
    REFUSED = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Command:
    """One thing to do to one entity."""

    verb: Verb
    entity_id: str
    value: Value = None


@dataclass(frozen=True)
class Outcome:
    """What was read back after a command."""

    command: Command
    result: Result
    state: State | None


class House:
    """Carries out commands on exposed entities."""

    def __init__(self, hass: HomeAssistant, catalog: Catalog) -> None:
        self._hass = hass
        self._catalog = catalog

    async def perform(
        self,
        commands: Sequence[Command],
        context: Context,
        trace: Trace,
    ) -> list[Outcome]:
        """Do each entity's commands in order, and all the entities at once."""
        by_entity: dict[str, list[Command]] = {}
        for command in dict.fromkeys(commands):
            by_entity.setdefault(command.entity_id, []).append(command)

        async def in_order(own: list[Command]) -> list[Outcome]:
            return [await self._perform(command, context, trace) for command in own]

        with trace.step(Stage.HOUSE):
            outcomes = await asyncio.gather(*map(in_order, by_entity.values()))
        return [outcome for own in outcomes for outcome in own]

    async def _perform(
        self, command: Command, context: Context, trace: Trace
    ) -> Outcome:
        # A turn that is cut short is journalled before the result is in.
        place, what = len(trace.done), f"{command.verb} {command.entity_id}"
        trace.done.append(f"{what}: {Result.UNCONFIRMED}")
        result = self._decide(command)
        if isinstance(result, Plan):
            result = await self._act(command.entity_id, result, context)
        trace.done[place] = f"{what}: {result}"
        return Outcome(command, result, self._catalog.state(command.entity_id))

    def _decide(self, command: Command) -> Plan | Result:
        if not (state := self._catalog.state(command.entity_id)):
            return Result.UNKNOWN
        if could_let_someone_in(self._hass, command.verb, state):
            return Result.REFUSED
        if state.state == STATE_UNAVAILABLE:
            return Result.UNREACHABLE
        try:
            planned = plan(command.verb, state, command.value)
        except ValueError:
            return Result.BAD_VALUE
        if planned is None:
            return Result.UNSUPPORTED
        if state.domain == "lock" and self._door_is_open(state.entity_id):
            return Result.DOOR_OPEN
        if state.attributes.get(ATTR_ASSUMED_STATE):
            return Plan(planned.service, None, planned.data, planned.deadline_s)
        # A group is on when any one member is, which says nothing of the others.
        is_group = ATTR_ENTITY_ID in state.attributes
        # A level is read back with some tolerance, within which it may still be changed.
        is_exact = not (is_group or planned.data)
        if is_exact and planned.is_done and planned.is_done(state):
            return Result.ALREADY
        return planned

    def _door_is_open(self, lock_id: str) -> bool:
        registry = er.async_get(self._hass)
        if not ((lock := registry.async_get(lock_id)) and lock.device_id):
            return False
        return any(
            state.state == STATE_ON
            and state.attributes.get(ATTR_DEVICE_CLASS) == "door"
            for entry in er.async_entries_for_device(registry, lock.device_id)
            if (state := self._hass.states.get(entry.entity_id))
        )

    async def _act(self, entity_id: str, planned: Plan, context: Context) -> Result:
        before = self._hass.states.get(entity_id)
        # The deadline must not leave a device with half a command.
        call = self._hass.async_create_background_task(
            self._call(entity_id, planned, context), f"tars {planned.service}"
        )
        try:
            async with asyncio.timeout(planned.deadline_s):
                if failure := await asyncio.shield(call):
                    return failure
                if planned.is_done is None:
                    return Result.SENT
                return await self._read_back(entity_id, planned.is_done, before)
        except TimeoutError:
            is_jammed = self._hass.states.is_state(entity_id, "jammed")
            return Result.JAMMED if is_jammed else Result.UNCONFIRMED

    async def _call(
        self, entity_id: str, planned: Plan, context: Context
    ) -> Result | None:
        domain = entity_id.partition(".")[0]
        data = {**planned.data, ATTR_ENTITY_ID: entity_id}
        try:
            await self._hass.services.async_call(
                domain, planned.service, data, blocking=True, context=context
            )
        except Unauthorized:
            return Result.FORBIDDEN
        except ServiceNotSupported:
            return Result.UNSUPPORTED
        except Exception as err:  # noqa: BLE001  Another integration can raise anything.
            _LOGGER.warning("%s on %s failed: %r", planned.service, entity_id, err)
            return Result.FAILED
        return None

    async def _read_back(
        self, entity_id: str, is_done: Callable[[State], bool], before: State | None
    ) -> Result:
        changed = asyncio.Event()
        wake = callback(lambda _: changed.set())
        stop = async_track_state_change_event(self._hass, entity_id, wake)
        try:
            while True:
                state = self._hass.states.get(entity_id)
                if state is None or state.state == STATE_UNAVAILABLE:
                    return Result.UNREACHABLE
                if is_done(state):
                    return Result.DONE
                if state.state == "jammed" and state is not before:
                    return Result.JAMMED
                changed.clear()
                await changed.wait()
        finally:
            stop()
