"""Reads one value of a row as text, a list or a flag. Errors are worded to follow the field's name."""

import re
from typing import Any

from evaluator.errors import PermanentError
from evaluator.sources.records.literals import parse_literal

_NOTHING = {"", "nan", "none", "null", "na", "n/a"}
# Excel writes a flag into CSV in the language of its user.
_TRUE = {"true", "yes", "y", "t", "1", "1.0", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"}
_FALSE = {"false", "no", "n", "f", "0", "0.0", "falsch", "faux", "falso", "onwaar"}
# Not "x", which is a tick to some and a cross to others.
_APPROVING = _TRUE | {"approved", "ok", "ja", "oui", "sí", "si", "✓", "✔"}
_REJECTING = _FALSE | {"rejected", "nein", "non"}
# A chunk may open with "[1]" or "[Source: a.pdf]". A list opens with a quote, or closes only at its end.
_LIST = re.compile(r"""(array\()?\[(\s*(u?["'“”„‘’{(\[\\]|np\.)|[^\]]*+\]?$)|array\(\[""")
_MAYBE_LIST = re.compile(r"""[({]\s*["']|\{\}$|\(\)$""")


def text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or value != value:
        raise PermanentError(f"must be text, but holds {repr(value)[:60]}")
    return str(value)


def optional_text(value: Any) -> str | None:
    return None if value is None or text(value).strip().lower() in ("", "nan", "n/a") else text(value)


def identifier(value: Any) -> str | None:
    if value is None or value != value:
        return None
    # pandas turns a column of whole numbers into floats once it has a gap.
    return text(int(value) if isinstance(value, float) and value.is_integer() else value).strip() or None


def flag(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in _TRUE | _FALSE | _NOTHING:
        raise PermanentError(f"must be true or false, but holds {repr(value)[:60]}")
    return word in _TRUE


def verdict(value: Any) -> bool | None:
    """A reviewer's yes or no. None for an empty cell."""
    word = str(value).strip().lower()
    if word in _NOTHING:
        return None
    if word not in _APPROVING | _REJECTING:
        raise PermanentError(f"must be yes, no or empty, but holds {repr(value)[:60]}")
    return word in _APPROVING


def texts_by_id(value: Any) -> dict[str, str]:
    if value is None or (isinstance(value, str) and value.strip().lower() in _NOTHING):
        return {}
    if not isinstance(found := _parsed(value, "map") if isinstance(value, str) else value, dict):
        raise PermanentError(f"must be a map of chunk id to text, but holds {repr(value)[:60]}")
    return {str(key): text(each) for key, each in found.items() if each is not None}


def items(value: Any) -> list[Any] | None:
    """A list, a list written as text, or one plain item. None for an empty cell."""
    if not isinstance(value, str):
        return value if value is None or isinstance(value, list) else [value]
    written = value.strip()
    if written.lower() in _NOTHING:
        return None
    if _LIST.match(written):
        parsed = _parsed(written, "list")
        return parsed if isinstance(parsed, list) else [parsed]
    if _MAYBE_LIST.match(written):
        # A tuple or a PostgreSQL array, unless it is a chunk that holds JSON.
        try:
            if isinstance(parsed := parse_literal(written), list):
                return parsed
        except ValueError:
            pass
    return [value]


def identifiers(value: Any) -> list[str | None] | None:
    found = items(value)
    if found == [value] and isinstance(value, str) and re.search(r"[,;|\n]", value.strip()):
        raise PermanentError(f'may be one id or several: {value[:60]!r}. Write a list, such as ["a", "b"]')
    return None if found is None else [identifier(item) for item in found]


def relevant_ids(value: Any) -> list[str] | dict[str, Any] | None:
    """A list of ids, or a map of id to grade."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        value = _parsed(value, "map")
    if isinstance(value, dict):
        # Arrow gives each row the keys of all rows, with null for those that it lacks.
        return {key: grade for key, grade in value.items() if grade is not None and grade == grade}
    found = identifiers(value)
    return None if found is None else [each for each in found if each is not None]


def _parsed(written: str, kind: str) -> Any:
    try:
        return parse_literal(written)
    except ValueError as error:
        raise PermanentError(f'is a broken {kind}: {error}. Write it as JSON, such as ["a", "b"]') from None
