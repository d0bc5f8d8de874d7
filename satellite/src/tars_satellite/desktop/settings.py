"""What the computer offers. It offers nothing that is not in this file."""

from dataclasses import dataclass, field
from pathlib import Path
import shlex
from typing import Any
from urllib.parse import urlsplit

from ..errors import SatelliteError
from ..settings import read_toml

FILE_NAME = "desktop.toml"
DEFAULT_PORT = 10750

Command = list[str]


@dataclass(frozen=True)
class Agent:
    """A program that takes a request on its standard input."""

    start: Command
    resume: Command
    folder: Path


@dataclass(frozen=True)
class Settings:
    """Apps, pages and commands go by the names that people say."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    browser: Command = field(default_factory=lambda: ["xdg-open"])
    apps: dict[str, Command] = field(default_factory=dict)
    pages: dict[str, str] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)
    agent: Agent | None = None


def load(path: Path) -> Settings:
    """Return a file's settings."""
    readers = {
        "host": _host,
        "port": _port,
        "browser": _command,
        "apps": _commands,
        "pages": _pages,
        "commands": _commands,
        "agent": _agent,
    }
    given = read_toml(path)
    try:
        values: dict[str, Any] = {
            name: readers[name](name, value)
            for name, value in _table("the file", given, *readers).items()
        }
    except ValueError as err:
        raise SatelliteError(f"{path}: {err}.") from err
    settings = Settings(**values)
    if not (settings.apps or settings.pages or settings.commands or settings.agent):
        raise SatelliteError(
            f'{path} offers nothing. List something, as in:\n[apps]\ncalendar = "gnome-calendar"'
        )
    return settings


def _table(name: str, value: object, *known: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"write '{name}' as a table, under [{name}]")
    table = {" ".join(key.lower().split()): one for key, one in value.items()}
    if len(table) < len(value):
        raise ValueError(f"{name} has one name twice")
    if known and (unknown := table.keys() - known):
        raise ValueError(
            f"{name} has no setting '{min(unknown)}'. Use one of: {', '.join(known)}"
        )
    return table


def _host(name: str, value: object) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise ValueError(f"make '{name}' text in quotes")
    return value.strip()


def _port(name: str, value: object) -> int:
    if type(value) is not int or not 0 < value < 65_536:
        raise ValueError(f"make '{name}' a number from 1 to 65535")
    return value


def _command(name: str, value: object) -> Command:
    try:
        parts = shlex.split(value) if isinstance(value, str) else value
    except ValueError as err:
        raise ValueError(f"'{name}' has a quote that is not closed") from err
    if not (parts and isinstance(parts, list) and all(type(p) is str for p in parts)):
        raise ValueError(f"make '{name}' a program and its arguments, in quotes")
    if isinstance(value, str) and {"|", "&&", "||", ";", ">", "<"} & {*parts}:
        raise ValueError(f"'{name}' needs a shell, so put it in a script of its own")
    return [str(Path(p).expanduser()) if p.startswith("~/") else p for p in parts]


def _commands(name: str, value: object) -> dict[str, Command]:
    return {key: _command(key, one) for key, one in _table(name, value).items()}


def _pages(name: str, value: object) -> dict[str, str]:
    pages = {key: _host(key, one) for key, one in _table(name, value).items()}
    for key, address in pages.items():
        parts = urlsplit(address)
        if (
            parts.scheme not in ("http", "https")
            or not parts.netloc
            or "{" in parts.netloc
        ):
            raise ValueError(f"make '{key}' an address with https:// and a fixed host")
    return pages


def _agent(name: str, value: object) -> Agent:
    table = _table(name, value, "start", "resume", "folder")
    start = _command("start", table.get("start"))
    folder = Path(_host("folder", table.get("folder", "~"))).expanduser()
    if not folder.is_dir():
        raise ValueError(f"the agent's folder {folder} does not exist")
    return Agent(start, _command("resume", table.get("resume", start)), folder)
