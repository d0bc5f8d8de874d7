"""Everything that reaches people's phones, started and stopped together."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant

from .brain.agenda.tidings import Tidings
from .chat.bridge import Bridge
from .delivery.confirming import Confirming
from .delivery.couriers import AppCourier, ChatCourier
from .delivery.letter import Courier, Way
from .delivery.post import Post
from .journal.database import Database
from .people.chats import Chats
from .providers.messenger import Messenger
from .reminders.forwarding import Forwarding
from .reminders.reminders import Reminders
from .turn.faculties import Faculties


class Phones:
    """With no Telegram token, only the companion app is left."""

    def __init__(
        self,
        hass: HomeAssistant,
        database: Database,
        messenger: Messenger | None,
        reminders: Reminders,
        words: Tidings,
    ) -> None:
        self._hass = hass
        self._database = database
        self._messenger = messenger
        self.chats = Chats(hass, database, messenger.bot if messenger else None)
        self._apps = AppCourier(hass)
        couriers: dict[Way, Courier] = (
            {Way.CHAT: ChatCourier(messenger, self.chats)} if messenger else {}
        )
        self.post = Post(hass, database, couriers | {Way.APP: self._apps}, words)
        self.confirming = Confirming(self.post, words.language.line)
        self.forwarding = Forwarding(reminders, self.post, words)
        self._bridge: Bridge | None = None
        self._stop_listening: Callable[[], None] | None = None

    async def load(self) -> None:
        """Read the chats and the letters, if that has not been possible before."""
        await self.chats.load()
        await self.post.shelf.load()

    def start(self, faculties: Faculties) -> None:
        """Begin to send and to listen."""
        self.forwarding.start()
        self.post.start()
        self._stop_listening = self._apps.listen(self.post.press)
        if self._messenger:
            self._bridge = Bridge(
                self._hass,
                faculties,
                self._messenger,
                self._database,
                self.chats,
                self.post,
                self.confirming,
            )
            self._bridge.start()

    async def tidy(self) -> None:
        """Delete what is old, and catch up with a disk that has come back."""
        await self.load()
        self.post.expire()
        await self.post.shelf.flush()
        if self._bridge:
            self._bridge.inbox.expire()

    async def close(self) -> None:
        """Finish what is in hand, while the brain and the house are still there."""
        if stop := self._stop_listening:
            self._stop_listening = None
            stop()
        if self._bridge:
            await self._bridge.close()
        await self.post.close()
        await self.chats.shelf.flush()
