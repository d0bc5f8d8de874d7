"""The mute switch and the LEDs, on GPIO pins."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
import warnings

from .errors import SatelliteError
from .playback import Playback
from .satellite import Microphone, Satellite
from .settings import Settings

# Read again and again, so that no bounce or lost edge can leave it wrong.
_EVERY_S = 0.03
_SENDING = (Microphone.HELD, Microphone.STREAMING, Microphone.AMBIENT)


class Pins:
    """The microphone is live only while the switch joins its pin to ground, so a loose wire mutes."""

    def __init__(
        self, settings: Settings, satellite: Satellite, playback: Playback
    ) -> None:
        try:
            import gpiozero
        except ImportError:
            raise SatelliteError(
                "A pin is set, so install the satellite again, as './satellite[gpio]'."
            ) from None
        self._satellite = satellite
        self._devices = ExitStack()
        keep = self._devices.enter_context
        lit_when: dict[int, Callable[[], bool]] = {
            settings.muted_led: lambda: satellite.microphone is Microphone.MUTED,
            settings.listening_led: lambda: satellite.microphone in _SENDING,
            settings.speaking_led: lambda: playback.is_playing,
        }
        try:
            with warnings.catch_warnings(action="ignore"):
                pin = settings.mute_switch
                self._switch = (
                    keep(gpiozero.InputDevice(pin, pull_up=True)) if pin else None
                )
                self._leds = [
                    (keep(gpiozero.LED(pin)), when)
                    for pin, when in lit_when.items()
                    if pin
                ]
        except (gpiozero.GPIOZeroError, OSError) as err:
            self._devices.close()
            raise SatelliteError(
                f"Cannot use the GPIO pins: {err} Check their numbers, and that this user is in the group 'gpio'."
            ) from err
        self._follow()

    async def run(self) -> None:
        """Follow the switch and set the LEDs, until cancelled."""
        with self._devices:
            while True:
                await asyncio.sleep(_EVERY_S)
                self._follow()

    def _follow(self) -> None:
        if self._switch:
            self._satellite.flip_switch(is_muted=not self._switch.is_active)
        for led, is_due in self._leds:
            if led.is_lit != is_due():
                led.toggle()
