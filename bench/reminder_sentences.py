"""Real requests for timers, alarms and reminders, against outcomes that were frozen first."""

from collections import Counter
import csv
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

from homeassistant.components import intent
from homeassistant.util import dt as dt_util

from custom_components.tars.reminders.item import Item
from tests.clock import WallClock, wall_clock

from .homes import BUILT_IN, TARS, Homes
from .report import Report

_NOW = datetime(2027, 3, 9, 14, 20)  # noqa: DTZ001  As in the labels' header.
_SLACK_S = 3
_ASKS = {
    "For how long?": "ask_time",
    "For what time?": "ask_time",
    "When?": "ask_time",
    "What's the reminder?": "ask_subject",
}
_REFUSALS = ("That time has passed.", "There's no such time.")


async def score(home: Homes, report: Report, folder: Path) -> None:
    """Misses are printed for half of the sentences. The others are never looked at."""
    labels = {
        row["key"]: row
        for row in _rows(Path(__file__).with_name("reminder_labels.tsv"))
    }
    sentences = dict.fromkeys(
        row["sentence"] for path in sorted(folder.glob("*.tsv")) for row in _rows(path)
    )
    await home.hass.config.async_update(time_zone="Africa/Abidjan", country="US")
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.build([], {"Kitchen": None}, "Kitchen")
    timers: list[intent.TimerInfo] = []
    assert home.device_id
    intent.async_register_timer_handler(
        home.hass, home.device_id, lambda _, timer: timers.append(timer)
    )
    counts: dict[str, Counter[str]] = {}
    now = _NOW.replace(tzinfo=dt_util.UTC)
    with wall_clock(WallClock(now)) as clock:
        for sentence in sentences:
            key = sha256(sentence.encode()).hexdigest()[:12]
            if not (label := labels.get(key)) or label["expect"] == "other":
                continue
            await home.clear_items()
            clock.set(now)
            said = await home.say(TARS, sentence)
            verdict = _verdict(label, said, home.items)
            is_open = int(key, 16) % 2 == 0
            half = "TARS, open half" if is_open else "TARS, sealed half"
            counts.setdefault(half, Counter())[verdict] += 1
            if verdict != "right" and is_open:
                print(
                    f"  {verdict}: {sentence} -> {said} ({label['expect']} {label['due']})"
                )
            timers.clear()
            await home.say(BUILT_IN, sentence)
            stock = [timer.seconds for timer in timers]
            counts.setdefault("built-in", Counter())[
                _stock_verdict(stock, label, now)
            ] += 1
    await home.clear_items()
    print(f"\n{'Setting, with no model':<24}{'right':>7}{'missed':>8}{'wrong':>7}")
    for name, own in sorted(counts.items()):
        print(f"  {name:<22}{own['right']:>7}{own['missed']:>8}{own['wrong']:>7}")
    whole = counts["TARS, open half"] + counts["TARS, sealed half"]
    report.at_least(
        "Right item or question", 100 * whole["right"] / whole.total(), 85, "%"
    )
    report.at_most("Set at a wrong time, or wrongly", whole["wrong"], 0, "")


def _rows(path: Path) -> list[dict[str, str]]:
    lines = (line for line in path.read_text().splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def _verdict(label: dict[str, str], said: str, items: list[Item]) -> str:
    expected = label["expect"].split("|")
    if items:
        dues = [item.due for item in items if item.due]
        is_then = any(_are_at(dues, one) for one in label["due"].split("|") if one)
        if not (is_then and all(bool(i.rule) == bool(label["repeats"]) for i in items)):
            return "wrong"
        return "right" if all(item.kind in expected for item in items) else "missed"
    outcome = "refuse" if said.startswith(_REFUSALS) else _ASKS.get(said)
    is_either = "ask" in expected and said in _ASKS
    return "right" if outcome in expected or is_either else "missed"


def _are_at(dues: list[datetime], wanted: str) -> bool:
    ranges = [
        [datetime.fromisoformat(f"{end}Z").timestamp() for end in one.split("..")]
        for one in sorted(wanted.split("+"))
    ]
    return len(dues) == len(ranges) and all(
        ends[0] - _SLACK_S <= due.timestamp() <= ends[-1] + _SLACK_S
        for due, ends in zip(sorted(dues), ranges, strict=True)
    )


def _stock_verdict(seconds: list[int], label: dict[str, str], now: datetime) -> str:
    """The built-in agent has only timers, and asks no questions."""
    dues = [now + timedelta(seconds=one) for one in seconds]
    if not dues:
        return "missed"
    is_then = any(_are_at(dues, one) for one in label["due"].split("|") if one)
    return (
        "wrong" if not is_then else "right" if "timer" in label["expect"] else "missed"
    )
