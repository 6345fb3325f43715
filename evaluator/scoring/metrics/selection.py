"""Chooses the scores to compute, and gives each the version that its settings call for."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from evaluator.errors import PermanentError
from evaluator.model import Unscored
from evaluator.scoring.metrics.catalogue import METRICS, Metric, MetricInput, Value
from evaluator.settings import MetricSettings, Settings


def select_metrics(names: Iterable[str] | None = None, settings: Settings | None = None) -> list[Metric]:
    """Returns the named metrics or, without names, those that the settings choose."""
    settings = settings or Settings()
    known = {name: _configured(metric, settings.metrics) for name, metric in METRICS.items()}
    for name, rubric in settings.judge.rubrics.items():
        if name in (*METRICS, "diagnosis"):
            raise PermanentError(f"The rubric {name} has the name of a built-in score. Rename it.")
        known[name] = Metric(
            name, rubric.criterion, _needs_an_llm, version=_version("1", rubric.model_dump_json())
        )
    flags = ["context_injection"] if settings.metrics.context_injection else []
    if not (named := list(names or ())) and not settings.metrics.names:
        return [metric for name, metric in known.items() if metric.is_default or name in flags]
    chosen = list(dict.fromkeys(named or [*settings.metrics.names, *flags]))
    known = {name: replace(metric, only_with_ids=False) for name, metric in known.items()}
    unknown = [name for name in chosen if name not in known]
    if unknown and not settings.judge.spec.has_own_metrics:
        raise PermanentError(f"Unknown metric {', '.join(unknown)}. Choose from {', '.join(known)}.")
    # Such a judge checks the names itself, when it is created.
    kind = settings.judge.kind
    return [known.get(name) or Metric(name, f"The {kind} metric {name}.", _needs_an_llm) for name in chosen]


def service_metrics(settings: Settings) -> list[Metric]:
    """Only live traces have a pool, so only their default scores include `missed_passage`."""
    is_added = settings.pool.enabled and not settings.metrics.names
    return [*select_metrics(settings=settings), *([METRICS["missed_passage"]] if is_added else [])]


def own_scores(metrics: Iterable[Metric]) -> list[str]:
    """Names the metrics that the judge computes itself: rubrics, and ragas's other metrics."""
    return [metric.name for metric in metrics if metric.name not in METRICS]


def _configured(metric: Metric, settings: MetricSettings) -> Metric:
    keys = set(metric.versioned_settings)
    chosen = settings.model_dump_json(include=keys)
    is_default = chosen == MetricSettings().model_dump_json(include=keys)
    return replace(
        metric, settings=settings, version=metric.version if is_default else _version(metric.version, chosen)
    )


def _version(base: str, details: str) -> str:
    return f"{base}-{hashlib.sha256(details.encode()).hexdigest()[:8]}"


def _needs_an_llm(_: MetricInput) -> Value:
    return Unscored("needs_llm_judge")
