"""Turns rule results into alerts, applies silences, and queues the messages of alerts and incidents in the outbox."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import BaseModel

from evaluator.model import repeatable_id
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import Alert, AnyAlert, Example, RuleResult, Subject, urgency
from evaluator.monitoring.alerts.channels import Channel
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, checkpoints, outbox, traces
from evaluator.text import shorten

log = logging.getLogger(__name__)

T = TypeVar("T")

_MAX_TEXT_CHARS = 300
_PENDING_KEY = "alerts.untold"


class PendingResolutions(BaseModel):
    """Alerts that a command resolved. A command may lack the channels' settings, so the service sends these."""

    resolved: list[Alert] = []


async def with_manager(context: Context, change: Callable[[Transaction, "AlertManager"], T]) -> T:
    """Runs `change` in one transaction, so that alerts and their messages commit with whatever else it writes."""

    def commit(tx: Transaction) -> tuple[T, list[Alert]]:
        manager = AlertManager(tx, context)
        return change(tx, manager), manager.changed

    outcome, changed = await context.db.write(commit)
    for alert in changed:
        level = logging.WARNING if alert.state == "firing" and not _is_member(alert) else logging.INFO
        # The incident says what caused an alert on a score.
        text = f"{alert.title}: {alert.level if _is_member(alert) else alert.summary}"
        log.log(level, "%s %s: %s", type(alert).__name__, alert.state, " ".join(text.split()))
    return outcome


