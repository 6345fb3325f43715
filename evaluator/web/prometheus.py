"""The service's state as Prometheus metrics. Most come from the database, so they survive a restart."""

from collections.abc import Iterable, Mapping
from typing import Any

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from evaluator.alerts import health
from evaluator.alerts.floor import Floor
from evaluator.alerts.reading import Subject
from evaluator.pipeline.alerting.memory import saved_series
from evaluator.store import Transaction, alerts, reports
from evaluator.web.backend import Backend


class _Snapshot(Collector):
    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


def exposition(tx: Transaction, backend: Backend) -> bytes:
    status, context = reports.status(tx), backend.context
    settings = context.settings.alerts
    floors = {metric: saved_series(tx, Subject("floor", metric).series) for metric in settings.floor.metrics}
    means = {
        metric: each.state.mean
        for metric, each in floors.items()
        if each and isinstance(each.state, Floor) and each.state.recent
    }
    rules = [(name, metric) for name, rule in settings.score_rules.items() for metric in rule.metrics]
    firing = dict.fromkeys([*((rule, "") for rule in health.RULES), *rules], 0)
    firing |= {(alert.name, alert.metric or ""): 1 for alert in alerts.firing(tx).values()}
    baselines = {
        (each.name, each.metric, ",".join(map("=".join, each.group.items()))): each
        for each in alerts.baselines(tx)
    }
    writes = {
        (name, state): count for name, counts in status.writes.items() for state, count in counts.items()
    }
    oldest = status.oldest_pending_at
    families = [
        _gauge("traces", "Traces by state.", ["state"], status.traces),
        _gauge("traces_by_reason", "Traces that have no score, by reason.", ["reason"], status.reasons),
        _gauge("backlog", "Complete traces that wait for the judge.", [], {(): status.backlog}),
        _gauge(
            "oldest_pending_seconds",
            "Age of the oldest pending trace.",
            [],
            {(): context.clock() - oldest.timestamp() if oldest else 0},
        ),
        _gauge("outbox_writes", "Writes that are not delivered.", ["destination", "state"], writes),
        _gauge(
            "score_mean",
            "Mean over the floor rule's window.",
            ["metric"],
            means,
        ),
        _gauge(
            "alert_firing",
            "1 while a rule fires.",
            ["rule", "metric"],
            firing,
        ),
        _gauge(
            "baseline_mean",
            "The level that a drop rule has learned.",
            ["rule", "metric", "group"],
            {key: each.mean for key, each in baselines.items() if each.mean is not None},
        ),
        _gauge(
            "baseline_traces",
            "The traces that it has learned from.",
            ["rule", "metric", "group"],
            {key: each.count for key, each in baselines.items()},
        ),
        _gauge(
            "job_failing",
            "1 while a background job fails.",
            ["name"],
            {job: error is not None for job, error in dict(backend.problems).items()},
        ),
        _counter("judge_seconds", "Time spent judging.", [], {(): status.spend["judge_seconds"]}),
        _counter("judge_calls", "Calls that the judge's endpoint answered.", [], {(): status.spend["calls"]}),
        _counter(
            "judge_tokens",
            "Tokens at the judge's endpoint.",
            ["kind"],
            {kind: status.spend[f"{kind}_tokens"] for kind in ("prompt", "completion")},
        ),
        _counter("judge_cost", "Their cost at the configured prices.", [], {(): status.spend["cost"]}),
        _counter("otlp_spans", "Spans received over OTLP.", ["outcome"], dict(backend.receiver.spans)),
        _counter("otlp_refusals", "OTLP requests refused.", ["status"], dict(backend.receiver.refusals)),
    ]
    return generate_latest(_Snapshot(families))


def _gauge(name: str, meaning: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"evaluator_{name}", meaning, labels=labels), values)


def _counter(name: str, meaning: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(CounterMetricFamily(f"evaluator_{name}", meaning, labels=labels), values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[Any, float]) -> Metric:
    for key, value in values.items():
        family.add_metric([str(label) for label in (key if isinstance(key, tuple) else (key,))], value)
    return family
