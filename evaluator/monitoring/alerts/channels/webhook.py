"""Posts alerts as JSON to a URL, signed as Standard Webhooks specifies."""

import base64
import hmac
import json
import time
from collections.abc import Set

from evaluator.model import Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.alerts.channels.channel import Channel, Payload


class Webhook(Channel):
    destination = "webhook"
    name = "the webhook"
    url_setting = "webhook_url"

    def alert_writes(self, alert: Alert) -> list[Write]:
        event_id = repeatable_id(alert.id, alert.state, alert.notifications)
        return [Write(event_id, self.destination, {"event_id": event_id} | alert.model_dump(mode="json"))]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        for write in writes:
            body = json.dumps(write.payload).encode()
            await self._post(content=body, headers=self._headers(write.id, body))
        return {}

    @staticmethod
    def without_traces(payload: Payload, trace_ids: Set[str]) -> Payload:
        examples = [each for each in payload["worst_traces"] if each["trace_id"] not in trace_ids]
        return payload | {"worst_traces": examples}

    def _headers(self, event_id: str, body: bytes) -> dict[str, str]:
        # Each attempt is signed with its own time, because a receiver refuses an old signature as a replay.
        now = str(int(time.time()))
        headers = {
            "content-type": "application/json",
            "idempotency-key": event_id,
            "webhook-id": event_id,
            "webhook-timestamp": now,
        }
        if key := self._settings.signing_key:
            signature = hmac.digest(key, f"{event_id}.{now}.".encode() + body, "sha256")
            headers["webhook-signature"] = f"v1,{base64.b64encode(signature).decode()}"
        return headers
