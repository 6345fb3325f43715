"""Calibrated estimates and people's labels, as JSON."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from evaluator.errors import PermanentError
from evaluator.model.result import Score
from evaluator.model.sample import Key, Text
from evaluator.monitoring.calibration.design import ScoreScope
from evaluator.monitoring.calibration.label import Label, labellable_metrics
from evaluator.monitoring.calibration.report import DEFAULT_THRESHOLD, Report, build_report
from evaluator.monitoring.calibration.reviewing import Reviewer, labels_of, set_label
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.calibration.sources import stored_report_input
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, period_bounds
from evaluator.web.security import needs_token, only_json


class NewLabel(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: Text
    metric: Text
    value: Score | None
    """null withdraws the annotator's label."""
    annotator: Annotated[Text, Field(max_length=200)] = ""
    comment: Annotated[Text, Field(max_length=10_000)] = ""


class ReportFilters(Filters):
    metric: Text = "faithfulness"
    version: Text | None = None
    threshold: float = Field(DEFAULT_THRESHOLD, gt=0, le=1)


class SampleRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    metric: Text = "faithfulness"
    count: int = Field(default=1, ge=1, le=1000)
    annotator: Annotated[Key, Field(max_length=200)] = ""
    """With a name, the traces come again until they are labelled."""
    since: datetime | None = None
    until: datetime | None = None
    service: Key | None = None
    environment: Key | None = None
    release: Key | None = None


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
    async def calibration(filters: Annotated[ReportFilters, Query()]) -> Report:
        """The mean that people would give, with its interval, and how well the judge agrees with them."""
        period, threshold = period_bounds(filters, context.clock()), filters.threshold
        scope = ScoreScope(checked(filters.metric), filters.version, *period, **vars(filters.scope))
        return await context.db.read(lambda tx: build_report(stored_report_input(tx, scope), threshold))

    @router.post("/calibration/sample", dependencies=[Depends(only_json)])
    async def random_traces(wanted: SampleRequest) -> dict[str, list[str]]:
        """Draws traces to label, which no other reviewer gets."""
        period = _seconds(wanted.since), _seconds(wanted.until)
        scope = ScoreScope(
            checked(wanted.metric), None, *period, wanted.service, wanted.environment, wanted.release
        )
        return {"trace_ids": await to_label(context, scope, wanted.count, wanted.annotator)}

    @router.get("/labels")
    async def list_labels(trace_id: str) -> dict[str, Any]:
        """One trace's labels, oldest first."""
        return _listed(await context.db.read(labels_of, trace_id))

    @router.post("/labels", dependencies=[Depends(only_json)])
    async def save_label(new: NewLabel) -> dict[str, Any]:
        """Replaces the same annotator's label for this trace and metric. Gives the trace's labels."""
        given = (Reviewer(new.annotator), new.trace_id, checked(new.metric), new.value, new.comment)
        return _listed(await context.db.write(set_label, *given, context.clock()))

    return router


def _listed(labels: list[Label]) -> dict[str, Any]:
    return {
        "labels": [
            label.model_dump() | {"labelled_at": datetime.fromtimestamp(label.labelled_at, UTC)}
            for label in labels
        ]
    }


def _seconds(moment: datetime | None) -> float | None:
    return None if moment is None else moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
