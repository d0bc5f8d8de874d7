"""The administrator's action on the audit trail."""

from dataclasses import asdict
from typing import Any

from homeassistant.core import ServiceCall
import probatio

from ..errors import failed
from ..runtime import Runtime
from .calling import Action


async def verify_audit(runtime: Runtime, call: ServiceCall) -> dict[str, Any]:
    """Return how far the trail is whole. With no response asked for, a flaw is an error."""
    try:
        verdict = await runtime.audit.verify()
    except OSError as err:
        raise failed("audit_broken", err) from err
    if verdict.flaw and not call.return_response:
        raise failed("audit_broken", verdict.flaw)
    return asdict(verdict)


ACTIONS: dict[Action, probatio.Schema] = {verify_audit: probatio.Schema({})}
