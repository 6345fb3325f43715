"""Giving, correcting and withdrawing a label in this service."""

from dataclasses import dataclass

from evaluator.errors import PermanentError
from evaluator.model.sample import short_key
from evaluator.monitoring.calibration import queries
from evaluator.monitoring.calibration.label import Label
from evaluator.store import Transaction, traces


@dataclass(frozen=True)
class Reviewer:
    name: str = ""
    browser: str = ""
    """A random id, which tells reviewers without a name apart. Callers of the API have none."""

    @property
    def annotator(self) -> str:
        return short_key(self.name) or self._unnamed

    @property
    def annotators(self) -> set[str]:
        """Someone who gives a name keeps the labels that they gave without one."""
        return {self.annotator, self._unnamed or self.annotator}

    @property
    def _unnamed(self) -> str:
        return self.browser and f"anonymous {self.browser}"

    def gave(self, label: Label) -> bool:
        return label.source == "service" and label.annotator in self.annotators


def set_label(
    tx: Transaction,
    reviewer: Reviewer,
    trace_id: str,
    metric: str,
    value: float | None,
    comment: str,
    now: float,
) -> list[Label]:
    """Replaces the reviewer's label, or withdraws it if the value is None. Returns all labels of the trace."""
    trace_id = _stored_id(tx, trace_id)
    for annotator in reviewer.annotators:
        queries.withdraw(tx, trace_id, metric, annotator)
    if value is not None:
        about = {"trace_id": trace_id, "metric": metric, "annotator": reviewer.annotator, "comment": comment}
        queries.save(tx, Label.model_validate(about | {"value": value, "labelled_at": now}))
    return queries.of_trace(tx, trace_id)


def labels_of(tx: Transaction, trace_id: str) -> list[Label]:
    return queries.of_trace(tx, _stored_id(tx, trace_id))


def _stored_id(tx: Transaction, trace_id: str) -> str:
    if not (found := traces.find(tx, [trace_id]) or traces.find(tx, [trace_id.lower()])):
        raise PermanentError("No trace with this id has been seen.", status=404)
    return next(iter(found))
