"""Reads one value of a row as text, a list or a flag. The caller puts the field's name before each error message."""

import ast
import json
import re
import warnings
from collections import deque
from datetime import date, time
from decimal import Decimal
from typing import Any
from uuid import UUID

from evaluator.errors import PermanentError

_NOTHING = {"", "nan", "none", "null", "na", "n/a"}
# Excel writes a flag into CSV in the language of its user.
_TRUE = {"true", "yes", "y", "t", "1", "1.0", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"}
_FALSE = {"false", "no", "n", "f", "0", "0.0", "falsch", "faux", "falso", "onwaar"}
# "x" is left out, because it means yes to some people and no to others.
_APPROVING = _TRUE | {"approved", "ok", "ja", "oui", "sí", "si", "✓", "✔"}
_REJECTING = _FALSE | {"rejected", "nein", "non"}
# Tells a list from a chunk that starts with "[1]" or "[Source: a.pdf]". A list's first item is quoted, or its first
# closing bracket is at the end.
_LIST = re.compile(r"""(array\()?\[(\s*(u?["'“”„‘’{(\[\\]|np\.)|[^\]]*+\]?$)|array\(\[""")
_MAYBE_LIST = re.compile(r"""[({]\s*["']|\{\}$|\(\)$""")

_TOKEN = re.compile(
    r"""(?P<gap>\s*+)(?:
        (?P<string>u?(?:'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"))
      | (?P<call>(?:np\.\w+|array)\()
      | (?P<dtype>,\s*dtype=[^)]*+(?=\)))
      | (?P<word>[\w.+-]+)
      | (?P<mark>.))""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"-?\d+(\.\d*)?(e[+-]?\d+)?", re.IGNORECASE)
_WORDS = {"none": None, "null": None, "nan": None, "true": True, "false": False}
_CLOSING = {"[": "]", "(": ")", "{": "}"}

_Tokens = deque[re.Match[str]]


def text(value: Any) -> str:
    # Parquet has types that JSON lacks.
    if isinstance(value, date | time | Decimal | UUID):
        return str(value)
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
        # This is a tuple or a PostgreSQL array, unless it is a chunk that holds JSON.
        try:
            if isinstance(parsed := parse_literal(written), list):
                return parsed
        except ValueError:
            pass
    return [value]


def joined_texts(value: Any) -> str | None:
    """A list of texts as one text, with a line for each."""
    return "\n".join(filter(None, map(optional_text, items(value) or []))) or None


def bar_separated(value: Any) -> list[Any] | None:
    """As `items`, but splits plain text where DeepEval has joined a list with bars.

    A bar with a space beside it, or in a text with a Markdown table, belongs to the text.
    """
    found = items(value)
    if isinstance(value, str) and found == [value] and not re.search(r"(?m)^\s*\||-\|:?-", value):
        return re.split(r"(?<=[^ |])\|(?=[^ |])", value)
    return found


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


def parse_literal(text: str) -> Any:
    """Parses a list or map as JSON, Python or numpy writes it. Raises ValueError with the cause.

    `ast.literal_eval` will not do, because it joins the strings of numpy's `['a' 'b']` into one.
    """
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        tokens = deque(token for token in _TOKEN.finditer(text.strip()) if not token["dtype"])
    try:
        value = _value(tokens)
    except IndexError:
        raise ValueError("it ends before its closing bracket") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if tokens:
        raise _unexpected(tokens[0])
    return value


def _value(tokens: _Tokens) -> Any:
    token = tokens.popleft()
    if token["string"]:
        return _string(token)
    if token["call"] and len(arguments := _items(tokens, ")")) == 1:
        return arguments[0]
    if token["mark"] in _CLOSING:
        return _items(tokens, _CLOSING[token["mark"]])
    word = token["word"] or ""
    if word == "...":
        raise ValueError("items were left out at '...' when it was printed")
    if _NUMBER.fullmatch(word):
        return int(word) if word.lstrip("-").isdigit() else float(word)
    if word.lower() in _WORDS:
        return _WORDS[word.lower()]
    raise _unexpected(token)


def _items(tokens: _Tokens, closing: str) -> Any:
    items: list[Any] = []
    pairs: dict[str, Any] = {}
    separators = set()
    while tokens[0]["mark"] != closing:
        item = _value(tokens)
        if closing == "}" and tokens[0]["mark"] == ":":
            tokens.popleft()
            pairs[str(item)] = _value(tokens)
        else:
            items.append(item)
        following = tokens[0]
        if following["mark"] == ",":
            separators.add(tokens.popleft()["mark"])
        elif following["mark"] != closing:
            separators.add(" " if following["gap"] else "")
        # numpy writes no commas at all. If only some are missing, a quote is in the wrong place.
        if "" in separators or len(separators) > 1 or (items and pairs):
            raise _unexpected(following)
    tokens.popleft()
    return pairs or items


def _string(token: re.Match[str]) -> Any:
    try:
        with warnings.catch_warnings():
            # An unknown escape keeps its backslash, which is what its writer meant.
            warnings.simplefilter("ignore")
            return ast.literal_eval(token["string"].replace("\r", "\\r").replace("\n", "\\n"))
    except (SyntaxError, ValueError):
        raise _unexpected(token) from None


def _unexpected(token: re.Match[str]) -> ValueError:
    at = token.end("gap")
    return ValueError(f"unexpected {token.string[at : at + 20]!r} at character {at + 1}")
