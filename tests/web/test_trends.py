import random

import pytest

from evaluator.monitoring.history.aggregates import Sums
from evaluator.store.schema import WIDTHS
from evaluator.web.filters import window
from evaluator.web.pages import formats
from evaluator.web.trends import level


@pytest.mark.parametrize("count", [10, 30, 100])
@pytest.mark.parametrize("values", [[1] * 19 + [0], [0, 1], [1] * 8 + [0.5, 0], [0.6, 0.7, 0.8]])
def test_intervals_cover_the_true_mean(values, count):
    chance, truth, covered = random.Random(1), sum(values) / len(values), 0
    for _ in range(1000):
        drawn = chance.choices(values, k=count)
        found = level(Sums(count, sum(drawn), sum(value**2 for value in drawn)))
        assert 0 <= found.low <= found.mean <= found.high <= 1
        covered += found.low <= truth <= found.high
    assert covered >= 930


def test_an_interval_narrows_to_the_usual_one():
    found = level(Sums(10_000, 9000, 9000))
    assert (found.low, found.high) == pytest.approx((0.894, 0.906), abs=0.0005)


def test_a_window_holds_what_was_asked_in_few_tallies():
    chance = random.Random(1)
    for _ in range(2000):
        since = chance.uniform(1e9, 2e9)
        until = since + 10 ** chance.uniform(0, 7)
        found = window(since, until)
        assert since - found.step < found.since <= since and until <= found.until < until + found.step
        assert found.width in WIDTHS and (found.until - found.since) / found.width < 320


def test_rounding_hides_no_flaw():
    assert [formats.score(value) for value in (0, 0.001, 0.5, 0.999, 1)] == [
        "0.00",
        "0.01",
        "0.50",
        "0.99",
        "1.00",
    ]
    assert [formats.percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
