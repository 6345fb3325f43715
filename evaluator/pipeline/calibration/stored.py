"""Calibration from what the database holds."""

from collections.abc import Sequence
from dataclasses import replace

from evaluator.model.label import Label, Vote
from evaluator.pipeline.calibration.estimate import FEWEST_LABELS, Estimate, estimate
from evaluator.pipeline.calibration.pairs import pair_up
from evaluator.pipeline.calibration.report import Material, choose_version
from evaluator.pipeline.calibration.traits import Traits
from evaluator.stats.ppi import Population
from evaluator.store import Transaction, calibration, labels, random_sample
from evaluator.store.calibration import Scope


def calibrated_estimate(tx: Transaction, scope: Scope, population: Population) -> Estimate | None:
    """Reads only the labelled traces, so that a page can call it. None with too few labels.

    `population` sums up every score in the scope, which must name their version.
    """
    if scope.version is None:
        raise ValueError("The scope must name the version of the population's scores.")
    given = labels.votes(tx, scope.metric)
    if len(given) < FEWEST_LABELS:
        return None
    judged = calibration.judged(tx, scope, {label.trace_id for label in given})
    return estimate(pair_up(given, judged, scope.version).pairs, population, random_sample.members(tx))


def stored_material(tx: Transaction, scope: Scope, given: Sequence[Label | Vote] | None = None) -> Material:
    """With the stored labels, unless others are given."""
    given = labels.votes(tx, scope.metric) if given is None else given
    populations = calibration.populations(tx, scope)
    scope = replace(scope, version=choose_version(populations, scope.version))
    pairing = pair_up(
        given, calibration.judged(tx, scope, {label.trace_id for label in given}), scope.version
    )
    documents = calibration.documents(tx, scope, (pair.trace_id for pair in pairing.pairs))
    traits = {document["id"]: Traits.model_validate(document) for document in documents}
    return Material(scope.metric, scope.version, populations, pairing, traits, random_sample.members(tx))
