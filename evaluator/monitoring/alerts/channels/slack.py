"""Posts alerts to a Slack incoming webhook. Text from a trace goes only into plain-text blocks."""

import html
from collections.abc import Set
from itertools import pairwise
from urllib.parse import quote

from evaluator.model import Write, repeatable_id
from evaluator.monitoring.alerts.alert import Alert, Example
from evaluator.monitoring.alerts.channels.channel import Channel, Payload, mentions_trace
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.text import shorten

_HEADER_CHARS, _TEXT_CHARS = 150, 3000


class Slack(Channel):
    destination = "slack"
    name = "Slack"
    url_setting = "slack_url"

    def alert_writes(self, alert: Alert) -> list[Write]:
        write_id = repeatable_id(self.destination, alert.id, alert.state, alert.notifications)
        return [Write(write_id, self.destination, _message(alert))]

    async def send(self, writes: list[Write]) -> dict[str, str]:
        for write in writes:
            await self._post(json=write.payload)
        return {}

    @staticmethod
    def without_traces(payload: Payload, trace_ids: Set[str]) -> Payload:
        """After the title and the summary, each example is a section, with its text in the next context block."""

        def is_forgotten(block: Payload) -> bool:
            return block["type"] == "section" and mentions_trace(block["text"]["text"], trace_ids)

        blocks = payload["blocks"]
        kept = [
            block
            for before, block in pairwise(blocks[1:])
            if not is_forgotten(before if block["type"] == "context" else block)
        ]
        return payload | {"blocks": [*blocks[:2], *kept]}


def _message(alert: Alert) -> Payload:
    is_firing = alert.state == "firing"
    title = (
        f"{_occasion(alert)} ({alert.severity}): {alert.title}" if is_firing else f"Resolved: {alert.title}"
    )
    blocks = [{"type": "header", "text": _plain(title, _HEADER_CHARS)}, _section(_plain(alert.summary))]
    for example in alert.worst_traces if is_firing else []:
        blocks += _example(example)
    if alert.url:
        blocks.append(_section(_link(alert.url, f"Open the {type(alert).__name__.lower()}")))
    return {
        # A phone's notification shows this text instead of the blocks.
        "text": _escaped(f"{title}. {alert.summary}", _TEXT_CHARS),
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "unfurl_media": False,
        "blocks": blocks,
    }


def _occasion(alert: Alert) -> str:
    if isinstance(alert, Incident) and alert.update:
        return f"New {alert.update}"
    return "Still firing" if alert.notifications > 1 else "Firing"


def _example(example: Example) -> list[Payload]:
    score = f"A trace that scored {example.value:.2f}"
    heading = _link(example.url, score) if example.url else _plain(f"{score}: {example.trace_id}")
    texts = (("Question", example.question), ("Not supported", example.claim))
    lines = [f"{name}: {text}" for name, text in texts if text]
    return [
        _section(heading),
        *([{"type": "context", "elements": list(map(_plain, lines))}] if lines else []),
    ]


def _section(text: Payload) -> Payload:
    return {"type": "section", "text": text}


def _plain(text: str, limit: int = _TEXT_CHARS) -> Payload:
    return {"type": "plain_text", "text": _escaped(text, limit), "emoji": False}


def _link(url: str, label: str) -> Payload:
    address = html.escape(quote(url, safe="%/:?=&#@[]"), quote=False)
    return {"type": "mrkdwn", "text": f"<{address}|{label}>", "verbatim": True}


def _escaped(text: str, limit: int) -> str:
    """Slack refuses a text that is too long, and it counts the length in UTF-16 code units."""
    width = limit
    while len((escaped := html.escape(shorten(text, width), quote=False)).encode("utf-16-le")) // 2 > limit:
        width = width * 9 // 10
    return escaped
