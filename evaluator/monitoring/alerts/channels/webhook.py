"""Alerts as JSON to a URL, signed as Standard Webhooks specifies."""

import base64
import hmac
import json
import time

import httpx

from evaluator import http as outbound
from evaluator.model import Destination, Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert

_NAME = "the webhook"


class Webhook:
    destination: Destination = "webhook"
    # One at a time and in order, so that "resolved" never overtakes "firing".
    batch_size = 1
    gather_seconds = 0.0
    forgets = False

    def __init__(self, http: httpx.AsyncClient, url: str, key: bytes | None = None) -> None:
        self._http, self._url, self._key = http, url, key

    def alert_writes(self, alert: Alert) -> list[Write]:
        event_id = repeatable_id(alert.id, alert.state, alert.notifications)
        return [Write(event_id, self.destination, {"event_id": event_id} | alert.model_dump(mode="json"))]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        for write in writes:
            body = json.dumps(write.payload).encode()
            with outbound.reaching(_NAME, self._url):
                response = await self._http.post(
                    self._url, content=body, headers=self._headers(write.id, body)
                )
            outbound.check(response, _NAME)
        return {}

    def _headers(self, event_id: str, body: bytes) -> dict[str, str]:
        # The time of this attempt, since a receiver refuses an old signature as a replay.
        now = str(int(time.time()))
        headers = {
            "content-type": "application/json",
            "idempotency-key": event_id,
            "webhook-id": event_id,
            "webhook-timestamp": now,
        }
        if self._key:
            signature = hmac.digest(self._key, f"{event_id}.{now}.".encode() + body, "sha256")
            headers["webhook-signature"] = f"v1,{base64.b64encode(signature).decode()}"
        return headers
