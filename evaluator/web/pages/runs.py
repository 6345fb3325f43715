"""The list of experiments and probes, one run with its items, and the comparison of two."""

from collections.abc import Collection, Iterable
from typing import Any

from fastapi import APIRouter, Request, Response

from evaluator.errors import PermanentError
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.comparison import Gate, compare_stored
from evaluator.experiments.runs.reports import STANDINGS
from evaluator.experiments.runs.results import Answer, Results
from evaluator.model.sample import Text
from evaluator.store import Transaction, traces
from evaluator.web.backend import Backend
from evaluator.web.filters import Offset
from evaluator.web.pages.rendering import PageLinks, page

_PAGE, _ITEMS = 50, 25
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
            "metrics": _headlines_first(held)[:_COLUMNS],
            "standings": STANDINGS,
            "judges": {run.versions.judge for run in found[:_PAGE]},
            "next_offset": offset + _PAGE if len(found) > _PAGE else None,
        }
        return await page(request, backend, "runs.html", values)

    @router.get("/runs/{name:path}")
    async def one_run(
        request: Request, name: str, metric: Text | None = None, offset: Offset = 0
    ) -> Response:
        if not name:
            return PageLinks.of(request).redirect("runs")
        return await page(request, backend, "run.html", await db.read(_run_view, name, metric, offset))

    @router.get("/compare")
    async def compare(
        request: Request,
        base: Text,
        candidate: Text,
        approved_only: bool = False,
        metric: Text | None = None,
        offset: Offset = 0,
    ) -> Response:
        comparison = await compare_stored(db, base, candidate, Gate(approved_only=approved_only))
        worse = comparison.worse_on(metric)
        shown = worse[offset : offset + _ITEMS]
        values = {
            "comparison": comparison,
            "standings": STANDINGS,
            "only": {"approved_only": "true"} if approved_only else {},
            "metric": metric,
            "worse": len(worse),
            "regressions": shown,
            "next_offset": offset + _ITEMS if worse[offset + _ITEMS :] else None,
            "stored": await db.read(
                _stored, [side for item in shown for side in (item.base, item.candidate)]
            ),
            # The widest interval fills its column.
            "reach": max(
                (abs(end) for change in comparison.metrics for end in change.interval or ()), default=0
            ),
        }
        return await page(request, backend, "comparison.html", values)

    return router


def _run_view(tx: Transaction, name: str, metric: str | None, offset: int) -> dict[str, Any]:
    run = run_queries.get(tx, name)
    # A run gets its means only when it stops.
    metrics = _headlines_first(run.means or run.versions.metrics)
    if metric and metric not in metrics:
        raise PermanentError(f"metric: this run has no score named {metric[:60]!r}.")
    metric = metric or next(iter(metrics), "overall")
    trials = run_queries.worst_trials(tx, name, metric, _ITEMS + 1, offset)
    items = Results.of_trials(name, trials[:_ITEMS]).lines
    return {
        "run": run,
        "metrics": metrics,
        "metric": metric,
        "standings": STANDINGS,
        "items": items,
        "stored": _stored(tx, items),
        "others": [other.name for other in run_queries.newest(tx) if other.name != name],
        "next_offset": offset + _ITEMS if trials[_ITEMS:] else None,
    }


def _headlines_first(metrics: Collection[str]) -> list[str]:
    return [name for name in dict.fromkeys([*_HEADLINES, *metrics]) if name in metrics]


def _stored(tx: Transaction, answers: Iterable[Answer]) -> set[str]:
    """The ids of the traces that have a page."""
    return set(traces.find(tx, {answer.trace_id for answer in answers if answer.trace_id}))
