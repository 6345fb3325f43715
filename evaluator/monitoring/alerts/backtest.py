"""Result lines as the alert rules see them, for a backtest."""

from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from evaluator.files.results import ResultLine, read_lines
from evaluator.model import Labels
from evaluator.model.sample import Text
from evaluator.monitoring.alerts.observation import Observation


class _Sample(BaseModel):
    user_input: Text | None = None


class _Line(ResultLine, Labels):
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True)

    started_at: datetime | None = None
    user_input: Text | None = None
    sample: _Sample = _Sample()


def read_observations(path: Path) -> list[tuple[int, Observation]]:
    """Each with its 0-based line. One without a time follows the last by a second."""
    found, at = [], 0.0
    for index, _, line in read_lines(path, _Line):
        started = line.started_at
        at = max(0, started.replace(tzinfo=started.tzinfo or UTC).timestamp()) if started else at + 1
        versions = {metric: line.version_of(metric) for metric in line.scores}
        question = line.user_input or line.sample.user_input
        found.append((index, Observation(line.id, at, line.scores, versions, line.diagnosis, line, question)))
    return found
