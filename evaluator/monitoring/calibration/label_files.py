"""Reads people's labels from a file: one label in a row, or a column for each metric."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluator.errors import PermanentError
from evaluator.files import fields
from evaluator.files.formats import read_rows
from evaluator.files.records import with_whole_ids
from evaluator.files.rows import Columns, Row
from evaluator.monitoring.calibration.label import Label, Scale, label_value

_ALIASES = {
    "id": ("trace_id", "record_id"),
    "label": ("labels", "human_label", "human", "human_score", "verdict", "rating"),
    "metric": ("score_name",),
    "annotator": ("labeller", "labeler", "rater", "reviewer", "author_user_id"),
}
# The first three are columns of Langfuse's export. A `judge` column marks a file of our own scores.
_OTHERS = ("name", "value", "source", "judge")
_TRACE_ID = Columns(["trace_id"], [], {})


@dataclass(frozen=True)
class LabelSpec:
    names: Mapping[str, Sequence[str]]
    """For each metric, the column or score names that its labels may have."""
    default: str | None
    """The metric for labels that name no metric. With None, such labels are skipped."""
    scale: Scale


class _LabelColumns(Columns):
    """A metric's column is read as `label:metric`, or as `score:metric` if it has the metric's own name."""

    def __init__(self, spec: LabelSpec) -> None:
        aliases = {alias: name for name, others in _ALIASES.items() for alias in others}
        for metric, names in spec.names.items():
            aliases |= {name: f"{'score' if name == metric else 'label'}:{metric}" for name in names}
        super().__init__(["id"], [*_ALIASES, *_OTHERS], aliases)

    def row(self, place: str, cells: Iterable[tuple[str, Any]]) -> Row:
        """If the row has a `trace_id`, its `id` identifies the label and is ignored."""
        cells = list(cells)
        if any(_TRACE_ID.name(heading) for heading, _ in cells):
            cells = [cell for cell in cells if self.name(cell[0]) != "id" or _TRACE_ID.name(cell[0])]
        return super().row(place, cells)


def read_labels(path: Path, spec: LabelSpec) -> tuple[list[Label], list[str]]:
    """The labels in the order of the file, and warnings. Rows without a label are skipped."""
    columns = _LabelColumns(spec)
    rows = with_whole_ids(read_rows(path, columns))
    holders = _label_columns({name for row in rows for name in row.values})
    labels: list[Label] = []
    unsigned: Counter[tuple[str, str]] = Counter()
    unknown: Counter[str] = Counter()
    for row in rows:
        try:
            for metric, name, written in _cells(row, holders, columns, spec.default):
                if metric is None:
                    unknown[name] += 1
                elif (value := _value(written, metric, spec.scale)) is not None:
                    if not (trace_id := _text(row, "id")):
                        raise PermanentError("there is a label, but no id")
                    # Two rows for one trace are two opinions, unless the same person signed both.
                    unsigned[trace_id, metric] += 1
                    annotator = _text(row, "annotator") or f"#{unsigned[trace_id, metric]}"
                    labels.append(
                        Label(
                            trace_id=trace_id, metric=metric, value=value, annotator=annotator, source="file"
                        )
                    )
        except PermanentError as error:
            raise PermanentError(f"{path}: {row.place}: {error}.") from None
    return labels, [
        f"Labels left out because {name[:60]!r} is not a metric that was asked for: {count}."
        for name, count in unknown.most_common(5)
    ]


def _label_columns(present: set[str]) -> list[str]:
    """The columns to read. One named like a metric may hold the judge's scores, so it is the last resort."""
    choices = (
        [name for name in present if name.startswith("label:")],
        present & {"label"},
        present & {"value"},
        [name for name in present if name.startswith("score:") and "judge" not in present],
    )
    return sorted(next(filter(None, choices), ()))


def _cells(
    row: Row, holders: list[str], columns: Columns, default: str | None
) -> Iterator[tuple[str | None, str, Any]]:
    """Yields each label's metric, its name in the file, and its value as written."""

    def metric_in(column: str | None) -> str | None:
        return (column or "").partition(":")[2] or None

    for holder in holders:
        written = row.values.get(holder)
        # In Langfuse's export these are a program's scores, and may be our own.
        if written in (None, "") or (holder == "value" and row.values.get("source") in ("API", "EVAL")):
            continue
        if metric := metric_in(holder):
            yield metric, holder, written
        elif isinstance(written, dict):
            yield from ((metric_in(columns.name(name)), name, each) for name, each in written.items())
        elif name := _text(row, "metric") or (holder == "value" and _text(row, "name")):
            yield metric_in(columns.name(name)), name, written
        elif default:
            yield default, holder, written


def _value(written: Any, metric: str, scale: Scale) -> float | None:
    try:
        return label_value(written, metric, scale)
    except PermanentError as error:
        hint = ". For another scale, add an option such as --scale 1-5" if "not from" in str(error) else ""
        raise PermanentError(f"the label {error}{hint}") from None


def _text(row: Row, name: str) -> str | None:
    try:
        return fields.identifier(row.values.get(name))
    except PermanentError as error:
        raise PermanentError(f"{name} {error}") from None
