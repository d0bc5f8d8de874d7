"""Opening a connection to the satellite that a pairing key names, and to no other."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum, auto
import ssl

from homeassistant.util.ssl import get_default_no_verify_context

from .protocol import (
    VERSION,
    Hello,
    PairingKey,
    ProtocolError,
    Refusal,
    Welcome,
    Wire,
    fingerprint,
)

CONNECT_DEADLINE_S = 5


class Obstacle(StrEnum):
    """Why there is no connection. Each has a translated message that gives the fix."""

    UNREACHABLE = auto()
    NOT_TLS = auto()
    WRONG_KEY = auto()
    WRONG_VERSION = auto()
    GARBLED = auto()


class PairingError(Exception):
    """The satellite could not be connected."""

    def __init__(self, obstacle: Obstacle, detail: object) -> None:
        super().__init__(f"{obstacle}: {detail}")
        self.obstacle = obstacle


@dataclass(frozen=True)
class Address:
    """Where a satellite is, and its key."""

    host: str
    port: int
    key: PairingKey


async def connect(address: Address, *, probe: bool = False) -> tuple[Wire, Welcome]:
    """Connect and prove the key. A probe leaves the satellite with whoever has it."""
    wire = None
    try:
        async with asyncio.timeout(CONNECT_DEADLINE_S):
            # No authority vouches for the certificate: the key's fingerprint does.
            reader, writer = await asyncio.open_connection(
                address.host, address.port, ssl=get_default_no_verify_context()
            )
            wire = Wire(reader, writer)
            certificate = writer.get_extra_info("ssl_object").getpeercert(
                binary_form=True
            )
            if fingerprint(certificate) != address.key.fingerprint:
                raise PairingError(Obstacle.WRONG_KEY, "its certificate is another's")
            await wire.write(Hello(VERSION, address.key.secret.hex(), probe))
            welcome = _welcome_in(await wire.read())
    except BaseException as err:
        if wire:
            wire.close()
        if obstacle := _obstacle(err):
            raise PairingError(obstacle, str(err) or type(err).__name__) from err
        raise
    return wire, welcome


def _welcome_in(reply: object) -> Welcome:
    if isinstance(reply, Refusal):
        is_old = reply.code == "version"
        raise PairingError(
            Obstacle.WRONG_VERSION if is_old else Obstacle.WRONG_KEY, reply.text
        )
    if not isinstance(reply, Welcome):
        raise ProtocolError("it did not answer the greeting")
    return reply


def _obstacle(error: BaseException) -> Obstacle | None:
    if isinstance(error, ssl.SSLError | ConnectionResetError):
        return Obstacle.NOT_TLS
    if isinstance(error, OSError | ValueError):
        return Obstacle.UNREACHABLE
    return Obstacle.GARBLED if isinstance(error, ProtocolError) else None
