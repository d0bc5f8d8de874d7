"""Resolved times, against the future-facing cases of Microsoft's Recognizers-Text."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
import json
from pathlib import Path
import re
from typing import Any

from homeassistant.util import dt as dt_util

from custom_components.tars.brain.agenda.sentence import Sentence
from custom_components.tars.brain.language import language_of
from custom_components.tars.brain.spoken_time import when_of
from custom_components.tars.reminders.moments import resolve
from custom_components.tars.reminders.when import When, WhenError

from .report import Report

_HALF_DAY_S = 43_200
_PERIODS = {"MINUTELY": "M", "HOURLY": "H", "DAILY": "D", "WEEKLY": "W", "MONTHLY": "M", "YEARLY": "Y"}  # fmt: skip


def score(report: Report, folder: Path) -> None:
    """A phrase that TARS does not take whole is declined: it would ask, or use the model."""
    print(f"\n{'Resolved times':<24}{'right':>7}{'declined':>10}{'wrong':>7}")
    wrong = 0
    for path in sorted(folder.glob("*.json")):
        counts: Counter[str] = Counter()
        for case in json.loads(path.read_bytes()):
            given = case.get("Context", {}).get(
                "ReferenceDateTime", "2016-11-07T00:00:00"
            )
            now = dt_util.as_local(datetime.fromisoformat(given[:19]))
            for result in case["Results"]:
                if verdict := _verdict(result, now):
                    counts[verdict] += 1
                    if verdict == "wrong":
                        print(f"  wrong: {result['Text']} ({result['Value']['Timex']})")
        print(
            f"  {path.stem:<22}{counts['right']:>7}{counts['declined']:>10}{counts['wrong']:>7}"
        )
        wrong += counts["wrong"]
    report.at_most("Times resolved wrongly", wrong, 0, "")


def _verdict(result: dict[str, Any], now: datetime) -> str | None:
    ((kind, wanted),) = result["Value"]["FutureResolution"].items()
    if kind == "dateTime" and dt_util.as_local(datetime.fromisoformat(wanted)) <= now:
        return None
    sentence = Sentence.of(result["Text"], language_of("US").times)
    if sentence.outside(sentence.pieces):
        return "declined"
    try:
        when = when_of(sentence.pieces)
        if kind == "duration":
            is_right = when.duration == timedelta(seconds=float(wanted))
            return (
                "declined"
                if when.duration is None
                else "right"
                if is_right
                else "wrong"
            )
        if kind == "set":
            return _recurrence(when, result["Value"]["Timex"], now)
        due = dt_util.as_local(resolve(when, now).due)
    except WhenError:
        return "declined"
    day = "" if kind == "dateTime" else f"{due.date()} "
    off_s = (
        due - dt_util.as_local(datetime.fromisoformat(day + wanted))
    ).total_seconds()
    # With no AM or PM, the data gives the morning and leaves the choice to its user.
    is_open = when.part is None and when.hour is not None and when.hour <= 12
    return "right" if off_s == 0 or (is_open and abs(off_s) == _HALF_DAY_S) else "wrong"


def _recurrence(when: When, timex: str, now: datetime) -> str:
    if not when.frequency:
        return "declined"
    if period := re.fullmatch(r"PT?(\d+)([A-Z])", timex):
        is_right = (int(period[1]), period[2]) == (
            when.interval,
            _PERIODS[when.frequency],
        )
        return "right" if is_right and not when.weekdays else "wrong"
    first = dt_util.as_local(
        resolve(when if when.hour else replace(when, hour=9), now).due
    )
    weekday, hour = re.search(r"WXX-(\d)", timex), re.search(r"T(\d\d)", timex)
    is_right = (not weekday or first.isoweekday() == int(weekday[1])) and (
        not hour or first.hour == int(hour[1])
    )
    is_as_often = when.frequency == ("WEEKLY" if weekday else "DAILY")
    return "right" if is_right and is_as_often else "wrong"
