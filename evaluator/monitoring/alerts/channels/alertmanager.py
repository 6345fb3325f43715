"""Posts alerts to the v2 API of Prometheus's Alertmanager."""

from collections.abc import Mapping, Set
from datetime import UTC, datetime, timedelta
from typing import Any

import httpx

from evaluator.model import Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.alerts.channels.channel import Channel, Payload, mentions_trace
from evaluator.monitoring.alerts.incidents.incident import Incident, Member
from evaluator.settings import AlertSettings

_PATH = "/api/v2/alerts"
_LIFETIME = timedelta(minutes=30)


class Alertmanager(Channel):
    destination = "alertmanager"
    name = "Alertmanager"
    url_setting = "alertmanager_url"
    # Alertmanager loses its alerts when it restarts, and resolves any that is not renewed within its lifetime.
    renew_seconds = 60
    # The alerts of an incident go together, so that they make one notification. Alertmanager reads them in order.
    batch_size = 50

    def __init__(self, http: httpx.AsyncClient, url: str, settings: AlertSettings) -> None:
        super().__init__(http, url.rstrip("/").removesuffix(_PATH) + _PATH, settings)
        self._headers = {
            name: value.get_secret_value() for name, value in settings.alertmanager_headers.items()
        }

    def alert_writes(self, alert: Alert) -> list[Write]:
        # All renewals share one id, so that they do not pile up in an outage.
        if not isinstance(alert, Incident):
            return [
                Write(
                    repeatable_id(self.destination, alert.id, alert.state), self.destination, _message(alert)
                )
            ]
        # Every alert stays until its incident is over, so that Alertmanager sends one resolution.
        sent = [member for member in alert.alerts if member.role]
        messages = {member.series: _message(alert, member) for member in sent}
        # Alertmanager notifies again only for a new alert, so each new stage is one.
        for stage in alert.updated_stages if sent else ():
            first = _message(alert, sent[0])
            messages[stage] = first | {"labels": first["labels"] | {"stage": stage, "role": "leads"}}
        return [
            Write(repeatable_id(self.destination, alert.id, key, alert.state), self.destination, message)
            for key, message in messages.items()
        ]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        # The lifetime starts now, however long the write has waited.
        lifetime = {"endsAt": (datetime.now(UTC) + _LIFETIME).isoformat()}
        await self._post(json=[lifetime | write.payload for write in writes], headers=self._headers)
        return {}

    @staticmethod
    def without_traces(payload: Payload, trace_ids: Set[str]) -> Payload:
        annotations = payload["annotations"]
        forgotten = tuple(
            key
            for key, link in annotations.items()
            if key.removeprefix("trace_").isdigit() and mentions_trace(link, trace_ids)
        )
        kept = {key: text for key, text in annotations.items() if not key.startswith(forgotten)}
        return payload | {"annotations": kept}


def _message(alert: Alert, member: Member | None = None) -> Payload:
    """Alertmanager identifies an alert by its labels, so whatever changes while it fires is an annotation."""
    own = member or alert
    labels = {
        "alertname": f"rag_{own.name}",
        "rule": own.rule,
        "metric": own.metric,
        "severity": own.severity,
    }
    if member:
        labels |= {"incident": alert.id, "role": member.role} | (alert.source or {})
    annotations = {
        "summary": alert.title,
        "description": alert.summary,
        "stage": alert.stage if isinstance(alert, Incident) else None,
        "diagnosis": alert.diagnosis and alert.diagnosis.label,
    }
    for rank, example in enumerate(alert.worst_traces, 1):
        annotations |= {
            f"trace_{rank}": example.url or example.trace_id,
            f"trace_{rank}_question": example.question,
            f"trace_{rank}_claim": example.claim,
        }
    return _without_blanks(
        {
            "labels": _without_blanks(labels | own.group),
            "annotations": _without_blanks(annotations),
            "startsAt": alert.fired_at.isoformat(),
            "endsAt": alert.resolved_at and alert.resolved_at.isoformat(),
            "generatorURL": alert.url,
        }
    )


def _without_blanks(values: Mapping[str, Any]) -> Payload:
    return {key: value for key, value in values.items() if value}
