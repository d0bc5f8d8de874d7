"""The tests' household: Home Assistant with TARS, the demo's house and the stand-ins."""

import asyncio

from homeassistant.components import conversation, stt, tts
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_integration,
)

from custom_components.tars import pipeline
from custom_components.tars.providers.base import Audio
from custom_components.tars.providers.wav import to_wav

from .clock import until
from .standins.base import HOST, now
from .standins.cloud import KEYED

SATELLITE = "assist_satellite.kitchen"
LOCAL_SPEECH = {"stt_entity": "stt.local", "tts_entity": "tts.local"}


class LocalEars(stt.SpeechToTextEntity):
    """Stands in for any speech-to-text entity."""

    _attr_name = "Local"
    supported_languages = ("en-GB",)
    supported_formats = supported_codecs = supported_channels = ()
    supported_bit_rates = supported_sample_rates = ()

    def __init__(self, talk):
        self._talk = talk
        self.recordings = []
        self.works = True

    async def async_process_audio_stream(self, metadata, stream):
        self.recordings.append(pcm := b"".join([chunk async for chunk in stream]))
        text = self._talk.words_in(pcm)
        await asyncio.sleep(0.1)
        state = stt.SpeechResultState
        return stt.SpeechResult(text, state.SUCCESS if self.works else state.ERROR)


class LocalVoice(tts.TextToSpeechEntity):
    """Stands in for any text-to-speech entity."""

    _attr_name = "Local"
    _attr_default_language = "en-GB"
    _attr_supported_languages = ("en-GB",)

    def __init__(self, voicebook):
        self._voicebook = voicebook
        self.texts = []

    async def async_get_tts_audio(self, message, language, options):
        self.texts.append(message)
        await asyncio.sleep(0.1)
        return "wav", to_wav(Audio(22_050, self._voicebook.audio(message, 22_050)))


class Home:
    def __init__(self, hass, cloud):
        self.hass = hass
        self.cloud = cloud
        self.ears = LocalEars(cloud.talk)
        self.voice = LocalVoice(cloud.voicebook)
        self.room = None
        self.conversation_id = None
        self._user = None
        self._asked_at = 0

    async def start(
        self, *services, room=None, others=(), settings_of_room=None, **options
    ):
        """Set TARS up with the named services; a room gets its satellite paired."""
        settings = self.cloud.settings(*services) | options
        keys = {
            name: key for name, key in settings.items() if name.endswith("_api_key")
        }
        self.entry = MockConfigEntry(
            domain="tars",
            title="TARS",
            unique_id="tars",
            data=keys,
            options={
                name: value for name, value in settings.items() if name not in keys
            },
            subentries_data=[
                _subentry(one, settings_of_room) for one in (room, *others) if one
            ],
        )
        self.entry.add_to_hass(self.hass)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.started()
        if room:
            self.room = room
            await self.idle()
            device_id = er.async_get(self.hass).async_get(SATELLITE).device_id
            dr.async_get(self.hass).async_update_device(device_id, area_id="kitchen")
        return self

    async def start_in_full(self, room=None):
        return await self.start(*KEYED, room=room, **LOCAL_SPEECH)

    async def started(self):
        """Wait until the fixed phrases are made, and forget that they were."""
        cartesia, pace = self.cloud.cartesia, self.cloud.cartesia.pace
        cartesia.pace = None
        await self.hass.async_block_till_done()
        await until(
            lambda: (
                not _is_running(
                    "tars services", "tars phrases", "tars plugins", "tars blueprints"
                )
            ),
            60,
        )
        cartesia.pace = pace
        cartesia.requests.clear()
        self.voice.texts.clear()

    async def reload(self):
        await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.started()

    def ears_at_home(self, iot_class="local_push"):
        """Give the speech-to-text entity an integration that says where it runs."""
        about = {"iot_class": iot_class}
        mock_integration(self.hass, MockModule("ears", partial_manifest=about))
        state = self.hass.states.get("stt.local")
        self.hass.states.async_remove(state.entity_id)
        registry = er.async_get(self.hass)
        entry = registry.async_get_or_create(
            "stt", "ears", "1", suggested_object_id="local"
        )
        return entry.entity_id

    async def tidied(self):
        await until(lambda: not _is_running("tars expiry"), 60)

    async def tasks_over(self):
        """Wait for the background tasks, and return the last one."""
        await until(lambda: not _is_running("tars task"), 2000)
        return [*self.entry.runtime_data.board.shelf.records.values()][-1]

    @property
    def pipeline_id(self):
        return pipeline.find(self.hass, self.entry)

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    async def call(self, service, entity_id=SATELLITE, *, returns=False, **data):
        return await self.hass.services.async_call(
            *service.split("."),
            {"entity_id": entity_id, **data},
            blocking=True,
            return_response=returns,
        )

    async def act(self, action, **data):
        """Call one of TARS's own actions."""
        return await self.hass.services.async_call(
            "tars",
            action,
            data,
            True,
            return_response=action.startswith(("list_", "add_", "link_")),
        )

    async def items(self, *statuses):
        """Return the timers, alarms and reminders, as an automation sees them."""
        return (await self.act("list_reminders", status=list(statuses)))["reminders"]

    async def link(self, name, chat_id):
        """Open a person's link in a new Telegram chat, and return that."""
        made = await self.act("link_chat", person=f"person.{name.lower()}")
        chat = self.cloud.telegram.chat(chat_id)
        assert name in await chat.ask(f"/start {made['link'].partition('start=')[2]}")
        await asyncio.sleep(1)
        return chat

    async def type(self, text, *, user=None, **where):
        """Type into Assist, and return the reply."""
        if user is not self._user:
            self._user, self.conversation_id = user, None
        result = await conversation.async_converse(
            self.hass,
            text,
            self.conversation_id,
            Context(user_id=user and user.id),
            "en",
            "conversation.tars",
            **where,
        )
        self.conversation_id = result.conversation_id
        return result.response.speech["plain"]["speech"]

    async def ask(self, *parts):
        """Speak after the wake word, and return what came out of the speaker."""
        self._asked_at = now()
        self.spoke_until = await self.room.ask(*parts)
        return await self.reply()

    async def follow_up(self, *parts):
        self._asked_at = now()
        self.spoke_until = await self.room.say(0.3, *parts)
        return await self.reply()

    async def reply(self):
        await until(lambda: self.state(SATELLITE) != "listening", 40)
        await until(lambda: self.state(SATELLITE) in ("idle", "listening"), 120)
        return self.room.heard(self._asked_at)

    @property
    def wait_s(self):
        """From the last request's last sample to the first sound, on the test's clock."""
        return self.room.first_sound(self.spoke_until) - self.spoke_until

    async def idle(self):
        await until(lambda: self.hass.states.is_state(SATELLITE, "idle"), 40)

    async def turns(self):
        """Return the journal, oldest first."""
        return (await self.entry.runtime_data.faculties.history.latest(100))[::-1]


def _subentry(room, settings):
    key = room.identity.key
    return {
        "subentry_type": "satellite",
        "title": room.name,
        "unique_id": key.satellite_id,
        "data": {"host": HOST, "port": room.port, "pairing_key": key.text}
        | ({"room": settings} if settings else {}),
    }


def _is_running(*names):
    running = (task.get_name() for task in asyncio.all_tasks())
    return any(name in one for one in running for name in names)
