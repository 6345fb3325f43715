"""Alerts to a Slack incoming webhook. Whatever came from a trace goes into plain-text blocks."""

import html
from typing import Any
from urllib.parse import quote

import httpx

from evaluator import http as outbound
from evaluator.model import Destination, Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert, Example

_NAME = "Slack"
_HEADER_CHARS, _TEXT_CHARS = 150, 3000


class Slack:
    destination: Destination = "slack"
    batch_size = 1
    gather_seconds = 0.0
    forgets = False

    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self._http, self._url = http, url

    def alert_writes(self, alert: Alert) -> list[Write]:
        write_id = repeatable_id(self.destination, alert.id, alert.state, alert.notifications)
        return [Write(write_id, self.destination, _message(alert))]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        for write in writes:
            with outbound.reaching(_NAME, self._url):
                response = await self._http.post(self._url, json=write.payload)
            outbound.check(response, _NAME)
        return {}


def _message(alert: Alert) -> dict[str, Any]:
    is_firing = alert.state == "firing"
    state = (
        f"{'Still firing' if alert.notifications > 1 else 'Firing'} ({alert.severity})"
        if is_firing
        else "Resolved"
    )
    title = f"{state}: {alert.title}"
    blocks = [{"type": "header", "text": _plain(title, _HEADER_CHARS)}, _section(_plain(alert.summary))]
    for example in alert.worst_traces if is_firing else []:
        blocks += _example(example)
    if alert.url:
        blocks.append(_section(_link(alert.url, "Open the alert")))
    return {
        # What a phone's notification shows.
        "text": _escaped(f"{title}. {alert.summary}", _TEXT_CHARS),
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "unfurl_media": False,
        "blocks": blocks,
    }


def _example(example: Example) -> list[dict[str, Any]]:
    score = f"A trace that scored {example.value:.2f}"
    heading = _link(example.url, score) if example.url else _plain(f"{score}: {example.trace_id}")
    texts = (("Question", example.question), ("Not supported", example.claim))
    lines = [f"{name}: {text}" for name, text in texts if text]
    return [
        _section(heading),
        *([{"type": "context", "elements": list(map(_plain, lines))}] if lines else []),
    ]


def _section(text: dict[str, Any]) -> dict[str, Any]:
    return {"type": "section", "text": text}


def _plain(text: str, most: int = _TEXT_CHARS) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escaped(text, most), "emoji": False}


def _link(url: str, our_words: str) -> dict[str, Any]:
    address = html.escape(quote(url, safe="%/:?=&#@[]"), quote=False)
    return {"type": "mrkdwn", "text": f"<{address}|{our_words}>", "verbatim": True}


def _escaped(text: str, most: int) -> str:
    """Slack refuses a text that is too long, and counts in UTF-16."""
    whole, text = len(text), text[:most]
    while len(html.escape(text, quote=False).encode("utf-16-le")) // 2 >= most:
        text = text[: len(text) * 9 // 10]
    return html.escape(text, quote=False) + "…" * (len(text) < whole)
