"""The closed set of moves. Every command that reaches the TV's shell is made here."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum
import shlex
from typing import Any
import unicodedata
from urllib.parse import quote

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant
import regex

from ...signals import audit
from ..acting import attempt
from ..commands import CannotError, Result
from . import apps, guard
from .apps import App
from .screen import Playing, Screen, playing_in

MOST_PRESSES = 10
MOST_TYPED_CHARS = 100
_DEADLINE_S = 20
# The integration waits 3 s for its line, which a dump can hold for 7 s.
_TRIES = 4
_SETTLE_S = 0.6
_LAUNCH_S = 2
_END = "tars-end"
_DUMP = "/data/local/tmp/tars-screen.xml"
# After 9 s of silence the integration hangs up, and a moving screen is never dumped.
_LOOK = (
    f"rm -f {_DUMP}; timeout 7 uiautomator dump {_DUMP} >/dev/null 2>&1; "
    f"cat {_DUMP} 2>/dev/null; rm -f {_DUMP}; dumpsys media_session"
)
_PACKAGE = regex.compile(r"(?m)^package:([\w.]+)", regex.ASCII)
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


class Key(StrEnum):
    """By Android's name for each."""

    UP = "DPAD_UP"
    DOWN = "DPAD_DOWN"
    LEFT = "DPAD_LEFT"
    RIGHT = "DPAD_RIGHT"
    SELECT = "DPAD_CENTER"
    ENTER = "ENTER"
    BACK = "BACK"
    HOME = "HOME"


class RefusedError(Exception):
    """A move was not made. Its text is for the model."""


class GuardedError(RefusedError):
    """It could have bought something or signed in."""


@dataclass(frozen=True)
class View:
    """A screen, if it could be read, and what is playing."""

    screen: Screen | None
    playing: tuple[Playing, ...]


@dataclass(frozen=True)
class Remote:
    """Raises CannotError when the TV is out of reach."""

    hass: HomeAssistant
    entity_id: str
    context: Context

    async def wake(self) -> str:
        """Switch the screen on, and return the TV's language."""
        output = await self._read(
            "input keyevent KEYCODE_WAKEUP; getprop persist.sys.locale; getprop ro.product.locale"
        )
        return output.strip()[:2]

    async def look(self) -> View:
        """Read the screen."""
        dump, end, sessions = (await self._read(_LOOK)).rpartition("</hierarchy>")
        return View(Screen.of(dump + end), tuple(playing_in(sessions)))

    async def press(self, key: Key, times: int, seen: View) -> None:
        """Press a key. One that chooses is pressed once, and only on what was `seen`."""
        if key in (Key.SELECT, Key.ENTER):
            await self._check(seen)
            times = 1
        presses = [f"KEYCODE_{key}"] * min(max(times, 1), MOST_PRESSES)
        await self._move(
            key.name.lower(), shlex.join(["input", "keyevent", *presses]), _SETTLE_S
        )

    async def type(self, text: str, seen: View) -> None:
        """Type into the field that has the focus."""
        command = typing(text)
        if not (seen.screen and seen.screen.focus and seen.screen.focus.is_field):
            raise RefusedError("no field has the focus")
        await self._check(seen)
        await self._move("type", command, _SETTLE_S)

    async def find(self, name: str) -> App | None:
        """Return an app, if it is installed and may be opened."""
        packages = _PACKAGE.findall(await self._read("pm list packages"))
        return apps.installed(name, packages)

    async def open(self, app: App, search: str) -> None:
        """Open an app, at its results for a search if it has a link for that."""
        if search and app.search:
            link = app.search.format(quote(search[:MOST_TYPED_CHARS], safe=""))
            command = ["am", "start", "-a", "android.intent.action.VIEW", "-d", link]
            command.append(app.packages[0])
        else:
            command = ["monkey", "-p", app.packages[0], "--pct-syskeys", "0"]
            for category in ("LEANBACK_LAUNCHER", "LAUNCHER"):
                command += ["-c", f"android.intent.category.{category}"]
            command.append("1")
        await self._move(f"open {app.packages[0]}", shlex.join(command), _LAUNCH_S)

    async def _check(self, seen: View) -> None:
        """A pop-up may have come while the model thought."""
        now = (await self.look()).screen
        if why := guard.objection(now):
            raise (GuardedError if now and now.focus else RefusedError)(why)
        if not (now and seen.screen) or now.focus != seen.screen.focus:
            raise RefusedError("the screen has changed")

    async def _move(self, move: str, command: str, settle_s: float) -> None:
        # With no answer it may have gone through all the same, so it is not sent again.
        audit(
            self.hass, "tv", request=self.context.id, entity=self.entity_id, move=move
        )
        await self._shell(command)
        await asyncio.sleep(settle_s)

    async def _read(self, command: str) -> str:
        for _ in range(_TRIES):
            if (output := await self._shell(command)) is not None:
                return output
        raise CannotError(Result.UNREACHABLE)

    async def _shell(self, command: str) -> str | None:
        """The integration gives None alike for no output, a busy line and a failure."""
        state = self.hass.states.get(self.entity_id)
        if not state or state.state == STATE_UNAVAILABLE:
            raise CannotError(Result.UNREACHABLE)
        data = {ATTR_ENTITY_ID: self.entity_id, "command": f"{command}; echo {_END}"}
        calling = self.hass.services.async_call(
            "androidtv", "adb_command", data, True, self.context, return_response=True
        )
        # Cancelled half-way, a command would leave its output for the next one to read.
        working = self.hass.async_create_background_task(
            attempt(f"Working {self.entity_id}", calling), "tars tv"
        )
        try:
            async with asyncio.timeout(_DEADLINE_S):
                response: Any = await asyncio.shield(working)
        except TimeoutError:
            return None
        output: str = (response.get(self.entity_id) or {}).get("adb_response", "")
        return output.removesuffix(_END) if output.endswith(_END) else None


def typing(text: str) -> str:
    """Return the command that types a text. Android takes only ASCII, and %s for a space."""
    plain = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text))
    plain = " ".join(plain.translate(_PLAIN_MARKS).split())
    if not (plain.isascii() and plain.isprintable()):
        raise RefusedError("only Latin letters, digits and punctuation can be typed")
    if not 0 < len(plain) <= MOST_TYPED_CHARS:
        raise RefusedError(f"a text has 1 to {MOST_TYPED_CHARS} characters")
    return "; ".join(
        shlex.join(["input", "text", part.replace(" ", "%s")])
        for part in regex.split(r"(?<=%)(?=s)", plain)
    )
