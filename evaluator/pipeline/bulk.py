"""Takes out of a value what is large and says nothing to a judge: encoded images, files and vectors."""

import re
from typing import Any

from evaluator.model.span import LONGEST_VECTOR, vector_note

# Shorter values cost more to search than to keep.
WORTH_SEARCHING = 2**15

_SHORTEST_DATA = 4096
# Some serialisers escape / or +, and MIME breaks the lines.
_BASE64 = re.compile(
    r"[A-Za-z0-9+/]{16}(?:[A-Za-z0-9+/_-]++|\\++(?:/|u002[bB])|(?<=[A-Za-z0-9+/]{60})(?:\\++n|\r?\n)(?=[\w+/]{60}))*+"
)
_NUMBER = r"\s*+-?\d++(?:\.\d++)?(?:[eE][+-]?\d++)?\s*+"
_VECTOR = re.compile(rf"\[(?=\s*+-?\d\.\d)(?:{_NUMBER},){{{LONGEST_VECTOR},}}+{_NUMBER}\]")


def without_bulk(value: Any) -> Any:
    """A note takes the place of each, and JSON in a string stays valid."""
    if isinstance(value, str):
        if len(value) < WORTH_SEARCHING:
            return value
        return _VECTOR.sub("[]", _BASE64.sub(_data_note, value) if _may_hold_data(value) else value)
    if isinstance(value, dict):
        return {key: without_bulk(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    if len(value) > LONGEST_VECTOR and isinstance(value[0], float):
        return vector_note(len(value))
    return [without_bulk(item) for item in value]


def _may_hold_data(text: str) -> bool:
    """Far quicker than the pattern: encoded data has no spaces."""
    step = _SHORTEST_DATA // 2
    return any(text.find(" ", at, at + step) < 0 for at in range(0, len(text) - step + 1, step))


def _data_note(run: re.Match[str]) -> str:
    data = run[0]
    # A gene sequence or a long number is text.
    if len(data) < _SHORTEST_DATA or data.isupper() or data.islower() or data.isdecimal():
        return data
    # The first characters stay, since they may be the end of an escape.
    return f"{data[:16]} ({len(data)} characters of encoded data left out)"
