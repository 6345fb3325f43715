"""A trace's spans as rows of bars, each under its parent."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evaluator.extract.steps import Step, read_steps
from evaluator.model import Span

_MOST_ROWS = 150
_DEEPEST = 6
_NARROWEST = 0.6


@dataclass(frozen=True)
class Row:
    name: str
    kind: str
    depth: int
    left: float
    width: float
    """Both in percent of the whole request."""
    seconds: float | None
    """None for a span that has not ended."""
    error: str | None
    gave: list[str]
    """The parts of the sample that came from this span."""


@dataclass(frozen=True)
class Timeline:
    rows: list[Row]
    left_out: int
    seconds: float
    ended_at: float


def timeline(spans: Sequence[Span], origins: Mapping[str, Mapping[str, str]]) -> Timeline | None:
    steps = _as_a_tree(read_steps([span for span in spans if not span.is_placeholder]))
    if not steps:
        return None
    began = min((step.span.start_ns for step in steps if step.span.start_ns), default=0)
    ended = max(max(step.span.start_ns, step.span.end_ns) for step in steps)
    percent = 100 / max(ended - began, 1)

    def row(step: Step) -> Row:
        span = step.span
        start = max(span.start_ns, began)
        length = max((span.end_ns or ended) - start, 0)
        return Row(
            span.name,
            step.kind,
            min(len(step.ancestors), _DEEPEST),
            round(min((start - began) * percent, 100 - _NARROWEST), 2),
            round(max(length * percent, _NARROWEST), 2),
            length / 1e9 if span.end_ns else None,
            span.error,
            [part for part, origin in origins.items() if origin["span_id"] == span.span_id],
        )

    # An agent's long trace is cut, but never where it failed or was judged.
    rows = [
        row
        for index, row in enumerate(map(row, steps))
        if index < _MOST_ROWS or row.gave or (row.error is not None and index < 10 * _MOST_ROWS)
    ]
    return Timeline(rows, len(steps) - len(rows), (ended - began) / 1e9, ended / 1e9)


def _as_a_tree(steps: list[Step]) -> list[Step]:
    children = defaultdict(list)
    for step in steps:
        children[step.parent].append(step)
    ordered: dict[Step, None] = {}
    # Parent ids can form a ring, which no root leads to. So every step is also a place to start.
    waiting = [*children[None], *steps][::-1]
    while waiting:
        if (step := waiting.pop()) not in ordered:
            ordered[step] = None
            waiting += children[step][::-1]
    return list(ordered)
