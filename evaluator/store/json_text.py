"""JSON as the database holds it. Pydantic's parser is several times quicker than Python's, but stricter."""

import json
from typing import Any

from pydantic_core import from_json, to_json


def dumps(value: Any) -> str:
    try:
        return to_json(value, fallback=str).decode()
    except ValueError:  # Pydantic refuses lone surrogates, invalid bytes and very deep nesting.
        return json.dumps(value, separators=(",", ":"), default=str)


def loads(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except ValueError:
        return json.loads(text)


# Parameters hold trace text, which must stay out of errors and logs.
ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": dumps,
    "json_deserializer": loads,
    "hide_parameters": True,
}
