"""The TV."""

from typing import override

from homeassistant.components.media_player import (
    MediaPlayerDeviceClass,
    MediaPlayerEntity,
    MediaPlayerState,
)
from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature

from .entity import Simulated, platform


class Television(Simulated, MediaPlayerEntity):
    """Plays, pauses and has a volume."""

    _attr_device_class = MediaPlayerDeviceClass.TV
    _attr_state = MediaPlayerState.PLAYING
    _attr_volume_level = 0.3
    _attr_is_volume_muted = False
    _attr_supported_features = (
        Feature.TURN_ON
        | Feature.TURN_OFF
        | Feature.PLAY
        | Feature.PAUSE
        | Feature.VOLUME_SET
        | Feature.VOLUME_MUTE
    )

    @override
    async def async_turn_on(self) -> None:
        self.become(state=MediaPlayerState.IDLE)

    @override
    async def async_turn_off(self) -> None:
        self.become(state=MediaPlayerState.OFF)

    @override
    async def async_media_play(self) -> None:
        self.become(state=MediaPlayerState.PLAYING)

    @override
    async def async_media_pause(self) -> None:
        self.become(state=MediaPlayerState.PAUSED)

    @override
    async def async_set_volume_level(self, volume: float) -> None:
        self.become(volume_level=volume)

    @override
    async def async_mute_volume(self, mute: bool) -> None:
        self.become(is_volume_muted=mute)


async_setup_entry = platform(
    lambda: [Television("media_player.tv", "TV", "Living room")]
)
