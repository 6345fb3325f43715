"""What an alert channel must provide."""

from abc import ABC, abstractmethod
from collections.abc import Set
from typing import Any, ClassVar
from urllib.parse import unquote

import httpx

from evaluator.http import check, reaching
from evaluator.model import Write
from evaluator.monitoring.alerts.alert import Alert
from evaluator.settings import AlertSettings

Payload = dict[str, Any]


class Channel(ABC):
    """A sink for alerts. It turns an alert into writes for the outbox, and sends them when they are due."""

    destination: ClassVar[str]
    """The key of its writes in the outbox. It is stored, so it must never change."""
    name: ClassVar[str]
    """What errors and `evaluator doctor` call it."""
    url_setting: ClassVar[str]
    """The field of `AlertSettings` that holds its URL. Setting that field turns the channel on."""
    renew_seconds: ClassVar[float | None] = None
    """How often to resend a firing alert, if the receiver drops alerts that are not renewed."""

    # Messages go out one at a time and in order, so that "resolved" never overtakes "firing".
    batch_size = 1
    gather_seconds = 0.0

    def __init__(self, http: httpx.AsyncClient, url: str, settings: AlertSettings) -> None:
        self._http, self._url, self._settings = http, url, settings

    @abstractmethod
    def alert_writes(self, alert: Alert) -> list[Write]: ...

    @abstractmethod
    async def send(self, writes: list[Write]) -> dict[str, str]:
        """See `Sink.send`."""

    @staticmethod
    @abstractmethod
    def without_traces(payload: Payload, trace_ids: Set[str]) -> Payload:
        """Removes the ids and text of forgotten traces from an unsent message, which must stay deliverable."""

    async def _post(self, **request: Any) -> None:
        with reaching(self.name, self._url):
            response = await self._http.post(self._url, **request)
        check(response, self.name)


def mentions_trace(link: str, trace_ids: Set[str]) -> bool:
    return any(trace_id in text for text in (link, unquote(link)) for trace_id in trace_ids)
