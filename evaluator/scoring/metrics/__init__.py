"""Metrics are pure functions of findings, so that every judge shares their formulas."""

from evaluator.scoring.metrics.catalogue import METRICS, Metric, explain
from evaluator.scoring.metrics.selection import own_scores, select_metrics, service_metrics

__all__ = ["METRICS", "Metric", "explain", "own_scores", "select_metrics", "service_metrics"]
