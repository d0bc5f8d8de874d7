"""The satellite's settings: a TOML file, overridden by command-line flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
import socket
import tomllib
from typing import Any

from .errors import SatelliteError
from .protocol import DEFAULT_PORT
from .wake.library import DEFAULT, Library, as_name

FILE_NAME = "settings.toml"
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false"}


@dataclass(frozen=True)
class Settings:
    """Everything that the file or a flag can set."""

    name: str = field(default_factory=socket.gethostname)
    microphone: str = ""
    speaker: str = ""
    wake_word: str = DEFAULT
    voice_model: str = ""
    host: str = "0.0.0.0"  # noqa: S104  Home Assistant is usually another computer.
    port: int = DEFAULT_PORT
    discovery: bool = True
    mute_switch: int = 0
    muted_led: int = 0
    listening_led: int = 0
    speaking_led: int = 0

    @property
    def pins(self) -> list[int]:
        """The GPIO numbers in use."""
        pins = self.mute_switch, self.muted_led, self.listening_led, self.speaking_led
        return [pin for pin in pins if pin]


def load(folder: Path, flags: Mapping[str, Any]) -> Settings:
    """Return the file's settings with the flags that were given on top."""
    kinds = {setting.name: setting.type for setting in fields(Settings)}
    path = folder / FILE_NAME
    values: dict[str, Any] = {}
    for written, value in read_toml(path).items():
        name = as_name(written)
        if name not in kinds:
            raise SatelliteError(
                f"{path}: there is no setting '{written}'. Use one of: {', '.join(kinds)}."
            )
        if name in values:
            raise SatelliteError(f"{path}: '{name}' is set twice. Keep one.")
        if type(value) is not kinds[name]:
            wanted = next(text for kind, text in _KINDS.items() if kind is kinds[name])
            raise SatelliteError(f"{path}: '{written}' is {value!r}. Make it {wanted}.")
        values[name] = value.strip() if isinstance(value, str) else value
    values |= {name: flags[name] for name in kinds if flags.get(name) is not None}
    return _checked(Settings(**values), Library(folder).names)


def read_toml(path: Path) -> dict[str, Any]:
    """Return what a file holds. One that is not there holds nothing."""
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as err:
        raise SatelliteError(f"Cannot read {path}: {err.strerror}.") from err
    except UnicodeDecodeError as err:
        raise SatelliteError(f"{path} is not UTF-8. Save it as UTF-8.") from err
    except tomllib.TOMLDecodeError as err:
        raise SatelliteError(
            f"{path}: {err}. Use plain quotes and spaces, and write true or false in "
            'lower case, as in: name = "Kitchen"'
        ) from err


def _checked(settings: Settings, known: list[str]) -> Settings:
    if (wake_word := as_name(settings.wake_word)) not in known:
        raise SatelliteError(
            f"There is no wake word '{settings.wake_word}'. Use one of: {', '.join(known)}."
        )
    if not 0 < settings.port < 65_536:
        raise SatelliteError(f"Port {settings.port} does not exist. Use 1 to 65535.")
    if len(set(settings.pins)) < len(settings.pins):
        raise SatelliteError(
            "A pin is set twice. Give the switch and each LED its own."
        )
    if not (name := settings.name.strip()):
        raise SatelliteError("The name is empty. Name the satellite after its room.")
    return replace(settings, name=name, wake_word=wake_word, host=settings.host.strip())
