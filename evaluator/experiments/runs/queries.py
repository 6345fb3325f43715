"""Database queries for runs and their trials. A trial is one item of a run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run, Trial
from evaluator.model.item import question_key
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.model.trace import RunKind, run_kind_of
from evaluator.store import Transaction
from evaluator.store.bulk import in_groups
from evaluator.store.schema import insert, runs, spans, trials

# The allowance for clock skew between us and the app: a share of the request's duration, plus rounding.
_SKEW_SHARE, _ROUNDING_SECONDS = 0.25, 0.002


@dataclass(frozen=True)
class UnclaimedTrial:
    run: str
    kind: RunKind
    item_id: str
    response: str | None


def find(tx: Transaction, name: str) -> Run | None:
    return next(iter(_all(tx, sa.select(runs).where(runs.c.name == name))), None)


def get(tx: Transaction, name: str) -> Run:
    if (run := find(tx, name)) is None:
        raise PermanentError(f"No run is named {name!r}. `evaluator dataset runs` lists them.", status=404)
    return run


def newest(
    tx: Transaction, kind: RunKind | None = None, limit: int = 50, offset: int = 0, *, finished: bool = False
) -> list[Run]:
    query = sa.select(runs).order_by(runs.c.started_at.desc(), runs.c.name.desc())
    # A stress run has no scores to list or compare. It is stored only so that its traces are recognised.
    query = query.where(runs.c.kind == kind if kind else runs.c.kind != "stress")
    if finished:
        query = query.where(runs.c.finished)
    return _all(tx, query.limit(limit).offset(offset))


def accepted(tx: Transaction) -> Run | None:
    return next(iter(_all(tx, sa.select(runs).where(runs.c.accepted))), None)


def mark_accepted(tx: Transaction, name: str) -> None:
    tx.execute(sa.update(runs).values(accepted=runs.c.name == name))


def save(tx: Transaction, run: Run) -> None:
    row = {
        "kind": run.kind,
        "started_at": run.started_at.timestamp(),
        "finished": run.finished_at is not None,
        "run": run.model_dump(mode="json", exclude={"accepted"}),
    }
    statement = insert(runs).values(name=run.name, accepted=False, **row)
    tx.execute(statement.on_conflict_do_update(index_elements=["name"], set_=row))


def delete(tx: Transaction, name: str) -> None:
    tx.execute(sa.delete(trials).where(trials.c.run == name))
    tx.execute(sa.delete(runs).where(runs.c.name == name))


def prune_probes(tx: Transaction, keep: int) -> None:
    """Deletes unfinished probes, and all but the newest `keep` others. The accepted run stays."""
    query = sa.select(runs.c.name, runs.c.finished).where(runs.c.kind == "probe", ~runs.c.accepted)
    probes = tx.execute(query.order_by(runs.c.started_at.desc())).all()
    kept = [name for name, is_finished in probes if is_finished][:keep]
    for name in {name for name, _ in probes} - set(kept):
        delete(tx, name)


def trials_of(tx: Transaction, name: str, limit: int | None = None, offset: int = 0) -> list[Trial]:
    query = sa.select(trials.c.trial).where(trials.c.run == name).order_by(trials.c.position)
    return [Trial.model_validate(trial) for trial in tx.scalars(query.limit(limit).offset(offset))]


def worst_trials(tx: Transaction, name: str, metric: str, limit: int, offset: int) -> list[Trial]:
    """Items without a result come first, and those that only lack this score come last."""
    score = trials.c.trial["result", "scores", metric].as_float()
    has_result = trials.c.trial["result", "id"].as_string().is_not(None)
    order = (
        has_result,
        sa.nulls_last(score.desc() if metric in LOWER_IS_BETTER else score),
        trials.c.position,
    )
    query = sa.select(trials.c.trial).where(trials.c.run == name).order_by(*order)
    return [Trial.model_validate(trial) for trial in tx.scalars(query.limit(limit).offset(offset))]


def set_trials(tx: Transaction, name: str, given: Sequence[Trial]) -> None:
    """Replaces the run's trials with these, in this order."""
    gone = set(tx.scalars(sa.select(trials.c.item_id).where(trials.c.run == name)))
    for ids in in_groups(gone - {trial.item.id for trial in given}):
        tx.execute(sa.delete(trials).where(trials.c.run == name, trials.c.item_id.in_(ids)))
    for position, trial in enumerate(given):
        row = {
            "position": position,
            "trial": trial.model_dump(mode="json"),
            "question_key": question_key(trial.item.user_input),
        }
        statement = insert(trials).values(run=name, item_id=trial.item.id, **row)
        tx.execute(statement.on_conflict_do_update(index_elements=["run", "item_id"], set_=row))


