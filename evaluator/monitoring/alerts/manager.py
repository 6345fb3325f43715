"""Turns readings into alerts that fire once, repeat, resolve once, and keep quiet while silenced."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import BaseModel

from evaluator.model import repeatable_id
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.alert import Alert, Example, Reading, Subject
from evaluator.monitoring.alerts.channels import Channel
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, checkpoints, outbox, traces
from evaluator.text import shorten

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_TEXT = 300
_UNTOLD = "alerts.untold"


class PendingResolutions(BaseModel):
    """Alerts that a command has resolved. It may not know the channels, so the service tells them."""

    resolved: list[Alert] = []


async def with_manager(context: Context, change: Callable[[Transaction, "AlertManager"], T]) -> T:
    """Alerts and their messages commit together with whatever else `change` writes."""

    def commit(tx: Transaction) -> tuple[T, list[Alert]]:
        book = AlertManager(tx, context)
        return change(tx, book), book.changed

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
        """Those that fired or resolved."""
        self._untold = checkpoints.load(tx, _UNTOLD, PendingResolutions) or PendingResolutions()
        if context.is_service and self._untold.resolved:
            for alert in self._untold.resolved:
                self._send(alert)
            checkpoints.save(tx, _UNTOLD, PendingResolutions())

    def is_firing(self, subject: Subject) -> bool:
        return subject.series in self._firing

    def note(self, subject: Subject, reading: Reading) -> None:
        """A reading that changes nothing is cheap, so a rule may note every one."""
        known = self._firing.get(subject.series)
        if reading.firing and known:
            self._keep(known.model_copy(update=self._details(reading) | {"severity": subject.severity}))
        elif reading.firing:
            self._fire(subject, reading)
        elif known:
            self._resolve(known, reading)

    def remind(self) -> None:
        """Follows the silences, and sends what is due: a repeat, or a first message that was held back."""
        for alert in list(self._firing.values()):
            self._keep(self._told_if_due(alert))

    def renew(self) -> None:
        """For channels that forget an alert unless they keep hearing of it."""
        for alert in self._firing.values():
            if alert.notifications:
                self._send(alert, renewal=True)

    def _fire(self, subject: Subject, reading: Reading) -> None:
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
            **self._details(reading),
        )
        self._keep(alert := self._told_if_due(alert))
        self.changed.append(alert)

    def _resolve(self, alert: Alert, reading: Reading) -> None:
        level = {"value": reading.value, "count": reading.count} if reading.count else {}
        alert = alert.model_copy(
            update=level
            | {
                "summary": reading.summary,
                "state": "resolved",
                "resolved_at": self._now,
                "silenced_until": None,
            }
        )
        del self._firing[alert.series]
        queries.save(self._tx, alert)
        # Whoever heard that it fires hears that it is over, silence or not.
        if alert.notifications and self._context.is_service:
            self._send(alert)
        elif alert.notifications:
            self._untold.resolved.append(alert)
            checkpoints.save(self._tx, _UNTOLD, self._untold)
        self.changed.append(alert)

    def _told_if_due(self, alert: Alert) -> Alert:
        silences = queries.active_silences(self._tx, self._now.timestamp())
        until = max((silence.until for silence in silences if silence.covers(alert)), default=None)
        alert = alert.model_copy(update={"silenced_until": until})
        interval = self._context.settings.alerts.repeat_seconds
        is_due = alert.notified_at is None or 0 < interval <= (self._now - alert.notified_at).total_seconds()
        if is_due and until is None and self._context.is_service:
            alert = alert.model_copy(
                update={"notifications": alert.notifications + 1, "notified_at": self._now}
            )
            self._send(alert)
        return alert

    def _keep(self, alert: Alert) -> None:
        if alert != self._firing.get(alert.series):
            self._firing[alert.series] = alert
            queries.save(self._tx, alert)

    def _send(self, alert: Alert, *, renewal: bool = False) -> None:
        if self._context.settings.alerts.include_text:
            alert = alert.model_copy(update={"worst_traces": list(map(self._with_text, alert.worst_traces))})
        for sink in self._context.sinks:
            if isinstance(sink, Channel) and (sink.renew_seconds or not renewal):
                outbox.add(self._tx, sink.alert_writes(alert), self._now.timestamp())

    def _details(self, reading: Reading) -> dict[str, Any]:
        known = traces.find(self._tx, (example.trace_id for example in reading.worst))
        link = self._context.links.trace
        return {
            "summary": reading.summary,
            "value": reading.value,
            "count": reading.count,
            "threshold": reading.threshold,
            "baseline": reading.baseline,
            "began_at": datetime.fromtimestamp(reading.began_at, UTC) if reading.began_at else None,
            "diagnosis": reading.diagnosis,
            "changes": reading.changes,
            "worst_traces": [
                each.model_copy(update={"url": link(each.trace_id, trace.in_langfuse)})
                if (trace := known.get(each.trace_id))
                else each
                for each in reading.worst
            ],
        }

    def _with_text(self, example: Example) -> Example:
        question, claim = queries.question_and_failed_claim(self._tx, example.trace_id)
        return example.model_copy(update={"question": _short(question), "claim": _short(claim)})


def _short(text: str | None) -> str | None:
    return text and shorten(" ".join(text.split()), _LONGEST_TEXT)
