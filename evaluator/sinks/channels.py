"""The destinations of alerts that the settings name."""

import httpx

from evaluator.settings import AlertSettings
from evaluator.sinks import AlertSink
from evaluator.sinks.alertmanager import Alertmanager
from evaluator.sinks.slack import Slack
from evaluator.sinks.webhook import Webhook


def channels(settings: AlertSettings, http: httpx.AsyncClient) -> list[AlertSink]:
    sinks: list[AlertSink] = []
    if settings.webhook_url:
        sinks.append(Webhook(http, settings.webhook_url, settings.signing_key))
    if settings.slack_url:
        sinks.append(Slack(http, settings.slack_url))
    if settings.alertmanager_url:
        sinks.append(Alertmanager(http, settings.alertmanager_url, settings.alertmanager_headers))
    return sinks
