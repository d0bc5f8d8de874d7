"""The settings file, the flags and the identity on disk."""

import subprocess

import pytest

from demo.processes import program
from tars_satellite import identity, settings
from tars_satellite.errors import SatelliteError

CLEAN = 'name = "Küche"\nwake_word = "okay_nabu"\nport = 10800\n'


def load(folder, content, **flags):
    (folder / "settings.toml").write_bytes(content)
    return settings.load(folder, flags)


def run(*arguments):
    command = [program("satellite", "tars-satellite"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.strip().encode(),
        '# Mine\n  Name = " Küche "\n\nwake-word = "Okay Nabu"\nport=10800'.encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert load(tmp_path, content) == load(tmp_path, CLEAN.encode())


def test_a_flag_wins_over_the_file(tmp_path):
    chosen = load(tmp_path, CLEAN.encode(), port=10900, name=None)
    assert (chosen.name, chosen.port) == ("Küche", 10900)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name = Kitchen", r"line 1.*name = \"Kitchen\""),
        (b'mic = "USB"', "no setting 'mic'. Use one of: name, microphone"),
        (b'port = "80"', "Make it a whole number"),
        (b"port = 70000", "Use 1 to 65535"),
        (b'wake_word = "computer"', "Use one of: .*hey_jarvis"),
        (b'name = " "', "name is empty"),
        (b"port = 1\nPort = 2", "set twice"),
        (CLEAN.encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_a_broken_file_gets_the_cause_and_the_fix(tmp_path, content, message):
    with pytest.raises(SatelliteError, match=message):
        load(tmp_path, content)


def test_the_key_is_made_once_and_only_its_owner_can_read_it(tmp_path):
    printed = run("key", "--dir", tmp_path).stdout.strip()
    assert printed == identity.load(tmp_path).key.text
    assert (tmp_path / "identity.pem").stat().st_mode & 0o777 == 0o600


def test_a_damaged_identity_is_never_replaced_unasked(tmp_path):
    identity.load(tmp_path)
    path = tmp_path / "identity.pem"
    path.write_bytes(damaged := path.read_bytes()[:200])

    with pytest.raises(SatelliteError, match=r"damaged\. Delete it"):
        identity.load(tmp_path)
    assert path.read_bytes() == damaged


def test_an_unknown_device_ends_the_command_with_one_line_and_no_key(tmp_path):
    result = run(
        "run", "--dir", tmp_path, "--microphone", "Gramophone", "--no-discovery"
    )

    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("tars-satellite: No microphone")
    assert identity.load(tmp_path).key.text not in result.stdout + result.stderr
