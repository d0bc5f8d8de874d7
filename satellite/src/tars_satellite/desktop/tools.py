"""The tools, as far as the settings list anything for them."""

import asyncio
from collections.abc import Callable, Iterable
import json
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import quote
from uuid import uuid4

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import Field

from .jobs import Job, launch
from .settings import Agent, Settings

T = TypeVar("T")

_QUICK_S = 2
_JOBS_KEPT = 20
_MOST_REQUEST_CHARS = 4000
_EVERYDAY = ToolAnnotations(read_only_hint=False, destructive_hint=False)
_HIGH_RISK = ToolAnnotations(read_only_hint=False, destructive_hint=True)
_READS = ToolAnnotations(read_only_hint=True)


class Desktop:
    """Work that outlasts a call is a job, which its caller follows by its id."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings = settings
        self._session = folder / "agent_session"
        self._jobs: dict[str, Job] = {}
        self._agent_job: Job | None = None
        self._starting = asyncio.Lock()

    def server(self) -> MCPServer:
        """Return the MCP server."""
        server, settings = MCPServer("Computer", log_level="WARNING"), self._settings

        def add(tool: Callable[..., Any], risk: ToolAnnotations, title: str) -> None:
            server.add_tool(tool, title=title, annotations=risk)

        async def open_app(name: str) -> CallToolResult:
            """Open an app on the computer's screen. It reads nothing."""
            await launch(_listed(settings.apps, name))
            return _said(f"I started {name} on the computer.")

        async def open_page(name: str, query: str = "") -> CallToolResult:
            """Open a web page on the computer's screen, searching for a query if it can."""
            address = _listed(settings.pages, name)
            await launch(
                [*settings.browser, address.replace("{query}", quote(query, safe=""))]
            )
            return _said(f"I sent {name} to the computer's browser.")

        async def run_command(name: str) -> CallToolResult:
            """Run a named command on the computer."""
            job = self._keep(
                await Job.start(_listed(settings.commands, name), Path.home())
            )
            await asyncio.wait([job.task], timeout=_QUICK_S)
            if job.status == "failed":
                raise ToolError(f"{name} failed. {job.text}")
            if job.status == "running":
                return _started(job)
            return _said(job.text or f"{name} has finished.")

        for tool, names, risk in (
            (open_app, settings.apps, _EVERYDAY),
            (open_page, settings.pages, _EVERYDAY),
            (run_command, settings.commands, _HIGH_RISK),
        ):
            if names:
                tool.__annotations__["name"] = _one_of(names)
                add(tool, risk, tool.__name__.replace("_", " "))
        if settings.agent:
            add(self.ask_agent, _HIGH_RISK, "the agent")
        if settings.agent or settings.commands:
            add(self.job_progress, _READS, "job progress")
            add(self.stop_job, _EVERYDAY, "stop job")
        return server

    async def close(self) -> None:
        """Stop the jobs that are running."""
        await asyncio.gather(*(job.stop() for job in self._jobs.values()))

    async def ask_agent(
        self,
        request: Annotated[str, Field(min_length=1, max_length=_MOST_REQUEST_CHARS)],
        start_afresh: bool = False,
    ) -> CallToolResult:
        """Hand work on files, code or projects to the agent on the computer. It remembers earlier requests."""
        assert self._settings.agent
        async with self._starting:
            if self._agent_job and self._agent_job.status == "running":
                raise ToolError("It is still at its last request.")
            self._agent_job = await self._ask(
                self._settings.agent, request, start_afresh
            )
            return _started(self._keep(self._agent_job))

    async def job_progress(self, job: str) -> CallToolResult:
        """Say how a job is going."""
        own = _listed(self._jobs, job)
        return _said(own.text, status=own.status)

    async def stop_job(self, job: str) -> CallToolResult:
        """Stop a job."""
        await _listed(self._jobs, job).stop()
        return _said("Stopped.")

    async def _ask(self, agent: Agent, request: str, start_afresh: bool) -> Job:
        is_new = start_afresh or not self._session.exists()
        session = str(uuid4()) if is_new else self._session.read_text()
        command = agent.start if is_new else agent.resume
        command = [part.replace("{session}", session) for part in command]
        job = await Job.start(command, agent.folder, request)

        def remember(_: object) -> None:
            # A first request that failed may have left the agent nothing to resume.
            if job.status == "done":
                self._session.write_text(session)

        job.task.add_done_callback(remember)
        return job

    def _keep(self, job: Job) -> Job:
        self._jobs[job.id] = job
        over = [one for one in self._jobs.values() if one.status != "running"]
        for old in over[:-_JOBS_KEPT]:
            del self._jobs[old.id]
        return job


def _one_of(names: Iterable[str]) -> object:
    return Annotated[str, Field(json_schema_extra={"enum": list(names)})]


def _listed(listed: dict[str, T], name: str) -> T:
    if name not in listed:
        raise ToolError("That is not listed on the computer.")
    return listed[name]


def _said(text: str, **fields: str) -> CallToolResult:
    """As MCP advises, the fields are also a part of the text, for clients that drop them."""
    whole = {"text": text, **fields}
    parts = [text, json.dumps(whole)] if fields else [text]
    return CallToolResult(
        content=[TextContent(type="text", text=part) for part in parts],
        structured_content=whole,
    )


def _started(job: Job) -> CallToolResult:
    return _said(f"Started as job {job.id}.", job=job.id)
