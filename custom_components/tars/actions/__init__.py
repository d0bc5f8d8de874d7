"""TARS's actions."""

from functools import partial

from homeassistant.core import HomeAssistant, SupportsResponse, callback
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from . import announce, chats, reminders, voices
from .calling import run


@callback
def register(hass: HomeAssistant) -> None:
    """Add the actions. Those on voices, trust and chats are for administrators."""
    for action, schema in (announce.ACTIONS | reminders.ACTIONS).items():
        is_list = action is reminders.list_reminders
        responds = SupportsResponse.ONLY if is_list else SupportsResponse.OPTIONAL
        hass.services.async_register(
            DOMAIN, action.__name__, partial(run, action), schema, responds
        )
    for action, schema in (voices.ACTIONS | chats.ACTIONS).items():
        has_answer = action in (voices.list_voices, chats.link_chat)
        responds = SupportsResponse.ONLY if has_answer else SupportsResponse.NONE
        async_register_admin_service(
            hass, DOMAIN, action.__name__, partial(run, action), schema, responds
        )
