"""Compares the judge's scores with people's labels, and estimates the mean that people would give.

`sampling` picks the traces to label, and `design` works out the chance that each had. Labels come from this service
(`reviewing`), Langfuse (`annotations`) or `label_files`. `sources` pairs them with scores, `estimate` and `agreement`
compute the statistics, and `report` collects them.
"""

from evaluator.monitoring.calibration.design import ScoreScope
from evaluator.monitoring.calibration.estimate import Estimate
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.calibration.sources import calibrated_estimate, labels_needed

__all__ = ["Estimate", "Population", "ScoreScope", "calibrated_estimate", "labels_needed"]
