"""The words by which people call things."""

import unicodedata

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State
import regex

type Stems = frozenset[str]

_WORD = regex.compile(r"[\p{L}\p{N}]+(?:'\p{L}+)?")
_ACCENT = regex.compile(r"\p{M}")
_FILLERS = {"all", "at", "both", "every", "in", "my", "of", "on", "our", "the"}
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SAME = {
    "lighting": "light",
    "television": "tv",
    "telly": "tv",
    "drape": "curtain",
    "hallway": "hall",
    **{word: str(number) for number, word in enumerate(NUMBERS)},
}
_KINDS = {
    "alarm_control_panel": "alarm security system",
    "automation": "automation",
    "button": "button",
    "camera": "camera",
    "climate": "thermostat",
    "cover blind": "shade",
    "cover garage": "door",
    "cover shade": "blind",
    "binary_sensor garage_door": "door",
    "fan": "fan",
    "humidifier": "humidifier",
    "input_button": "button",
    "lawn_mower": "lawn mower lawnmower",
    "light": "light lamp bulb",
    "lock": "lock door",
    "media_player": "music media player",
    "media_player None": "speaker",
    "scene": "scene",
    "script": "script",
    "siren": "siren",
    "switch": "switch",
    "switch outlet": "plug socket",
    "todo": "list todo to do",
    "vacuum": "vacuum cleaner hoover robot",
    "valve": "valve",
    "water_heater": "hot water heater",
}
# In place of "to-do", so that a chore never lands among the groceries.
_SHOPPING = "shopping grocery groceries"
_BY_MODE = {
    "heat heating heater": {"heat", "heat_cool", "auto"},
    "ac aircon air conditioner conditioning cooling": {"cool", "heat_cool"},
}


def words(text: str) -> list[str]:
    """Return a text's words in lower case, without accents."""
    return _WORD.findall(plain(unicodedata.normalize("NFKC", text)))


def plain(text: str) -> str:
    """Return a text in lower case, without accents."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    return text.casefold().replace("\u2019", "'")


def stem(word: str) -> str:
    """Return what a word has in common with its plural and its synonyms."""
    word = word.removesuffix("'s")
    word = (
        word.removesuffix("es" if word.endswith(("ches", "shes", "xes")) else "s")
        or word
    )
    return _SAME.get(word, word)


def stems(text: str) -> Stems:
    """Return the words of a name that tell it from others."""
    return frozenset(stem(word) for word in words(text) if word not in _FILLERS)


def is_for_shopping(name: str) -> bool:
    """Whether a list's name says that it is of things to buy."""
    return not stems(_SHOPPING).isdisjoint(stems(name))


def kinds(state: State) -> str:
    """Return the words for what an entity is, beyond its name."""
    if state.domain == "todo" and is_for_shopping(state.name):
        return f"list {_SHOPPING}"
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    own = (
        _KINDS.get(key, "") for key in (state.domain, f"{state.domain} {device_class}")
    )
    modes = state.attributes.get("hvac_modes") or ()
    by_mode = (text for text, having in _BY_MODE.items() if having.intersection(modes))
    return " ".join([str(device_class or ""), *own, *by_mode])
