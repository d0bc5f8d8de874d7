"""The one way to change the house: resolve, permit, act, read back."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, replace

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, State

from ..const import EVENT_COMMAND
from ..journal.trace import Stage, Trace
from ..people.asker import household
from ..signals import audit
from . import acting, errands, plans
from .catalog import Catalog
from .commands import CannotError, Command, Outcome, Plan, Result
from .doors import Doors
from .ducking import Ducking
from .effects import Effect
from .rights import Order, Rights
from .risk import Risk


@dataclass(frozen=True)
class _Permit:
    """The high-risk effects that were put to `Rights`, and its answer."""

    risks: dict[Command, frozenset[str]]
    refusals: Awaitable[dict[Command, Result]]
    context: Context


@dataclass(frozen=True)
class House:
    """Carries out commands on exposed entities."""

    hass: HomeAssistant
    catalog: Catalog
    risk: Risk
    rights: Rights
    doors: Doors
    ducking: Ducking

    async def perform(
        self, commands: Sequence[Command], order: Order, trace: Trace
    ) -> list[Outcome]:
        """Do each entity's commands in order, and all the entities at once."""
        concrete = [one for command in commands for one in self._concrete(command)]
        await self.ducking.release([command.entity_id for command in concrete])
        by_entity: dict[str, list[Command]] = {}
        for command in concrete:
            own = by_entity.setdefault(command.entity_id, [])
            own += [command] if command not in own[-1:] else []
        risks = {one: risky for one in concrete if (risky := self._foreseen_risk(one))}

        async def in_order(own: list[Command]) -> list[Outcome]:
            return [
                o for one in own for o in await self._journalled(one, permit, trace)
            ]

        with trace.step(Stage.HOUSE):
            async with asyncio.TaskGroup() as group:
                refusals = group.create_task(self.rights.refusals(risks, order))
                permit = _Permit(risks, refusals, order.context)
                tasks = [group.create_task(in_order(own)) for own in by_entity.values()]
        return [outcome for task in tasks for outcome in task.result()]

    async def refusals(
        self, commands: Sequence[Command], order: Order
    ) -> list[Outcome]:
        """Return why commands could not run later, whatever state their devices are in now."""
        risks: dict[Command, frozenset[str]] = {}
        refused: dict[Command, Result] = {}
        user = (await order.asker()).user
        for command in (one for given in commands for one in self._concrete(given)):
            state = self.hass.states.get(command.entity_id)
            if not state or not self.catalog.state(
                command.through or command.entity_id
            ):
                refused[command] = Result.UNKNOWN
            elif user and not user.permissions.check_entity(
                state.entity_id, POLICY_CONTROL
            ):
                refused[command] = Result.FORBIDDEN
            elif command.verb not in errands.DOMAINS:
                try:
                    planned = plans.plan(command.verb, state, command.value)
                except CannotError as err:
                    refused[command] = err.result
                else:
                    effect = Effect.of(state.entity_id, planned.service, planned.data)
                    risks |= {command: risky} if (risky := self.risk.of(effect)) else {}
        refused = refused or await self.rights.refusals(risks, order)
        get = self.hass.states.get
        return [Outcome(one, why, get(one.entity_id)) for one, why in refused.items()]

    def obstacle(self, command: Command) -> Outcome | None:
        """Return why a command that another room carries out cannot run just now."""
        try:
            state = self._state(command)
            planned = plans.plan(command.verb, state, command.value)
        except CannotError as err:
            return Outcome(command, err.result, self.hass.states.get(command.entity_id))
        effect = Effect.of(state.entity_id, planned.service, planned.data)
        lock = self.doors.open_one(effect)
        return Outcome(command, Result.DOOR_OPEN, lock) if lock else None

    def _concrete(self, command: Command) -> list[Command]:
        """A group of mixed kinds has no services of its own."""
        state = self.catalog.state(command.entity_id)
        if not (state and state.domain == "group"):
            return [command]
        return [
            replace(command, entity_id=member, through=state.entity_id)
            for member in acting.leaves(self.hass, state)
            if plans.applies(command.verb, member.partition(".")[0])
        ] or [command]

    def _foreseen_risk(self, command: Command) -> frozenset[str]:
        try:
            state = self._state(command)
            planned = self._plan(command, state)
        except CannotError:
            return frozenset()
        return self.risk.of(Effect.of(state.entity_id, planned.service, planned.data))

    async def _journalled(
        self, command: Command, permit: _Permit, trace: Trace
    ) -> list[Outcome]:
        # A turn that is cut short is journalled before the result is in.
        place, what = len(trace.done), f"{command.verb} {command.entity_id}"
        trace.done.append(f"{what}: {Result.UNCONFIRMED}")
        try:
            outcomes = await self._perform(command, permit, trace)
        except CannotError as err:
            is_known = err.result is not Result.UNKNOWN
            state = self.hass.states.get(command.entity_id) if is_known else None
            outcomes = [Outcome(command, err.result, state)]
        results = dict.fromkeys(outcome.result for outcome in outcomes)
        trace.done[place] = f"{what}: {', '.join(results)}"
        self._audit("outcome", command, permit.context, result=[*results])
        return outcomes

    def _audit(
        self, kind: str, command: Command, context: Context, **more: object
    ) -> None:
        # An id that a model made up could hold anybody's words.
        entity = command.entity_id if self.hass.states.get(command.entity_id) else None
        audit(
            self.hass,
            kind,
            request=context.id,
            verb=command.verb,
            entity=entity,
            **more,
        )

    def _signed(self, context: Context, trace: Trace) -> Context:
        """The logbook explains a change by the first event of its context."""
        own = Context(context.user_id, context.id)
        person = household(self.hass).get(trace.person or "")
        data = {"person": person and person.entity_id, "channel": trace.channel}
        self.hass.bus.async_fire(EVENT_COMMAND, data, context=own)
        return own

    async def _perform(
        self, command: Command, permit: _Permit, trace: Trace
    ) -> list[Outcome]:
        if command in permit.risks and (why := (await permit.refusals).get(command)):
            raise CannotError(why)
        # From here on it is planned afresh, since the house may have changed meanwhile.
        state = self._state(command)
        if command.verb in errands.DOMAINS:
            looking = errands.plan(self.hass, command, state, permit.context)
            planned = await acting.attempt(f"Searching {state.entity_id}", looking)
        else:
            planned = self._plan(command, state)
        effect = Effect.of(state.entity_id, planned.service, planned.data)
        if not self.risk.of(effect) <= permit.risks.get(command, frozenset()):
            raise CannotError(Result.NOT_TRUSTED)
        if lock := self.doors.open_one(effect):
            return [Outcome(command, Result.DOOR_OPEN, lock)]
        get = self.hass.states.get
        before = {one: get(one) for one in acting.checks(self.hass, state, planned)}
        self._audit(
            "command",
            command,
            permit.context,
            person=trace.person,
            channel=trace.channel,
        )
        context = self._signed(permit.context, trace)
        results = await acting.carry_out(self.hass, state, planned, context)
        return [
            Outcome(_reaching(one, command), result, get(one), before.get(one))
            for one, result in results.items()
        ]

    def _state(self, command: Command) -> State:
        is_exposed = self.catalog.state(command.through or command.entity_id)
        if not (is_exposed and (state := self.hass.states.get(command.entity_id))):
            raise CannotError(Result.UNKNOWN)
        if state.state == STATE_UNAVAILABLE:
            raise CannotError(Result.UNREACHABLE)
        return state

    def _plan(self, command: Command, state: State) -> Plan:
        planned = plans.plan(command.verb, state, command.value)
        # A level is read back with some tolerance, within which it may still be changed.
        if (
            not planned.data
            and state.domain != "scene"
            and all(
                check and (now := self.hass.states.get(entity_id)) and check(now)
                for entity_id, check in acting.checks(self.hass, state, planned).items()
            )
        ):
            raise CannotError(Result.ALREADY)
        return planned


def _reaching(entity_id: str, command: Command) -> Command:
    if entity_id == command.entity_id:
        return command
    through = command.through or command.entity_id
    return replace(command, entity_id=entity_id, through=through)
