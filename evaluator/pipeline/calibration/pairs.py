"""Joins people's labels with the judge's scores, and accounts for the labels that find none."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from evaluator.model.label import Label, Vote
from evaluator.store.calibration import Judged

Unpaired = Literal["unknown_trace", "outside_filters", "not_scored", "other_version"]


@dataclass(frozen=True)
class Pair:
    trace_id: str
    score: float
    votes: list[float]
    """One for each annotator."""

    @property
    def label(self) -> float:
        return sum(self.votes) / len(self.votes)


@dataclass(frozen=True)
class Pairing:
    pairs: list[Pair]
    unpaired: dict[Unpaired, list[str]]


def pair_up(labels: Iterable[Label | Vote], judged: Mapping[str, Judged], version: str | None) -> Pairing:
    """Labels come oldest first: where an annotator labelled a trace twice, the later label counts."""
    votes: dict[str, dict[tuple[str, str], float]] = {}
    for label in labels:
        votes.setdefault(label.trace_id, {})[label.source, label.annotator] = label.value
    pairing = Pairing([], {})
    for trace_id, by_annotator in votes.items():
        trace = judged.get(trace_id)
        if trace and trace.in_scope and version in trace.scores:
            pairing.pairs.append(Pair(trace_id, trace.scores[version], list(by_annotator.values())))
        else:
            pairing.unpaired.setdefault(_why_unpaired(trace), []).append(trace_id)
    return pairing


def _why_unpaired(trace: Judged | None) -> Unpaired:
    if trace is None:
        return "unknown_trace"
    if not trace.in_scope:
        return "outside_filters"
    return "other_version" if trace.scores else "not_scored"
