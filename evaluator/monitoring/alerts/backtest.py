"""Replays past results through the alert rules, without sending or storing anything."""

from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from evaluator.files.results import ResultLine, read_lines
from evaluator.model import Labels
from evaluator.model.sample import Text
from evaluator.monitoring.alerts.alert import BaselineStatus
from evaluator.monitoring.alerts.engine import Event, RuleEngine
from evaluator.monitoring.alerts.observation import Observation
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import AlertSettings


class Backtest:
    def __init__(self, settings: AlertSettings) -> None:
        self._settings, self._engine = settings, RuleEngine(settings, ADVICE)
        self._seen_metrics: set[str] = set()
        self.results = self.fired = 0

    def replay(self, observation: Observation) -> list[Event]:
        """The observation's own time serves as the clock."""
        self._seen_metrics.update(observation.scores)
        events = self._engine.observe(observation, observation.at) + self._engine.close_stale(observation.at)
        self.results += 1
        self.fired += sum(event.result.firing for event in events)
        return events

    def idle_rules(self) -> dict[str, list[str]]:
        """The rules, each with its metrics, for which no replayed result had a score."""
        return {
            name: rule.metrics
            for name, rule in self._settings.score_rules.items()
            if self.results and rule.metrics and self._seen_metrics.isdisjoint(rule.metrics)
        }

    def baselines(self) -> list[BaselineStatus]:
        return list(filter(None, (series.baseline_status() for series in self._engine.series)))


class _Sample(BaseModel):
    user_input: Text | None = None


class _Line(ResultLine, Labels):
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True)

    started_at: datetime | None = None
    user_input: Text | None = None
    sample: _Sample = _Sample()


def read_observations(path: Path) -> list[tuple[int, Observation]]:
    """Returns each with its 0-based line number. A line without a time is placed a second after the previous one."""
    found, at = [], 0.0
    for index, _, line in read_lines(path, _Line):
        started = line.started_at
        at = max(0, started.replace(tzinfo=started.tzinfo or UTC).timestamp()) if started else at + 1
        versions = {metric: line.version_of(metric) for metric in line.scores}
        question = line.user_input or line.sample.user_input
        found.append((index, Observation(line.id, at, line.scores, versions, line.diagnosis, line, question)))
    return found
