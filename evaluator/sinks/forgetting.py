"""Takes traces out of an alert's message that is still to be sent. The message itself must not be lost."""

from collections.abc import Callable, Set
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

Payload = dict[str, Any]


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
