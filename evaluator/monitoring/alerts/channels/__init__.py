"""The destinations of alerts that the settings name."""

from collections.abc import Callable, Set
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

import httpx

from evaluator.monitoring.alerts.channels.alertmanager import Alertmanager
from evaluator.monitoring.alerts.channels.slack import Slack
from evaluator.monitoring.alerts.channels.webhook import Webhook
from evaluator.pipeline.sinks import AlertSink
from evaluator.settings import AlertSettings

Payload = dict[str, Any]


def channels(settings: AlertSettings, http: httpx.AsyncClient) -> list[AlertSink]:
    sinks: list[AlertSink] = []
    if settings.webhook_url:
        sinks.append(Webhook(http, settings.webhook_url, settings.signing_key))
    if settings.slack_url:
        sinks.append(Slack(http, settings.slack_url))
    if settings.alertmanager_url:
        sinks.append(Alertmanager(http, settings.alertmanager_url, settings.alertmanager_headers))
    return sinks


def without_traces(destination: str, payload: Payload, trace_ids: Set[str]) -> Payload:
    def names_one(link: str) -> bool:
        return any(trace_id in text for text in (link, unquote(link)) for trace_id in trace_ids)

    if destination == "slack":
        return _slack(payload, names_one)
    if destination == "alertmanager":
        return _alertmanager(payload, names_one)
    examples = [each for each in payload["worst_traces"] if each["trace_id"] not in trace_ids]
    return payload | {"worst_traces": examples}


def _slack(payload: Payload, names_one: Callable[[str], bool]) -> Payload:
    """After the title and the summary, an example is a section, and its text is the context block that follows."""

    def is_example(block: Payload) -> bool:
        return block["type"] == "section" and names_one(block["text"]["text"])

    blocks = payload["blocks"]
    kept = [
        block
        for before, block in pairwise(blocks[1:])
        if not is_example(before if block["type"] == "context" else block)
    ]
    return payload | {"blocks": [*blocks[:2], *kept]}


def _alertmanager(payload: Payload, names_one: Callable[[str], bool]) -> Payload:
    notes = payload["annotations"]
    examples = tuple(
        key for key, link in notes.items() if key.removeprefix("trace_").isdigit() and names_one(link)
    )
    return payload | {
        "annotations": {key: text for key, text in notes.items() if not key.startswith(examples)}
    }
