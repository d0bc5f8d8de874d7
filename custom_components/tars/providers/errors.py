"""The ways in which a service fails."""

from collections.abc import Mapping
from enum import StrEnum
from http import HTTPStatus

_RETIRED_CODES = ("model_not_found", "model_decommissioned", "model_sunsetted")


class Trouble(StrEnum):
    """What went wrong, which decides what TARS does about it."""

    OUTAGE = "unreachable"
    STALLED = "no answer in time"
    RATE_LIMITED = "rate limited"
    BAD_KEY = "key refused"
    RETIRED = "model not offered"
    REJECTED = "request rejected"
    TOO_LONG = "reply over the length cap"
    ABSENT = "not set up"
    CONTESTED = "another program uses the same bot"


class ServiceError(Exception):
    """A service did not deliver."""

    def __init__(
        self, trouble: Trouble, detail: object = "", retry_after_s: float | None = None
    ) -> None:
        super().__init__()
        self.trouble = trouble
        self.detail = str(detail)
        self.retry_after_s = retry_after_s

    def without(self, key: str) -> ServiceError:
        """Blank out a key that the service has quoted back."""
        if key:
            self.detail = self.detail.replace(key, "[key]")
        return self

    def __str__(self) -> str:
        return f"{self.trouble}: {self.detail[:300]}" if self.detail else self.trouble


def refusal(
    status: int, body: object, headers: Mapping[str, str] | None = None
) -> ServiceError:
    """Return the error that an HTTP status and its body amount to."""
    detail = f"{status} {body}"
    if any(code in detail for code in _RETIRED_CODES):
        return ServiceError(Trouble.RETIRED, detail)
    if status == HTTPStatus.UNAUTHORIZED:
        return ServiceError(Trouble.BAD_KEY, detail)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = (headers or {}).get("retry-after", "")
        wait_s = float(wait) if wait.isdecimal() else None
        return ServiceError(Trouble.RATE_LIMITED, detail, wait_s)
    if status in (400, 413, 422):
        return ServiceError(Trouble.REJECTED, detail)
    return ServiceError(Trouble.OUTAGE, detail)
