"""The Assist pipeline made of TARS's three entities.

Announcements take their voice from a pipeline, and it is what a Voice PE or the app picks.
"""

from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN, LANGUAGE


def find(hass: HomeAssistant, entry: ConfigEntry) -> str | None:
    """Return the id of a pipeline that thinks and speaks with TARS."""
    wanted = (
        _entity(hass, entry, Platform.CONVERSATION),
        _entity(hass, entry, Platform.TTS),
    )
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if (pipeline.conversation_engine, pipeline.tts_engine) == wanted:
            return pipeline.id
    return None


async def ensure(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Make the pipeline unless it is there. The preferred one stays as it is."""
    if find(hass, entry):
        return
    pipelines = await assist_pipeline.async_setup_pipeline_store(hass)
    await pipelines.pipeline_store.async_create_item(
        {
            "name": "TARS",
            "language": LANGUAGE,
            "conversation_engine": _entity(hass, entry, Platform.CONVERSATION),
            "conversation_language": LANGUAGE,
            "stt_engine": _entity(hass, entry, Platform.STT),
            "stt_language": LANGUAGE,
            "tts_engine": _entity(hass, entry, Platform.TTS),
            "tts_language": LANGUAGE,
            "tts_voice": None,
            "wake_word_entity": None,
            "wake_word_id": None,
            # Assist's own matching would act before TARS could refuse or read back.
            "prefer_local_intents": False,
        }
    )


async def remove(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete the pipeline, unless it is the preferred one, which cannot be deleted."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    if (found := find(hass, entry)) and found != store.async_get_preferred_item():
        await store.async_delete_item(found)


def _entity(hass: HomeAssistant, entry: ConfigEntry, platform: Platform) -> str:
    entity_id = er.async_get(hass).async_get_entity_id(platform, DOMAIN, entry.entry_id)
    return entity_id or f"{platform}.{DOMAIN}"
