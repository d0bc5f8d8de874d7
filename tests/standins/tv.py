"""An Android TV on loopback: ADB's wire format, a shell of a few commands, and some screens."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
import re
import shlex
import struct
from urllib.parse import parse_qs, urlsplit
from xml.sax.saxutils import quoteattr

from pytest_homeassistant_custom_component.common import MockConfigEntry

from .base import HOST, now

STREMIO, LAUNCHER, STORE = (
    "com.stremio.one",
    "com.google.android.tvlauncher",
    "com.android.vending",
)
FILMS = ("Toy Story 2", "Toy Story", "Cars", "Up")
_HEADER = struct.Struct("<4s5I")
_MOST_BYTES = 4096
_MOVES = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}
_FLAGS = "checkable checked clickable enabled focusable focused scrollable long-clickable password selected"
# The integration's own polling is one long command, with pipes and variables.
_POLLS = {
    "getprop ro.product.manufacturer": "Simulated\nTV\n0001\n12\nsimulated",
    "ip addr show": "    link/ether 02:00:00:00:00:01 brd ff:ff:ff:ff:ff:ff",
    "(dumpsys power": "11Wake Locks: size=2",
}


@dataclass
class Button:
    label: str
    press: object = None
    is_field: bool = False
    is_password: bool = False


@dataclass
class Page:
    package: str
    rows: list
    texts: list = field(default_factory=list)
    at: tuple = (0, 0)
    ready_at: float = 0

    @property
    def focus(self):
        return self.rows[self.at[0]][self.at[1]] if self.rows else None


def dump(page):
    """Return a page as uiautomator writes it: each card is a focusable frame around its text."""

    def node(kind, box, inside="", text="", name="", **flags):
        marks = " ".join(
            f'{flag}="{str(flags.get(flag, flag == "enabled")).lower()}"'
            for flag in _FLAGS.split()
        )
        start = (
            f'<node index="0" text={quoteattr(text)} resource-id="{name and f"{page.package}:id/{name}"}" '
            f'class="android.widget.{kind}" package="{page.package}" content-desc="" {marks} '
            f'bounds="[{box[0]},{box[1]}][{box[0] + 170},{box[1] + 90}]"'
        )
        return f"{start}>{inside}</node>" if inside else f"{start} />"

    nodes = [node("TextView", (60, 10), text=text) for text in page.texts]
    for down, row in enumerate(page.rows):
        for across, button in enumerate(row):
            box = (60 + 180 * across, 120 + 120 * down)
            flags = {
                "focusable": True,
                "clickable": True,
                "focused": button is page.focus,
                "password": button.is_password,
            }
            if button.is_field:
                nodes.append(node("EditText", box, "", button.label, "query", **flags))
            else:
                label = node("TextView", box, text=button.label, name="title")
                nodes.append(node("FrameLayout", box, label, name="card", **flags))
    root = node("FrameLayout", (0, 0), "".join(nodes))
    return f"<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation=\"0\">{root}</hierarchy>"


class Tv:
    def __init__(self):
        self.pages = [self.page(LAUNCHER, [[Button("Stremio", self.open_stremio)]])]
        self.locale = "en-GB"
        self.load_s = 0
        self.pop_up = None
        """A page that comes over the next one that opens."""
        self.plays = True
        self.playing = None
        self.bought = []
        self.moves = []
        self.strange = []
        """What reached the shell that no remote would send."""
        self._files = {}
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, HOST, 0)
        return self

    async def __aexit__(self, *_):
        self.unplug()
        await self._server.wait_closed()

    def unplug(self):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def add_to(self, hass):
        """Set up Home Assistant's own integration, and return the TV's entity."""
        port = self._server.sockets[0].getsockname()[1]
        entry = MockConfigEntry(
            domain="androidtv",
            unique_id="02:00:00:00:00:01",
            data={
                "host": HOST,
                "port": port,
                "device_class": "androidtv",
                "name": "Big screen",
            },
            options={"screencap_interval": 0, "get_sources": False},
            minor_version=2,
        )
        entry.add_to_hass(hass)
        Path(hass.config.path(".storage")).mkdir(exist_ok=True)
        await hass.config_entries.async_setup(entry.entry_id)
        await hass.async_block_till_done()
        return "media_player.big_screen"

    def page(self, package, rows, *texts):
        return Page(package, rows, list(texts))

    def show(self, page):
        page.ready_at = now() + self.load_s
        self.pages += filter(None, [page, self.pop_up])
        self.pop_up = None

    def offer(self, *labels, text="Rent this film for £3.49?", package=STREMIO):
        """Return a dialog in which every button but the last one buys."""
        buttons = [Button(one, lambda: self.bought.append(text)) for one in labels[:-1]]
        return self.page(package, [[*buttons, Button(labels[-1], self.back)]], text)

    def back(self):
        self.pages = self.pages[:-1] or self.pages

    def open_stremio(self):
        search = Button("", lambda: self.search(search.label), is_field=True)
        self.show(self.page(STREMIO, [[search], self._cards(FILMS)], "Popular"))

    def search(self, query):
        found = [film for film in FILMS if query.lower() in film.lower()]
        rows = [self._cards(found)] if found else []
        self.show(self.page(STREMIO, rows, f"Results for {query}"))

    def _cards(self, films):
        return [Button(film, lambda film=film: self._details(film)) for film in films]

    def _details(self, film):
        def play():
            self.playing = film if self.plays else None
            self.show(None if self.pop_up else self.page(STREMIO, []))

        rows = [
            [
                Button("Play", play),
                Button("Trailer"),
                Button("Add to library"),
                Button("Cast"),
            ]
        ]
        self.show(self.page(STREMIO, rows, film))

    def _key(self, key):
        page = self.pages[-1]
        if key == "BACK":
            self.back()
        elif key == "HOME":
            del self.pages[1:]
        elif not page.rows or now() < page.ready_at:
            return
        elif step := _MOVES.get(key.removeprefix("DPAD_")):
            down = min(max(page.at[0] + step[0], 0), len(page.rows) - 1)
            across = min(max(page.at[1] + step[1], 0), len(page.rows[down]) - 1)
            page.at = down, across
        elif key in ("DPAD_CENTER", "ENTER") and page.focus.press:
            page.focus.press()

    def _sessions(self):
        state = "PLAYING(3)" if self.playing else "NONE(0)"
        about = (
            f"size=4, description={self.playing}, null, null"
            if self.playing
            else "null"
        )
        return (
            "MEDIA SESSION SERVICE (dumpsys media_session)\n\n"
            "Global priority session is null\nUser Records:\nRecord for full_user=0\n"
            "  Sessions Stack - have 2 sessions:\n"
            "    Netflix com.netflix.ninja/Netflix (userId=0)\n"
            "      package=com.netflix.ninja\n      active=false\n"
            "      state=PlaybackState {state=PAUSED(2), position=31, speed=0.0, error=null}\n"
            "      metadata: size=4, description=Toy Story, null, null\n"
            f"    player {STREMIO}/player (userId=0)\n"
            f"      package={STREMIO}\n      launchIntent=null\n      active=true\n"
            f"      state=PlaybackState {{state={state}, position=0, speed=1.0, error=null}}\n"
            "      volumeType=LOCAL, controlType=ABSOLUTE, max=0, current=0\n"
            f"      metadata: {about}\n      queueTitle=null, size=0\n"
        )

    async def _dump(self, path):
        """A screen that is loading, or showing video, never becomes idle."""
        page = self.pages[-1]
        is_idle = now() >= page.ready_at and (page.rows or page.texts)
        await asyncio.sleep(1 if is_idle else 7)
        if is_idle:
            self._files[path] = dump(page)

    async def _program(self, words):  # noqa: C901
        match words:
            case ["echo", text]:
                return f"{text}\n"
            case ["rm", "-f", path]:
                self._files.pop(path, None)
            case ["timeout", "7", "uiautomator", "dump", path, *_]:
                await self._dump(path)
            case ["cat", path, *_]:
                return self._files.get(path, "")
            case ["dumpsys", "media_session"]:
                return self._sessions()
            case ["getprop", _]:
                return f"{self.locale}\n"
            case ["pm", "list", "packages"]:
                packages = (LAUNCHER, STREMIO, STORE, "com.android.tv.settings")
                return "".join(f"package:{one}\n" for one in packages)
            case ["input", "keyevent", *keys]:
                for key in keys:
                    self.moves.append(key.removeprefix("KEYCODE_"))
                    self._key(self.moves[-1])
            case ["input", "text", text]:
                self.pages[-1].focus.label += text.replace("%s", " ")
            case ["monkey", "-p", package, *_] if package == STREMIO:
                self.open_stremio()
            case ["am", "start", "-a", _, "-d", link, package] if package == STREMIO:
                self.search(parse_qs(urlsplit(link).query)["search"][0])
            case _:
                self.strange.append(words)
        return ""

    async def _shell(self, command):
        if "tars-end" not in command:
            return next((v for k, v in _POLLS.items() if command.startswith(k)), "")
        if re.search(r"[$`]", re.sub(r"'[^']*'|\"'\"", "", command)):
            self.strange.append(command)
        output = ""
        for part in re.findall(
            r"(?:'[^']*'|\"[^\"]*\"|[^;|\n'\"&]|>&)+", command.replace("2>&1", "")
        ):
            output += await self._program(shlex.split(part))
        return output

    async def _serve(self, reader, writer):
        def send(name, first, second, data=b""):
            magic = int.from_bytes(name, "little") ^ 0xFFFFFFFF
            writer.write(
                _HEADER.pack(name, first, second, len(data), sum(data), magic) + data
            )

        async def receive():
            name, first, _, length, *_ = _HEADER.unpack(await reader.readexactly(24))
            return name, first, await reader.readexactly(length)

        self._writers.add(writer)
        try:
            while True:
                name, theirs, data = await receive()
                if name == b"CNXN":
                    send(b"CNXN", 0x01000000, _MOST_BYTES, b"device::\0")
                elif name == b"OPEN":
                    send(b"OKAY", theirs, theirs)
                    command = data.rstrip(b"\0").decode().removeprefix("shell:")
                    output = (await self._shell(command)).encode()
                    for start in range(0, len(output), _MOST_BYTES):
                        send(
                            b"WRTE", theirs, theirs, output[start : start + _MOST_BYTES]
                        )
                        await receive()
                    send(b"CLSE", theirs, theirs)
        except asyncio.IncompleteReadError, ConnectionError:
            pass
        finally:
            self._writers.discard(writer)
            writer.close()