class AlertManager:
    def __init__(self, tx: Transaction, context: Context) -> None:
        self._tx, self._context = tx, context
        self.now = datetime.fromtimestamp(context.clock(), UTC)
        self._firing = queries.firing(tx)
        self._incidents = {each.id: each for each in reversed(incident_queries.firing(tx))}
        self.changed: list[Alert] = []
        """The alerts that fired or resolved in this transaction, and the incidents that were sent."""
        self._pending = checkpoints.load(tx, _PENDING_KEY, PendingResolutions) or PendingResolutions()
        if context.is_service and self._pending.resolved:
            for alert in self._pending.resolved:
                self._enqueue(alert)
            checkpoints.save(tx, _PENDING_KEY, PendingResolutions())

    @property
    def firing(self) -> list[Alert]:
        return list(self._firing.values())

    @property
    def incidents(self) -> list[Incident]:
        """The open ones, newest first."""
        return list(reversed(self._incidents.values()))

    def members(self, incident: Incident) -> list[Alert]:
        """The incident's alerts that still fire."""
        return [alert for alert in self._firing.values() if alert.incident_id == incident.id]

    def record(self, subject: Subject, result: RuleResult) -> None:
        """Fires, updates or resolves the subject's alert. A result that changes nothing writes nothing."""
        known = self._firing.get(subject.series)
        if result.firing and known:
            details = self._details(result) | {"severity": subject.severity}
            # A floor's window moves on, but its problem began when it did.
            details["began_at"] = min(filter(None, [known.began_at, details["began_at"]]), default=None)
            self.save(known.model_copy(update=details))
        elif result.firing:
            self._fire(subject, result)
        elif known:
            level = {"value": result.value, "count": result.count} if result.count else {}
            over = {
                "summary": result.summary,
                "state": "resolved",
                "ended_at": datetime.fromtimestamp(result.ended_at, UTC) if result.ended_at else None,
                "resolved_at": self.now,
                "silenced_until": None,
            }
            self.resolve(known.model_copy(update=level | over))

    def notify_due(self) -> None:
        """Applies the current silences, and sends any repeat or held-back first message of a lone alert."""
        for alert in self.firing:
            self.save(self._notify_if_due(alert))
        for incident in self.incidents:
            self.save(self._silenced(incident))

    def notify_incident(self, incident: Incident) -> Incident:
        """Sends the first message, an update or a repeat, if one is due."""
        incident = self._silenced(incident)
        if incident.silenced_until or not self._context.is_service:
            return incident
        members, is_due = self.members(incident), bool(incident.news) or self._is_due(incident)
        unsent = {each.series for each in members if not each.silenced_until}
        unsent -= {each.series for each in incident.alerts if each.role}
        role = {"role": "leads" if incident.news or not incident.notifications else "follows"}
        alerts = [each.model_copy(update=role) if each.series in unsent else each for each in incident.alerts]
        incident = incident.model_copy(update={"alerts": alerts})
        if is_due:
            severity = max(incident.severity, incident.notified_severity or "info", key=urgency)
            told = {"update": incident.news, "notified_stage": incident.stage, "notified_severity": severity}
            if incident.news == "stage" and incident.stage and incident.stage not in incident.updated_stages:
                incident.updated_stages = [*incident.updated_stages, incident.stage]
            incident = self._notify(incident.model_copy(update=told))
            self.changed.append(incident)
        elif unsent:
            self._enqueue(incident, renewal=True)
        sent = {"notifications": incident.notifications, "notified_at": incident.notified_at}
        for alert in members:
            if not alert.silenced_until:
                self.save(alert.model_copy(update=sent))
        return incident

    def renew(self) -> None:
        """Resends the firing alerts to the channels that need renewals."""
        for alert in (*(each for each in self.firing if not each.source), *self.incidents):
            if alert.notifications:
                self._enqueue(alert, renewal=True)

    def save(self, alert: Alert) -> None:
        """Saves a firing alert or incident, if it has changed."""
        if isinstance(alert, Incident):
            if alert != self._incidents.get(alert.id):
                self._incidents[alert.id] = alert
                incident_queries.save(self._tx, alert)
        elif alert != self._firing.get(alert.series):
            self._firing[alert.series] = alert
            queries.save(self._tx, alert)

    def resolve(self, alert: Alert) -> None:
        """Saves an alert or incident that is over. If it was sent, its resolution is too, even during a silence."""
        if isinstance(alert, Incident):
            del self._incidents[alert.id]
            incident_queries.save(self._tx, alert)
        else:
            del self._firing[alert.series]
            queries.save(self._tx, alert)
        self.changed.append(alert)
        if not alert.notifications or _is_member(alert):
            return
        if self._context.is_service:
            self._enqueue(alert)
        else:
            self._pending.resolved.append(alert)
            checkpoints.save(self._tx, _PENDING_KEY, self._pending)

    def _fire(self, subject: Subject, result: RuleResult) -> None:
        # One batch of scores can hold several episodes of a series.
        alert_id = repeatable_id(subject.series, self.now, len(self.changed))
        alert = Alert(
            id=alert_id,
            rule=subject.rule,
            name=subject.name or subject.rule,
            series=subject.series,
            metric=subject.metric,
            group=subject.group,
            severity=subject.severity,
            source=subject.source,
            state="firing",
            url=self._context.links.alert(alert_id),
            fired_at=self.now,
            **self._details(result),
        )
        self.save(alert := self._notify_if_due(alert))
        self.changed.append(alert)

    def _notify_if_due(self, alert: Alert) -> Alert:
        alert = self.with_silence(alert)
        if (
            _is_member(alert)
            or alert.silenced_until
            or not (self._context.is_service and self._is_due(alert))
        ):
            return alert
        return self._notify(alert)

    def with_silence(self, alert: Alert) -> Alert:
        silences = queries.active_silences(self._tx, self.now.timestamp())
        until = max((silence.until for silence in silences if silence.covers(alert)), default=None)
        return alert.model_copy(update={"silenced_until": until})

    def _silenced(self, incident: Incident) -> Incident:
        """An incident is silent while all of its alerts are."""
        ends = [alert.silenced_until for alert in self.members(incident)]
        until = min(filter(None, ends), default=None) if all(ends) else None
        return incident.model_copy(update={"silenced_until": until})

    def _is_due(self, alert: Alert) -> bool:
        interval = self._context.settings.alerts.repeat_seconds
        return alert.notified_at is None or 0 < interval <= (self.now - alert.notified_at).total_seconds()

    def _notify(self, alert: AnyAlert) -> AnyAlert:
        alert = alert.model_copy(update={"notifications": alert.notifications + 1, "notified_at": self.now})
        self._enqueue(alert)
        return alert

    def _enqueue(self, alert: Alert, *, renewal: bool = False) -> None:
        if self.includes_text:
            alert = alert.model_copy(update={"worst_traces": list(map(self._with_text, alert.worst_traces))})
        for sink in self._context.sinks:
            if isinstance(sink, Channel) and (sink.renew_seconds or not renewal):
                outbox.add(self._tx, sink.alert_writes(alert), self.now.timestamp())

    def _details(self, result: RuleResult) -> dict[str, Any]:
        known = traces.find(self._tx, (example.trace_id for example in result.worst))
        link = self._context.links.trace
        return {
            "summary": result.summary,
            "value": result.value,
            "count": result.count,
            "threshold": result.threshold,
            "baseline": result.baseline,
            "began_at": datetime.fromtimestamp(result.began_at, UTC) if result.began_at else None,
            "diagnosis": result.diagnosis,
            "changes": result.changes,
            "worst_traces": [
                each.model_copy(update={"url": link(each.trace_id, trace.in_langfuse)})
                if (trace := known.get(each.trace_id))
                else each
                for each in result.worst
            ],
        }

    @property
    def includes_text(self) -> bool:
        return self._context.settings.alerts.include_text

    def _with_text(self, example: Example) -> Example:
        question, claim = queries.question_and_failed_claim(self._tx, example.trace_id)
        texts = {"question": question, "claim": claim}
        return example.model_copy(
            update={
                key: text and shorten(" ".join(text.split()), _MAX_TEXT_CHARS) for key, text in texts.items()
            }
        )


def _is_member(alert: Alert) -> bool:
    """Whether an incident sends messages in its place."""
    return alert.source is not None and not isinstance(alert, Incident)
