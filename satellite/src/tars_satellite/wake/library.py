"""Which wake words there are: the household's own, TARS's, and pymicro-wakeword's."""

from dataclasses import dataclass
import logging
from pathlib import Path

import pymicro_wakeword

from .pair import FILE_NAME, Pair, PairError, vet

_LOGGER = logging.getLogger(__name__)

DEFAULT = "hey_tars"
_SHIPPED = Path(__file__).with_name("models")
KEYWORDS = _SHIPPED / "keywords"
_BUNDLED = Path(pymicro_wakeword.__file__).with_name("models")


def as_name(text: str) -> str:
    """Return the name of a phrase or a setting, however it was typed."""
    return "_".join(text.casefold().replace("-", " ").replace(",", " ").split())


def installed() -> dict[str, Path]:
    """Return the files of the wake words that come with the satellite."""
    bundled = {
        one.value: _BUNDLED / f"{one.value}.json" for one in pymicro_wakeword.Model
    }
    return {DEFAULT: _SHIPPED / DEFAULT / FILE_NAME} | bundled


def keywords() -> list[Pair]:
    """Load the words that work without the wake word."""
    return [Pair.load(path) for path in sorted(KEYWORDS.glob(f"*/{FILE_NAME}"))]


@dataclass(frozen=True)
class Choice:
    """The pair in use, and what was wrong with the one that was wanted."""

    name: str
    pair: Pair
    problem: str = ""


class Library:
    """A folder under `models/` adds a wake word, or replaces the one of its name."""

    def __init__(self, folder: Path | None = None) -> None:
        self._installed = installed()
        own = sorted(folder.glob("models/*/")) if folder else []
        self._own = {as_name(path.name): path / FILE_NAME for path in own}
        self.names = list(self._installed | self._own)

    def choose(self, name: str) -> Choice:
        """Load a wake word, falling back to an installed pair."""
        problem = "" if name in self.names else f"There is no wake word '{name}'"
        if own := self._own.get(name):
            try:
                vet(own)
                return Choice(name, Pair.load(own))
            except PairError as err:
                problem = str(err)
        name = name if name in self._installed else DEFAULT
        pair = Pair.load(self._installed[name])
        if problem:
            _LOGGER.warning("%s. Using the installed '%s'.", problem, pair.phrase)
        return Choice(name, pair, problem)
