"""Calibration from a file of results. Only `id` and `scores` are required."""

from collections.abc import Sequence
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.model.label import Label
from evaluator.pipeline.calibration.pairs import pair_up
from evaluator.pipeline.calibration.report import Material, choose_version
from evaluator.pipeline.calibration.traits import Traits
from evaluator.sources import result_files
from evaluator.sources.records.files import read_rows
from evaluator.sources.records.rows import Columns
from evaluator.stats.ppi import Population
from evaluator.store.calibration import Judged


class ResultLine(result_files.ResultLine, Traits):
    pass


def read_result_lines(path: Path) -> list[ResultLine]:
    try:
        rows = read_rows(path, Columns(["id", "scores"], list(ResultLine.model_fields), {}))
    except PermanentError as error:
        hint = " Results are JSON lines, as from `evaluator score --format jsonl`." * ("header" in str(error))
        raise PermanentError(f"{error}{hint}") from None
    return [result_files.parse_line(row.values, f"{path}: {row.place}", ResultLine) for row in rows]


def file_material(
    lines: Sequence[ResultLine], metric: str, version: str | None, given: Sequence[Label]
) -> Material:
    judged = {line.id: Judged(True, {}) for line in lines}
    values: dict[str, list[float]] = {}
    for line in lines:
        if (score := line.scores.get(metric)) is None:
            continue
        its_version = line.version_of(metric)
        if its_version in judged[line.id].scores:
            raise PermanentError(
                f"The id {line.id!r} has two results, so a label cannot be matched with one."
            )
        judged[line.id].scores[its_version] = score
        # Putting it back moves the version that scored last to the end.
        values[its_version] = values.pop(its_version, [])
        values[its_version].append(score)
    populations = {name: Population.of(scores) for name, scores in values.items()}
    version = choose_version(populations, version)
    traits = {line.id: line for line in lines if line.version_of(metric) == version}
    return Material(metric, version, populations, pair_up(given, judged, version), traits, None)
