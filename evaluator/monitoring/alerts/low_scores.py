"""Finds the traces behind an alert or incident on a score."""

from typing import Any

from evaluator.model.result import LOWER_IS_BETTER, USER_FEEDBACK
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.series import groups_of
from evaluator.monitoring.feedback import queries as feedback_queries
from evaluator.monitoring.history import listing, views
from evaluator.monitoring.history.aggregates import Scope
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.pipeline.context import Context
from evaluator.store import Transaction

# For a rule that filters by more than the trace list can, this many times as many traces are looked through.
_SIFTED = 5


def scope_of(alert: Alert) -> Scope:
    return Scope(**{name: alert.group.get(name) for name in vars(Scope())})


def query(alert: Alert, now: float, limit: int, offset: int = 0) -> TraceQuery:
    """The traces of its period that are beyond its threshold, worst first."""
    is_rise, (since, until) = alert.metric in LOWER_IS_BETTER, alert.period(now)
    return TraceQuery(
        metric=alert.metric,
        order="worst",
        above=alert.threshold if is_rise else None,
        below=None if is_rise else alert.threshold,
        since=since,
        until=until,
        limit=limit,
        offset=offset,
        **vars(scope_of(alert)),
    )


def is_exact(context: Context, alert: Alert) -> bool:
    """Whether the trace list can select what the rule watches. A rule can filter by more."""
    rule = context.settings.alerts.score_rules.get(alert.name)
    return set(alert.group) <= set(vars(Scope())) and not (rule and any(dict(rule.filter).values()))


def traces(
    tx: Transaction, context: Context, alert: Alert, limit: int, offset: int = 0
) -> list[dict[str, Any]]:
    """Where the trace list cannot find them, these are the alert's own examples."""
    wanted = query(alert, context.clock(), limit, offset)
    found = views.listed(tx, wanted)[0] if is_exact(context, alert) else []
    return found if found or offset else views.summaries(tx, [each.trace_id for each in alert.worst_traces])


def behind(tx: Transaction, context: Context, key: str, limit: int) -> list[str]:
    """The ids of the traces behind an alert, or behind all the alerts of an incident."""
    incident, found = incident_queries.find(tx, key), list[str]()
    members = [queries.find(tx, each.id) for each in incident.alerts] if incident else [queries.get(tx, key)]
    for alert in filter(None, members):
        found += _ids(tx, context, alert, limit) or [each.trace_id for each in alert.worst_traces]
    return list(dict.fromkeys(found))


def _ids(tx: Transaction, context: Context, alert: Alert, limit: int) -> list[str]:
    if alert.rule not in ("drop", "floor", "ceiling"):
        return []
    now, rule = context.clock(), context.settings.alerts.score_rules.get(alert.name)
    must_sift = rule is not None and not is_exact(context, alert)
    most = _SIFTED * limit if must_sift else limit
    if alert.metric == USER_FEEDBACK:
        ids = feedback_queries.disliked_between(tx, scope_of(alert), *alert.period(now), most)
    else:
        ids = listing.first_ids(tx, query(alert, now, most))
    if rule and must_sift:
        labels = queries.labels_of(tx, ids)
        ids = [key for key in ids if key in labels and alert.group in groups_of(labels[key], rule)]
    return ids[:limit]
