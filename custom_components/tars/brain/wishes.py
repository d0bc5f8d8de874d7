"""What a matched sentence wants of the house, whoever's template it fitted."""

from collections.abc import Collection
from dataclasses import dataclass

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.components.vacuum import VacuumEntityFeature

from ..home.commands import Value, Verb
from .matching import Match

# Home Assistant's intents: the domain where a sentence names none, and each slot's verb.
_INTENTS: dict[str, tuple[str | None, dict[str | None, Verb]]] = {
    "HassTurnOn": (None, {None: Verb.TURN_ON}),
    "HassTurnOff": (None, {None: Verb.TURN_OFF}),
    "HassSetPosition": ("cover", {"position": Verb.SET_LEVEL}),
    "HassLightSet": (
        "light",
        {
            "brightness": Verb.SET_BRIGHTNESS,
            "color": Verb.SET_COLOR,
            "temperature": Verb.SET_KELVIN,
        },
    ),
    "HassClimateSetTemperature": ("climate", {"temperature": Verb.SET_TEMPERATURE}),
    "HassClimateSetFanMode": ("climate", {"fan_mode": Verb.SET_FAN_MODE}),
    "HassFanSetSpeed": ("fan", {"percentage": Verb.SET_LEVEL}),
    "HassSetVolume": ("media_player", {"volume_level": Verb.SET_VOLUME}),
    "HassSetVolumeRelative": ("media_player", {"volume_step": Verb.CHANGE_VOLUME}),
    "HassMediaPlayerMute": ("media_player", {None: Verb.MUTE}),
    "HassMediaPlayerUnmute": ("media_player", {None: Verb.UNMUTE}),
    "HassMediaUnpause": ("media_player", {None: Verb.PLAY}),
    "HassMediaPause": ("media_player", {None: Verb.PAUSE}),
    "HassMediaNext": ("media_player", {None: Verb.NEXT}),
    "HassMediaPrevious": ("media_player", {None: Verb.PREVIOUS}),
    "HassMediaSearchAndPlay": ("media_player", {"search_query": Verb.FIND_AND_PLAY}),
    "HassVacuumStart": ("vacuum", {None: Verb.START}),
    "HassVacuumReturnToBase": ("vacuum", {None: Verb.DOCK}),
    "HassVacuumCleanArea": ("vacuum", {"area": Verb.CLEAN_ROOM}),
    "HassLawnMowerStartMowing": ("lawn_mower", {None: Verb.START}),
    "HassLawnMowerDock": ("lawn_mower", {None: Verb.DOCK}),
    "HassListAddItem": ("todo", {"item": Verb.ADD_ITEM}),
    "HassListCompleteItem": ("todo", {"item": Verb.COMPLETE_ITEM}),
    "HassListRemoveItem": ("todo", {"item": Verb.REMOVE_ITEM}),
    "HassShoppingListAddItem": ("todo", {"item": Verb.ADD_ITEM}),
    "HassShoppingListCompleteItem": ("todo", {"item": Verb.COMPLETE_ITEM}),
    "HassGetState": (None, {}),
    "HassClimateGetTemperature": ("climate", {}),
    "HassGetWeather": ("weather", {}),
}
NEEDED_FEATURES = {
    Verb.FIND_AND_PLAY: MediaPlayerEntityFeature.SEARCH_MEDIA,
    Verb.CLEAN_ROOM: VacuumEntityFeature.CLEAN_AREA,
}


@dataclass(frozen=True)
class Wish:
    """With no verbs, a question. Each device gets the first of them that applies to it."""

    match: Match
    verbs: tuple[Verb, ...]
    value: Value
    domains: Collection[str] | None
    never: Collection[str] = ()
    phrase: str | None = None
    """The words for the devices, where the template does not have them as slots."""


def wish_in(found: Match) -> Wish | None:
    """Return what a match wants, if it is about the house."""
    phrase = found.slot("thing")
    if place := found.slot("place"):
        phrase = f"{phrase} in {place}"
    if found.intent == "Change":
        verbs = tuple(map(Verb, found.note("verbs")))
        value = found.slot("value")
        if found.note("leaves_the_rest"):
            value = 100 - value
        return Wish(
            found, verbs, value, found.note("only"), found.note("not") or (), phrase
        )
    if found.intent not in _INTENTS:
        return None
    usual, by_slot = _INTENTS[found.intent]
    domain = found.slot("domain") or found.result.context.get("domain") or usual
    domains = [domain] if isinstance(domain, str) else domain or found.note("only")
    if found.intent.startswith("HassShoppingList"):
        phrase = "shopping list"
    for slot, verb in by_slot.items():
        if (value := found.slot(slot) if slot else None) is not None or not slot:
            return Wish(found, (verb,), value, domains, (), phrase)
    return None if by_slot else Wish(found, (), None, domains, (), phrase)
