"""The folder in which finished work is kept, so that a run can be resumed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast
import zlib

import joblib
import numpy as np
from tqdm import tqdm

T = TypeVar("T")
Random = np.random.Generator


@dataclass(frozen=True)
class Workshop:
    """Each piece of work has a name, which also seeds it."""

    folder: Path
    seed: int = 0

    def within(self, name: str) -> "Workshop":
        """Return the workshop of one part of the work."""
        return Workshop(self.folder / name, self._seed_of(name))

    def random(self, name: str) -> Random:
        """Return the random numbers of a piece of work."""
        return np.random.default_rng(self._seed_of(name))

    def keep(self, name: str, make: Callable[..., T], *arguments: Any) -> T:
        """Return `make(random, *arguments)`, from the disk if it was made before."""
        self._make(name, make, *arguments)
        return cast(T, joblib.load(self.folder / name, mmap_mode="r"))

    def share_out(
        self, title: str, make: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
    ) -> list[T]:
        """The same for many sets of arguments, on every core, showing progress."""
        shop = self.within(title.lower().replace(" ", "-"))
        missing = [
            joblib.delayed(shop._make)(str(number), make, *job)
            for number, job in enumerate(jobs)
            if not (shop.folder / str(number)).exists()
        ]
        in_parallel(title, missing)
        return [shop.keep(str(number), make) for number in range(len(jobs))]

    def _make(self, name: str, make: Callable[..., object], *arguments: Any) -> None:
        if not (path := self.folder / name).exists():
            made = make(self.random(name), *arguments)
            self.folder.mkdir(parents=True, exist_ok=True)
            joblib.dump(made, unfinished := path.with_name(f"{name}.part"))
            unfinished.replace(path)

    def _seed_of(self, name: str) -> int:
        return zlib.crc32(f"{self.seed} {name}".encode())


def in_parallel(title: str, calls: Sequence[Any]) -> list[Any]:
    """Run joblib's delayed calls on every core, showing progress."""
    if not calls:
        return []
    results = joblib.Parallel(n_jobs=-1, return_as="generator")(calls)
    return list(tqdm(results, title, len(calls), mininterval=2))
