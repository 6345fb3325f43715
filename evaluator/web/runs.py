"""Runs and their comparison, as JSON."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from evaluator.experiments.datasets import ground_truth
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.comparison import Gate, compare_stored
from evaluator.experiments.runs.gate import parse_limits
from evaluator.experiments.runs.outcome import Comparison
from evaluator.experiments.runs.run import Run
from evaluator.model.sample import Text
from evaluator.model.trace import RunKind
from evaluator.web.backend import Backend
from evaluator.web.filters import Limit, Offset, page
from evaluator.web.security import needs_token


def routes(backend: Backend) -> APIRouter:
    db = backend.context.db
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(backend.context.settings)])

    @router.get("/ground-truth")
    async def ground_truth_state() -> ground_truth.State | None:
        """Where it comes from, how many items it has, and when it was last read. Null without one."""
        return await db.read(ground_truth.state, backend.context.settings.ground_truth.source)

    @router.get("/runs")
    async def list_runs(kind: RunKind | None = None, limit: Limit = 50, offset: Offset = 0) -> dict[str, Any]:
        """Experiments and probes, newest first."""
        return page(await db.read(run_queries.newest, kind, limit + 1, offset), limit, offset)

    @router.get("/runs/{name:path}")
    async def get_run(name: str, limit: Limit = 50, offset: Offset = 0) -> dict[str, Any]:
        """The run, and a page of its items with their results."""
        run = await db.read(run_queries.get, name)
        trials = await db.read(run_queries.trials_of, name, limit + 1, offset)
        return {"run": run} | page([trial.line() for trial in trials], limit, offset)

    @router.get("/compare")
    async def compare_runs(
        base: str,
        candidate: str,
        require_improvement: bool = False,
        approved_only: bool = False,
        minimums: Annotated[list[str] | None, Query(alias="min")] = None,
        maximums: Annotated[list[str] | None, Query(alias="max")] = None,
    ) -> Comparison:
        """What `evaluator compare --format json` prints."""
        gate = Gate(
            limits=parse_limits(minimums, maximums),
            require_improvement=require_improvement,
            approved_only=approved_only,
        )
        return await compare_stored(db, base, candidate, gate)

    # This is a PUT because a page on another site cannot send one without a CORS preflight.
    @router.put("/probes/accepted")
    async def accept_run(run: Annotated[Text | None, Body(embed=True)] = None) -> Run:
        """Compares later probes with this run; without one, with the latest probe."""
        return await db.write(run_queries.accept_run, run)

    return router
