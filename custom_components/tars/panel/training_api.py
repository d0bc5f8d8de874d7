"""What a worker can do with its key: take a job, fetch that job's clips, and report on it."""

import base64
from dataclasses import asdict
from typing import Any

from aiohttp import web
from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.exceptions import HomeAssistantError
import probatio

from ..journal.database import StorageError
from ..learning.judge import TESTS
from ..learning.learning import Learning
from ..learning.training import POLL_S, Job
from ..providers.errors import ServiceError
from ..runtime import loaded

_JOBS = "/api/tars/training/jobs"
# It has to fit one event of a satellite's link.
_LARGEST_PAIR_BYTES = 1_000_000


def _pair(text: str) -> str:
    if not 0 < len(base64.b64decode(text, validate=True)) <= _LARGEST_PAIR_BYTES:
        raise probatio.Invalid("a pair has to be under 1 MB")
    return text


_TEXT = probatio.All(str, probatio.Length(1, 500))
_COUNT = probatio.All(probatio.Any(int, float), probatio.Range(0, 1e6))
_ROW = {probatio.Required(name): _COUNT for name in ("in_use", "new", "of")}
_ASKING = probatio.Schema(
    {probatio.Required("phrase"): _TEXT, probatio.Required("wait"): bool}
)
_REPORT = probatio.Any(
    {probatio.Required("step"): _TEXT},
    {probatio.Required("failure"): _TEXT},
    {
        probatio.Required("pair"): probatio.All(str, _pair),
        probatio.Required("rows"): {probatio.Required(name): _ROW for name in TESTS},
    },
)


class JobsView(HomeAssistantView):
    """Waits a while for a job."""

    url = _JOBS
    name = "api:tars:training:jobs"
    requires_auth = False

    async def post(self, request: web.Request) -> web.Response:
        """Return the job, or null."""
        training = _admitted(request).training
        asked = await _body(request, _ASKING)
        if not (job := await training.take(asked["phrase"], POLL_S * asked["wait"])):
            return self.json(None)
        # The key may have been replaced meanwhile.
        _admitted(request)
        return self.json(
            {
                "id": job.id,
                "in_use": job.in_use and job.in_use.packed,
                "wakes": list(map(asdict, job.lessons)),
            }
        )


class JobView(HomeAssistantView):
    """Takes a job's progress, failure or result."""

    url = f"{_JOBS}/{{job_id}}"
    name = "api:tars:training:job"
    requires_auth = False

    async def post(self, request: web.Request, job_id: str) -> web.Response:
        """Take one report."""
        learning = _admitted(request)
        report = await _body(request, probatio.Schema(_REPORT))
        job = _running(learning, job_id)
        if "step" in report:
            job.step = report["step"]
        elif "failure" in report:
            learning.training.end(report["failure"])
        else:
            try:
                await learning.training.finish(job, report["pair"], report["rows"])
            except StorageError as err:
                learning.training.end(f"The new pair could not be stored ({err})")
        return self.json(None)


class JobClipView(HomeAssistantView):
    """Gives out only the clips of the job that is running."""

    url = f"{_JOBS}/{{job_id}}/clips/{{wake_id:\\d{{1,18}}}}"
    name = "api:tars:training:clip"
    requires_auth = False

    async def get(
        self, request: web.Request, job_id: str, wake_id: str
    ) -> web.Response:
        """Return a WAV file, or nothing if the wake has been deleted since."""
        learning = _admitted(request)
        if all(one.id != int(wake_id) for one in _running(learning, job_id).lessons):
            raise web.HTTPNotFound
        try:
            return web.Response(body=await learning.archive.clip(int(wake_id)) or b"")
        except (ServiceError, StorageError) as err:
            learning.training.end(f"A clip could not be read ({err})")
            raise web.HTTPGone from None


def _admitted(request: web.Request) -> Learning:
    try:
        learning = loaded(request.app[KEY_HASS]).learning
    except HomeAssistantError:
        raise web.HTTPServiceUnavailable from None
    if not learning.pairs.shelf.is_loaded:
        raise web.HTTPServiceUnavailable
    key = request.headers.get("X-Training-Key", "")
    if not learning.training.admits(key):
        raise web.HTTPForbidden
    return learning


def _running(learning: Learning, job_id: str) -> Job:
    if not (job := learning.training.running(job_id)):
        raise web.HTTPGone
    return job


async def _body(request: web.Request, schema: probatio.Schema) -> Any:
    try:
        return schema(await request.json())
    except (ValueError, probatio.Invalid) as err:
        raise web.HTTPBadRequest(text=str(err)[:300]) from None


VIEWS = (JobsView, JobView, JobClipView)
