"""Which wake words there are: the household's own, TARS's, and pymicro-wakeword's."""

from dataclasses import dataclass
from hashlib import sha256
import logging
from pathlib import Path
import shutil

import pymicro_wakeword

from . import parcel
from .pair import FILE_NAME, Pair, PairError, vet

_LOGGER = logging.getLogger(__name__)

DEFAULT = "hey_tars"
_DIGEST = "digest"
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
    learned: str = ""


class Library:
    """A folder under `models/` adds a wake word, or replaces the one of its name.

    One under `learned/` came from Home Assistant, and goes before both.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._installed = installed()
        self._learned = folder / "learned" if folder else None
        own = sorted(folder.glob("models/*/")) if folder else []
        self._own = {as_name(path.name): path / FILE_NAME for path in own}
        self.names = list(self._installed | self._own)

    def choose(self, name: str) -> Choice:
        """Load a wake word, falling back to an installed pair."""
        problem = "" if name in self.names else f"There is no wake word '{name}'"
        learned = self._learned / name if self._learned and not problem else None
        if learned and learned.exists():
            try:
                vet(learned / FILE_NAME)
                digest = (learned / _DIGEST).read_text()
                return Choice(name, Pair.load(learned / FILE_NAME), learned=digest)
            except (PairError, OSError) as err:
                problem = str(err)
        if own := self._own.get(name):
            try:
                vet(own)
                return Choice(name, Pair.load(own), problem)
            except PairError as err:
                problem = str(err)
        name = name if name in self._installed else DEFAULT
        pair = Pair.load(self._installed[name])
        if problem:
            _LOGGER.warning("%s. Using the installed '%s'.", problem, pair.phrase)
        return Choice(name, pair, problem)

    def learn(self, now: Choice, digest: str, packed: bytes) -> Choice:
        """Keep the household's pair, or with no digest drop it. On PairError nothing changes."""
        if not self._learned:
            raise PairError("this satellite has no folder to keep a pair in")
        kept, new = self._learned / now.name, self._learned / ".new"
        try:
            if digest:
                if sha256(packed).hexdigest() != digest:
                    raise PairError("the new pair was damaged on its way")
                vet(path := parcel.unpack(packed, new))
                if (pair := Pair.load(path)).phrase != now.pair.phrase:
                    raise PairError(f"the new pair is for '{pair.phrase}'")
                (new / _DIGEST).write_text(digest)
            shutil.rmtree(kept, ignore_errors=True)
            if not digest:
                return self.choose(now.name)
            new.rename(kept)
        except OSError as err:
            raise PairError(f"the new pair cannot be kept: {err}") from err
        return Choice(now.name, pair, learned=digest)
