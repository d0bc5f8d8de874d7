"""Saying what was read from the house. Code does this, never a model."""

from collections.abc import Sequence

from homeassistant.const import (
    ATTR_ASSUMED_STATE,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State

from ..home.commands import TAKE_FREE_TEXT, Outcome, Result, Verb
from ..home.naming import stems
from ..home.readings import reading
from ..home.rights import orders_for
from .language import Language

SURVEYS = ("any", "all", "which", "how_many")
STATES_SAID = 3
_TEMPERATURES = (Verb.SET_TEMPERATURE, Verb.CHANGE_TEMPERATURE)
LIST_VERBS = (Verb.ADD_ITEM, Verb.REMOVE_ITEM, Verb.COMPLETE_ITEM)
_MODAL = ("climate", "media_player")
_SECURE = {("lock", "unlocked"): "locked", ("cover", "open"): "closed"}
_AS_SENSED = {"open": STATE_ON, "closed": STATE_OFF}
_SHOWN_BY_STATE = (
    Verb.TURN_ON,
    Verb.TURN_OFF,
    Verb.LOCK,
    Verb.UNLOCK,
    Verb.OPEN,
    Verb.CLOSE,
    Verb.ARM,
    Verb.DISARM,
    Verb.DOCK,
    Verb.SET_TEMPERATURE,
)
_SAID_AS_IS = ({"locked"}, {"unlocked"}, {"closed"})


class Wording:
    """Puts outcomes and states into sentences."""

    def __init__(self, hass: HomeAssistant, language: Language) -> None:
        self._hass = hass
        self._line = language.line
        self._listed = language.listed

    def outcomes(self, outcomes: Sequence[Outcome], *, name_them: bool) -> list[str]:
        """Say what happened. `name_them` is for when a model picked the devices."""
        off = [
            outcome.state
            for outcome in outcomes
            if outcome.command.verb in _TEMPERATURES
            and outcome.result is Result.DONE
            and outcome.state
            and outcome.state.state == STATE_OFF
        ]
        if off and len(off) == len(outcomes):
            return [self._line("done"), self._line("still_off", name=self._names(off))]
        results = {outcome.result for outcome in outcomes}
        if Result.DONE in results:
            outcomes = [o for o in outcomes if o.result is not Result.ALREADY]
            is_plain = not any(o.command.verb in TAKE_FREE_TEXT for o in outcomes)
            if results <= {Result.DONE, Result.ALREADY} and is_plain and not name_them:
                now = {outcome.state.state for outcome in outcomes if outcome.state}
                return [
                    self._line(f"done_{min(now)}" if now in _SAID_AS_IS else "done")
                ]
        alike: dict[tuple[Result, Verb, object], list[Outcome]] = {}
        for outcome in sorted(outcomes, key=lambda one: list(Result).index(one.result)):
            verb = outcome.command.verb
            apart = outcome.command.value if verb in TAKE_FREE_TEXT else None
            if verb in LIST_VERBS:
                apart = outcome.command.entity_id
            alike.setdefault((outcome.result, verb, apart), []).append(outcome)
        return list(dict.fromkeys(map(self._result, alike.values())))

    def state(self, state: State, asked: str | None) -> str:
        """Say what one thing is, with a yes or no if a state was asked about."""
        if state.state == STATE_UNAVAILABLE:
            return self._line("unreachable", name=state.name)
        if state.domain == "person" and state.state != STATE_UNKNOWN and not asked:
            places = {"home": "at home", "not_home": "away"}
            place = places.get(state.state, f"at {state.state}")
            return self._line("is_at", name=state.name, place=place)
        key = "state"
        if state.attributes.get(ATTR_ASSUMED_STATE):
            key = "state_assumed"
        elif asked and state.state != STATE_UNKNOWN and _can_be(state, asked):
            key = "state_yes" if _is(state, asked) else "state_no"
        return self._line(key, name=state.name, reading=reading(self._hass, state))

    def survey(self, question: str, states: Sequence[State], asked: str) -> list[str]:
        """Answer "any", "all", "which" or "how_many", owning up to what cannot be seen."""
        unseen = [s for s in states if s.state in (STATE_UNAVAILABLE, STATE_UNKNOWN)]
        are = [state for state in states if _is(state, asked)]
        others = [s for s in states if s not in are and s not in unseen]
        match question:
            case _ if not are and not others:
                key, named = None, []
            case "all":
                key = "some_are_not" if others else "which_are" if unseen else "all_are"
                named = others or are
            case "any":
                key, named = "some_are" if are else "no_none", are
            case _:
                key = "how_many" if question == "how_many" else "which_are"
                key, named = key if are else "none_are", are
        lines = (
            [self._line(key, name=self._names(named), count=len(are))] if key else []
        )
        if unseen:
            lines.append(self._line("unreachable", name=self._names(unseen)))
        return lines

    def _result(self, alike: list[Outcome]) -> str:
        result, command = alike[0].result, alike[0].command
        states = [outcome.state for outcome in alike if outcome.state]
        name, item = self._names(states), command.value
        if command.verb in LIST_VERBS:
            items = dict.fromkeys(str(one.command.value) for one in alike)
            item = self._listed(list(items), most=len(items))
        now = reading(self._hass, states[0]) if states else ""
        if result is Result.DOOR_OPEN and states[0].entity_id != command.entity_id:
            whole = self._hass.states.get(command.entity_id)
            return self._line("door_open_inside", name=name, whole=whole and whole.name)
        if result not in (Result.DONE, Result.ALREADY):
            verb = orders_for(command)[0]
            return self._line(result, name=name, item=item, reading=now, verb=verb)
        is_done = result is Result.DONE
        if command.verb in TAKE_FREE_TEXT:
            title = states[0].attributes.get("media_title")
            return self._line(f"done_{command.verb}", name=name, item=title or item)
        # A light that is off was not "already" dimmed.
        is_shown = command.verb in _SHOWN_BY_STATE or (
            command.verb is Verb.CHANGE_BRIGHTNESS and not is_done
        )
        if len(states) == 1 and is_shown:
            return self._line(
                "done_named" if is_done else "already", name=name, reading=now
            )
        return self._line("done_some" if is_done else "already_so", name=name)

    def _names(self, states: Sequence[State]) -> str:
        names = list(dict.fromkeys(state.name for state in states))
        return self._listed(names) if names else "it"


def _is(state: State, asked: str) -> bool:
    """A TV that is playing is on, and a lock that has jammed is unlocked."""
    if state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
        return False
    if secure := _SECURE.get((state.domain, asked)):
        return state.state != secure
    if state.domain == "binary_sensor":
        asked = _AS_SENSED.get(asked, asked)
    if asked == STATE_ON and state.domain in _MODAL:
        return state.state not in (STATE_OFF, "standby")
    return (
        stems(state.state) == stems(asked)
        if state.domain == "person"
        else state.state == asked
    )


def _can_be(state: State, asked: str) -> bool:
    """Whether a lock is "on", or a cover "locked", has no yes or no, so it gets the state alone."""
    if asked in ("locked", "unlocked"):
        return state.domain == "lock"
    return (
        asked not in (STATE_ON, STATE_OFF)
        or state.state in (STATE_ON, STATE_OFF)
        or state.domain in _MODAL
    ) and (state.domain, asked) not in (("lock", "open"), ("lock", "closed"))
