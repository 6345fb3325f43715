"""Posts alerts to the v2 API of Prometheus's Alertmanager."""

from collections.abc import Mapping, Set
from datetime import UTC, datetime, timedelta
from typing import Any

import httpx

from evaluator.model import Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.alerts.channels.channel import Channel, Payload, mentions_trace
from evaluator.settings import AlertSettings

_PATH = "/api/v2/alerts"
_LIFETIME = timedelta(minutes=30)


class Alertmanager(Channel):
    destination = "alertmanager"
    name = "Alertmanager"
    url_setting = "alertmanager_url"
    # Alertmanager loses its alerts when it restarts, and resolves any that is not renewed within its lifetime.
    renew_seconds = 60

    def __init__(self, http: httpx.AsyncClient, url: str, settings: AlertSettings) -> None:
        super().__init__(http, url.rstrip("/").removesuffix(_PATH) + _PATH, settings)
        self._headers = {
            name: value.get_secret_value() for name, value in settings.alertmanager_headers.items()
        }

    def alert_writes(self, alert: Alert) -> list[Write]:
        # All renewals share one id, so that they do not pile up in an outage.
        return [
            Write(repeatable_id(self.destination, alert.id, alert.state), self.destination, _message(alert))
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


def _message(alert: Alert) -> Payload:
    """Alertmanager identifies an alert by its labels, so whatever changes while it fires is an annotation."""
    labels = {
        "alertname": f"rag_{alert.name}",
        "rule": alert.rule,
        "metric": alert.metric,
        "severity": alert.severity,
    }
    annotations = {
        "summary": alert.title,
        "description": alert.summary,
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
            "labels": _without_blanks(labels | alert.group),
            "annotations": _without_blanks(annotations),
            "startsAt": alert.fired_at.isoformat(),
            "endsAt": alert.resolved_at and alert.resolved_at.isoformat(),
            "generatorURL": alert.url,
        }
    )


def _without_blanks(values: Mapping[str, Any]) -> Payload:
    return {key: value for key, value in values.items() if value}
