import pytest

from evaluator.monitoring.alerts.detectors import Floor
from evaluator.monitoring.alerts.observation import ScorePoint
from evaluator.settings import FloorSettings


def states(values, apart=1, **rule):
    rule, floor, seen = FloorSettings(**rule), Floor(), []
    for index, value in enumerate(values):
        floor.add(ScorePoint(str(index), index * apart, value), rule)
        seen.append(floor.firing)
    return seen


def test_waits_for_a_full_window():
    assert states([0] * 30) == [False] * 29 + [True]


def test_a_minimum_count_fires_before_the_window_is_full():
    assert states([0] * 6, min_count=5) == [False] * 4 + [True] * 2


@pytest.mark.parametrize(("apart", "fires"), [(1, True), (30, False)])
def test_a_window_in_time_needs_its_minimum_count(apart, fires):
    assert any(states([0] * 50, apart, window_seconds=60, min_count=3)) == fires


def test_old_scores_leave_a_window_in_time():
    assert states([1, 1, 1, 0, 0], 10, window_seconds=15, min_count=2, threshold=0.5) == [False] * 4 + [True]


def test_a_mean_on_the_floor_does_not_fire():
    assert not any(states([0.6] * 60))
    assert not any(states([0.7, 0.1, 1.0] * 20))


def test_does_not_flap_around_the_floor():
    assert states([0.59, 0.61, 0.59, 0.64, 0.65, 0.61], window=1) == [True, True, True, True, False, False]


def test_a_floor_of_one_can_resolve():
    assert states([0.9, 1], window=1, threshold=1) == [True, False]


def test_a_high_floor_resolves_short_of_perfect():
    assert states([0.9, 0.955, 0.97], window=1, threshold=0.95) == [True, True, False]
