"""The sound of a voice's samples, and of wakes."""

from http import HTTPStatus

from aiohttp import web
from homeassistant.components.http import (
    KEY_HASS,
    KEY_HASS_USER,
    HomeAssistantView,
    require_admin,
)
from homeassistant.exceptions import HomeAssistantError

from ..journal.database import StorageError
from ..providers.base import HEARING_RATE, Audio
from ..providers.errors import ServiceError
from ..providers.wav import to_wav
from ..runtime import loaded


class ClipView(HomeAssistantView):
    """For administrators, and for the person whose voice it is."""

    url = "/api/tars/clip/{sample_id}"
    name = "api:tars:clip"

    async def get(self, request: web.Request, sample_id: str) -> web.Response:
        """Return a WAV file. One that is not the user's is as good as absent."""
        try:
            faculties = loaded(request.app[KEY_HASS]).faculties
        except HomeAssistantError:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        user, voices = request[KEY_HASS_USER], faculties.people.voices
        own = (await faculties.people.by_login(user.id)).person_id
        for voice, samples in voices.by_voice.items():
            for sample in samples if user.is_admin or voice == own else ():
                if sample.id == sample_id and (
                    pcm := await faculties.history.clip(sample.heard)
                ):
                    return _wav(to_wav(Audio(HEARING_RATE, pcm)))
        return web.Response(status=HTTPStatus.NOT_FOUND)


class WakeClipView(HomeAssistantView):
    """For administrators."""

    url = r"/api/tars/wake/{wake_id:\d{1,18}}"
    name = "api:tars:wake"

    @require_admin
    async def get(self, request: web.Request, wake_id: str) -> web.Response:
        """Return a WAV file, from the archive if need be."""
        try:
            clip = await loaded(request.app[KEY_HASS]).learning.archive.clip(
                int(wake_id)
            )
        except HomeAssistantError, ServiceError, StorageError:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return _wav(clip) if clip else web.Response(status=HTTPStatus.NOT_FOUND)


def _wav(file: bytes) -> web.Response:
    return web.Response(
        body=file, content_type="audio/wav", headers={"Cache-Control": "no-store"}
    )


VIEWS = (ClipView, WakeClipView)
