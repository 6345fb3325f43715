"""Parses a list or map that was written into a cell by JSON, Python or numpy.

`ast.literal_eval` will not do: it joins the strings of numpy's `['a' 'b']` into one.
"""

import ast
import json
import re
import warnings
from collections import deque
from typing import Any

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


def parse_literal(text: str) -> Any:
    """Raises ValueError with the cause."""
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
        # numpy writes no commas at all. Where only some are missing, a quote has gone astray.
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
