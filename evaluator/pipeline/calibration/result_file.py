"""Calibration from a file of results. Only `id` and `scores` are required."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from evaluator.errors import PermanentError
from evaluator.model.label import Label
from evaluator.model.sample import Text
from evaluator.pipeline.calibration.pairs import pair_up
from evaluator.pipeline.calibration.report import Material, choose_version
from evaluator.pipeline.calibration.traits import Traits
from evaluator.sources.records import fields
from evaluator.sources.records.files import read_rows
from evaluator.sources.records.rows import Columns
from evaluator.stats.ppi import Population
from evaluator.store.calibration import Judged

# Other tools write null or NaN for a score that they could not give.
_Score = Annotated[
    Annotated[float, Field(ge=0, le=1)] | None,
    BeforeValidator(lambda value: value if value == value else None),
]


class _Versions(BaseModel):
    judge: Text = "unknown"
    metrics: dict[Text, Text] = {}


class ResultLine(Traits):
    id: Annotated[Text, BeforeValidator(fields.identifier)]
    scores: dict[Text, _Score]
    versions: _Versions | None = None

    def version_of(self, metric: str) -> str:
        if self.versions is None:
            return "unknown"
        return f"{metric}/{self.versions.metrics.get(metric, 'unknown')} {self.versions.judge}"


def read_result_lines(path: Path) -> list[ResultLine]:
    lines = []
    try:
        rows = read_rows(path, Columns(["id", "scores"], list(ResultLine.model_fields), {}))
    except PermanentError as error:
        hint = " Results are JSON lines, as from `evaluator score --format jsonl`." * ("header" in str(error))
        raise PermanentError(f"{error}{hint}") from None
    for row in rows:
        try:
            lines.append(ResultLine.model_validate(row.values))
        except PermanentError as error:
            raise PermanentError(f"{path}: {row.place}: id {error}.") from None
        except ValidationError as error:
            problem = error.errors()[0]
            cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
            raise PermanentError(
                f"{path}: {row.place}: {'.'.join(map(str, problem['loc']))} {cause}."
            ) from None
    return lines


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
