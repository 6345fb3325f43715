"""Measures the topics against SQuAD 2.0's articles, with the real job, model and database.

    python -m benchmarks.topics DATA_FOLDER [--seeds 30] [--json]

The folder holds `sufficiency_squad2.jsonl`, whose `topic` is the truth. The clustering's constants were compared on
these same questions. Diagnoses are simulated, so the judge plays no part.

- `one_day`: the adjusted mutual information (AMI) and Rand index (ARI) once all have arrived in random order.
  `k_means` is given the true number of topics, which the service is not.
- `three_days`: the same with a third of them each day. `kept` is the share of the first day's traces that are in the
  same topic at the end, and `marked_new` counts the topics that are wrongly shown as new.
- `broken_first`: 20 articles get 30 questions each. 70% of one's traces fail, and 10% of the others'. This is the
  share of seeds in which that article has more traces in the first topic than any other has.

It exits with 1 if `broken_first` is below 0.9.
"""

import argparse
import asyncio
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import sqlalchemy as sa
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

from evaluator.model import Result, Sample, Versions
from evaluator.monitoring.history import rollups
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.jobs import update_history
from evaluator.monitoring.topics import report
from evaluator.monitoring.topics.jobs import Grouper
from evaluator.pipeline.context import Context
from evaluator.scoring.judges.local.embedder import LocalEmbedder
from evaluator.settings import JudgeSettings, Settings
from evaluator.store import Database, Transaction
from evaluator.store.schema import DAY, results, samples, trace_topics, traces

_START = 20_000 * DAY
_BATCH, _SECONDS_APART = 200, 10
_ARTICLES, _EACH, _BROKEN, _HEALTHY = 20, 30, 0.7, 0.1

Row = dict[str, Any]


class _CachedEmbedder(LocalEmbedder):
    def __init__(self, *, multilingual: bool) -> None:
        super().__init__(JudgeSettings(), multilingual=multilingual)
        self.vectors: dict[str, Any] = {}

    async def embed(self, texts: Sequence[str]) -> Any:
        new = [text for text in texts if text not in self.vectors]
        self.vectors |= zip(new, await super().embed(new), strict=True)
        return np.array([self.vectors[text] for text in texts])


_ENGLISH, _MULTILINGUAL = _CachedEmbedder(multilingual=False), _CachedEmbedder(multilingual=True)


class _Service:
    def __init__(self, db: Database) -> None:
        self._db, self.now = db, float(_START)
        self._grouper = Grouper(Context(Settings(), db, clock=lambda: self.now), _ENGLISH, _MULTILINGUAL)

    async def receive(self, rows: list[Row]) -> None:
        for start in range(0, len(rows), _BATCH):
            await self._db.write(_store, rows[start : start + _BATCH], self.now)
            self.now += _BATCH * _SECONDS_APART
            await update_history(self._db)
            await self._grouper.run()
        await update_history(self._db)

    async def topic_of(self, rows: list[Row]) -> list[int]:
        query = sa.select(trace_topics.c["trace_id", "topic_id"])
        found = await self._db.read(lambda tx: dict(tx.execute(query).all()))
        return [found[row["id"]] for row in rows]

    async def topics(self) -> list[report.TopicReport]:
        window = Window(_START, _START + 10 * DAY, DAY)
        return (await self._db.read(report.report, Settings(), Scope(), window, self.now, 500)).items


@contextmanager
def _service() -> Iterator[_Service]:
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/topics.db")) as db:
        yield _Service(db)


def _store(tx: Transaction, rows: list[Row], now: float) -> None:
    stored: dict[sa.Table, list[Row]] = {traces: [], samples: [], results: []}
    for number, row in enumerate(rows):
        key, at = {"trace_id": row["id"]}, now + number * _SECONDS_APART
        sample = Sample(id=row["id"], user_input=row["user_input"], response="", retrieved_contexts=[])
        diagnosis = ["retrieval_miss" if row.get("fails") else "healthy"]
        result = Result(id=row["id"], scores={}, diagnosis=diagnosis, versions=Versions(judge="", metrics={}))
        stored[traces].append(
            key
            | {"state": "scored", "source": "otlp", "backfilled": False, "in_langfuse": False}
            | dict.fromkeys(("started_at", "first_seen_at", "last_seen_at"), at)
        )
        stored[samples].append(
            key | {"sample": sample.model_dump(), "anchor": {}, "origins": {}, "warnings": []}
        )
        stored[results].append(
            key | {"run": 0, "scored_at": at, "judge_seconds": 0, "result": result.model_dump()}
        )
    for table, values in stored.items():
        tx.execute(sa.insert(table), values)
    rollups.refresh(tx, [row["id"] for row in rows])


def _agreement(rows: list[Row], found: Sequence[int]) -> dict[str, float]:
    truth = [row["topic"] for row in rows]
    return {
        "ami": round(adjusted_mutual_info_score(truth, found), 3),
        "ari": round(adjusted_rand_score(truth, found), 3),
        "topics": len(set(found)),
    }


async def _over_days(rows: list[Row], days: int) -> dict[str, Any]:
    with _service() as service:
        await service.receive(first := rows[::days])
        before = await service.topic_of(first)
        for day in range(1, days):
            service.now += 1.1 * DAY
            await service.receive(rows[day::days])
        kept = np.mean(np.equal(before, await service.topic_of(first)))
        topics = await service.topics()
        return _agreement(rows, await service.topic_of(rows)) | {
            "kept": round(float(kept), 3),
            "marked_new": sum(topic.is_new for topic in topics),
            "names": [topic.name for topic in topics[:8]],
        }


async def _broken_is_first(rows: list[Row], seed: int) -> bool:
    chance = random.Random(seed)
    sizes = Counter(row["topic"] for row in rows)
    articles = chance.sample(sorted(name for name in sizes if sizes[name] >= _EACH), _ARTICLES)
    traffic = [
        row | {"fails": chance.random() < (_BROKEN if article == articles[0] else _HEALTHY)}
        for article in articles
        for row in chance.sample([row for row in rows if row["topic"] == article], _EACH)
    ]
    chance.shuffle(traffic)
    with _service() as service:
        await service.receive(traffic)
        first, found = (await service.topics())[0].id, await service.topic_of(traffic)
    members = Counter(row["topic"] for row, key in zip(traffic, found, strict=True) if key == first)
    return members.pop(articles[0], 0) > max(members.values(), default=0)


async def _measure(rows: list[Row], seeds: int) -> dict[str, Any]:
    random.Random(0).shuffle(rows)
    vectors = await _ENGLISH.embed([" ".join(row["user_input"].split()) for row in rows])
    k_means = KMeans(len({row["topic"] for row in rows}), n_init=5, random_state=0).fit_predict(vectors)
    return {
        "questions": len(rows),
        "k_means": _agreement(rows, k_means.tolist()),
        "one_day": await _over_days(rows, 1),
        "three_days": await _over_days(rows, 3),
        "broken_first": float(np.mean([await _broken_is_first(rows, seed) for seed in range(seeds)])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    lines = (arguments.data / "sufficiency_squad2.jsonl").read_text(encoding="utf-8").splitlines()
    found = asyncio.run(_measure(list(map(json.loads, lines)), arguments.seeds))
    print(
        json.dumps(found, indent=2) if arguments.json else "\n".join(f"{key}: {found[key]}" for key in found)
    )
    sys.exit(found["broken_first"] < 0.9)


if __name__ == "__main__":
    main()
