"""Alerts to the v2 API of Prometheus's Alertmanager."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import httpx
from pydantic import SecretStr

from evaluator import http as outbound
from evaluator.model import Destination, Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert

_NAME = "Alertmanager"
_PATH = "/api/v2/alerts"
# It keeps alerts in memory, and resolves one that it has not heard of for its lifetime.
RENEW_SECONDS = 60
_LIFETIME = timedelta(minutes=30)


class Alertmanager:
    destination: Destination = "alertmanager"
    batch_size = 1
    gather_seconds = 0.0
    forgets = True

    def __init__(self, http: httpx.AsyncClient, url: str, headers: Mapping[str, SecretStr]) -> None:
        self._http, self._url = http, url.rstrip("/").removesuffix(_PATH) + _PATH
        self._headers = {name: value.get_secret_value() for name, value in headers.items()}

    def alert_writes(self, alert: Alert) -> list[Write]:
        # One id for all renewals, so that they do not pile up in an outage.
        return [
            Write(repeatable_id(self.destination, alert.id, alert.state), self.destination, _posted(alert))
        ]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        # The lifetime starts now, however long the write has waited.
        lifetime = {"endsAt": (datetime.now(UTC) + _LIFETIME).isoformat()}
        with outbound.reaching(_NAME, self._url):
            body = [lifetime | write.payload for write in writes]
            response = await self._http.post(self._url, json=body, headers=self._headers)
        outbound.check(response, _NAME)
        return {}


def _posted(alert: Alert) -> dict[str, Any]:
    """Labels identify an alert there, so all that changes while it fires is an annotation."""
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
    return _given(
        {
            "labels": _given(labels | alert.group),
            "annotations": _given(annotations),
            "startsAt": alert.fired_at.isoformat(),
            "endsAt": alert.resolved_at and alert.resolved_at.isoformat(),
            "generatorURL": alert.url,
        }
    )


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
