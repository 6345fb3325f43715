"""Alerts as JSON to a URL. They hold no trace text."""

import httpx

from evaluator import outbound
from evaluator.model import Alert, Destination, Write, repeatable_id

_NAME = "the webhook"


class Webhook:
    destination: Destination = "webhook"
    # One at a time and in order, so that "resolved" never overtakes "firing".
    batch_size = 1
    gather_seconds = 0.0

    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self._http, self._url = http, url

    def alert_writes(self, alert: Alert) -> list[Write]:
        event_id = repeatable_id(alert.id, alert.state)
        return [Write(event_id, self.destination, {"event_id": event_id} | alert.model_dump(mode="json"))]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        for write in writes:
            with outbound.reaching(_NAME, self._url):
                response = await self._http.post(
                    self._url, json=write.payload, headers={"idempotency-key": write.id}
                )
            outbound.check(response, _NAME)
        return {}
