"""Decodes attribute values: JSON, JSON inside JSON, Python literals, and any of them cut short."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from pydantic_core import from_json

# SDKs truncate long values silently. We end each string that we know is truncated with this character.
CUT = "\ue000"

_REDACTED = "__REDACTED__"
_JSON_START = re.compile(r'[\[\s]*(\{\s*"|")')
_HALF_ESCAPE = re.compile(r"(?<!\\)((?:\\\\)*)(?:\\u[dD][89abAB]\w\w)?(?:\\u\w{0,3}|\\)?$")
_MAX_DEPTH = 24
# Parsed, an item takes about 70 bytes as JSON and 1,000 as Python source. With more, a value stays text.
_MOST_JSON_ITEMS, _MOST_PYTHON_ITEMS = 500_000, 100_000

# A Python string literal, as reprs of library objects hold them.
STRING_LITERAL = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ITEM = re.compile(r"""'(?:[^'\\]++|\\.?)*+'?|"(?:[^"\\]++|\\.?)*+"?|[^\w\s.:\]})]""", re.DOTALL)


def decode(value: Any) -> Any:
    """Parses a string that holds JSON or a Python literal. Any other value is returned as it is."""
    for _ in range(3):
        if not isinstance(value, str):
            break
        if value == _REDACTED:
            return None
        if (decoded := _decode_once(value)) is value:
            break
        value = decoded
    return value


def _decode_once(text: str) -> Any:
    body = text.removesuffix(CUT).lstrip()
    if not body.startswith(("{", "[", '"', "(")) or _has_more_items(body, _MOST_JSON_ITEMS):
        return text
    try:
        return json.loads(body, strict=False)
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or error.pos >= len(body) - 6
        if ran_out and not body.startswith('"') and _JSON_START.match(body):
            return _decode_cut(body, text)
    except (RecursionError, ValueError):
        return text
    literal = python_literal(body)
    return (
        list(literal) if isinstance(literal, tuple) else literal if isinstance(literal, list | dict) else text
    )


def _decode_cut(body: str, fallback: str) -> Any:
    body = body[:-40] + _HALF_ESCAPE.sub(r"\1", body[-40:], count=1)
    for attempt in (body + CUT, body):
        try:
            value = from_json(attempt, allow_partial="trailing-strings")
        except (TypeError, ValueError):
            continue
        return _CutList(value) if isinstance(value, list) else _CutDict(value)
    return fallback


class _CutList(list[Any]):
    pass


class _CutDict(dict[str, Any]):
    pass


def is_cut(value: Any) -> bool:
    """Whether any part of a value is known to be missing."""
    value = decode(value)
    if isinstance(value, _CutList | _CutDict):
        return True
    return any(text.endswith(CUT) or isinstance(decode(text), _CutList | _CutDict) for text in strings(value))


def uncut(text: str) -> str:
    return text.replace(CUT, "")


def _has_more_items(text: str, most: int) -> bool:
    return len(text) > 2 * most and next(islice(_ITEM.finditer(text), most, None), None) is not None


def python_literal(text: str) -> Any:
    if _has_more_items(text, _MOST_PYTHON_ITEMS):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return None


def leaves(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Every scalar in a value, with the keys that lead to it."""
    if len(path) > _MAX_DEPTH:
        return
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, (*path, str(key)))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from leaves(item, (*path, ""))
    elif value is not None:
        yield path, value


def strings(value: Any) -> Iterator[str]:
    return (leaf for _, leaf in leaves(value) if isinstance(leaf, str))


def scalar_text(value: Any) -> str | None:
    """A string or number as text. Some servers parse an answer such as "42" into a number."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    return text if (text := str(value)).strip() and text != _REDACTED else None


def first_of(mapping: Mapping[str, Any], *keys: str) -> Any:
    return next((mapping[key] for key in keys if mapping.get(key) not in (None, "")), None)


def indexed(attributes: Mapping[str, Any], prefix: str) -> list[dict[str, Any]]:
    """Turns flattened `prefix.N.key` attributes back into a list, with N in numeric order."""
    items: dict[int, dict[str, Any]] = {}
    start = prefix + "."
    for name, value in attributes.items():
        if name.startswith(start):
            index, _, key = name[len(start) :].partition(".")
            if index.isdecimal() and len(index) < 9:
                items.setdefault(int(index), {})[key] = value
    return [items[index] for index in sorted(items)]
