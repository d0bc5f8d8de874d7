"""The sound of a voice's samples."""

from http import HTTPStatus

from aiohttp import web
from homeassistant.components.http import KEY_HASS, KEY_HASS_USER, HomeAssistantView
from homeassistant.exceptions import HomeAssistantError

from ..providers.base import HEARING_RATE, Audio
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
                    return web.Response(
                        body=to_wav(Audio(HEARING_RATE, pcm)),
                        content_type="audio/wav",
                        headers={"Cache-Control": "no-store"},
                    )
        return web.Response(status=HTTPStatus.NOT_FOUND)
