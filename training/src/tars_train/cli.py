"""The `tars-train` command."""

import argparse
from dataclasses import asdict
from getpass import getpass
import json
import os
from pathlib import Path
import re
import sys
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from tars_satellite import sound_files
from tars_satellite.errors import SatelliteError
from tars_satellite.wake import library, pair

from .errors import TrainingError
from .worker import Home, Worker, prepare
from .workshop import Workshop

if TYPE_CHECKING:
    from .material import Material
    from .recipe import Recipe
    from .sounds import Split

_LONGEST_PHRASE_SOUNDS = 16
_KEYWORD_FALSE_PER_HOUR = 8
_PHRASE = re.compile(r"[A-Za-z']+( [A-Za-z']+)*")


def main() -> None:
    """Run the command named on the command line."""
    arguments = _parser().parse_args()
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    try:
        arguments.command(arguments)
    except (TrainingError, SatelliteError, pair.PairError, OSError) as err:
        sys.exit(f"tars-train: {err}")
    except KeyboardInterrupt:
        sys.exit("tars-train: stopped. The same command goes on from here.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tars-train", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--data", type=Path, help="further real recordings")
    common.add_argument(
        "--work",
        type=Path,
        default=cache / "tars-train",
        help="finished work (%(default)s)",
    )
    worker = commands.add_parser(
        "worker",
        parents=[common],
        help="train on a household's wakes for Home Assistant",
    )
    worker.set_defaults(command=_worker)
    worker.add_argument(
        "--url", help="Home Assistant's address, to pair; it asks for the key"
    )
    worker.add_argument(
        "--pair",
        default=library.DEFAULT,
        help="the generic pair: a folder, or an installed name",
    )
    worker.add_argument(
        "--prepare", action="store_true", help="only make the generic data"
    )

    common = argparse.ArgumentParser(add_help=False, parents=[common])
    common.add_argument("--seed", type=int, default=0, help="(0)")
    common.add_argument(
        "--effort",
        type=float,
        default=1,
        help="scales the voices, scenes and steps (1)",
    )

    generic = commands.add_parser(
        "generic", parents=[common], help="make a pair for a phrase"
    )
    generic.set_defaults(command=_generic)
    generic.add_argument("--phrase", required=True, help='such as "hey TARS"')
    generic.add_argument(
        "--also",
        action="append",
        default=[],
        help="a spelling of another way to say it",
    )
    generic.add_argument(
        "--out", type=Path, help="the pair's folder (named after the phrase)"
    )

    generic.add_argument(
        "--keyword",
        action="store_true",
        help="it counts only now and then, so favour hearing it",
    )

    evaluate = commands.add_parser("evaluate", parents=[common], help="judge a pair")
    evaluate.set_defaults(command=_evaluate)
    evaluate.add_argument(
        "pair",
        nargs="?",
        default=library.DEFAULT,
        help="a folder, or an installed name",
    )
    evaluate.add_argument(
        "--real", type=Path, help="a folder of people saying the phrase"
    )
    evaluate.add_argument("--json", action="store_true", help="print JSON")

    encoder = commands.add_parser(
        "encoder", parents=[common], help="make stage 2's encoder again"
    )
    encoder.set_defaults(command=_encoder)
    encoder.add_argument("out", type=Path)
    return parser


def _phrase(typed: str) -> str:
    from .wording import length

    phrase = " ".join(re.sub(r'[,.!?"_-]', " ", typed.replace("\u2019", "'")).split())
    if not _PHRASE.fullmatch(phrase):
        raise TrainingError(f"Spell {typed!r} in English letters, as it sounds.")
    if not 3 <= length(phrase) <= _LONGEST_PHRASE_SOUNDS:
        raise TrainingError(
            f"{typed!r} has {length(phrase)} sounds. Use 3 to {_LONGEST_PHRASE_SOUNDS}, "
            "which is about a second of speech."
        )
    return phrase


def _recipe(
    arguments: argparse.Namespace, phrase: str, spellings: list[str]
) -> "Recipe":
    if not 0.01 <= arguments.effort <= 20:
        raise TrainingError("Give an --effort from 0.01 to 20.")
    phrases = [_phrase(text) for text in (phrase, *spellings)]
    from .recipe import Amounts, Recipe

    amounts = Amounts().times(arguments.effort)
    return Recipe(phrases[0], tuple(phrases[1:]), *_gathered(arguments), amounts)


def _gathered(
    arguments: argparse.Namespace,
) -> tuple[Workshop, "dict[Split, Material]"]:
    if arguments.data and not arguments.data.is_dir():
        raise TrainingError(f"{arguments.data} is not a folder.")
    from . import material

    print("Gathering speech, music and rooms", file=sys.stderr)
    name, gathered = material.gather(
        Workshop(arguments.work.absolute()), arguments.data
    )
    return Workshop(
        arguments.work.absolute() / f"from-{name}", arguments.seed
    ), gathered


def _generic(arguments: argparse.Namespace) -> None:
    folder = arguments.out or Path(library.as_name(_phrase(arguments.phrase)))
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise TrainingError(
            f"{folder} is in use. Move it away, or choose another --out."
        )
    _recipe(arguments, arguments.phrase, arguments.also).train(
        folder, _KEYWORD_FALSE_PER_HOUR if arguments.keyword else 0
    )
    print(f"The pair is in {folder}.")


def _pair(named: str) -> Path:
    given = Path(named)
    own = given / pair.FILE_NAME if given.is_dir() else given
    path = own if given.exists() else library.installed().get(library.as_name(named))
    if not (path and path.exists()):
        names = ", ".join(library.installed())
        raise TrainingError(
            f"There is no pair {given}. Give its folder, or one of: {names}."
        )
    pair.vet(path)
    return path


def _worker(arguments: argparse.Namespace) -> None:
    base, work = _pair(arguments.pair).absolute(), arguments.work.absolute()
    if "stage2" not in json.loads(base.read_bytes()):
        raise TrainingError(
            f"{arguments.pair} has one stage only. Make a pair with: tars-train generic"
        )
    data = arguments.data and arguments.data.absolute()
    if arguments.prepare:
        prepare(base, work, data)
    else:
        Worker(_home(arguments.url, work / "home.json"), base, work, data).serve()


def _home(url: str | None, saved: Path) -> Home:
    """Pair if given an address. The key is asked for, to keep it out of the shell's history."""
    if not url:
        if not saved.exists():
            raise TrainingError(
                "Pair first: tars-train worker --url http://homeassistant.local:8123"
            )
        return Home(**json.loads(saved.read_bytes()))
    address = urlsplit(url.strip() if "//" in url else f"http://{url.strip()}")
    if address.scheme not in ("http", "https") or not address.hostname:
        raise TrainingError(f"{url} is not an http or https address.")
    key = os.environ.get("TARS_TRAINING_KEY") or (
        getpass("The key from TARS's Models page: ")
        if sys.stdin.isatty()
        else sys.stdin.readline()
    )
    if not re.fullmatch(r"[0-9a-f]{40}", key := "".join(key.split()).lower()):
        raise TrainingError("That is not a whole key. Copy all 40 characters.")
    home = Home(f"{address.scheme}://{address.netloc}", key)
    saved.parent.mkdir(parents=True, exist_ok=True)
    saved.touch(mode=0o600)
    saved.write_text(json.dumps(asdict(home)))
    return home


def _evaluate(arguments: argparse.Namespace) -> None:
    from . import material, trial
    from .sounds import Split

    path = _pair(arguments.pair)
    real = material.sound_files_in(arguments.real) if arguments.real else []
    if arguments.real and not real:
        raise TrainingError(f"There are no sound files in {arguments.real}.")
    config = json.loads(path.read_bytes())
    recipe = _recipe(arguments, config["wake_word"], config.get("spellings", []))
    marks = asdict(trial.sit(path, recipe.exam(Split.TEST)))
    if real:
        marks["real"] = trial.share_woken(
            path, "Real people", [sound_files.read(p) for p in real]
        )
    if arguments.json:
        print(json.dumps(marks))
        return
    print(f"Other voices, quiet      {marks['quiet']:.1%}")
    print(f"Other voices, in noise   {marks['noisy']:.1%}")
    print(f"Lookalikes let through   {marks['lookalikes']:.1%}")
    rate = marks["false_wakes"] / marks["hours"]
    print(
        f"False wakes per hour     {rate:.2f} ({marks['false_wakes']} in {marks['hours']:.2f} h)"
    )
    if real:
        print(f"Real people              {marks['real']:.1%} of {len(real)}")


def _encoder(arguments: argparse.Namespace) -> None:
    from . import encoder, material
    from .sounds import Split

    if not arguments.data:
        raise TrainingError(
            "Give --data, with English speech in audio/speakers/strangers."
        )
    workshop, gathered = _gathered(arguments)
    speech = material.strangers(arguments.data, Split.TRAIN)
    encoder.make(
        arguments.out, workshop.within("encoder"), speech, gathered[Split.TRAIN]
    )
