from evaluator.model import Skip, Write
from evaluator.store import backlog, outbox, traces
from evaluator.store.traces import NewTrace
from tests.support.stored import in_database

NOW = 10_000


def test_the_order_is_fresh_then_stale_or_deferred_then_history(any_database):
    def order(tx):
        for name, waited, why in (
            ("history", 500, None),
            ("stalest", 300, None),
            ("stale", 100, None),
            ("deferred", 50, Skip("judge_unavailable", "")),
            ("fresh", 20, None),
            ("freshest", 1, None),
            ("not due", -5, None),
        ):
            traces.add(tx, [NewTrace(name, "otlp", 0, backfilled=name == "history")], 0)
            traces.mark_ready(tx, [name], NOW - waited, why)
        return [[trace.trace_id for trace in backlog.ready(tx, NOW, NOW - 60, limit)] for limit in (9, 3, -1)]

    everything, three, none = in_database(order)
    assert everything == ["fresh", "freshest", "deferred", "stale", "stalest", "history"]
    assert (three, none) == (everything[:3], [])


def test_only_old_writes_of_an_unconfigured_destination_are_abandoned(any_database):
    def left(tx):
        for name, destination, at in (("a", "slack", 1), ("b", "slack", NOW), ("c", "webhook", 1)):
            outbox.add(tx, [Write(name, destination, {})], at)
        assert outbox.abandon(tx, ["webhook"], before=100, limit=10) == 1
        return [
            write.id for destination in ("slack", "webhook") for write in outbox.due(tx, destination, NOW, 9)
        ]

    assert in_database(left) == ["b", "c"]
