"""TARS's actions."""

from functools import partial

from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import announce, archive, audit, chats, reminders, routines, voices
from .calling import Action, run


@callback
def register(hass: HomeAssistant) -> None:
    """Add the actions. Those on voices, trust, chats, the archive and the audit trail are for administrators."""
    for action, schema in (
        announce.ACTIONS | reminders.ACTIONS | routines.ACTIONS
    ).items():
        is_list = action is reminders.list_reminders
        responds = SupportsResponse.ONLY if is_list else SupportsResponse.OPTIONAL
        hass.services.async_register(
            DOMAIN, action.__name__, partial(run, action), schema, responds
        )
    answers: dict[Action, SupportsResponse] = {
        voices.list_voices: SupportsResponse.ONLY,
        chats.link_chat: SupportsResponse.ONLY,
        archive.restore_archive: SupportsResponse.OPTIONAL,
        audit.verify_audit: SupportsResponse.OPTIONAL,
    }
    for action, schema in (
        voices.ACTIONS | chats.ACTIONS | archive.ACTIONS | audit.ACTIONS
    ).items():
        responds = answers.get(action, SupportsResponse.NONE)
        async_register_admin_service(
            hass, DOMAIN, action.__name__, partial(run, action), schema, responds
        )
