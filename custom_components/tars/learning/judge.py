"""Whether a candidate has earned its place."""

from collections.abc import Mapping
from enum import StrEnum, auto

type Rows = Mapping[str, Mapping[str, float]]
"""For each test: how often the pair `in_use` and the `new` one woke, `of` so many clips or hours."""

# For each test, whether waking is right, and the share of its clips that counts as chance.
TESTS = {
    "real": (True, 0),
    # Wrong labels are wrong among those kept aside too. These need no label.
    "proven": (True, 0),
    "false": (False, 0),
    "quiet": (True, 0.01),
    "noisy": (True, 0.01),
    "lookalikes": (False, 0.01),
    "speech": (False, 0),
}


class Change(StrEnum):
    """How the new pair did in a test."""

    BETTER = auto()
    SAME = auto()
    WORSE = auto()


def changes(rows: Rows) -> dict[str, Change]:
    """Return how the new pair did in each test."""
    found = {}
    for name, (should_wake, chance) in TESTS.items():
        row = rows[name]
        gain = (row["new"] - row["in_use"]) * (1 if should_wake else -1)
        is_chance = abs(gain) <= chance * row["of"]
        found[name] = (
            Change.SAME if is_chance else Change.BETTER if gain > 0 else Change.WORSE
        )
    return found


def has_earned_it(rows: Rows) -> bool:
    """Whether it is better on the household's own wakes, and worse on nothing."""
    found = changes(rows)
    is_better = Change.BETTER in (found["real"], found["false"])
    return is_better and Change.WORSE not in found.values()
