"""How often the calibrated mean's interval holds the truth, on simulated judges.

python -m benchmarks.calibration [--json] [--trials N]
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from evaluator.monitoring.calibration.ppi import CONFIDENCE, Population, powered_mean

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
    if options.json:
        print(json.dumps(ppi_figures() | {"cases": [asdict(outcome) for outcome in outcomes]}))
        return
    print(
        f"{'judge':16} mean labels  coverage  width  labels alone: coverage  width  normal interval: coverage"
    )
    for each in outcomes:
        print(
            f"{each.judge:16} {each.true_mean:.2f} {each.labels:6} {each.coverage:9.3f} {each.width:6.3f}"
            f" {each.labels_only_coverage:23.3f} {each.labels_only_width:6.3f} {each.normal_coverage:26.3f}"
        )


if __name__ == "__main__":
    main()
