"""Every stand-in at once."""

from contextlib import AsyncExitStack

from .cartesia import Cartesia
from .deepgram import Deepgram
from .models import Cerebras, Groq, Model
from .openai import OpenAI
from .talk import Talk
from .telegram import Telegram
from .voicebook import Voicebook

KEYED = ("deepgram", "groq", "cerebras", "openai", "cartesia")


class Cloud:
    def __init__(self):
        self.talk = Talk()
        self.voicebook = Voicebook()
        self.deepgram = Deepgram(self.talk)
        self.groq = Groq()
        self.cerebras = Cerebras()
        self.openai = OpenAI(self.talk)
        self.cartesia = Cartesia(self.voicebook)
        self.local = Model()
        self.telegram = Telegram()
        self.all = [getattr(self, name) for name in (*KEYED, "local", "telegram")]
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        for service in self.all:
            await self._stack.enter_async_context(service)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @property
    def connections(self):
        return sum(service.connections for service in self.all)

    def settings(self, *names):
        """Return TARS's settings for these services. No address is left at its default."""
        settings = {
            f"{name}_url": getattr(self, name).url for name in (*KEYED, "telegram")
        }
        settings |= {f"{name}_api_key": getattr(self, name).key for name in names}
        if "local" in names:
            settings |= {"local_url": self.local.url, "local_model": self.local.model}
        return settings
