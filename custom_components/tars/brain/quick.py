"""Answers that need no model."""

from dataclasses import dataclass

from hassil import recognize_all
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.intent import MatchFailedReason
from homeassistant.util import dt as dt_util

from ..home.catalog import Catalog, words
from ..home.house import Command
from ..home.plans import Verb
from ..home.readings import clock, day, degrees, reading
from . import matching
from .judgement import is_order
from .language import Language
from .matching import Match
from .request import Cue, Request
from .wording import Wording

_MEDIA = "media_player"
# An intent's domain where its sentence names none, and the verb that each slot makes it.
_COMMANDS: dict[str, tuple[str | None, dict[str | None, Verb]]] = {
    "HassTurnOn": (None, {None: Verb.TURN_ON}),
    "HassTurnOff": (None, {None: Verb.TURN_OFF}),
    "HassSetPosition": ("cover", {None: Verb.OPEN}),
    "HassLightSet": (
        "light",
        {
            "brightness": Verb.SET_BRIGHTNESS,
            "color": Verb.SET_COLOR,
            "temperature": Verb.SET_KELVIN,
        },
    ),
    "HassClimateSetTemperature": ("climate", {"temperature": Verb.SET_TEMPERATURE}),
    "ChangeBrightness": ("light", {"step": Verb.CHANGE_BRIGHTNESS}),
    "ChangeTemperature": ("climate", {"step": Verb.CHANGE_TEMPERATURE}),
    "HassClimateSetFanMode": ("climate", {"fan_mode": Verb.SET_FAN_MODE}),
    "HassFanSetSpeed": ("fan", {"percentage": Verb.SET_SPEED}),
    "HassSetVolume": (_MEDIA, {"volume_level": Verb.SET_VOLUME}),
    "HassSetVolumeRelative": (_MEDIA, {"volume_step": Verb.CHANGE_VOLUME}),
    "HassMediaPlayerMute": (_MEDIA, {None: Verb.MUTE}),
    "HassMediaPlayerUnmute": (_MEDIA, {None: Verb.UNMUTE}),
    "HassMediaUnpause": (_MEDIA, {None: Verb.PLAY}),
    "HassMediaPause": (_MEDIA, {None: Verb.PAUSE}),
    "HassMediaNext": (_MEDIA, {None: Verb.NEXT}),
    "HassMediaPrevious": (_MEDIA, {None: Verb.PREVIOUS}),
}
_QUESTIONS = {
    "HassGetState": None,
    "HassClimateGetTemperature": "climate",
    "HassGetWeather": "weather",
}
_CONVERSATION = (
    "Time",
    "Date",
    "Thanks",
    "Dismiss",
    "Stop",
    "Repeat",
    "TakeBack",
    "ForLater",
)
_SURVEYS = ("any", "all", "which", "how_many")
_STATES_SAID = 3


@dataclass(frozen=True)
class Quick:
    """What to say, or the commands whose outcome is to be said."""

    say: tuple[str | Cue, ...] = ()
    commands: tuple[Command, ...] = ()


