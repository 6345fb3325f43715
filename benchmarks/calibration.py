"""How often the calibrated mean's interval holds the truth, on simulated judges, in steady traffic and around a drop.

python -m benchmarks.calibration [--json] [--trials N]
"""

import argparse
import json
import random as chance
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import islice
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from evaluator.monitoring.calibration.design import Draw, Frame, Judged, Survey, design
from evaluator.monitoring.calibration.estimate import LabelledScore, estimate
from evaluator.monitoring.calibration.ppi import CONFIDENCE, Population, powered_mean
from evaluator.monitoring.calibration.sampling import in_random_order

TRACES = 5000
TRIALS = 2000

Floats = NDArray[np.float64]
# From a generator and the true mean, what people and the judge would say of each trace.
World = Callable[[np.random.Generator, float], tuple[Floats, Floats]]


def _yes_or_no(passes_good: float, passes_bad: float) -> World:
    def world(random: np.random.Generator, mean: float) -> tuple[Floats, Floats]:
        is_good = random.random(TRACES) < mean
        passes = random.random(TRACES) < np.where(is_good, passes_good, passes_bad)
        return is_good.astype(float), passes.astype(float)

    return world


def _graded(random: np.random.Generator, mean: float) -> tuple[Floats, Floats]:
    labels = random.beta(3 * mean, 3 * (1 - mean), TRACES)
    return labels, np.clip(labels + random.normal(0.08, 0.08, TRACES), 0, 1)


WORLDS: dict[str, World] = {
    "lenient": _yes_or_no(0.98, 0.35),
    "strict": _yes_or_no(0.7, 0.05),
    "nearly perfect": _yes_or_no(1, 0.1),
    "useless": _yes_or_no(0.9, 0.9),
    "graded, lenient": _graded,
}


@dataclass(frozen=True)
class Outcome:
    judge: str
    true_mean: float
    labels: int
    coverage: float
    width: float
    labels_only_coverage: float
    labels_only_width: float
    normal_coverage: float
    """Of the paper's interval around the same estimate."""
    raw_mean_error: float


def simulate(judge: str, mean: float, labels: int, trials: int = TRIALS) -> Outcome:
    random, quantile = np.random.default_rng(0), NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    rows = []
    for _ in range(trials):
        human, scores = WORLDS[judge](random, mean)
        found = powered_mean(human[:labels], scores[:labels], Population.of(scores))
        row: list[float] = []
        for interval in (found.ppi, found.labels_only):
            row += [interval.low <= mean <= interval.high, interval.high - interval.low]
        rows.append(
            [*row, abs(found.ppi.value - mean) <= quantile * found.standard_error, scores.mean() - mean]
        )
    return Outcome(judge, mean, labels, *(round(float(figure), 4) for figure in np.mean(rows, axis=0)))


# Of 500 requests, 97% of the first 350 are good, and 15% of the rest.
_REQUESTS, _DROP, _BEFORE, _AFTER = 500, 350, 0.97, 0.15
# For each draw, how many requests had come by then. And the chance of being judged before the drop.
DROPS: dict[str, tuple[list[int], float]] = {
    "20 labels after the drop": ([_REQUESTS] * 20, 1),
    "20 labels before the drop": ([_DROP] * 20, 1),
    "50 before and 10 after": ([_DROP] * 50 + [_REQUESTS] * 10, 1),
    "50 as the requests come": (list(range(10, _REQUESTS + 1, 10)), 1),
    "20 after, and a third judged before": ([_REQUESTS] * 20, 1 / 3),
}


@dataclass(frozen=True)
class DropOutcome:
    judge: str
    case: str
    estimated: float
    """The share of the trials that gave an estimate. The other figures are about those."""
    coverage: float
    width: float
    bias: float
    naive_coverage: float
    """If the labels were taken for a sample of all judged traces, with equal chances."""


