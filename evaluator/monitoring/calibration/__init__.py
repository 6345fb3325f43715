"""The judge's scores, held against people's labels."""

from evaluator.monitoring.calibration.estimate import Estimate
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.calibration.queries import Scope
from evaluator.monitoring.calibration.sampling import next_to_label
from evaluator.monitoring.calibration.sources import calibrated_estimate

__all__ = ["Estimate", "Population", "Scope", "calibrated_estimate", "next_to_label"]