class QuickAnswers:
    """Matches whole utterances against TARS's sentences, then Home Assistant's."""

    def __init__(
        self,
        hass: HomeAssistant,
        catalog: Catalog,
        language: Language,
        wording: Wording,
    ) -> None:
        self._hass = hass
        self._catalog = catalog
        self._language = language
        self._line = language.line
        self._wording = wording

    async def find(self, request: Request) -> Quick | None:
        """Return the quick answer to a request, if it has one. Changes nothing."""
        own = [Match(r) for r in recognize_all(request.text, self._language.sentences)]
        own = [found for found in own if self._holds_up(found)]
        if own and own[0].intent in _CONVERSATION:
            return Quick(self._own(own[0].intent, request))
        area = self._catalog.area_of(request.device_id, request.satellite_id)
        # "Boiler off?" fits a command's sentence, and is a question.
        has_verb = not self._language.words.command.isdisjoint(words(request.text))
        only_asks = request.text.endswith("?") and not has_verb
        for found in [*await matching.match(self._hass, request), *own]:
            if said := self._own(found.intent, request):
                return Quick(said)
            if quick := self._from_match(found, area.id if area else None, only_asks):
                return quick
        return None

    def _holds_up(self, found: Match) -> bool:
        """Only a command in the same breath can be taken back. An earlier one has run."""
        return found.intent != "TakeBack" or is_order(
            found.slot("anything"), self._language.words
        )

    def _own(self, name: str, request: Request) -> tuple[str | Cue, ...]:
        match name:
            case "Time" | "HassGetCurrentTime":
                return (self._line("time", time=clock(dt_util.now())),)
            case "Date" | "HassGetCurrentDate":
                return (self._line("date", date=day(dt_util.now())),)
            case "Repeat":
                return (request.last_said or self._line("nothing_said"),)
            case "TakeBack":
                return (self._line("left_alone"),)
            case _ if name == "ForLater" or "Timer" in name:
                return (self._line("no_timers"),)
            case "Thanks":
                return self._line("thanks"), Cue.GOODBYE
            case "Dismiss":
                return self._line("okay"), Cue.GOODBYE
            case "Stop":
                return (Cue.GOODBYE,)
            case "WhichRoom":
                return (self._line("which_room"),)
            case _:
                return ()

    def _from_match(
        self, found: Match, area_id: str | None, only_asks: bool
    ) -> Quick | None:
        if found.intent not in _COMMANDS | _QUESTIONS:
            return None
        domain, verbs = _COMMANDS.get(found.intent) or (_QUESTIONS[found.intent], {})
        states = self._targets(found, domain, area_id)
        if states is None:
            return Quick((self._line("which_one"),))
        if not states:
            return None
        if not verbs or (only_asks and found.intent in ("HassTurnOn", "HassTurnOff")):
            return Quick(tuple(said)) if (said := self._report(found, states)) else None
        return Quick(
            commands=tuple(
                Command(verb, state.entity_id, found.slot(slot) if slot else None)
                for slot, verb in verbs.items()
                if slot is None or found.slot(slot) is not None
                for state in states
            )
        )

    def _targets(
        self, found: Match, domain: str | None, area_id: str | None
    ) -> list[State] | None:
        """Return what a sentence means, or None if it could mean several things."""
        domains = [domain] if domain else None
        result = matching.targets(self._hass, found, domains, area_id)
        if result.no_match_reason is MatchFailedReason.DUPLICATE_NAME:
            return None
        names_a_place = found.slot("floor") or (
            found.slot("area") and not found.is_for_here
        )
        domain = domain or found.slot("domain")
        if found.slot("name") or domain not in ("climate", "weather", _MEDIA):
            return result.states
        # A house has few of these, so one that is not in this room may well be meant.
        if not result.is_match and not names_a_place:
            result = matching.targets(
                self._hass, found, domains, area_id, anywhere=True
            )
        states = result.states
        if found.slot("heats"):
            states = [state for state in states if _can_heat(state)]
        states = [state for state in states if _is_in_use(state)] or states
        if len(states) > 1 and not names_a_place and domain != "weather":
            here = [s for s in states if self._is_in(s, area_id)]
            return here if len(here) == 1 else None
        return states

    def _is_in(self, state: State, area_id: str | None) -> bool:
        area = self._catalog.area_of(None, state.entity_id)
        return area is not None and area.id == area_id

    def _report(self, found: Match, states: list[State]) -> list[str]:
        first = states[0]
        if found.intent == "HassClimateGetTemperature":
            now = first.attributes.get("current_temperature")
            return (
                [] if now is None else [self._line("temperature", reading=degrees(now))]
            )
        if found.intent == "HassGetWeather" and first.state != "unavailable":
            return [self._line("weather", reading=reading(self._hass, first))]
        asked = found.slot("state")

        if found.result.response in _SURVEYS and asked:
            return self._wording.survey(found.result.response, states, asked)
        if len(states) > _STATES_SAID:
            return []
        return [self._wording.state(state, asked) for state in states]


def _can_heat(state: State) -> bool:
    return not {"heat", "heat_cool", "auto"}.isdisjoint(
        state.attributes.get("hvac_modes", ())
    )


def _is_in_use(state: State) -> bool:
    return state.state not in ("off", "idle", "standby", "unavailable")
