"""The judge's scores, held against people's labels."""

from evaluator.pipeline.calibration.estimate import Estimate
from evaluator.pipeline.calibration.sampling import next_to_label
from evaluator.pipeline.calibration.stored import calibrated_estimate
from evaluator.stats.ppi import Population
from evaluator.store.calibration import Scope

__all__ = ["Estimate", "Population", "Scope", "calibrated_estimate", "next_to_label"]
