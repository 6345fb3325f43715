"""Runs in the database: their results, and the one that probes are compared with."""

from evaluator.errors import PermanentError
from evaluator.experiments.lines import Results
from evaluator.model.run import Run
from evaluator.store import Transaction, runs


def stored_results(tx: Transaction, name: str) -> Results:
    return Results.of_trials(runs.get(tx, name).name, runs.trials_of(tx, name))


def accept(tx: Transaction, name: str | None) -> Run:
    """Without a name, the latest probe."""
    found = [runs.get(tx, name)] if name else runs.newest(tx, "probe", 1, finished=True)
    if not found:
        raise PermanentError("No probe has finished yet. Name a run to accept.", status=404)
    [run] = found
    if run.finished_at is None or not run.scored:
        state = "has no scores" if run.finished_at else "has not finished"
        raise PermanentError(f"The run {run.name!r} {state}, so it cannot be accepted.")
    runs.accept(tx, run.name)
    return runs.get(tx, run.name)
