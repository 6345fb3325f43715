"""What users can do: silence, accept, forget traces and test the channels.

Each action works from any process, also while the service is running.
"""

import secrets
from collections.abc import AsyncIterator, Set
from datetime import UTC, datetime, timedelta

from evaluator.errors import EvaluatorError, PermanentError
from evaluator.http import new_client
from evaluator.model.result import USER_FEEDBACK
from evaluator.model.sample import storable
from evaluator.monitoring.alerts import health, queries
from evaluator.monitoring.alerts.alert import (
    Alert,
    BaselineLevel,
    BaselineStatus,
    Example,
    GrownDiagnosis,
    Silence,
)
from evaluator.monitoring.alerts.cache import DetectorCache
from evaluator.monitoring.alerts.channels import CHANNELS, channels
from evaluator.monitoring.alerts.detectors import Drop
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents import wording
from evaluator.monitoring.alerts.incidents.tracker import IncidentTracker
from evaluator.monitoring.alerts.manager import AlertManager, with_manager
from evaluator.pipeline.context import Context
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import AlertSettings
from evaluator.store import Transaction

_MAX_SILENCE_SECONDS = 366 * 86400


async def silence(
    context: Context,
    seconds: float,
    *,
    alert_id: str | None = None,
    rule: str | None = None,
    metric: str | None = None,
    comment: str = "",
) -> Silence:
    """Silences an incident, an alert with its later episodes, a rule or a metric. With none given, everything."""
    if not 0 < seconds <= _MAX_SILENCE_SECONDS:
        raise PermanentError("A silence must last more than no time, and at most a year.")

    for kind, name, known in (
        ("rule", rule, [*context.settings.alerts.score_rules, *health.RULES, "probe"]),
        ("metric", metric, [*(each.name for each in context.metrics), USER_FEEDBACK]),
    ):
        # A misspelt name would create a silence that covers nothing.
        if name is not None and name not in known:
            raise PermanentError(f"No {kind} is named {name!r}. Choose from {', '.join(known)}.")

    def add(tx: Transaction, manager: AlertManager) -> Silence:
        now = context.clock()
        incident = next((each for each in manager.incidents if each.id == alert_id), None)
        new = Silence(
            id=secrets.token_hex(4),
            series=queries.get(tx, alert_id).series if alert_id is not None else None,
            incident_id=incident and incident.id,
            severity=incident.severity if incident else "critical",
            rule=rule,
            metric=metric,
            until=datetime.fromtimestamp(now + seconds, UTC),
            comment=storable(comment),
        )
        queries.add_silence(tx, new, now)
        manager.notify_due()
        return new

    return await with_manager(context, add)


async def unsilence(context: Context, key: str) -> None:
    """Ends the silence with this id, or every silence that covers the alert with this id."""

    def remove(tx: Transaction, manager: AlertManager) -> None:
        alert, active = queries.find(tx, key), queries.active_silences(tx, context.clock())
        ended = [each for each in active if each.id == key or (alert and each.covers(alert))]
        if not (ended or alert):
            raise PermanentError("No alert and no active silence has this id.", status=404)
        for each in ended:
            queries.remove_silence(tx, each.id)
        manager.notify_due()

    await with_manager(context, remove)


async def accept(context: Context, key: str) -> list[BaselineStatus]:
    """Makes the current level the baseline. `key` is the id of an incident or drop alert, or a baseline's series."""

    def reset_baselines(tx: Transaction, manager: AlertManager) -> list[BaselineStatus]:
        drops = [each for each in manager.firing if each.rule == "drop"]
        drops = [each for each in drops if key in (each.id, each.incident_id, each.series)]
        if not drops and (alert := queries.find(tx, key)):
            if alert.rule != "drop":
                raise PermanentError(
                    f"Only a drop alert has a level to accept, and this is a {alert.rule} alert."
                )
            raise PermanentError("This alert has resolved, so there is no new level to accept.")
        for incident_id in filter(None, {each.incident_id for each in drops}):
            inquiry = incident_queries.inquiry(tx, incident_id)
            incident_queries.save_inquiry(tx, incident_id, inquiry.model_copy(update={"is_accepted": True}))
        keys = {each.series for each in drops} or {key}
        with DetectorCache(context.settings.alerts).engine(tx) as engine:
            chosen = [each for each in engine.series if each.key in keys and isinstance(each.state, Drop)]
            if not chosen:
                raise PermanentError("No alert and no baseline has this id.", status=404)
            for series in chosen:
                for event in engine.accept(series, context.clock()):
                    manager.record(*event)
            # Beside the service, its next check of health resolves the incident.
            if context.is_service:
                IncidentTracker(tx, manager, engine).run()
        own = alert.series if (alert := queries.find(tx, key)) else key
        chosen.sort(key=lambda each: each.key != own)
        return list(filter(None, (series.baseline_status() for series in chosen)))

    return await with_manager(context, reset_baselines)


