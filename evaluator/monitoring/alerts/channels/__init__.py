"""Where alerts are sent. To add a channel, subclass `Channel`, list it here and add its URL to `AlertSettings`."""

import httpx

from evaluator.monitoring.alerts.channels.alertmanager import Alertmanager
from evaluator.monitoring.alerts.channels.channel import Channel
from evaluator.monitoring.alerts.channels.slack import Slack
from evaluator.monitoring.alerts.channels.webhook import Webhook
from evaluator.settings import AlertSettings

__all__ = ["CHANNELS", "Channel", "channel_urls", "channels"]

CHANNELS: tuple[type[Channel], ...] = (Webhook, Slack, Alertmanager)


def channel_urls(settings: AlertSettings) -> dict[type[Channel], str]:
    """The URL of each channel that is turned on."""
    return {kind: url for kind in CHANNELS if (url := getattr(settings, kind.url_setting))}


def channels(settings: AlertSettings, http: httpx.AsyncClient) -> list[Channel]:
    return [kind(http, url, settings) for kind, url in channel_urls(settings).items()]
