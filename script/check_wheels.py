"""Fail unless every requirement installs from wheels on the machines that users have."""

import json
from pathlib import Path
import subprocess
import sys
import tomllib

import homeassistant

ROOT = Path(__file__).parents[1]
CONSTRAINTS = Path(homeassistant.__file__).with_name("package_constraints.txt")


def has_wheels(
    requirements: list[str], python: str, platform: str, *extra: str
) -> bool:
    """Resolve for another machine, with no building allowed."""
    uv = [str(ROOT / ".venv/tools/bin/uv"), "--system-certs", "pip", "compile", "-"]
    target = ["--python-version", python, "--python-platform", platform]
    result = subprocess.run(
        [*uv, "--quiet", "--only-binary", ":all:", *target, *extra],
        input="\n".join(requirements),
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        print(f"No wheels for {platform}:\n{result.stderr}", file=sys.stderr)
    return not result.returncode


def main() -> None:
    """Check the integration on Home Assistant's Alpine, and the satellite on Debian."""
    manifest = json.loads((ROOT / "custom_components/tars/manifest.json").read_text())
    satellite = tomllib.loads((ROOT / "satellite/pyproject.toml").read_text())
    results = []
    for cpu in ("x86_64", "aarch64"):
        alpine = (f"{cpu}-unknown-linux-musl", "--constraints", str(CONSTRAINTS))
        results.append(has_wheels(manifest["requirements"], "3.14", *alpine))
        debian = f"{cpu}-manylinux_2_36"
        results += [
            has_wheels(satellite["project"]["dependencies"], python, debian)
            for python in ("3.11", "3.14")
        ]
    if not all(results):
        sys.exit(1)
    print("Every requirement has wheels.")


if __name__ == "__main__":
    main()
