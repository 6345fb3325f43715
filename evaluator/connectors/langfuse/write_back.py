"""Writes a result onto its trace in Langfuse: the scores, and one observation with the claims and evidence."""

import logging
import time
from collections.abc import Mapping
from typing import Any

from langfuse.api import ScoreConfig

from evaluator import http
from evaluator.connectors import report
from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.polling import confirm
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST, iso
from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Evaluation, Write, repeatable_id
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.context import Context
from evaluator.scoring.metrics import explain
from evaluator.settings import LangfuseSettings
from evaluator.store import Transaction, outbox
from evaluator.store.outbox import AwaitedTrace
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

# Langfuse accepts, then drops, a score whose config was archived or narrowed, so we look again this often.
_CONFIG_SECONDS = 600
_DIAGNOSIS = "diagnosis"
_DAY_MS = 86_400_000


class LangfuseScores:
    destination = "langfuse_score"
    batch_size = 200

    def __init__(
        self,
        client: LangfuseClient,
        settings: LangfuseSettings,
        metrics: Mapping[str, str],
        advice: Mapping[str, str],
    ) -> None:
        """`metrics` describes the scores to write. With `advice` for each label, the diagnosis is written too."""
        self._client, self._settings, self._metrics, self._advice = client, settings, metrics, advice
        self._configs: dict[str, list[ScoreConfig]] = {}
        self._configs_read_at = 0.0

    @property
    def gather_seconds(self) -> float:
        # Scores use at most a quarter of the request budget.
        return 4 * self._settings.seconds_per_request if self._client.scores_use_budget else 0

    def hold_seconds(self, trace: Trace) -> float | None:
        return _hold_seconds(trace, self._settings)

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result = evaluation.result
        if result.has_failed:
            # Only the injection flag could be written, and a retry would write it a second time.
            return []
        writes = [
            self._write(evaluation, name, value, explain(name, evaluation), result.versions.metrics[name])
            for name, value in result.scores.items()
            if name in self._metrics
        ]
        if self._advice and result.diagnosis:
            # One score, for the earliest stage that failed: the later ones often follow from it.
            comment = report.diagnosis_comment(result)
            writes.append(
                self._write(evaluation, _DIAGNOSIS, result.diagnosis[0], comment, result.versions.diagnosis)
            )
        return writes

    def written_ids(self, evaluation: Evaluation) -> list[str]:
        return [write.payload["id"] for write in self.evaluation_writes(evaluation)]

    def retraction(self, trace_id: str, written_id: str) -> Write:
        return Write(repeatable_id(written_id, "removal"), self.destination, {"remove": written_id}, trace_id)

    def _write(
        self, evaluation: Evaluation, name: str, value: float | str, comment: str, version: str
    ) -> Write:
        result = evaluation.result
        first = evaluation.replaced.anchor if evaluation.replaced else evaluation.anchor
        is_on_root = self._settings.score_level == "root"
        target = evaluation.anchor.root_span_id if is_on_root else None
        key = (first.root_span_id if is_on_root else None, name, *evaluation.first_versions(name))
        if evaluation.replaced:
            comment = f"{comment}\nReplaces an earlier score, because {evaluation.replaced.cause}.".strip()
        write_id = evaluation.write_id(*key)
        score = {
            "id": evaluation.lasting_id(*key),
            "traceId": result.id,
            **({"observationId": target} if target else {}),
            "name": name,
            "value": value,
            "dataType": "CATEGORICAL" if isinstance(value, str) else "NUMERIC",
            "comment": comment,
            # A score does not inherit it from its trace.
            "environment": evaluation.labels.environment,
            "timestamp": _timestamp(first.started_ns, result.replaces),
            "metadata": {"judge": result.versions.judge, "metric_version": version},
        }
        return Write(write_id, self.destination, score, result.id)

    async def send(self, writes: list[Write]) -> dict[str, str]:
        removals = [write for write in writes if "remove" in write.payload]
        scores = [write for write in writes if "remove" not in write.payload]
        refused = await self._send_scores(scores) if scores else {}
        for write in removals:
            if cause := await self._client.delete_score(write.payload["remove"]):
                refused[write.id] = cause
        return refused

    async def _send_scores(self, writes: list[Write]) -> dict[str, str]:
        await self._find_configs({write.payload["name"] for write in writes})
        scores = [self._with_config(write.payload) for write in writes]
        refused = await self._client.write_scores(scores, [write.id for write in writes])
        sent = {write.id: write.payload["comment"] for write in writes}
        return {key: http.sanitize_error(cause, sent.get(key)) for key, cause in refused.items()}

    def _with_config(self, score: dict[str, Any]) -> dict[str, Any]:
        """A config made by an earlier release lacks the newer labels, and Langfuse would drop a score with one."""
        for config in reversed(self._configs[score["name"]]):
            labels = [category.label for category in config.categories or []]
            if score["name"] != _DIAGNOSIS or score["value"] in labels:
                return score | {"configId": config.id}
        return score

    async def _find_configs(self, names: set[str]) -> None:
        if time.monotonic() - self._configs_read_at > _CONFIG_SECONDS:
            self._configs.clear()
        if not (missing := sorted(names - set(self._configs))):
            return
        self._configs_read_at = time.monotonic()
        try:
            # Names are not unique, so creating without looking first would add one on every start.
            existing = await self._client.score_configs()
            for name in missing:
                if not any(config.name == name for config in existing):
                    existing.append(await self._create_config(name))
        except (PermanentError, RetryableError) as error:
            if isinstance(error, RetryableError) and error.status not in (403, 404, 405):
                raise
            log.warning("Writing scores without score configs. %s", error)
            existing = []
        usable = [config for config in existing if self._takes_our_values(config)]
        self._configs |= {name: [config for config in usable if config.name == name] for name in missing}

    async def _create_config(self, name: str) -> ScoreConfig:
        if name == _DIAGNOSIS:
            return await self._client.create_score_config(
                name, "The earliest stage that failed.", list(self._advice)
            )
        return await self._client.create_score_config(name, self._metrics.get(name, ""))

    def _takes_our_values(self, config: ScoreConfig) -> bool:
        if config.is_archived:
            return False
        if config.name == _DIAGNOSIS:
            return config.data_type == "CATEGORICAL"
        spans_unit = (config.min_value or 0) <= 0 and (config.max_value is None or config.max_value >= 1)
        return config.data_type == "NUMERIC" and spans_unit


