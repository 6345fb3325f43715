from evaluator.alerts.floor import Window, read_floor
from evaluator.model import Example
from evaluator.settings import FloorSettings


def states(values, **rule):
    rule, window, firing, seen = FloorSettings(**rule), Window(), False, []
    for index, value in enumerate(values):
        window.add(Example(trace_id=str(index), value=value), "v1", rule.window)
        reading = read_floor("faithfulness", window, firing, rule)
        firing = bool(reading and reading.firing)
        seen.append(firing)
    return seen


def test_waits_for_a_full_window():
    assert states([0] * 30) == [False] * 29 + [True]


def test_a_mean_on_the_floor_does_not_fire():
    assert not any(states([0.6] * 60))
    assert not any(states([0.7, 0.1, 1.0] * 20))


def test_does_not_flap_around_the_floor():
    assert states([0.59, 0.61, 0.59, 0.64, 0.65, 0.61], window=1) == [True, True, True, True, False, False]


def test_a_floor_of_one_can_resolve():
    assert states([0.9, 1], window=1, threshold=1) == [True, False]
