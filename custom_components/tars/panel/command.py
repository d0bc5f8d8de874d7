"""What every command of the panel starts with: who asks, and whether TARS is there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from ..errors import saving
from ..journal.conversations import Reader
from ..people.asker import Asker
from ..runtime import Runtime, loaded

type Handler = websocket_api.WebSocketCommandHandler


@dataclass(frozen=True)
class Call:
    """One command, from a user who is logged in."""

    hass: HomeAssistant
    runtime: Runtime
    connection: ActiveConnection
    message: dict[str, Any]
    asker: Asker

    @property
    def reader(self) -> Reader:
        """Whose turns they may see."""
        user = self.connection.user
        return Reader(user.is_admin, user.id, self.asker.person_id)

    def send(self, event: object) -> None:
        """Send an event of the subscription that this command began."""
        self.connection.send_event(self.message["id"], event)


def command(
    name: str, fields: dict[Any, Any] | None = None, *, for_admins: bool = False
) -> Callable[[Callable[[Call], Awaitable[object]]], Handler]:
    """Make a websocket command, whose result is what its function returns."""

    def make(answer: Callable[[Call], Awaitable[object]]) -> Handler:
        @websocket_api.websocket_command({"type": f"tars/{name}", **(fields or {})})
        @websocket_api.async_response
        async def handle(
            hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
        ) -> None:
            if for_admins and not connection.user.is_admin:
                raise Unauthorized
            try:
                runtime = loaded(hass)
                asker = await runtime.faculties.people.by_login(connection.user.id)
                with saving():
                    result = await answer(
                        Call(hass, runtime, connection, message, asker)
                    )
            except HomeAssistantError as err:
                # The page shows it. Raised, it would fill the log on every reload of TARS.
                connection.send_error(
                    message["id"], err.translation_key or "error", str(err)
                )
            else:
                connection.send_result(message["id"], result)

        return handle

    return make
