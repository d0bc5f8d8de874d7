"""The `tars-satellite` command."""

import argparse
import asyncio
from contextlib import suppress
from ctypes.util import find_library
import logging
import os
from pathlib import Path
import sys

from . import identity, saying, service, settings
from .errors import SatelliteError
from .protocol import DEFAULT_PORT, Say, Sensitivity
from .wake.library import DEFAULT, Library


def main() -> None:
    """Run the command named on the command line."""
    arguments = _parser().parse_args()
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    status = 0
    try:
        arguments.command(arguments)
    except* SatelliteError as errors:
        print(f"tars-satellite: {errors.exceptions[0]}", file=sys.stderr)
        status = 1
    sys.stdout.flush()
    # PortAudio's exit handler waits for ever on a device that has hung.
    os._exit(status)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tars-satellite", description="The ears and mouth of TARS."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    folder = argparse.ArgumentParser(add_help=False)
    config_home = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    folder.add_argument(
        "--dir",
        type=Path,
        default=config_home / "tars-satellite",
        help=f"the folder of {settings.FILE_NAME} and the pairing key (%(default)s)",
    )

    ears = argparse.ArgumentParser(add_help=False, parents=[folder])
    ears.add_argument(
        "--microphone", help="part of the device's name (the default one)"
    )
    ears.add_argument(
        "--wake-word", help=f"an installed one, or one in DIR/models ({DEFAULT})"
    )

    parts = argparse.ArgumentParser(add_help=False, parents=[ears])
    parts.add_argument("--speaker", help="part of the device's name (the default one)")
    parts.add_argument(
        "--voice-model",
        type=lambda name: name if name.lower() == "off" else str(Path(name).absolute()),
        help="the voiceprint model's file, or off (downloaded once)",
    )
    commands.add_parser(
        "check", parents=[parts], help="try the models, the microphone and the speaker"
    ).set_defaults(command=_check)

    run = commands.add_parser("run", parents=[parts], help="listen and speak")
    run.set_defaults(command=_run)
    run.add_argument("--name", help="what Home Assistant calls it (the host name)")
    run.add_argument("--host", help="the address to listen on (all)")
    run.add_argument("--port", type=int, help=f"the port to listen on ({DEFAULT_PORT})")
    run.add_argument(
        "--discovery",
        action=argparse.BooleanOptionalAction,
        help="announce the satellite by zeroconf (yes)",
    )
    run.add_argument(
        "--plain",
        action="store_true",
        help="serve Home Assistant's own Wyoming integration: no TLS, no pairing",
    )

    listen = commands.add_parser(
        "listen", parents=[ears], help="show the wake word's scores"
    )
    listen.set_defaults(command=_listen)
    listen.add_argument("files", nargs="*", type=Path, help="instead of the microphone")
    listen.add_argument(
        "--sensitivity",
        type=Sensitivity,
        choices=list(Sensitivity),
        default=Sensitivity.MEDIUM,
    )

    say = commands.add_parser(
        "say", parents=[folder], help="have the running satellite announce something"
    )
    say.set_defaults(command=_say)
    say.add_argument("text", nargs="*", help="with none, or -, standard input")
    say.add_argument("--all", action="store_true", help="in every room")
    say.add_argument("--urgent", action="store_true", help="in quiet hours too")
    say.add_argument("--listen", action="store_true", help="print the spoken reply")

    unit = commands.add_parser(
        "install-service", help="write a systemd unit; needs sudo"
    )
    unit.set_defaults(command=_install_service)
    unit.add_argument("--user", help="whom it runs as (whoever called sudo)")
    unit.add_argument("--dir", type=Path, help="its folder (that user's usual one)")
    unit.add_argument("--unit", type=Path, default=service.UNIT, help="(%(default)s)")

    key = commands.add_parser("key", parents=[folder], help="print the pairing key")
    key.set_defaults(command=_key)
    commands.add_parser("devices", help="list the sound devices").set_defaults(
        command=_devices
    )
    return parser


def _need_portaudio() -> None:
    if not find_library("portaudio"):
        raise SatelliteError(
            "PortAudio is missing. Run: sudo apt install libportaudio2"
        )


def _run(arguments: argparse.Namespace) -> None:
    chosen = settings.load(arguments.dir, vars(arguments))
    is_new = not (arguments.dir / identity.FILE_NAME).exists()
    own = identity.load(arguments.dir)
    if is_new and not arguments.plain:
        # Under systemd, standard output is a log, and the key must not land in one.
        shown = own.key.text if sys.stdout.isatty() else "run `tars-satellite key`"
        print(f"Pairing key, to paste into Home Assistant: {shown}", flush=True)
    _need_portaudio()
    from .run import run

    asyncio.run(run(chosen, own, arguments.dir, plain=arguments.plain))


def _listen(arguments: argparse.Namespace) -> None:
    from . import listen

    chosen = settings.load(arguments.dir, vars(arguments))
    pair = Library(arguments.dir).choose(chosen.wake_word).pair
    if arguments.files:
        listen.to_files(pair, arguments.sensitivity, arguments.files)
        return
    _need_portaudio()
    with suppress(KeyboardInterrupt):
        listen.to_microphone(pair, arguments.sensitivity, chosen.microphone)


def _check(arguments: argparse.Namespace) -> None:
    chosen = settings.load(arguments.dir, vars(arguments))
    _need_portaudio()
    from . import check

    if not check.run(chosen, arguments.dir):
        raise SatelliteError("Something is wrong: see the lines marked FAIL.")


def _say(arguments: argparse.Namespace) -> None:
    text = " ".join(arguments.text)
    if arguments.text in ([], ["-"]):
        try:
            text = sys.stdin.buffer.read(saying.MOST_BYTES).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise SatelliteError(
                "Standard input is not UTF-8 text, or is too long."
            ) from None
    wanted = Say(
        0, text[: saying.MOST_BYTES], arguments.all, arguments.urgent, arguments.listen
    )
    said = asyncio.run(saying.ask(arguments.dir, wanted))
    if said.held:
        print(f"tars-satellite: Held for later: {said.held}.", file=sys.stderr)
    if said.reply:
        print(said.reply)


def _install_service(arguments: argparse.Namespace) -> None:
    user = service.account(arguments.user)
    folder = arguments.dir or Path(user.pw_dir, ".config", "tars-satellite")
    service.install(user, folder.absolute(), arguments.unit)
    print(
        f"Wrote {arguments.unit}. It takes its settings from {folder / settings.FILE_NAME}.\n"
        f"Start it with: sudo systemctl daemon-reload && sudo systemctl enable --now {arguments.unit.name}"
    )


def _key(arguments: argparse.Namespace) -> None:
    print(identity.load(arguments.dir).key.text)


def _devices(_: argparse.Namespace) -> None:
    _need_portaudio()
    from .sound_card import names

    for noun, devices in (("microphone", names("input")), ("speaker", names("output"))):
        for name in devices.values():
            print(f"{noun}: {name}")
