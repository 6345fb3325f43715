"""A series is the state of one rule for one metric and one group of traces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import product
from typing import Annotated

from pydantic import Field

from evaluator.model import Labels
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.alerts.alert import BaselineStatus, DeploymentChange, Subject
from evaluator.monitoring.alerts.common_chance import CommonChance
from evaluator.monitoring.alerts.detectors import BASELINE_STEPS, Drop, Floor
from evaluator.monitoring.alerts.observation import Source, oriented
from evaluator.settings.monitoring import DropSettings, FloorSettings

_MAX_LABEL_CHARS = 200


@dataclass
class RuleSeries:
    name: str
    metric: str
    group: dict[str, str]
    version: str
    """The version of the metric and its judge."""
    scope: str
    """The rule's filter and grouping. If they change, the series starts again, because it would see other traces."""
    state: Annotated[Drop | Floor, Field(discriminator="kind")]
    seen_at: float = 0
    changes: list[DeploymentChange] = field(default_factory=list)
    """Release and model changes near the start of the episode. They outlast the recent scores that show them."""
    succeeds: DeploymentChange | None = None
    """The change of release at which this series inherited its baseline."""
    source: Source | None = None
    """The source of its traces. If it has several, the one that made it fire."""
    common_chance: CommonChance = field(default_factory=CommonChance)

    @property
    def kind(self) -> str:
        return "ceiling" if self.state.kind == "floor" and self.metric in LOWER_IS_BETTER else self.state.kind

    @cached_property
    def key(self) -> str:
        return Subject(self.kind, self.metric, name=self.name, group=self.group).series

    def family(self, *apart_from: str) -> tuple[object, ...]:
        """A key that is equal for series that differ only in the given labels."""
        rest = sorted(item for item in self.group.items() if item[0] not in apart_from)
        return (self.name, self.metric, *rest)

    def baseline_status(self) -> BaselineStatus | None:
        if not isinstance(self.state, Drop):
            return None
        baseline = self.state.baseline
        return BaselineStatus(
            series=self.key,
            name=self.name,
            metric=self.metric,
            group=self.group,
            version=self.version,
            stage="collecting"
            if baseline.bound is None
            else "learned"
            if baseline.is_learned
            else "learning",
            count=baseline.count,
            needed=BASELINE_STEPS[0] if baseline.bound is None else BASELINE_STEPS[-1],
            mean=None if baseline.bound is None else oriented(self.metric, baseline.stats.mean),
            bound=None if self.state.bound is None else oriented(self.metric, self.state.bound),
            firing=self.state.firing,
            suspicion=self.state.suspicion,
            accepted_at=datetime.fromtimestamp(baseline.accepted_at, UTC) if baseline.accepted_at else None,
        )


def groups_of(labels: Labels, rule: DropSettings | FloorSettings) -> list[dict[str, str]]:
    """The groups that a trace belongs to: none if the filter excludes it, and one per tag if grouped by tag.

    A label that the trace lacks is left out of the group.
    """
    for key, patterns in rule.filter:
        values = _values(labels, key.removesuffix("s")) if patterns else ()
        if patterns and not any(
            value == each or fnmatchcase(value, each) for value in values for each in patterns
        ):
            return []
    choices = [[(key, value[:_MAX_LABEL_CHARS]) for value in _values(labels, key)] for key in rule.group_by]
    return [dict(group) for group in product(*filter(None, choices))]


def _values(labels: Labels, key: str) -> Sequence[str]:
    if key == "tag":
        return sorted(set(labels.tags))
    return [value] if (value := getattr(labels, key)) else []