def save_trials(tx: Transaction, name: str, changed: Iterable[Trial]) -> None:
    for trial in changed:
        _update(tx, name, trial.item.id, trial=trial.model_dump(mode="json"))


def save_exchange(tx: Transaction, name: str, trial: Trial) -> None:
    exchange = trial.exchange
    assert exchange is not None
    skew = _SKEW_SHARE * exchange.seconds + _ROUNDING_SECONDS
    _update(
        tx,
        name,
        trial.item.id,
        trial=trial.model_dump(mode="json"),
        trace_id=exchange.trace_id,
        earliest_start=exchange.asked_at - skew,
        latest_start=exchange.asked_at + exchange.seconds + skew,
    )


def trace_ids(tx: Transaction, name: str) -> dict[str, str]:
    """By item, the trace in which the app answered."""
    query = sa.select(trials.c.item_id, trials.c.trace_id).where(trials.c.run == name)
    return {item_id: trace_id for item_id, trace_id in tx.execute(query) if trace_id}


def ever_asked(tx: Transaction, keys: list[str]) -> set[str]:
    """Those of the questions that any trial has."""
    return set(tx.scalars(sa.select(trials.c.question_key).where(trials.c.question_key.in_(keys)).distinct()))


_UNCLAIMED = (
    sa.select(trials)
    .where(
        trials.c.question_key == sa.bindparam("key"),
        sa.bindparam("started_at", type_=sa.Double).between(trials.c.earliest_start, trials.c.latest_start),
        ~sa.exists().where(spans.c.trace_id == trials.c.trace_id),
    )
    # Of several with one question, the one that ends first is taken, which leaves the others to later traces.
    .order_by(trials.c.latest_start)
    .with_for_update(of=trials)
)


def unclaimed(tx: Transaction, key: str, started_at: float) -> list[UnclaimedTrial]:
    """The trials that were asking this question at that time, and have no spans yet. They are locked."""
    return [
        UnclaimedTrial(row.run, kind, row.item_id, (row.trial["exchange"] or {}).get("response"))
        for row in tx.execute(_UNCLAIMED, {"key": key, "started_at": started_at})
        if (kind := run_kind_of(row.trace_id))
    ]


def claim(tx: Transaction, asked: UnclaimedTrial, trace_id: str) -> None:
    _update(tx, asked.run, asked.item_id, trace_id=trace_id)


def _update(tx: Transaction, name: str, item_id: str, **values: Any) -> None:
    tx.execute(sa.update(trials).where(trials.c.run == name, trials.c.item_id == item_id).values(values))


def _all(tx: Transaction, query: sa.Select[Any]) -> list[Run]:
    return [Run.model_validate(row.run | {"accepted": row.accepted}) for row in tx.execute(query)]


def stored_results(tx: Transaction, name: str) -> Results:
    return Results.of_trials(get(tx, name).name, trials_of(tx, name))


def accept_run(tx: Transaction, name: str | None) -> Run:
    """Makes a run the one that probes are compared with. The default is the latest probe."""
    found = [get(tx, name)] if name else newest(tx, "probe", 1, finished=True)
    if not found:
        raise PermanentError("No probe has finished yet. Name a run to accept.", status=404)
    [run] = found
    if run.finished_at is None or not run.scored:
        state = "has no scores" if run.finished_at else "has not finished"
        raise PermanentError(f"The run {run.name!r} {state}, so it cannot be accepted.")
    mark_accepted(tx, run.name)
    return get(tx, run.name)
