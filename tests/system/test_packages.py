"""The commands that a newcomer runs first."""

import json
import signal
import subprocess
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest

from demo.processes import ROOT, free_port, program

pytestmark = pytest.mark.timeout(300)


def test_the_satellites_wheel_is_whole(tmp_path):
    build = [program("tools", "uv"), "--system-certs", "build", "--quiet", "--wheel"]
    subprocess.run([*build, "--out-dir", tmp_path, ROOT / "satellite"], check=True)

    with ZipFile(*tmp_path.glob("*.whl")) as wheel:
        shipped = wheel.read("tars_satellite/protocol.py")
        assert b"def ailments" in wheel.read("tars_satellite/ailments.py")
        assert "tars_satellite/sounds/away.wav" in wheel.namelist()
    assert shipped == (ROOT / "custom_components/tars/link/protocol.py").read_bytes()


@pytest.mark.usefixtures("socket_enabled")
def test_the_text_only_demo_resumes_where_it_was_stopped(tmp_path):
    port = free_port()
    command = [
        ROOT / "script/demo",
        "--text-only",
        "--dir",
        tmp_path,
        "--port",
        str(port),
    ]
    tokens = set()
    for _ in range(2):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
            try:
                assert f"Ready: http://127.0.0.1:{port}\n" in demo.stdout
                login = json.loads((tmp_path / "demo.json").read_text())
                tokens.add(login["token"])
                request = Request(  # noqa: S310
                    f"{login['url']}/api/conversation/process",
                    json.dumps(
                        {"text": "lock the shed", "agent_id": "conversation.tars"}
                    ).encode(),
                    {"Authorization": f"Bearer {login['token']}"},
                )
                with urlopen(request) as response:  # noqa: S310
                    assert "Shed has jammed." in response.read().decode()
            finally:
                demo.send_signal(signal.SIGTERM)
        assert demo.returncode == 0
        free_port(port)
    assert len(tokens) == 1
    assert (tmp_path / "demo.json").stat().st_mode & 0o777 == 0o600
