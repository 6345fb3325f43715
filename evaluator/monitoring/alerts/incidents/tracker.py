"""Puts each new alert on a score into an incident, keeps the incident's explanation current, and resolves it."""

from datetime import UTC, datetime

from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import ROUNDING, Alert, urgency
from evaluator.monitoring.alerts.engine import RuleEngine
from evaluator.monitoring.alerts.incidents import queries, spread, stages, topics, wording
from evaluator.monitoring.alerts.incidents.incident import Incident, Inquiry, Member
from evaluator.monitoring.alerts.incidents.stages import Traffic
from evaluator.monitoring.alerts.manager import AlertManager
from evaluator.monitoring.alerts.observation import Source
from evaluator.monitoring.alerts.summaries import causes
from evaluator.store import Transaction

_MOST_BEFORE, _MOST_AFTER, _FEW_BEFORE = 300, 200, 50
# Where the evidence is split, the first page waits for this many traces since the break, but only for so long.
_ENOUGH_AFTER, _LONGEST_WAIT_SECONDS = 18, 45
# A comparison reads hundreds of traces. After the first page, it waits for this many new ones, or for this long.
_COMPARE_AFTER, _COMPARE_AFTER_SECONDS = 20, 30
_EARLIER_INCIDENTS = 50


class IncidentTracker:
    """Lives for one transaction, and runs after the rules have seen a batch of scores."""

    def __init__(self, tx: Transaction, manager: AlertManager, engine: RuleEngine) -> None:
        self._tx, self._manager, self._engine, self._now = tx, manager, engine, manager.now.timestamp()

    def run(self) -> None:
        for alert in sorted(self._manager.firing, key=lambda each: (each.rule != "drop", _onset(each))):
            if alert.source and not alert.incident_id:
                self._place(alert)
        for incident in self._manager.incidents:
            if members := self._manager.members(incident):
                self._update(incident, members)
            else:
                self._resolve(incident)

    def _place(self, alert: Alert) -> None:
        candidates = [each for each in self._manager.incidents if each.source == alert.source]
        # A floor is slow, so it belongs with the drop on its score even if another break has followed.
        known = max(candidates, key=lambda each: self._has_drop_on(each, alert.metric), default=None)
        if known and self._is_same_break(known, alert):
            self._manager.save(self._manager.with_silence(alert.model_copy(update={"incident_id": known.id})))
            return
        for earlier in candidates:
            inquiry = queries.inquiry(self._tx, earlier.id)
            queries.save_inquiry(self._tx, earlier.id, inquiry.model_copy(update={"is_succeeded": True}))
        self._manager.save(alert := alert.model_copy(update={"incident_id": alert.id}))
        incident = Incident(**dict(alert))
        inquiry = Inquiry(before=self._normal_before(incident))
        self._manager.save(incident)
        queries.save_inquiry(self._tx, incident.id, inquiry)

    def _has_drop_on(self, incident: Incident, metric: str | None) -> bool:
        return any((each.rule, each.metric) == ("drop", metric) for each in self._manager.members(incident))

    def _is_same_break(self, incident: Incident, alert: Alert) -> bool:
        is_just_opened = not incident.alerts
        if alert.rule != "drop" or is_just_opened:
            return True
        if not any(each.rule == "drop" for each in self._manager.members(incident)):
            # Only floors hold it open: after a drop that is over or accepted, or in a service that is always low.
            is_later = _onset(alert) > incident.fired_at.timestamp()
            return not (is_later or queries.inquiry(self._tx, incident.id).is_accepted)
        if incident.stage is None or stages.stage_of(alert.metric) == incident.stage:
            return True
        during, since = (
            self._traffic(incident, self._between(incident, *period)[-_MOST_AFTER:])
            for period in ((_onset(incident), _onset(alert)), (_onset(alert), float("inf")))
        )
        return not stages.has_recovered(incident.stage, during, since)

    def _update(self, incident: Incident, members: list[Alert]) -> None:
        heard = [each for each in members if not each.silenced_until] or members
        lead = min(
            heard, key=lambda each: (-urgency(each.severity), each.series != incident.series, each.fired_at)
        )
        figures = ("rule", "name", "series", "metric", "severity", "value", "threshold", "count", "baseline")
        changed = incident.model_copy(
            update={name: getattr(lead, name) for name in (*figures, "worst_traces")}
            | {
                "group": (incident.source or {}) | lead.group,
                "changes": incident.changes or lead.changes,
                "alerts": _listed(incident, members),
            }
        )
        if incident.rule != "drop" and lead.rule == "drop":
            # A drop rule knows better than a floor when the break began.
            changed.began_at = lead.began_at
        has_joined = not {each.id for each in members} <= {each.id for each in incident.alerts}
        after = self._between(changed, _onset(changed), float("inf"))
        inquiry = queries.inquiry(self._tx, incident.id)
        if not inquiry.is_succeeded and (has_joined or self._is_due(incident, inquiry, after)):
            self._compare(changed, inquiry, after)
        changed.summary = wording.summary(changed, lead)
        for alert in members:
            self._manager.save(_rediagnosed(changed, alert))
        is_held = self._should_wait(changed, inquiry, len(after))
        self._manager.save(changed if is_held else self._manager.notify_incident(changed))

    def _should_wait(self, incident: Incident, inquiry: Inquiry, traces: int) -> bool:
        """Whether a few more traces may spare the first page a correction."""
        is_overdue = self._now >= incident.fired_at.timestamp() + _LONGEST_WAIT_SECONDS
        if incident.notifications or is_overdue or not inquiry.before:
            return False
        # The default floor can fire just before the drop rule, which would then raise the severity.
        if self._engine.is_just_before_a_drop(incident.name, _source(incident)):
            return True
        return bool(incident.also_possible) and traces < _ENOUGH_AFTER

    def _is_due(self, incident: Incident, inquiry: Inquiry, after: list[str]) -> bool:
        if not after or after[-1] == inquiry.latest_compared:
            return False
        is_first_page = not (incident.notifications or incident.silenced_until)
        has_many_new = inquiry.latest_compared not in after[-_COMPARE_AFTER:]
        waited = self._now - inquiry.compared_at
        return (
            is_first_page or waited >= _COMPARE_AFTER_SECONDS or (has_many_new and len(after) < _MOST_AFTER)
        )

    def _compare(self, incident: Incident, inquiry: Inquiry, ids: list[str]) -> None:
        is_after = set(ids)
        traffic = self._traffic(
            incident, [*(key for key in inquiry.before if key not in is_after), *ids[-_MOST_AFTER:]]
        )
        before = [each for each in traffic if each.trace_id not in is_after]
        after = traffic[len(before) :]
        finding = stages.find_stage(before, after, incident.metric, incident.notified_stage)
        incident.stage, incident.also_possible, incident.stages = finding
        incident.diagnosis = wording.diagnosis_of(incident.stage, before, after)
        # A recovery would blur these two, so a finding stays until there is another.
        incident.concentration = (
            spread.concentration(before, after, incident.metric or "") or incident.concentration
        )
        if incident.stage != "generation" or incident.also_possible:
            incident.lost_documents = spread.lost_documents(before, after) or incident.lost_documents
        else:
            incident.lost_documents = spread.lost_documents(before, after, only_sure=True)
        incident.topics = topics.hit_by(self._tx, incident, self._now, named=self._manager.includes_text)
        inquiry.compared_at, inquiry.latest_compared = self._now, ids[-1] if ids else None
        queries.save_inquiry(self._tx, incident.id, inquiry)

    def _resolve(self, incident: Incident) -> None:
        alerts = (alert_queries.find(self._tx, each.id) for each in incident.alerts)
        ended = {alert.series: alert for alert in alerts if alert}
        lead = ended.get(incident.series, incident)
        # A floor is too slow to show when the break ended. An accepted drop has no end.
        ends = [alert.ended_at for alert in ended.values() if alert.rule == "drop"]
        if ends and all(ends):
            incident = self._without_recovery(incident, max(filter(None, ends)))
        over = {
            "state": "resolved",
            "resolved_at": datetime.fromtimestamp(self._now, UTC),
            "summary": " ".join(dict.fromkeys(alert.summary for alert in ended.values())) or "It is over.",
            "value": lead.value,
            "count": lead.count,
            "alerts": _listed(incident, []),
            "silenced_until": None,
            "update": None,
        }
        self._manager.resolve(incident.model_copy(update=over))

    def _without_recovery(self, incident: Incident, ended_at: datetime) -> Incident:
        """Compares once more, since the last comparison took in the traces that showed the repair."""
        incident = incident.model_copy(update={"ended_at": ended_at})
        inquiry = queries.inquiry(self._tx, incident.id)
        during = self._between(incident, *incident.period(self._now))
        if during and not inquiry.is_succeeded:
            named = incident.stage, incident.also_possible, incident.diagnosis
            self._compare(incident, inquiry, during)
            # The resolution must name the stage that was paged.
            incident.stage, incident.also_possible, incident.diagnosis = named
        return incident

    def _normal_before(self, incident: Incident) -> list[str]:
        """The latest traces before the break, without those of earlier breaks."""
        source, stand_ins = _source(incident), list[str]()
        requests = [each for each in self._engine.requests(source) if each[0] < _onset(incident)]
        for earlier in queries.newest(self._tx, None, _EARLIER_INCIDENTS):
            if earlier.source != incident.source or all(each.rule != "drop" for each in earlier.alerts):
                continue
            inquiry, (_, end) = queries.inquiry(self._tx, earlier.id), earlier.period(self._now)
            if inquiry.is_accepted:
                requests = [each for each in requests if each[0] >= _onset(earlier)]
                break
            requests = [each for each in requests if not _onset(earlier) <= each[0] <= end]
            stand_ins = stand_ins or inquiry.before
        ids = [trace_id for _, trace_id in requests]
        return list(dict.fromkeys(ids if len(ids) >= _FEW_BEFORE else [*stand_ins, *ids]))[-_MOST_BEFORE:]

    def _between(self, incident: Incident, since: float, until: float) -> list[str]:
        return [trace_id for at, trace_id in self._engine.requests(_source(incident)) if since <= at < until]

    def _traffic(self, incident: Incident, ids: list[str]) -> Traffic:
        """Scores of an earlier judge or metric are left out, since they cannot be compared."""
        traffic = [
            each for each in alert_queries.observations(self._tx, ids) if each.source == _source(incident)
        ]
        current = {metric: version for each in traffic for metric, version in each.versions.items()}
        for each in traffic:
            each.scores = {
                name: value for name, value in each.scores.items() if each.versions[name] == current[name]
            }
        return traffic


def _source(alert: Alert) -> Source:
    assert alert.source
    return Source(alert.source.get("service"), alert.source["environment"])


def _onset(alert: Alert) -> float:
    return (alert.began_at or alert.fired_at).timestamp() - ROUNDING


def _listed(incident: Incident, firing: list[Alert]) -> list[Member]:
    listed = {each.series: each.model_copy(update={"state": "resolved"}) for each in incident.alerts}
    for alert in firing:
        role = listed[alert.series].role if alert.series in listed else None
        listed[alert.series] = Member(**dict(alert), role=role)
    return list(listed.values())


def _rediagnosed(incident: Incident, alert: Alert) -> Alert:
    """An alert sees one score, and would blame that score's stage. It takes the incident's diagnosis instead."""
    summary = " ".join([alert.level, *causes(incident.diagnosis, alert.changes)])
    return alert.model_copy(update={"diagnosis": incident.diagnosis, "summary": summary})
