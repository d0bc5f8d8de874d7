"""The commands of the Review and Models pages."""

from typing import Any

import probatio

from ..errors import invalid
from ..journal.wakes import Answer
from ..learning import judge
from ..learning.review import PAGE
from ..learning.training import FEWEST_REAL
from .command import Call, command

_LAST_ID = 2**62
_ID = probatio.All(int, probatio.Range(0, _LAST_ID))


@command(
    "wakes",
    {
        probatio.Optional("settled", default=False): bool,
        probatio.Optional("before", default=_LAST_ID): _ID,
    },
    for_admins=True,
)
async def wakes(call: Call) -> dict[str, Any]:
    """Return a page of the wakes that are unsure, or of those that are settled."""
    review, message = call.runtime.learning.review, call.message
    cards = await review.cards(settled=message["settled"], before=message["before"])
    return {"wakes": cards, "has_more": len(cards) == PAGE}


@command(
    "wakes/answer",
    {
        probatio.Required("wake"): _ID,
        probatio.Required("answer"): probatio.Coerce(Answer),
    },
    for_admins=True,
)
async def answer(call: Call) -> None:
    """Label a wake, or change its label."""
    if not await call.runtime.faculties.wakes.answer(
        call.message["wake"], call.message["answer"]
    ):
        raise invalid("unknown_wake")


@command("models", for_admins=True)
async def models(call: Call) -> dict[str, Any]:
    """Return what there is to train on and with, how that is going, and every version."""
    learning = call.runtime.learning
    training, pairs = learning.training, learning.pairs
    lessons, job = await learning.review.lessons(training.phrase), training.job
    real = sum(one.is_real for one in lessons)
    return {
        "phrase": training.phrase,
        "real": real,
        "false": len(lessons) - real,
        "unsure": await learning.review.unsure(),
        "fewest_real": FEWEST_REAL,
        "has_key": training.has_key,
        "has_worker": training.has_worker,
        "job": job
        and {"step": job.step, "seconds": call.hass.loop.time() - job.began_at},
        "failure": training.failure,
        "versions": [
            {
                "id": one.id,
                "phrase": one.phrase,
                "made": one.made,
                "wakes": one.wakes,
                "in_use": one.is_in_use,
                "earned_it": judge.has_earned_it(one.rows),
                "rows": [
                    {"test": name, "change": change, **one.rows[name]}
                    for name, change in judge.changes(one.rows).items()
                ],
            }
            for one in reversed(pairs.shelf.records.values())
        ],
        "satellites": [
            {
                "name": one.name,
                "phrase": one.wake_phrase,
                "problem": one.wake_words.problem,
                "is_current": one.wake_words.learned
                == (own.digest if (own := pairs.in_use(one.wake_phrase)) else ""),
            }
            for one in call.runtime.satellites.values()
            if one.wake_words
        ],
    }


@command("models/key", for_admins=True)
async def new_key(call: Call) -> str:
    """Return a new key for a worker. The last one stops working."""
    return await call.runtime.learning.training.new_key()


@command("models/train", for_admins=True)
async def train(call: Call) -> None:
    """Begin a round, or say what it still needs."""
    training = call.runtime.learning.training
    if not training.has_worker:
        raise invalid("no_worker")
    lessons = await call.runtime.learning.review.lessons(training.phrase)
    if (missing := FEWEST_REAL - sum(one.is_real for one in lessons)) > 0:
        raise invalid("too_few_wakes", str(missing))
    training.begin(lessons)


@command("models/cancel", for_admins=True)
async def cancel(call: Call) -> None:
    """Stop the round."""
    call.runtime.learning.training.end()


@command(
    "models/install",
    {
        probatio.Required("phrase"): str,
        probatio.Required("version"): probatio.Any(str, None),
    },
    for_admins=True,
)
async def install(call: Call) -> None:
    """Use a version or, with none, the generic pair."""
    pairs, phrase, wanted = (
        call.runtime.learning.pairs,
        call.message["phrase"],
        call.message["version"],
    )
    found = pairs.shelf.records.get(wanted)
    if wanted is not None and not (found and found.phrase == phrase):
        raise invalid("unknown_version")
    await pairs.install(phrase, wanted)


COMMANDS = (wakes, answer, models, new_key, train, cancel, install)
