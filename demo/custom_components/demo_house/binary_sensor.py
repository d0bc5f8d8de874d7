"""The front door's contact."""

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
)

from .entity import Simulated, platform


class Contact(Simulated, BinarySensorEntity):
    """Part of the same device as the lock."""

    _attr_device_class = BinarySensorDeviceClass.DOOR
    _attr_is_on = False


async_setup_entry = platform(
    lambda: [Contact("binary_sensor.front_door", "Front door", "Hall")]
)
