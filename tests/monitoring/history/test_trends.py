import random

import pytest

from evaluator.monitoring.history.aggregates import Sums
from evaluator.monitoring.history.trends import level


@pytest.mark.parametrize("count", [10, 30, 100])
@pytest.mark.parametrize("values", [[1] * 19 + [0], [0, 1], [1] * 8 + [0.5, 0], [0.6, 0.7, 0.8]])
def test_intervals_cover_the_true_mean(values, count):
    chance, truth, covered = random.Random(1), sum(values) / len(values), 0
    for _ in range(1000):
        drawn = chance.choices(values, k=count)
        found = level(Sums.of_scores((value, 1) for value in drawn))
        assert 0 <= found.low <= found.mean <= found.high <= 1
        covered += found.low <= truth <= found.high
    assert covered >= 930


def test_an_interval_narrows_to_the_usual_one():
    found = level(Sums.of_scores([(1, 1)] * 9000 + [(0, 1)] * 1000))
    assert (found.low, found.high) == pytest.approx((0.894, 0.906), abs=0.0005)
