"""The evaluation as a child span of the request, for any backend that shows traces."""

import json
from datetime import UTC, datetime
from typing import Any

from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import Link, SpanContext, TraceFlags

from evaluator.connectors import report
from evaluator.connectors.otlp.exporter import Exporter, id_bytes
from evaluator.model import Evaluation, Write
from evaluator.model.span import OWN_SCOPE, PHOENIX_PROJECT
from evaluator.store.traces import Trace


class OtlpSpans:
    destination = "otlp_span"
    batch_size = 50
    gather_seconds = 0.0

    def __init__(self, exporter: Exporter) -> None:
        self._exporter = exporter

    def hold_seconds(self, trace: Trace) -> None:
        return None

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result, anchor = evaluation.result, evaluation.anchor
        trace_id, parent_id = id_bytes(result.id, 16), id_bytes(anchor.root_span_id, 8)
        # A span cannot be deleted, so one for a failure of the judge would stay beside the retry's.
        if result.has_failed or not (trace_id and parent_id):
            return []
        resource = {
            "service.name": OWN_SCOPE,
            "deployment.environment.name": evaluation.labels.environment,
            PHOENIX_PROJECT: anchor.project,
        }
        span = {
            "name": report.span_name(result),
            "trace_id": trace_id.hex(),
            "span_id": report.span_id(evaluation),
            "parent_id": parent_id.hex(),
            # Viewers take a trace's duration from all its spans, so ours begins and ends with the root's end.
            "time_ns": anchor.root_end_ns,
            "resource": _given(resource),
            "attributes": _given(_attributes(evaluation)),
        }
        return [Write(evaluation.write_id("span", result.versions.judge), self.destination, span, result.id)]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        request = encode_spans([_span(write.payload) for write in writes])
        return await self._exporter.export("traces", request.SerializeToString(), writes)


def _attributes(evaluation: Evaluation) -> dict[str, Any]:
    result = evaluation.result
    return {
        "evaluator.summary": report.summary(result),
        "evaluator.diagnosis": ", ".join(result.diagnosis),
        "evaluator.failing_claims": [claim.text for claim in result.claims if claim.has_failed],
        **{f"evaluator.score.{name}": float(value) for name, value in result.scores.items()},
        "evaluator.evaluated_at": datetime.fromtimestamp(evaluation.finished_at, UTC).isoformat(),
        "evaluator.judge.version": result.versions.judge,
        "evaluator.replaces": result.replaces or None,
        "evaluator.subject.service": evaluation.labels.service,
        "openinference.span.kind": "EVALUATOR",
        "input.value": report.span_input(evaluation),
        "input.mime_type": "application/json",
        "output.value": report.span_output(evaluation),
        "output.mime_type": "application/json",
        **{
            f"evaluations.{index}.evaluation.{key}": json.dumps(value) if key == "metadata" else value
            for index, annotation in enumerate(report.annotations(evaluation))
            for key, value in annotation.items()
        },
    }


def _given(attributes: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in attributes.items() if value not in (None, "", [])}


def _span(span: dict[str, Any]) -> ReadableSpan:
    """No tracer is used, because the OTEL_* variables of the process could make it drop or cut the span."""

    def context(key: str, is_remote: bool) -> SpanContext:
        ids = int(span["trace_id"], 16), int(span[key], 16)
        return SpanContext(*ids, is_remote, TraceFlags(TraceFlags.SAMPLED))

    request = context("parent_id", is_remote=True)
    return ReadableSpan(
        span["name"],
        context("span_id", is_remote=False),
        parent=request,
        # In OpenInference, a link names the span that a later evaluation is about.
        links=[Link(request)],
        resource=Resource(span["resource"]),
        attributes=span["attributes"],
        start_time=span["time_ns"],
        end_time=span["time_ns"],
        instrumentation_scope=InstrumentationScope(OWN_SCOPE),
    )