class LangfuseObservation:
    destination = "langfuse_observation"
    batch_size = 50
    gather_seconds = 0.0

    def __init__(self, client: LangfuseClient, settings: LangfuseSettings) -> None:
        self._client, self._settings = client, settings

    def hold_seconds(self, trace: Trace) -> float | None:
        return _hold_seconds(trace, self._settings)

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result, anchor = evaluation.result, evaluation.anchor
        if result.has_failed:
            # An observation cannot be deleted, so it would hide or duplicate the result of a retry.
            return []
        write_id = evaluation.write_id("observation", result.versions.judge)
        # A trace's latency runs to the end of its last observation, so ours ends with the root span.
        start = end = anchor.root_end_ns
        if self._settings.observation == "wall_clock":
            end = int(evaluation.finished_at * 1e9)
            start = end - int(result.usage.seconds * 1e9)
        # Nothing here may name the trace, its user or a model, or set a level: Langfuse would change the trace.
        attributes = {
            "langfuse.observation.type": "evaluator",
            "langfuse.environment": evaluation.labels.environment,
            "langfuse.observation.input": report.span_input(evaluation),
            "langfuse.observation.output": report.span_output(evaluation),
            "langfuse.observation.status_message": report.summary(result),
            "langfuse.observation.metadata.evaluated_at": iso(evaluation.finished_at),
            "langfuse.observation.metadata.judge": result.versions.judge,
            "langfuse.observation.metadata.judge_seconds": str(result.usage.seconds),
        }
        span = {
            "traceId": result.id,
            "spanId": report.span_id(evaluation),
            "parentSpanId": anchor.root_span_id,
            "name": report.span_name(result),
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


def look_up_seconds(settings: LangfuseSettings) -> float:
    """As often as a third of the request budget allows, and at least as often as polls."""
    return min(settings.poll_seconds, max(3 * settings.seconds_per_request, 0.5))


async def look_up(context: Context, client: LangfuseClient) -> None:
    """Checks that Langfuse has the traces that came over OTLP, because it would accept scores for any id."""
    while awaited := await context.db.read(outbox.awaited, context.clock(), IDS_PER_REQUEST):
        # A missing trace may have arrived while the request was under way, so the time of asking counts.
        asked_at = context.clock()
        held = await client.held({trace.trace_id: trace.started_at for trace in awaited})
        await context.db.write(_commit_looked_up, context, awaited, held, asked_at)
        if len(awaited) < IDS_PER_REQUEST:
            return


def _commit_looked_up(
    tx: Transaction, context: Context, awaited: list[AwaitedTrace], held: set[str], asked_at: float
) -> None:
    now, settings = context.clock(), context.settings.langfuse
    confirm(tx, list(held), now)
    for trace in awaited:
        if trace.trace_id not in held:
            waited = now - trace.awaited_since
            deadline = trace.awaited_since + settings.trace_wait_seconds
            next_try = min(now + max(waited, look_up_seconds(settings)) / 2, deadline)
            outbox.keep_waiting(tx, trace.trace_id, next_try if asked_at < deadline else None)


def _timestamp(started_ns: int, replaces: int) -> str:
    """The same on every try. Of two writes with one id the later wins, if both have one date, which is in the key."""
    if not replaces:
        return iso(started_ns / 1e9)
    first = round(started_ns / 1000) // 1000
    last_of_day = first - first % _DAY_MS + _DAY_MS - 1
    # Half a millisecond keeps the float from being cut to the one before.
    return iso((min(first + replaces, last_of_day) + 0.5) / 1000)


def _hold_seconds(trace: Trace, settings: LangfuseSettings) -> float | None:
    if trace.in_langfuse:
        return None
    # The poller usually sees the trace within this time, which saves a request.
    return look_up_seconds(settings) if settings.poll else 0
