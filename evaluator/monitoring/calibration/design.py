"""The sampling design: each trace's chance of having been drawn for a label, and the weights that follow from it.

A draw picks one trace from a frame, which holds the traces that matched some filters and had been scored by then.
A trace's chance therefore depends on the draws whose frames held it. One that came after the last draw had none,
and no label says anything about it.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FEWEST_LABELS = 10
# An estimate leaves room for any value on the traces that the labels do not cover. Past this share it says nothing.
_MOST_UNCOVERED = 1 / 3
# Below FEWEST_LABELS, because the size of a large frame is itself an estimate.
_LEAST_DENSITY = 8
_LABELS = ("service", "environment", "release")

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class ScoreScope:
    """The scores that an estimate is about. Times refer to a trace's start, and `until` is exclusive."""

    metric: str
    version: str | None = None
    """As in `Versions.of`. None means that of the latest score."""
    since: float | None = None
    until: float | None = None
    service: str | None = None
    environment: str | None = None
    release: str | None = None


@dataclass(frozen=True)
class Frame(ScoreScope):
    """What a draw chose from. Here an empty metric means any score, and no version means any version."""

    scored_after: float = 0
    scored_until: float = sys.float_info.max


class Draw(NamedTuple):
    trace_id: str
    frame: Frame
    pool: float
    """The total weight of the traces that it could have picked. It picks in proportion to weight."""


class Judged(NamedTuple):
    trace_id: str
    started_at: float
    service: str | None
    environment: str | None
    release: str | None
    weight: float
    """How many requests it stands for, where only some are judged."""
    scored_at: float
    """When it was first scored."""
    scores: dict[str, float]
    """By version."""


class Survey(NamedTuple):
    """A random share of some traces, or all of them if they are few."""

    traces: list[Judged]
    share: float

    @property
    def weight(self) -> float:
        return sum(trace.weight for trace in self.traces) / self.share


@dataclass(frozen=True)
class Design:
    weights: dict[str, float]
    """For each drawn trace that the estimate may use, how many requests it stands for."""
    needed: int
    """How many more labels an estimate needs."""
    drawn: int = 0
    """How many of the labelled traces were drawn, whether or not the estimate may use them."""
    effective_labels: float = 0
    """How many labels with equal chances would be as safe. It errs low, since rare heavy weights skew the errors."""
    effective_scores: float = 0
    """How many scores with equal weights would be as precise as those of the covered traces."""
    uncovered: float = 0
    """The share of the requests that had too little chance of being drawn."""
    uncovered_mean: float = 0
    """The mean of their scores."""


def design(draws: Sequence[Draw], labelled: Sequence[Judged], survey: Survey, version: str) -> Design:
    """`draws` are those that were answered. `labelled` and `survey` hold only traces of the estimate's scope."""
    if not survey.traces:
        return Design({}, FEWEST_LABELS, len(labelled))
    traces, count = [*labelled, *survey.traces], len(labelled)
    weights = np.array([trace.weight for trace in traces])
    # The number of labels that the scope would have if all of its requests had this trace's chance.
    density = _chances(draws, traces, weights) / weights * survey.weight
    usable = {
        trace.trace_id: survey.weight / each
        for trace, each in zip(labelled, density[:count].tolist(), strict=True)
        if each >= _LEAST_DENSITY
    }
    density, shares = density[count:], weights[count:] / weights[count:].sum()
    thin = float(np.quantile(density, _MOST_UNCOVERED, weights=shares, method="inverted_cdf"))
    if thin < _LEAST_DENSITY:
        # Labels that are too thin to use now count as soon as further draws have covered their traces.
        return Design({}, max(math.ceil(_LEAST_DENSITY - thin), FEWEST_LABELS - count), count)
    is_covered = density >= _LEAST_DENSITY
    covered, rest = shares[is_covered] / shares[is_covered].sum(), shares[~is_covered]
    scores = np.array([trace.scores[version] for trace in survey.traces])
    return Design(
        usable,
        needed=max(FEWEST_LABELS - len(usable), 0),
        drawn=count,
        effective_labels=float(covered @ density[is_covered] ** -2) ** -0.5,
        effective_scores=1 / float(covered @ covered) / survey.share,
        uncovered=float(rest.sum()),
        uncovered_mean=float(rest @ scores[~is_covered] / rest.sum()) if len(rest) else 0,
    )


def _chances(draws: Sequence[Draw], traces: Sequence[Judged], weights: Floats) -> Floats:
    pools = defaultdict(list)
    for draw in draws:
        pools[draw.frame].append(draw.pool)
    started, scored = np.array([(trace.started_at, trace.scored_at) for trace in traces]).T
    matching: dict[tuple[str | None, ...], NDArray[np.bool_]] = {}
    missed = np.ones(len(traces))
    for frame, sizes in pools.items():
        if (key := (frame.version, *(getattr(frame, name) for name in _LABELS))) not in matching:
            matching[key] = np.array([_has_labels_of(frame, trace) for trace in traces])
        held = matching[key] & (scored > frame.scored_after) & (scored <= frame.scored_until)
        held &= (started >= (frame.since or 0)) & (started < (frame.until or math.inf))
        for size in sizes:
            missed[held] *= 1 - np.minimum(weights[held] / size, 1)
    return 1 - missed


def _has_labels_of(frame: Frame, trace: Judged) -> bool:
    return frame.version in (None, *trace.scores) and all(
        getattr(frame, name) in (None, getattr(trace, name)) for name in _LABELS
    )
