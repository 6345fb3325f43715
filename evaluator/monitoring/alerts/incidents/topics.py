"""Finds the topics that an incident hits: those that fail more often since it began."""

from collections import Counter

from evaluator.monitoring.alerts.incidents.incident import HitTopic, Incident
from evaluator.monitoring.history import breakdowns
from evaluator.monitoring.history.aggregates import Scope
from evaluator.monitoring.history.attribution import has_failed
from evaluator.monitoring.history.breakdowns import NO_TOPIC
from evaluator.monitoring.topics import report
from evaluator.store import Transaction
from evaluator.store.schema import DAY

_MOST_COMPARED, _MOST_LISTED = 1000, 5
_LOOK_BACK = 7 * DAY
_FEWEST_FAILURES, _LEAST_RISE = 2, 0.2


def hit_by(tx: Transaction, incident: Incident, now: float, *, named: bool) -> list[HitTopic]:
    """Most additional failures first."""
    source, (since, until) = incident.source or {}, incident.period(now)
    scope = Scope(source.get("service", ""), source.get("environment"))
    traces_before, failed_before = _counts(tx, scope, since - _LOOK_BACK, since)
    traces, failed = _counts(tx, scope, since, until)
    # A topic with few earlier traces is taken to have been like the others.
    usual = failed_before.total() / max(traces_before.total(), 1)
    excess = {
        key: failed[key] - traces[key] * (failed_before[key] + usual) / (traces_before[key] + 1)
        for key in failed
    }
    names = report.names(tx, scope.service)
    hit = [
        key
        for key in sorted(excess, key=lambda key: (-excess[key], key))
        if key != NO_TOPIC
        and key in names
        and failed[key] >= _FEWEST_FAILURES
        and excess[key] >= _LEAST_RISE * traces[key]
    ]
    return [
        HitTopic(
            id=key,
            name=names[key] if named else None,
            traces=traces[key],
            failures=failed[key],
            share=failed[key] / failed.total(),
            rate_before=failed_before[key] / traces_before[key] if traces_before[key] else None,
        )
        for key in hit[:_MOST_LISTED]
    ]


def with_topics(tx: Transaction, incident: Incident, now: float) -> Incident:
    """With the topics as they are now: traces get theirs a little later, and names change."""
    return incident.model_copy(update={"topics": hit_by(tx, incident, now, named=True)})


def with_names(tx: Transaction, incidents: list[Incident]) -> list[Incident]:
    """Keeps the topics that each incident found last, which is quicker for a list."""
    names = report.names(tx)
    for topic in (topic for incident in incidents for topic in incident.topics):
        topic.name = names.get(topic.id)
    return incidents


def _counts(tx: Transaction, scope: Scope, since: float, until: float) -> tuple[Counter[int], Counter[int]]:
    """Each topic's sampled traces, and its failed ones. The latest have no topic yet, but count towards the shares."""
    outcomes = (each.outcome for each in breakdowns.latest(tx, scope, since, until, _MOST_COMPARED))
    placed = [(each.topic_id or NO_TOPIC, has_failed(each.diagnosis)) for each in outcomes if each.weight]
    return Counter(key for key, _ in placed), Counter(key for key, failed in placed if failed)
