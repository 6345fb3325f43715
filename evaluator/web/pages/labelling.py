"""The forms that save a reviewer's label and lead to the next trace of the random sample."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from evaluator.errors import PermanentError
from evaluator.model.result import Score
from evaluator.model.sample import Text
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.label import Label
from evaluator.monitoring.calibration.sampling import next_to_label
from evaluator.web.backend import Backend
from evaluator.web.pages.rendering import PageLinks, page, read_form
from evaluator.web.traces import read_trace


class _ReviewForm(BaseModel):
    metric: Text
    annotator: Text = Field("", max_length=200)


class _LabelForm(_ReviewForm):
    trace_id: Text
    value: Score
    comment: Text = Field("", max_length=2000)
    go_on: bool = False


def routes(backend: Backend) -> APIRouter:
    context, router = backend.context, APIRouter()

    @router.post("/labels")
    async def label(request: Request) -> Response:
        form = await read_form(request, _LabelForm)
        trace = await context.db.read(read_trace, backend, form.trace_id)
        if form.metric not in trace["scores"]:
            raise PermanentError("metric: this trace has no such score to hold a label against.")
        given = form.model_dump(exclude={"go_on"}) | {"trace_id": trace["id"], "labelled_at": context.clock()}
        await context.db.write(calibration_queries.save, Label(**given))
        if form.go_on:
            return await next_trace(request, form)
        return PageLinks.of(request).redirect("traces", trace["id"], fragment="label", **_carried(form))

    @router.post("/review")
    async def review(request: Request) -> Response:
        return await next_trace(request, await read_form(request, _ReviewForm))

    async def next_trace(request: Request, form: _ReviewForm) -> Response:
        if trace_id := await next_to_label(context, form.metric):
            return PageLinks.of(request).redirect("traces", trace_id, **_carried(form))
        return await page(request, backend, "reviewed.html", {"metric": form.metric})

    return router


def _carried(form: _ReviewForm) -> dict[str, str]:
    """The values that prefill the next form."""
    return {name: value for name in _ReviewForm.model_fields if (value := getattr(form, name))}
