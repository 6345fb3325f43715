"""Turns rule results into alerts, applies silences, and queues the notifications in the outbox."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import BaseModel

from evaluator.model import repeatable_id
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import Alert, Example, RuleResult, Subject
from evaluator.monitoring.alerts.channels import Channel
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
        level = logging.WARNING if alert.state == "firing" else logging.INFO
        log.log(level, "Alert %s: %s", alert.state, " ".join(f"{alert.title}: {alert.summary}".split()))
    return outcome


class AlertManager:
    def __init__(self, tx: Transaction, context: Context) -> None:
        self._tx, self._context = tx, context
        self._now = datetime.fromtimestamp(context.clock(), UTC)
        self._firing = queries.firing(tx)
        self.changed: list[Alert] = []
        """The alerts that fired or resolved in this transaction."""
        self._pending = checkpoints.load(tx, _PENDING_KEY, PendingResolutions) or PendingResolutions()
        if context.is_service and self._pending.resolved:
            for alert in self._pending.resolved:
                self._enqueue(alert)
            checkpoints.save(tx, _PENDING_KEY, PendingResolutions())

    def record(self, subject: Subject, result: RuleResult) -> None:
        """Fires, updates or resolves the subject's alert. A result that changes nothing writes nothing."""
        known = self._firing.get(subject.series)
        if result.firing and known:
            self._save_if_changed(
                known.model_copy(update=self._details(result) | {"severity": subject.severity})
            )
        elif result.firing:
            self._fire(subject, result)
        elif known:
            self._resolve(known, result)

    def notify_due(self) -> None:
        """Applies the current silences, and sends any repeat or held-back first message that is due."""
        for alert in list(self._firing.values()):
            self._save_if_changed(self._notify_if_due(alert))

    def renew(self) -> None:
        """Resends the firing alerts to the channels that need renewals."""
        for alert in self._firing.values():
            if alert.notifications:
                self._enqueue(alert, renewal=True)

    def _fire(self, subject: Subject, result: RuleResult) -> None:
        # One batch of scores can hold several episodes of a series.
        alert_id = repeatable_id(subject.series, self._now, len(self.changed))
        alert = Alert(
            id=alert_id,
            rule=subject.rule,
            name=subject.name or subject.rule,
            series=subject.series,
            metric=subject.metric,
            group=subject.group,
            severity=subject.severity,
            state="firing",
            url=self._context.links.alert(alert_id),
            fired_at=self._now,
            **self._details(result),
        )
        self._save_if_changed(alert := self._notify_if_due(alert))
        self.changed.append(alert)

    def _resolve(self, alert: Alert, result: RuleResult) -> None:
        level = {"value": result.value, "count": result.count} if result.count else {}
        alert = alert.model_copy(
            update=level
            | {
                "summary": result.summary,
                "state": "resolved",
                "resolved_at": self._now,
                "silenced_until": None,
            }
        )
        del self._firing[alert.series]
        queries.save(self._tx, alert)
        # If the firing was sent, its resolution is sent too, even during a silence.
        if alert.notifications and self._context.is_service:
            self._enqueue(alert)
        elif alert.notifications:
            self._pending.resolved.append(alert)
            checkpoints.save(self._tx, _PENDING_KEY, self._pending)
        self.changed.append(alert)

    def _notify_if_due(self, alert: Alert) -> Alert:
        silences = queries.active_silences(self._tx, self._now.timestamp())
        until = max((silence.until for silence in silences if silence.covers(alert)), default=None)
        alert = alert.model_copy(update={"silenced_until": until})
        interval = self._context.settings.alerts.repeat_seconds
        is_due = alert.notified_at is None or 0 < interval <= (self._now - alert.notified_at).total_seconds()
        if is_due and until is None and self._context.is_service:
            alert = alert.model_copy(
                update={"notifications": alert.notifications + 1, "notified_at": self._now}
            )
            self._enqueue(alert)
        return alert

    def _save_if_changed(self, alert: Alert) -> None:
        if alert != self._firing.get(alert.series):
            self._firing[alert.series] = alert
            queries.save(self._tx, alert)

    def _enqueue(self, alert: Alert, *, renewal: bool = False) -> None:
        if self._context.settings.alerts.include_text:
            alert = alert.model_copy(update={"worst_traces": list(map(self._with_text, alert.worst_traces))})
        for sink in self._context.sinks:
            if isinstance(sink, Channel) and (sink.renew_seconds or not renewal):
                outbox.add(self._tx, sink.alert_writes(alert), self._now.timestamp())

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

    def _with_text(self, example: Example) -> Example:
        question, claim = queries.question_and_failed_claim(self._tx, example.trace_id)
        texts = {"question": question, "claim": claim}
        return example.model_copy(
            update={
                key: text and shorten(" ".join(text.split()), _MAX_TEXT_CHARS) for key, text in texts.items()
            }
        )
