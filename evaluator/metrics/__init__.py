"""Metrics are pure functions of findings, so that every judge shares their formulas."""

from evaluator.metrics.catalogue import LOWER_IS_BETTER, METRICS, Metric, own_scores, select_metrics

__all__ = ["LOWER_IS_BETTER", "METRICS", "Metric", "own_scores", "select_metrics"]
