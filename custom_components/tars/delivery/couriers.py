"""The two ways to a person's phone."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
import textwrap
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..people import phone
from ..people.asker import household
from ..people.chats import Chats
from ..providers.errors import ServiceError, Trouble
from ..providers.messenger import Messenger
from .letter import Letter

_PREFIX = "TARS_"
_PAGE = "/tars/reminders"
# A push holds 4 KB, in which the services repeat the text.
_LONGEST_NOTIFICATION_CHARS = 1000


@dataclass(frozen=True)
class ChatCourier:
    """To their linked chat."""

    messenger: Messenger
    chats: Chats

    def reaches(self, person: str) -> bool:
        """Whether they have a chat."""
        return self.chats.of(person) is not None

    async def send(self, letter: Letter, text: str) -> tuple[int, str]:
        """Send one message."""
        return await self.messenger.send(self._chat(letter), text, letter.actions)

    async def settle(self, letter: Letter) -> None:
        """Put the outcome where the buttons were."""
        text = f"{letter.text}\n\n{letter.outcome}"
        await self.messenger.rewrite(self._chat(letter), letter.receipt or "", text)

    def _chat(self, letter: Letter) -> int:
        if not (chat := self.chats.of(letter.person)):
            raise ServiceError(Trouble.ABSENT)
        return chat.id


@dataclass(frozen=True)
class AppCourier:
    """To their companion app. A tap on the notification opens the page that has all of it."""

    hass: HomeAssistant

    def reaches(self, person: str) -> bool:
        """Whether they have an app that takes notifications."""
        return bool(self._apps(person))

    async def send(self, letter: Letter, text: str) -> tuple[int, str]:
        """Notify each of their phones. One is enough."""
        actions = [
            {"action": _PREFIX + action, "title": title}
            for action, title in letter.actions.items()
        ]
        data = {"tag": _PREFIX + letter.id, "url": _PAGE, "clickAction": _PAGE}
        buttons = {"actions": actions, **phone.AT_ONCE} if actions else {}
        is_long = len(text) > _LONGEST_NOTIFICATION_CHARS
        shown = textwrap.shorten(text, _LONGEST_NOTIFICATION_CHARS) if is_long else text
        apps, errors = self._apps(letter.person), []
        for app in apps:
            try:
                await phone.notify(self.hass, app, shown, data | buttons)
            except HomeAssistantError as err:
                errors.append(str(err))
        if len(errors) == len(apps):
            raise ServiceError(Trouble.OUTAGE, "; ".join(errors))
        return len(text), letter.id

    async def settle(self, letter: Letter) -> None:
        """Take the notification away."""
        for app in self._apps(letter.person):
            await phone.withdraw(self.hass, app, _PREFIX + letter.id)

    def listen(self, press: Callable[[str, str], Awaitable[object]]) -> CALLBACK_TYPE:
        """Report each tap on a button, with whose login it came from, until told to stop."""

        async def tapped(event: Event[Mapping[str, Any]]) -> None:
            action, user_id = str(event.data.get("action")), event.context.user_id
            for person in household(self.hass).values():
                if user_id and person.user_id == user_id and action.startswith(_PREFIX):
                    await press(person.id, action.removeprefix(_PREFIX))

        return self.hass.bus.async_listen(phone.TAPPED, tapped)

    def _apps(self, person_id: str) -> list[ConfigEntry]:
        person = household(self.hass).get(person_id)
        return phone.apps_of(self.hass, person) if person else []
