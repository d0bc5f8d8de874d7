"""The mute switch and the LEDs, on gpiozero's mock pins."""

import asyncio

from gpiozero import Device
from gpiozero.pins.mock import MockFactory
import pytest

from tars_satellite.errors import SatelliteError
from tars_satellite.pins import Pins
from tars_satellite.protocol import Controls, Listen
from tars_satellite.settings import Settings
from tests.clock import until
from tests.standins.room import sound

WIRED = Settings(mute_switch=17, muted_led=22, listening_led=23, speaking_led=24)
SENSOR = "binary_sensor.kitchen_hardware_mute"


@pytest.fixture
def board(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", board := MockFactory())
    return board


@pytest.fixture
async def switch(board, room):
    running = asyncio.create_task(Pins(WIRED, room.satellite, room.playback).run())
    yield board.pin(17)
    running.cancel()
    await asyncio.wait([running])


def lit(board):
    return [pin for pin in (22, 23, 24) if board.pin(pin).state]


async def test_no_software_can_unmute_it(switch, board, spoken, room, cloud):
    assert (spoken.state(SENSOR), lit(board)) == ("on", [22])
    connections = cloud.connections

    await spoken.call("switch.turn_off", "switch.kitchen_mute")
    for message in (Controls(muted=False, volume=50), Listen()):
        room.satellite.obey(message)
    await room.ask("What time is it?", 3)

    assert not room.satellite.is_awake
    assert (cloud.connections, await spoken.turns()) == (connections, [])


async def test_home_assistant_and_the_leds_follow_at_once(switch, board, spoken, room):
    switch.drive_low()
    await asyncio.sleep(0.1)
    assert (spoken.state(SENSOR), lit(board)) == ("off", [])

    await room.say(1, sound("wake"), 0.5)
    assert lit(board) == [23]
    await room.say("What time is it?")
    await until(lambda: lit(board) == [24])
    await until(lambda: lit(board) == [23])

    switch.drive_high()
    await asyncio.sleep(0.1)
    assert (spoken.state(SENSOR), lit(board)) == ("on", [22])
    assert spoken.state("assist_satellite.kitchen") == "idle"


async def test_a_pin_that_is_not_there_stops_the_start(board, room):
    with pytest.raises(SatelliteError, match="99"):
        Pins(Settings(mute_switch=99), room.satellite, room.playback)
