"""Experiments and probes, and the comparison of two."""

from fastapi import APIRouter, Request, Response

from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.comparison import Gate
from evaluator.experiments.runs.reports import STANDINGS
from evaluator.model.sample import Text
from evaluator.store import traces
from evaluator.web.backend import Backend
from evaluator.web.filters import Offset
from evaluator.web.pages.rendering import page
from evaluator.web.runs import compare_stored

_PAGE = 50
_HEADLINES = ("overall", "answer_correctness", "context_recall", "faithfulness", "context_sufficiency")
_COLUMNS = 4


def routes(backend: Backend) -> APIRouter:
    db, router = backend.context.db, APIRouter()

    @router.get("/runs")
    async def list_runs(request: Request, offset: Offset = 0) -> Response:
        found = await db.read(run_queries.newest, None, _PAGE + 1, offset)
        held = dict.fromkeys(name for run in found for name in run.means)
        values = {
            "runs": found[:_PAGE],
            "metrics": [name for name in dict.fromkeys([*_HEADLINES, *held]) if name in held][:_COLUMNS],
            "standings": STANDINGS,
            "judges": {run.versions.judge for run in found[:_PAGE]},
            "next_offset": offset + _PAGE if len(found) > _PAGE else None,
        }
        return await page(request, backend, "runs.html", values)

    @router.get("/compare")
    async def compare(request: Request, base: Text, candidate: Text, approved_only: bool = False) -> Response:
        comparison = await compare_stored(db, base, candidate, Gate(approved_only=approved_only))
        movers = [mover for change in comparison.metrics for mover in (*change.worsened, *change.improved)]
        values = {
            "comparison": comparison,
            "standings": STANDINGS,
            "only": {"approved_only": "true"} if approved_only else {},
            "stored": await db.read(traces.find, {mover.trace_id for mover in movers if mover.trace_id}),
            # The widest interval fills its column.
            "reach": max(
                (abs(end) for change in comparison.metrics for end in change.interval or ()), default=0
            ),
        }
        return await page(request, backend, "comparison.html", values)

    return router
