"""The service's state as Prometheus metrics.

Most come from the database, so they survive a restart, and every replica reports the same value.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.metadata import version
from typing import Any, get_args

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from evaluator.connectors.langfuse.overload import reading_status
from evaluator.monitoring.alerts import health
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.cache import floor_means
from evaluator.monitoring.history import aggregates
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.status import PipelineStatus, pipeline_status
from evaluator.pipeline.context import Context
from evaluator.pipeline.sampling.plan import Plan, load_plan
from evaluator.settings import AlertSettings
from evaluator.settings.service import Role
from evaluator.store import Transaction
from evaluator.store.schema import WIDTHS
from evaluator.web.backend import Backend
from evaluator.web.security import needs_token

_RECENT_SECONDS = 900


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/metrics", dependencies=[needs_token(backend.context.settings)])
    async def metrics() -> Response:
        await catch_up(backend.context.db)
        return Response(await backend.context.db.read(_exposition, backend), media_type=CONTENT_TYPE_LATEST)

    return router


class _Snapshot(Collector):
    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


def _exposition(tx: Transaction, backend: Backend) -> bytes:
    return generate_latest(_Snapshot([*_database_metrics(tx, backend.context), *_process_metrics(backend)]))


def _database_metrics(tx: Transaction, context: Context) -> Iterator[Metric]:
    status = pipeline_status(tx)
    yield from _queues(status, context)
    reading = reading_status(tx, context)
    yield _gauge(
        "reading_delay_seconds",
        "How far reading lags behind Langfuse.",
        [],
        {(): reading.delay_seconds if reading else 0},
    )
    yield from _replicas(status)
    yield from _spend(status)
    yield from _sampling(load_plan(tx))
    yield from _recent(tx, context.clock())
    yield from _levels(tx, context.settings.alerts)
    yield from _alerts(tx, context.settings.alerts)


def _queues(status: PipelineStatus, context: Context) -> Iterator[Metric]:
    oldest = status.oldest_pending_at
    age = max(context.clock() - oldest.timestamp(), 0) if oldest else 0
    writes: dict[tuple[str, str], int] = {(sink.destination, "pending"): 0 for sink in context.sinks}
    for destination, counts in status.writes.items():
        writes |= {(destination, state): count for state, count in counts.items()}
    yield _gauge("traces", "Stored traces by state.", ["state"], status.traces)
    yield _gauge("traces_by_reason", "Traces that lack scores, by reason.", ["reason"], status.reasons)
    yield _gauge("backlog", "Complete traces that wait for the judge.", [], {(): status.backlog})
    yield _gauge("oldest_pending_seconds", "Age of the oldest pending trace.", [], {(): age})
    yield _gauge("outbox_writes", "Writes that are not delivered.", ["destination", "state"], writes)
    yield _counter("shed_traces", "Traces dropped from a backlog that grew too long.", [], {(): status.shed})


def _replicas(status: PipelineStatus) -> Iterator[Metric]:
    roles = dict.fromkeys(get_args(Role), 0) | Counter(each.role for each in status.replicas)
    has_leader = any(each.leader for each in status.replicas)
    judges = {each.judge_version for each in status.replicas if each.judge_version}
    yield _gauge("replicas", "Replicas that are alive.", ["role"], roles)
    yield _gauge("has_leader", "1 while one of them polls, delivers and alerts.", [], {(): has_leader})
    yield _gauge("judge_versions", "The different judges that they have loaded.", [], {(): len(judges)})


def _spend(status: PipelineStatus) -> Iterator[Metric]:
    spend = status.spend
    tokens = {kind: spend[f"{kind}_tokens"] for kind in ("prompt", "completion")}
    yield _counter("judge_seconds", "Time spent judging.", [], {(): spend["judge_seconds"]})
    yield _counter("judge_calls", "Calls that the judge's endpoint answered.", [], {(): spend["calls"]})
    yield _counter("judge_tokens", "Tokens at the judge's endpoint.", ["kind"], tokens)
    yield _counter("judge_cost", "Their cost at the configured prices.", [], {(): spend["cost"]})


def _sampling(plan: Plan) -> Iterator[Metric]:
    rates = {(each.service or "", each.environment or ""): each.rate for each in plan.streams}
    # The Prometheus Operator sets a label `service` of its own.
    yield _gauge("sample_rate", "The chance that a trace is picked.", ["rag_service", "environment"], rates)


def _recent(tx: Transaction, now: float) -> Iterator[Metric]:
    """Gauges over the last 15 minutes. The totals shrink with pruning, so Prometheus cannot take their rate."""
    until = (int(now) // WIDTHS[0] + 1) * WIDTHS[0]
    everyone, window = aggregates.Scope(), aggregates.Window(until - _RECENT_SECONDS, until, _RECENT_SECONDS)
    ended, diagnoses = Counter({("scored", ""): 0}), Counter[str]()
    for outcome in aggregates.outcomes(tx, everyone, window):
        ended[outcome.state, outcome.reason] += outcome.traces
        diagnoses.update(dict.fromkeys(outcome.diagnosis, round(outcome.weight)))
    sums = {
        (measure.metric, measure.version): aggregates.Sums.of(steps.values())
        for measure, steps in aggregates.score_sums(tx, everyone, window).items()
    }
    means = {key: each.mean for key, each in sums.items()}
    yield _gauge("recent_traces", "How the traces of the last 15 minutes ended.", ["state", "reason"], ended)
    yield _gauge("recent_diagnoses", "Their diagnoses, estimated from the sample.", ["diagnosis"], diagnoses)
    yield _gauge("recent_score_mean", "The mean of their scores.", ["metric", "version"], means)


def _levels(tx: Transaction, settings: AlertSettings) -> Iterator[Metric]:
    means = {metric: mean for metric, mean in floor_means(tx).items() if metric in settings.floor.metrics}
    baselines = {(each.name, each.metric, _group(each.group)): each for each in alert_queries.baselines(tx)}
    learned = {key: each.mean for key, each in baselines.items() if each.mean is not None}
    counts = {key: each.count for key, each in baselines.items()}
    series = ["rule", "metric", "group"]
    yield _gauge("score_mean", "Mean over the floor rule's windows.", ["metric"], means)
    yield _gauge("baseline_mean", "The level that a drop rule has learned.", series, learned)
    yield _gauge("baseline_traces", "The traces that it has learned from.", series, counts)


def _alerts(tx: Transaction, settings: AlertSettings) -> Iterator[Metric]:
    active = alert_queries.firing(tx).values()
    rules = [(name, metric) for name, rule in settings.score_rules.items() for metric in rule.metrics]
    firing = dict.fromkeys([*((rule, "") for rule in health.RULES), *rules], 0)
    firing |= {(alert.name, alert.metric or ""): 1 for alert in active}
    unsilenced = {
        (alert.name, alert.metric or "", _group(alert.group), alert.severity): 1
        for alert in active
        if alert.silenced_until is None
    }
    labels = ["rule", "metric", "group", "severity"]
    yield _gauge("alert_firing", "1 while a rule fires.", ["rule", "metric"], firing)
    yield _gauge("alert_unsilenced", "1 for each firing alert that no silence covers.", labels, unsilenced)


def _process_metrics(backend: Backend) -> Iterator[Metric]:
    failing = {job: error is not None for job, error in dict(backend.problems).items()}
    # Prometheus sees no increase in a counter's first value, so each starts at 0.
    spans = dict.fromkeys(("accepted", "rejected"), 0) | dict(backend.receiver.spans)
    refusals = dict.fromkeys((400, 401, 413, 415, 503), 0) | dict(backend.receiver.refusals)
    identity = {(_release(), backend.context.settings.role): 1}
    yield _gauge("info", "This replica's release and role.", ["version", "role"], identity)
    yield _gauge("job_failing", "1 while a background job fails.", ["name"], failing)
    yield _counter("otlp_spans", "Spans received over OTLP.", ["outcome"], spans)
    yield _counter("otlp_refusals", "OTLP requests refused.", ["status"], refusals)
    yield from ProcessCollector(registry=None).collect()


@cache
def _release() -> str:
    return version("online-rag-evaluator")


def _group(labels: Mapping[str, str]) -> str:
    return ",".join(map("=".join, labels.items()))


def _gauge(name: str, meaning: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"evaluator_{name}", meaning, labels=labels), values)


def _counter(name: str, meaning: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(CounterMetricFamily(f"evaluator_{name}", meaning, labels=labels), values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[Any, float]) -> Metric:
    for key, value in values.items():
        family.add_metric([str(label) for label in (key if isinstance(key, tuple) else (key,))], value)
    return family
