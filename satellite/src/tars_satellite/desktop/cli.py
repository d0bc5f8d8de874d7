"""The command line of tars-desktop."""

import argparse
import asyncio
from contextlib import suppress
from importlib.util import find_spec
import os
from pathlib import Path
import sys

from ..errors import SatelliteError
from . import settings


def main() -> None:
    """Serve, or print the address."""
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    parser = argparse.ArgumentParser(
        prog="tars-desktop",
        description="Let TARS use this computer, as far as you list.",
    )
    parser.add_argument(
        "command",
        choices=("run", "address"),
        help="run: serve; address: print what Home Assistant needs, which is a secret",
    )
    parser.add_argument(
        "--dir",
        type=Path,
        default=config / "tars-desktop",
        help=f"the folder of {settings.FILE_NAME} (default: %(default)s)",
    )
    arguments = parser.parse_args()
    if not find_spec("mcp"):
        sys.exit("tars-desktop: install it again, as './satellite[desktop]'.")
    from . import server

    try:
        given = settings.load(arguments.dir / settings.FILE_NAME)
        if arguments.command == "address":
            print(server.address(given, arguments.dir))
            return
        ready = f"Serving on {given.host}, port {given.port}. See: tars-desktop address"
        with suppress(KeyboardInterrupt):
            asyncio.run(
                server.serve(given, arguments.dir, lambda: print(ready, flush=True))
            )
    except (SatelliteError, OSError) as err:
        sys.exit(f"tars-desktop: {err}")
