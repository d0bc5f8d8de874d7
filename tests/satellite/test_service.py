"""The systemd unit, and its watchdog."""

import asyncio
import os
import pwd
import socket
import subprocess

import pytest

from demo.processes import program
from tars_satellite import service


def install(*arguments):
    command = [program("satellite", "tars-satellite"), "install-service", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_systemd_accepts_the_unit_and_finds_it_hardened(tmp_path):
    (folder := tmp_path / "100% Zoë's").mkdir()
    unit = tmp_path / "tars-satellite.service"

    where = "--dir", folder, "--unit", unit
    assert "is not nobody's" in install("--user", "nobody", *where).stderr
    os.chown(folder, owner := os.getuid() or 1, -1)

    assert install("--user", pwd.getpwuid(owner).pw_name, *where).returncode == 0

    for check in (["verify"], ["security", "--offline=true", "--threshold=30"]):
        found = subprocess.run(
            ["systemd-analyze", *check, unit],
            capture_output=True,
            text=True,
            check=False,
        )
        assert (found.returncode, unit.name in found.stderr) == (0, False), found


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--user", "root"], "must not run as root"),
        (["--user", "no one"], "no user"),
        (["--user", "nobody"], "Start the satellite once"),
    ],
)
def test_a_unit_that_could_not_work_is_not_written(tmp_path, arguments, cause):
    assert cause in install(*arguments, "--unit", tmp_path / "unit").stderr
    assert not list(tmp_path.iterdir())


async def test_the_watchdog_hears_from_it_again_and_again(
    clock, tmp_path_factory, monkeypatch
):
    path = str(tmp_path_factory.mktemp("sd") / "notify")
    monkeypatch.setenv("NOTIFY_SOCKET", path)
    with socket.socket(
        socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK
    ) as systemd:
        systemd.bind(path)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(service.keep_watchdog_quiet(), 14)

        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1\nWATCHDOG=1"] * 3
