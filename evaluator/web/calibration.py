"""Calibrated estimates and people's labels, as JSON."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from evaluator.errors import PermanentError
from evaluator.model.result import Score
from evaluator.model.sample import Text, short_key
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.label import Label, labellable_metrics
from evaluator.monitoring.calibration.queries import ScoreScope
from evaluator.monitoring.calibration.report import DEFAULT_THRESHOLD, Report, build_report
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.calibration.sources import stored_report_input
from evaluator.store import Transaction, traces
from evaluator.web.backend import Backend
from evaluator.web.security import needs_token, only_json


class NewLabel(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: Text
    metric: Text
    value: Score | None
    """null withdraws the annotator's label."""
    annotator: Annotated[Text, Field(max_length=200)] = ""
    comment: Annotated[Text, Field(max_length=10_000)] = ""


class SampleRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    metric: Text = "faithfulness"
    count: int = Field(default=1, ge=1, le=1000)


def routes(backend: Backend) -> APIRouter:
    context = backend.context
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(context.settings)])
    known = labellable_metrics(context.metrics)

    def checked(metric: str) -> str:
        if metric not in known:
            raise PermanentError(
                f"metric: no score is named {metric[:60]!r}. Choose from {', '.join(known)}."
            )
        return metric

    @router.get("/calibration")
    async def calibration(
        metric: str = "faithfulness",
        version: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        service: str | None = None,
        environment: str | None = None,
        release: str | None = None,
        threshold: Annotated[float, Query(gt=0, le=1)] = DEFAULT_THRESHOLD,
    ) -> Report:
        """The mean that people would give, with its interval, and how well the judge agrees with them."""
        scope = ScoreScope(
            checked(metric), version, _seconds(since), _seconds(until), service, environment, release
        )
        return await context.db.read(lambda tx: build_report(stored_report_input(tx, scope), threshold))

    @router.post("/calibration/sample", dependencies=[Depends(only_json)])
    async def random_traces(wanted: SampleRequest) -> dict[str, list[str]]:
        """The next unlabelled traces of the random sample, which grows when it is used up."""
        return {"trace_ids": await to_label(context, checked(wanted.metric), wanted.count)}

    @router.get("/labels")
    async def list_labels(trace_id: str) -> dict[str, Any]:
        """One trace's labels, oldest first."""
        return await context.db.read(lambda tx: _listed(tx, _stored_id(tx, trace_id)))

    @router.post("/labels", dependencies=[Depends(only_json)])
    async def save_label(new: NewLabel) -> dict[str, Any]:
        """Replaces the same annotator's label for this trace and metric. Gives the trace's labels."""
        checked(new.metric)
        return await context.db.write(_save, new, context.clock())

    return router


def _save(tx: Transaction, new: NewLabel, now: float) -> dict[str, Any]:
    trace_id = _stored_id(tx, new.trace_id)
    if new.value is None:
        calibration_queries.withdraw(tx, trace_id, new.metric, short_key(new.annotator))
    else:
        calibration_queries.save(
            tx, Label.model_validate(new.model_dump() | {"trace_id": trace_id, "labelled_at": now})
        )
    return _listed(tx, trace_id)


def _stored_id(tx: Transaction, trace_id: str) -> str:
    if not (found := traces.find(tx, [trace_id]) or traces.find(tx, [trace_id.lower()])):
        raise PermanentError("No trace with this id has been seen.", status=404)
    return next(iter(found))


def _listed(tx: Transaction, trace_id: str) -> dict[str, Any]:
    return {
        "labels": [
            label.model_dump() | {"labelled_at": datetime.fromtimestamp(label.labelled_at, UTC)}
            for label in calibration_queries.of_trace(tx, trace_id)
        ]
    }


def _seconds(moment: datetime | None) -> float | None:
    return None if moment is None else moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
