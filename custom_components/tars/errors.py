"""The translated errors that actions and entities raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN
from .journal.database import StorageError
from .providers.sentences import speakable
from .reminders.item import MAX_TEXT_CHARS
from .reminders.when import WhenError


def invalid(key: str, name: str = "") -> ServiceValidationError:
    """Return an error about what was given."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={"name": name},
    )


def failed(key: str, error: object = "") -> HomeAssistantError:
    """Return an error about what happened."""
    return HomeAssistantError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={"error": str(error)},
    )


def sayable(text: str) -> str:
    """Return a text that can be said, or raise the reason why it cannot."""
    if len(text) > MAX_TEXT_CHARS:
        raise invalid("text_too_long", str(MAX_TEXT_CHARS))
    if not speakable(text):
        raise invalid("text_empty")
    return text.strip()


@contextmanager
def saving() -> Iterator[None]:
    """Turn a refused time or a failed write into an error that names its cause."""
    try:
        yield
    except WhenError as err:
        raise invalid(f"time_{err.flaw}") from None
    except StorageError as err:
        raise failed("not_saved", err) from err