def remove_from_alerts(tx: Transaction, settings: AlertSettings, trace_ids: Set[str]) -> int:
    """Removes forgotten traces from unsent messages, series and alerts. Returns the number of alerts changed."""
    # A channel that has since been turned off may still have messages in the outbox.
    for channel in CHANNELS:
        for write_id, payload in queries.unsent_messages(tx, channel.destination).items():
            if (cleaned := wording.without_names(channel.without_traces(payload, trace_ids))) != payload:
                queries.rewrite_message(tx, write_id, cleaned)
    with DetectorCache(settings).engine(tx) as engine:
        engine.forget(trace_ids)
    affected = queries.with_examples_from(tx, trace_ids)
    for alert in affected:
        others = [example for example in alert.worst_traces if example.trace_id not in trace_ids]
        queries.save(tx, alert.model_copy(update={"worst_traces": others}))
    _remove_from_incidents(tx, trace_ids)
    return len(affected)


def _remove_from_incidents(tx: Transaction, trace_ids: Set[str]) -> None:
    for incident, inquiry in incident_queries.everything(tx):
        examples = [example for example in incident.worst_traces if example.trace_id not in trace_ids]
        was_compared = not trace_ids.isdisjoint([*inquiry.before, inquiry.latest_compared])
        has_names = any(topic.name for topic in incident.topics)
        if examples == incident.worst_traces and not (was_compared or has_names):
            continue
        # A tenant, a document or a topic may be named after a user. An open incident finds the others again.
        incident.worst_traces = examples
        incident.concentration, incident.topics, incident.lost_documents = [], [], []
        if incident.state == "firing":
            incident.summary = wording.summary(incident, incident)
        inquiry.before, inquiry.latest_compared = (
            [key for key in inquiry.before if key not in trace_ids],
            None,
        )
        incident_queries.save(tx, incident)
        incident_queries.save_inquiry(tx, incident.id, inquiry)


async def send_sample(settings: AlertSettings) -> AsyncIterator[tuple[str, EvaluatorError | None]]:
    """Yields each channel's name and error. It bypasses the outbox, so that a failure shows at once."""
    async with new_client() as http:
        if not (sinks := channels(settings, http)):
            *others, last = (f"EVALUATOR_ALERTS__{kind.url_setting.upper()}" for kind in CHANNELS)
            raise PermanentError(f"No channel is set. Set {', '.join(others)} or {last}.")
        for sink in sinks:
            try:
                for alert in _sample(ends_by_itself=sink.renew_seconds is not None):
                    await sink.send(sink.alert_writes(alert))
            except EvaluatorError as error:
                yield sink.destination, error
            else:
                yield sink.destination, None


def _sample(*, ends_by_itself: bool) -> list[Alert]:
    now = datetime.now(UTC)
    firing = Alert(
        id=secrets.token_hex(16),
        rule="test",
        name="test",
        metric="faithfulness",
        severity="info",
        state="firing",
        summary="This is a test. A real alert gives the old and the new level, and the likely cause.",
        value=0.62,
        threshold=0.88,
        count=20,
        baseline=BaselineLevel(mean=0.9, count=500),
        began_at=now - timedelta(minutes=5),
        diagnosis=GrownDiagnosis(
            label="hallucination", advice=ADVICE["hallucination"], share=0.7, share_before=0.2
        ),
        worst_traces=[Example(trace_id="0" * 32, value=0)],
        fired_at=now,
        notifications=1,
        notified_at=now,
    )
    if ends_by_itself:
        # Alertmanager waits before it notifies, and would drop an alert that resolves at once.
        return [firing.model_copy(update={"resolved_at": now + timedelta(minutes=2)})]
    return [
        firing,
        firing.model_copy(update={"state": "resolved", "resolved_at": now, "summary": "The test is over."}),
    ]
