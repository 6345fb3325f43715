import sqlalchemy as sa

from evaluator.store import bulk
from evaluator.store.schema import insert, outbox, ranks
from tests.support.stored import in_database

RANK = {"day": 2**62, "cohort_id": 1, "measure_id": 2, "badness": -1 / 3, "trace_id": "a"}


def test_rows_come_back_as_they_were_given_and_in_order(any_database):
    payloads = [{"text": 'null \0 "ß" \\u0000 😀'}, {"cut": "\ud83d"}, {"nested": [None, {"n": 1e-300}]}]
    rows = [
        {"id": f"'); -- {-number}", "destination": "%(rows)s", "trace_id": None, "payload": payload}
        | {"state": "pending", "failures": number, "created_at": 0.1 + 0.2, "due_at": 5}
        for number, payload in enumerate(payloads)
    ]

    def stored(tx):
        bulk.insert(tx, insert(outbox).on_conflict_do_nothing(), [*rows, rows[0]])
        query = sa.select(*(outbox.c[key] for key in rows[0])).order_by(outbox.c.position)
        return [dict(zip(rows[0], row, strict=True)) for row in tx.execute(query)]

    assert in_database(stored) == rows


def test_only_rows_with_the_exact_key_and_the_condition_are_deleted(any_database):
    times = [1798761600.1234567, 1798761600.123457, 1798761600.1234572]
    rows = [RANK | {"started_at": at} for at in times]

    def left(tx):
        bulk.insert(tx, sa.insert(ranks), rows)
        bulk.delete(tx, ranks, [row | {"more": 1} for row in rows[1:]], ranks.c.started_at < times[2])
        return list(tx.scalars(sa.select(ranks.c.started_at).order_by(ranks.c.started_at)))

    assert in_database(left) == [times[0], times[2]]
