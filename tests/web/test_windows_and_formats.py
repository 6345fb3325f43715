import random

from evaluator.monitoring.history.periods import window
from evaluator.store.schema import WIDTHS
from evaluator.web.pages import formats


def test_a_window_holds_what_was_asked_in_few_rollups():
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
