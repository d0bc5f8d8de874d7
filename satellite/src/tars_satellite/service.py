"""Running under systemd: the unit, and its watchdog."""

import asyncio
from contextlib import suppress
import grp
import os
from pathlib import Path
import pwd
import shlex
import socket
import sys

from .errors import SatelliteError

UNIT = Path("/etc/systemd/system/tars-satellite.service")
_WATCHDOG_S = 30
_TEMPLATE = """\
[Unit]
Description=TARS satellite
After=network.target sound.target
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={python} -P -m tars_satellite run --dir {quoted}
User={user}
SupplementaryGroups={groups}
WorkingDirectory={folder}
Environment=XDG_RUNTIME_DIR=/run/user/{uid} {cache}
Restart=always
RestartSec=2
WatchdogSec={watchdog_s}

CapabilityBoundingSet=
LockPersonality=yes
NoNewPrivileges=yes
PrivateTmp=yes
ProtectControlGroups=yes
ProtectHome=read-only
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectSystem=strict
ReadWritePaths={quoted}
RestrictAddressFamilies=AF_INET AF_INET6 AF_NETLINK AF_UNIX
RestrictNamespaces=yes
RestrictSUIDSGID=yes
SystemCallArchitectures=native
SystemCallErrorNumber=EPERM
SystemCallFilter=@system-service
UMask=0077

[Install]
WantedBy=multi-user.target
"""


def account(name: str | None) -> pwd.struct_passwd:
    """Return the user to run as: the one named, or whoever called sudo."""
    name = name or os.environ.get("SUDO_USER") or pwd.getpwuid(os.getuid()).pw_name
    try:
        user = pwd.getpwnam(name)
    except KeyError:
        raise SatelliteError(f"There is no user '{name}'.") from None
    if user.pw_uid == 0:
        raise SatelliteError(
            "The satellite must not run as root. Name a user with --user."
        )
    return user


def install(user: pwd.struct_passwd, folder: Path, unit: Path) -> None:
    """Write the unit."""
    if not folder.is_dir():
        raise SatelliteError(
            f"There is no {folder}. Start the satellite once as {user.pw_name}, or give --dir."
        )
    if folder.stat().st_uid != user.pw_uid:
        raise SatelliteError(
            f"{folder} is not {user.pw_name}'s. Name its owner with --user, or run: "
            f"sudo chown -R {user.pw_name} {shlex.quote(str(folder))}"
        )
    known = {group.gr_name for group in grp.getgrall()}
    text = _TEMPLATE.format(
        python=_quoted(sys.executable),
        quoted=_quoted(str(folder)),
        folder=str(folder).replace("%", "%%"),
        cache=_quoted(f"HF_HOME={folder}/cache"),
        user=user.pw_name,
        uid=user.pw_uid,
        groups=" ".join(sorted(known & {"audio", "gpio"})),
        watchdog_s=_WATCHDOG_S,
    )
    try:
        unit.write_text(text)
    except OSError as err:
        raise SatelliteError(f"Cannot write {unit}: {err.strerror}. Use sudo.") from err


async def keep_watchdog_quiet() -> None:
    """Tell systemd that it is up, and then that its loop still turns, until cancelled."""
    if not (address := os.environ.pop("NOTIFY_SOCKET", "")):
        return
    with socket.socket(
        socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK
    ) as line:
        while True:
            with suppress(OSError):
                line.sendto(
                    b"READY=1\nWATCHDOG=1",
                    address.replace("@", "\0", address[0] == "@"),
                )
            await asyncio.sleep(_WATCHDOG_S / 6)


def _quoted(text: str) -> str:
    if not text.isprintable() or set(text) & set('"\\$'):
        raise SatelliteError(
            f"systemd cannot be given the path {text!r}. Use a plainer one."
        )
    return '"' + text.replace("%", "%%") + '"'
