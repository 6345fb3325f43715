"""What the alert rules add to a chart: their episodes, and the baselines that they hold a score to."""

from collections.abc import Iterable, Mapping

from evaluator.model import Alert, BaselineStatus
from evaluator.store.tallies import Scope
from evaluator.web.pages.charts import Mark, Rule
from evaluator.web.pages.formats import score
from evaluator.web.trends import Trend

ON_LIVE_SCORES = ("drop", "floor", "ceiling")


def episodes(alerts: Iterable[Alert], metric: str, scope: Scope, now: float) -> list[Mark]:
    return [
        Mark("alert", f"Alert: {alert.title}", *lasted(alert, now))
        for alert in alerts
        if alert.rule in ON_LIVE_SCORES and alert.metric == metric and is_within(alert.group, scope)
    ]


def baselines(known: Iterable[BaselineStatus], trend: Trend, scope: Scope) -> list[Rule]:
    """Each group has its own. They are not averaged: of several, the highest and the lowest are drawn."""
    means = sorted(
        baseline.mean
        for baseline in known
        if baseline.mean is not None
        and baseline.version == trend.series[-1].version
        and is_within(baseline.group, scope)
    )
    if not means:
        return []
    # A baseline says nothing about the scores of an earlier version.
    low, high, since = means[0], means[-1], min(trend.series[-1].steps)
    if score(low) == score(high):
        return [Rule(f"Baseline {score(low)}", low, since)]
    return [Rule(f"Baselines {score(low)}–{score(high)}", low, since), Rule("", high, since)]


def lasted(alert: Alert, now: float) -> tuple[float, float]:
    # The beginning is by the app's clock, which may be ahead of ours.
    began_at = min(alert.began_at or alert.fired_at, alert.fired_at)
    return began_at.timestamp(), alert.resolved_at.timestamp() if alert.resolved_at else now


def is_within(group: Mapping[str, str], scope: Scope) -> bool:
    return all(value is None or group.get(name, value) == value for name, value in vars(scope).items())
