"""Talking through the browser's microphone, in a room of its own."""

from homeassistant.core import Context, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import probatio

from ..brain.request import Request
from ..signals import CHANGED, Topic
from ..turn.room import Room
from .browser import Browser
from .command import Call, command
from .following import live

ROOM_NAME = "Browser"
_MOST_AUDIO_BYTES = 1 << 16


class Session:
    """A subscription. Calling it ends it, as does a reload of TARS."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self.browser = Browser(call.send)
        self.room = Room(ROOM_NAME, self.browser, call.runtime.faculties)
        self.room.here = Request(
            "",
            Context(user_id=call.connection.user.id),
            conversation_id=f"browser {call.connection.refresh_token_id}",
        )
        self.channel, stop_hearing = call.connection.async_register_binary_handler(
            lambda _hass, _connection, pcm: self.browser.hear(pcm[:_MOST_AUDIO_BYTES])
        )
        self._stops = [
            stop_hearing,
            self.room.watch(lambda: call.send(live(call, self.room))),
            async_dispatcher_connect(call.hass, CHANGED, self._on_change),
        ]

    def __call__(self) -> None:
        """Drop whatever is going on."""
        self._call.hass.async_create_task(
            self.room.close(), "tars browser", eager_start=False
        )
        while self._stops:
            self._stops.pop()()

    @callback
    def _on_change(self, topic: Topic) -> None:
        if topic is Topic.LOADED:
            self()
            self._call.send(live(self._call, self.room) | {"phase": "idle"})


@command("talk")
async def talk(call: Call) -> None:
    """Start listening. The first event has the binary channel for the microphone's audio."""
    session = call.connection.subscriptions[call.message["id"]] = Session(call)
    call.send({"channel": session.channel, "session": call.message["id"]})
    session.room.wake()


@command(
    "talk/report",
    {
        probatio.Required("session"): int,
        probatio.Required("clip"): probatio.All(int, probatio.Range(min=1)),
        probatio.Required("over"): bool,
    },
)
async def report(call: Call) -> None:
    """Note how far playback has got."""
    session = call.connection.subscriptions.get(call.message["session"])
    if isinstance(session, Session):
        session.browser.report(call.message["clip"], is_over=call.message["over"])


COMMANDS = (talk, report)
