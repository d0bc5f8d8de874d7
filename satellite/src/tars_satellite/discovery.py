"""Announcing the satellite on the local network."""

import asyncio
from ipaddress import ip_address
import logging

import ifaddr
from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from .protocol import SERVICE_TYPE
from .settings import Settings

_LOGGER = logging.getLogger(__name__)

WYOMING_SERVICE_TYPE = "_wyoming._tcp.local."
_RECHECK_S = 15


async def advertise(settings: Settings, satellite_id: str, *, plain: bool) -> None:
    """Stay announced, also when the network comes late or the address changes."""
    service_type = WYOMING_SERVICE_TYPE if plain else SERVICE_TYPE
    while True:
        if not (addresses := _addresses(settings.host)):
            await asyncio.sleep(_RECHECK_S)
            continue
        service = ServiceInfo(
            service_type,
            f"tars-{satellite_id}.{service_type}",
            port=settings.port,
            properties={"id": satellite_id, "name": settings.name[:60]},
            server=f"tars-{satellite_id}.local.",
            parsed_addresses=addresses,
        )
        try:
            async with AsyncZeroconf(interfaces=addresses) as zeroconf:
                # The name is ours alone; an earlier run's record is no conflict.
                announcing = await zeroconf.async_register_service(
                    service, cooperating_responders=True
                )
                await announcing
                while addresses == _addresses(settings.host):  # noqa: ASYNC110
                    await asyncio.sleep(_RECHECK_S)
        except OSError as err:
            _LOGGER.warning("Cannot announce the satellite (%s); add it by hand", err)
            return


def _addresses(host: str) -> list[str]:
    """The IPv4 addresses at which the satellite listens."""
    own = sorted(
        address.ip
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )
    if host in own:
        return [host]
    return [address for address in own if not ip_address(address).is_loopback]
