"""Metrics are pure functions of findings, so that every judge shares their formulas."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from evaluator.errors import PermanentError
from evaluator.metrics import formulas
from evaluator.model import Finding, Findings, Unscored


@dataclass(frozen=True)
class Metric:
    name: str
    version: str
    """Raise it whenever the formula changes."""
    needs: frozenset[Finding]
    formula: Callable[[Findings], float | Unscored]
    description: str


METRICS = {
    metric.name: metric
    for metric in (
        Metric(
            "faithfulness",
            "1",
            frozenset({"claims"}),
            formulas.faithfulness,
            "Share of the answer's claims that the retrieved chunks support.",
        ),
        Metric(
            "context_sufficiency",
            "1",
            frozenset({"sufficiency"}),
            formulas.context_sufficiency,
            "How much of what the question needs is in the retrieved chunks.",
        ),
        Metric(
            "context_recall",
            "1",
            frozenset({"reference_claims"}),
            formulas.context_recall,
            "Share of the reference answer's statements that the retrieved chunks support.",
        ),
        Metric(
            "refusal", "1", frozenset({"refusal"}), formulas.refusal, "1 if the answer declines or evades."
        ),
    )
}


def select_metrics(names: Iterable[str] | None = None) -> list[Metric]:
    chosen = list(dict.fromkeys(names or METRICS))
    if unknown := [name for name in chosen if name not in METRICS]:
        raise PermanentError(f"Unknown metric {', '.join(unknown)}. Choose from {', '.join(METRICS)}.")
    return [METRICS[name] for name in chosen]
