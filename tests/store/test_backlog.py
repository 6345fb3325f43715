from evaluator.model import Write
from evaluator.store import outbox
from tests.support.stored import in_database

NOW = 10_000


def test_only_old_writes_of_an_unconfigured_destination_are_abandoned(any_database):
    def left(tx):
        for name, destination, at in (("a", "slack", 1), ("b", "slack", NOW), ("c", "webhook", 1)):
            outbox.add(tx, [Write(name, destination, {})], at)
        assert outbox.abandon(tx, ["webhook"], before=100, limit=10) == 1
        return [
            write.id for destination in ("slack", "webhook") for write in outbox.due(tx, destination, NOW, 9)
        ]

    assert in_database(left) == ["b", "c"]
