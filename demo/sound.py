"""A virtual sound card: a room with a microphone, and a speaker that the microphone hears."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from .processes import DemoError, Processes

RATE = 16_000
RAW = ("--raw", "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=30")
DEVICE = "pulse"


@dataclass(frozen=True)
class VirtualSoundCard:
    """A private PulseAudio server."""

    socket: Path

    @property
    def server(self) -> str:
        """The argument that points PulseAudio's programs at it."""
        return f"--server=unix:{self.socket}"

    @property
    def env(self) -> dict[str, str]:
        """The environment in which ALSA's `pulse` device is this card."""
        return {
            "PULSE_SERVER": f"unix:{self.socket}",
            "PULSE_SOURCE": "room.monitor",
            "PULSE_SINK": "speaker",
        }

    async def start(self, processes: Processes) -> None:
        """Start the server."""
        sink = "module-null-sink rate=48000 channels=1 norewinds=1 sink_name="
        modules = (
            f"module-native-protocol-unix auth-anonymous=1 socket={self.socket}",
            f"{sink}room",
            f"{sink}speaker",
            "module-loopback source=speaker.monitor sink=room latency_msec=30 adjust_time=0",
        )
        folder = str(self.socket.parent)
        await processes.start(
            "sound-card",
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"),
            *("--use-pid-file=no", "--disable-shm"),
            *(f"--load={module}" for module in modules),
            env={"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder},
        )
        await processes.wait_for("sound-card", self.socket)

    async def say(self, pcm: bytes) -> None:
        """Play 16 kHz audio in the room, returning when it has been played."""
        player = await asyncio.create_subprocess_exec(
            "paplay", self.server, "--device=room", *RAW, stdin=asyncio.subprocess.PIPE
        )
        await player.communicate(pcm)
        if player.returncode:
            raise DemoError(
                "The virtual sound card is gone. Is script/demo still running?"
            )
