"""One evaluator observation inside the judged trace, with the claims and their evidence."""

import json
from typing import Any

from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.reading import iso
from evaluator.model import Claim, Destination, Evaluation, Write
from evaluator.model.span import OWN_SCOPE
from evaluator.settings import LangfuseSettings


class LangfuseObservation:
    destination: Destination = "langfuse_observation"
    batch_size = 50
    gather_seconds = 0.0

    def __init__(self, client: LangfuseClient, settings: LangfuseSettings) -> None:
        self._client, self._settings = client, settings

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result, anchor = evaluation.result, evaluation.anchor
        if result.has_failed:
            # Langfuse cannot take it back, so it would show beside a retry's result, or in its place.
            return []
        write_id = evaluation.write_id("observation", result.versions.judge)
        # A trace's latency runs to the end of its last observation, so ours ends with their root.
        start = end = anchor.root_end_ns
        if self._settings.observation == "wall_clock":
            end = int(evaluation.finished_at * 1e9)
            start = end - int(result.usage.seconds * 1e9)
        # Nothing here may name the trace, its user or a model: Langfuse would change the trace or its cost.
        attributes = {
            "langfuse.observation.type": "evaluator",
            "langfuse.environment": evaluation.labels.environment,
            "langfuse.observation.input": _json(_judged(evaluation)),
            "langfuse.observation.output": _json(_outcome(evaluation)),
            "langfuse.observation.metadata.evaluated_at": iso(evaluation.finished_at),
            "langfuse.observation.metadata.judge": result.versions.judge,
            "langfuse.observation.metadata.judge_seconds": str(result.usage.seconds),
        }
        span = {
            "traceId": result.id,
            "spanId": write_id[:16],
            "parentSpanId": anchor.root_span_id,
            "name": "rag-evaluation",
            "kind": 1,
            "startTimeUnixNano": str(start),
            "endTimeUnixNano": str(end),
            "attributes": [
                {"key": key, "value": {"stringValue": value}} for key, value in attributes.items()
            ],
        }
        return [Write(write_id, self.destination, span, result.id)]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        scope = {"scope": {"name": OWN_SCOPE}, "spans": [write.payload for write in writes]}
        resource = {"attributes": [{"key": "service.name", "value": {"stringValue": OWN_SCOPE}}]}
        await self._client.write_spans({"resourceSpans": [{"resource": resource, "scopeSpans": [scope]}]})
        return {}


def _judged(evaluation: Evaluation) -> dict[str, Any]:
    """What was judged. The chunks' text is already in the trace."""
    sample = evaluation.sample
    return {
        "question": sample.user_input,
        "answer": sample.response,
        "chunks": sample.retrieved_context_ids or len(sample.retrieved_contexts),
        "picked_from": {
            field: f"{origin.span_name} ({origin.span_id}){', recovered from the prompt' * (origin.how == 'prompt')}"
            for field, origin in evaluation.origins.items()
        },
    }


def _outcome(evaluation: Evaluation) -> dict[str, Any]:
    result = evaluation.result
    ids = evaluation.sample.retrieved_context_ids
    relevant = [index for index, is_relevant in enumerate(result.chunk_relevance) if is_relevant]
    outcome = {
        "scores": {metric: round(value, 3) for metric, value in result.scores.items()},
        "diagnosis": result.diagnosis,
        "claims": [_claim(claim) for claim in result.claims],
        "reference_claims": [_claim(claim) for claim in result.reference_claims],
        "relevant_chunks": [(ids[index] if ids else None) or index + 1 for index in relevant],
        "explanations": result.explanations,
        "experimental": result.experimental,
        "unscored": result.unscored,
        "errors": result.errors,
        "notes": result.notes,
    }
    return {key: value for key, value in outcome.items() if value}


def _claim(claim: Claim) -> dict[str, Any]:
    shown: dict[str, Any] = {"claim": claim.text, "verdict": claim.verdict}
    if evidence := claim.evidence:
        shown["nearest_passage" if claim.verdict == "unsupported" else "evidence"] = evidence.text
        shown["chunk"] = evidence.chunk_id or evidence.chunk + 1
    return shown


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
