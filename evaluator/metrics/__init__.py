"""Metrics are pure functions of findings, so that every judge shares their formulas."""

from evaluator.metrics.catalogue import METRICS, Metric, select_metrics

__all__ = ["METRICS", "Metric", "select_metrics"]