def simulate_drop(judge: str, case: str, trials: int = TRIALS) -> DropOutcome:
    """Draws, weights and estimates with the service's own functions. The truth is about all requests."""
    random, (moments, early_chance), rows = np.random.default_rng(0), DROPS[case], []
    chance.seed(0)
    is_early = np.arange(_REQUESTS) < _DROP
    weights = np.where(is_early, 1 / early_chance, 1)
    for _ in range(trials):
        before, after = (np.array(WORLDS[judge](random, mean))[:, :_REQUESTS] for mean in (_BEFORE, _AFTER))
        human, scores = np.where(is_early, before, after)
        picked = np.flatnonzero(random.random(_REQUESTS) * weights < 1).tolist()
        traces = [
            Judged(str(at), at, None, None, None, weights[at], at + 1, {"": scores[at]}) for at in picked
        ]
        draws = _draws(traces, moments)
        drawn = [int(draw.trace_id) for draw in draws]
        sample = design(draws, [each for each in traces if each.started_at in drawn], Survey(traces, 1), "")
        if sample.needed:
            continue
        mean = np.average(scores[picked], weights=weights[picked])
        variance = np.average((scores[picked] - mean) ** 2, weights=weights[picked])
        pairs = [LabelledScore(str(at), scores[at], [human[at]], weights[at]) for at in drawn]
        found = estimate(pairs, Population(len(picked), mean, variance), sample)
        assert found
        ours, truth = found.calibrated, human.mean()
        naive = powered_mean(human[drawn], scores[drawn], Population.of(scores[picked])).ppi
        covers = [each.low <= truth <= each.high for each in (ours, naive)]
        rows.append([covers[0], ours.high - ours.low, ours.value - truth, covers[1]])
    figures = (round(float(figure), 4) for figure in np.mean(rows, axis=0))
    return DropOutcome(judge, case, len(rows) / trials, *figures)


def _draws(traces: list[Judged], moments: list[int]) -> list[Draw]:
    draws: list[Draw] = []
    for moment, count in Counter(moments).items():
        taken = {draw.trace_id for draw in draws}
        left = [each for each in traces if each.scored_at <= moment and each.trace_id not in taken]
        draws += islice(in_random_order(Frame("", scored_until=moment), Survey(left, 1)), count)
    return draws


def ppi_figures() -> dict[str, float]:
    """For a judge that passes 98% of good answers and 35% of bad ones, a true mean of 0.8 and 100 labels."""
    outcome = simulate("lenient", 0.8, 100)
    return {
        "ppi_coverage": outcome.coverage,
        "ppi_width": outcome.width,
        "labels_only_coverage": outcome.labels_only_coverage,
        "labels_only_width": outcome.labels_only_width,
        "raw_mean_error": outcome.raw_mean_error,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--trials", type=int, default=TRIALS)
    options = parser.parse_args()
    outcomes = [
        simulate(judge, mean, labels, options.trials)
        for judge in WORLDS
        for labels in (30, 100)
        for mean in (0.5, 0.8, 0.9, 0.95, 0.97)
    ]
    drops = [simulate_drop(judge, case, options.trials) for judge in ("lenient", "useless") for case in DROPS]
    if options.json:
        cases = {"cases": list(map(asdict, outcomes)), "drops": list(map(asdict, drops))}
        print(json.dumps(ppi_figures() | cases))
        return
    print(
        f"{'judge':16} mean labels  coverage  width  labels alone: coverage  width  normal interval: coverage"
    )
    for each in outcomes:
        print(
            f"{each.judge:16} {each.true_mean:.2f} {each.labels:6} {each.coverage:9.3f} {each.width:6.3f}"
            f" {each.labels_only_coverage:23.3f} {each.labels_only_width:6.3f} {each.normal_coverage:26.3f}"
        )
    print(
        f"\n{'judge':8} {'around a drop':36} estimated  coverage  width    bias  with equal chances: coverage"
    )
    for drop in drops:
        print(
            f"{drop.judge:8} {drop.case:36} {drop.estimated:9.3f} {drop.coverage:9.3f} {drop.width:6.3f}"
            f" {drop.bias:+7.3f} {drop.naive_coverage:29.3f}"
        )


if __name__ == "__main__":
    main()
