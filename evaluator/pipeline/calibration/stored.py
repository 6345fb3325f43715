"""Calibration from what the database holds."""

from evaluator.pipeline.calibration.estimate import FEWEST_LABELS, Estimate, estimate
from evaluator.pipeline.calibration.pairs import pair_up
from evaluator.stats.ppi import Population
from evaluator.store import Transaction, calibration, labels, random_sample
from evaluator.store.calibration import Scope


def calibrated_estimate(tx: Transaction, scope: Scope, population: Population) -> Estimate | None:
    """Reads only the labelled traces, so that a page can call it. None with too few labels.

    `population` sums up every score in the scope, which must name their version.
    """
    if scope.version is None:
        raise ValueError("The scope must name the version of the population's scores.")
    given = labels.of_metric(tx, scope.metric)
    if len(given) < FEWEST_LABELS:
        return None
    judged = calibration.judged(tx, scope, {label.trace_id for label in given})
    return estimate(pair_up(given, judged, scope.version).pairs, population, random_sample.members(tx))
