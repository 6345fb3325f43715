"""Users, tenants, documents and topics for the dashboard's made-up traffic."""

import json
import random
from itertools import accumulate
from typing import Any

import sqlalchemy as sa

from evaluator.monitoring.history.facts import question_key
from evaluator.store import Transaction
from evaluator.store.schema import topics

SERVICES = ("assistant", "search")
_USERS, _TENANTS, _DOCUMENTS, _TOPICS = 50_000, 40, 5000, 50
# By Zipf's law: the second is half as common as the first.
_POPULARITY = list(accumulate(1 / rank for rank in range(1, _DOCUMENTS + 1)))


def add_topics(tx: Transaction, began_at: float) -> None:
    rows = [
        {"service": service, "began_at": began_at, "keywords": ["subject", str(number)], "examples": []}
        for service in SERVICES
        for number in range(_TOPICS)
    ]
    tx.execute(sa.insert(topics), rows)


def labels(chance: random.Random, at: float) -> dict[str, Any]:
    user = chance.randrange(_USERS)
    return {
        "user_id": f"user-{user}",
        "session_id": f"session-{int(at // 600)}-{user % 50}",
        "tenant": f"tenant-{user % _TENANTS}",
        "model": chance.choice(["large", "large", "small"]),
        "tags": json.dumps(["mobile"] if chance.random() < 0.3 else []),
    }


def documents(chance: random.Random) -> list[str]:
    return [
        f"handbook/{number}.pdf" for number in chance.choices(range(_DOCUMENTS), cum_weights=_POPULARITY, k=3)
    ]


def topic(chance: random.Random, trace: dict[str, Any], question: str) -> dict[str, Any]:
    [number] = chance.choices(range(_TOPICS), cum_weights=_POPULARITY[:_TOPICS])
    topic_id = SERVICES.index(trace["service"]) * _TOPICS + number + 1
    return {
        "trace_id": trace["trace_id"],
        "question": question_key(trace["service"], question),
        "topic_id": topic_id,
    }
