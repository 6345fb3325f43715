"""What people add to the dashboard benchmark's traffic: labels, end users' feedback and two runs."""

import random
from dataclasses import asdict
from datetime import UTC, datetime

import sqlalchemy as sa

from evaluator.demo.corpus import load_chunks
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Exchange, Retrieved, Run, Trial
from evaluator.model import Result
from evaluator.model.item import Item
from evaluator.monitoring.calibration import draws
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.design import Draw, Frame
from evaluator.monitoring.calibration.label import Label
from evaluator.monitoring.feedback import recording
from evaluator.monitoring.feedback.vote import Vote
from evaluator.store import Transaction
from evaluator.store.schema import feedback, results, scores, traces

_LABELS, _ITEMS = 300, 500
_ONE_VOTE_IN = 10


def add(tx: Transaction, now: float) -> None:
    chance, count = random.Random(1), tx.execute(sa.select(sa.func.count()).select_from(results)).scalar_one()
    # Ids are random, so the first by id are a random sample. Each label has a draw of its own, as on the pages.
    scored = sa.select(scores.c.trace_id, scores.c.value).where(scores.c.metric == "faithfulness")
    first = tx.execute(scored.order_by(scores.c.trace_id).limit(count // _ONE_VOTE_IN)).all()
    for number, (trace_id, value) in enumerate(first[:_LABELS]):
        draws.add(
            tx, Draw(trace_id, Frame("faithfulness", scored_until=now + number), count), now, "reviewer"
        )
        calibration_queries.save(tx, Label(trace_id=trace_id, metric="faithfulness", value=value))

    values = {trace_id: float(chance.random() < 0.9 * value) for trace_id, value in first}
    votes = (Vote(trace_id, "thumbs", "api", str(value), value, now) for trace_id, value in values.items())
    tx.execute(
        sa.insert(feedback), [asdict(vote) | {"received_at": now, "unwatched": False} for vote in votes]
    )
    recording.link(tx, values, now)
    tx.execute(sa.update(feedback).values(unwatched=False, watched=feedback.c.value))

    latest = sa.select(results.c.result).join(traces, traces.c.trace_id == results.c.trace_id)
    judged = tx.scalars(latest.order_by(traces.c.started_at.desc()).limit(2 * _ITEMS)).all()
    for name, part in (("before", judged[:_ITEMS]), ("after", judged[_ITEMS:])):
        _add_run(tx, name, list(map(Result.model_validate, part)))


def _add_run(tx: Transaction, name: str, judged: list[Result]) -> None:
    retrieved = Retrieved(source="reply", texts=[chunk.text for chunk in load_chunks()[:4]])
    trials = [
        Trial(
            item=Item(id=str(number), user_input=f"Question {number}?"),
            exchange=Exchange(
                trace_id=result.id,
                span_id="1",
                asked_at=0,
                seconds=1,
                response="An answer.",
                retrieved=retrieved,
            ),
            result=result.model_copy(update={"id": str(number)}),
        )
        for number, result in enumerate(judged)
    ]
    now, means = datetime.now(UTC), Results.of_trials(name, trials).means()
    run = Run(name=name, dataset="set.jsonl", target="app", versions=judged[0].versions, started_at=now)
    run_queries.save(
        tx, run.model_copy(update={"finished_at": now, "items": _ITEMS, "scored": _ITEMS, "means": means})
    )
    run_queries.set_trials(tx, name, trials)
