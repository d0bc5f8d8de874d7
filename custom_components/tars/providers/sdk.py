"""The services whose SDKs are built alike: OpenAI's, Groq's and Cartesia's."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
import importlib
from types import ModuleType
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client

from .base import Provider
from .connections import network_errors, warm_http
from .errors import ServiceError, Trouble, refusal
from .settings import Account


class SdkProvider(Provider, ABC):
    """An SDK takes up to half a second to import, which Home Assistant's start is spared."""

    _sdk_name: str
    _client_name: str
    _sdk: ModuleType

    def __init__(self, hass: HomeAssistant, account: Account) -> None:
        self.key, self.model = account.key, account.model
        self._hass = hass
        self._account = account
        self._is_loaded = False

    @override
    async def load(self) -> None:
        if not self._is_loaded:
            self._http = get_async_client(self._hass)
            await self._hass.async_add_import_executor_job(self._load)

    def _load(self) -> None:
        if self._is_loaded:
            return
        self._sdk = importlib.import_module(self._sdk_name)
        client = getattr(self._sdk, self._client_name)(
            api_key=self.key or "none",
            base_url=self._account.url,
            http_client=self._http,
            max_retries=0,
        )
        client.platform_headers()
        self._take_parts(client)
        self._is_loaded = True

    @abstractmethod
    def _take_parts(self, client: Any) -> None:
        """Each part of a client loads on first use, which must not be on the event loop."""

    @contextmanager
    def _errors(self) -> Iterator[None]:
        with network_errors():
            try:
                yield
            except self._sdk.APIStatusError as err:
                raise refusal(err.status_code, err.body, err.response.headers) from None
            except self._sdk.APIError as err:
                raise ServiceError(Trouble.OUTAGE, err) from None


class OpenAICompatible(SdkProvider):
    """Lists its models as OpenAI does."""

    _sdk_name, _client_name = "openai", "AsyncOpenAI"

    @override
    def _take_parts(self, client: Any) -> None:
        self._models = client.models

    @override
    async def check(self) -> None:
        with self._errors():
            offered = {model.id for model in (await self._models.list()).data or []}
        # Ollama adds ":latest" to a name.
        if offered.isdisjoint((self.model, f"{self.model}:latest")):
            choices = ", ".join(sorted(offered)[:12]) or "none"
            raise ServiceError(
                Trouble.RETIRED, f"'{self.model}' is not among: {choices}"
            )

    @override
    async def warm(self) -> None:
        await warm_http(self._http, self._account.url)
