"""Replaces matches in place, however many layers of JSON or Python quoting lie around them."""

import hmac
import logging
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple

from evaluator.pipeline.redaction.rules import Rule

log = logging.getLogger(__name__)

TIMED_OUT = "REDACTION_TIMED_OUT"

# A placeholder is long enough that no two users of one service share one.
_LETTERS = 12
_MOST_LAYERS = 8
_SECONDS_PER_MILLION_CHARACTERS = 2

_SERIALISED = re.compile(r"""\s*(?:[\[{]|\(?["']|[\w.]{1,99}(?:\(\w+=|=["']))""")
# Matches a quoted string in JSON or a Python literal, even one cut short, but not an apostrophe in prose.
_LITERAL = re.compile(
    r"""(?:\A|(?<=[\[{(,:=]))\s*+
    (?:"(?P<double>(?:[^"\\]++|\\.?)*+)(?:"|\Z) | '(?P<single>(?:[^'\\]++|\\.?)*+)(?:'|\Z))
    (?=\s*+(?:(?P<colon>:)|[\]}),]|\w++=|\Z))""",
    re.VERBOSE | re.DOTALL,
)
_BARE_VALUES = re.compile(
    r"(?:[\s\[\]{}(),:]++|(?:-?\d++(?:\.\d*+)?(?:[eE][+-]?\d++)?|true|false|null|True|False|None|NaN)(?=\s*+(?:[,\]}]|\Z)))*+"
)
_WHOLE_NUMBER = re.compile(r"(?<![\w.+-])\d++(?![\w.])")
_WORD = re.compile(r"[A-Za-z_.-]*")
# Keys whose value tells what a span or a message is.
_KIND_KEY = re.compile(r"(?:^|[._])(?:role|type|kind|spanType|operation\.name|operationId)$")

_ESCAPE = re.compile(
    r"""\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}
    |u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|U000[0-9a-fA-F]{5}|[nrtbf"'/\\])""",
    re.VERBOSE,
)
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


class Redactor:
    def __init__(self, rules: Sequence[Rule], key: str) -> None:
        self._rules = [(rule, re.compile(rule.sign)) for rule in rules]
        self._key = key.encode(errors="replace")
        names = "|".join(rule.name for rule in rules)
        self._placeholder = re.compile(rf"(?:{names})_[a-z]{{{_LETTERS}}}|{TIMED_OUT}")

    def text(self, text: str) -> str:
        pieces: list[str] = []
        position = 0
        for edit in self._edits(text, 0):
            pieces += (text[position : edit.start], edit.text)
            position = edit.end
        return "".join((*pieces, text[position:])) if pieces else text

    def hidden_in(self, text: str) -> dict[str, str]:
        return {edit.text: text[edit.start : edit.end] for edit in self._edits(text, 0)}

    def value(self, value: Any, key: str = "") -> Any:
        """Redacts any JSON value. `key` is the name under which it was found."""
        if isinstance(value, str):
            return value if _is_structure(key, value) else self.text(value)
        if isinstance(value, dict):
            return {self.name(name): self.value(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if type(value) is int and not _is_structure(key, str(value)):
            return self._number(str(value)) or value
        return value

    def name(self, name: str) -> str:
        """Redacts a key unless it is a plain word, because other keys may be data, such as an address."""
        return name if _WORD.fullmatch(name) else self.text(name)

    def _edits(self, text: str, layer: int) -> list[_Edit]:
        may_hide_a_sign = "\\u" in text or "\\x" in text or "\\U" in text
        if not (may_hide_a_sign or any(sign.search(text) for _, sign in self._rules)):
            return []
        if layer < _MOST_LAYERS and _SERIALISED.match(text):
            return list(self._in_serialised(text, layer))
        return self._in_prose(text, layer)

    def _in_serialised(self, text: str, layer: int) -> Iterator[_Edit]:
        """Searches each string separately, so that no match runs past a closing quote."""
        position, key = 0, ""
        for literal in _LITERAL.finditer(text):
            yield from _moved(self._between_strings(text[position : literal.start()], key, layer), position)
            quoted = "double" if literal["single"] is None else "single"
            written, is_key = literal[quoted], bool(literal["colon"])
            is_field = is_key and literal.start() > 0 and _WORD.fullmatch(written)
            if not (is_field or _is_structure("" if is_key else key, written)):
                yield from _moved(self._unescaped(written, layer), literal.start(quoted))
            position, key = literal.end(), written if is_key else ""
        yield from _moved(self._between_strings(text[position:], key, layer), position)

    def _between_strings(self, text: str, key: str, layer: int) -> list[_Edit]:
        if not _BARE_VALUES.fullmatch(text):
            return self._in_prose(text, layer)
        return [
            _Edit(*number.span(), f'"{placeholder}"')
            for number in _WHOLE_NUMBER.finditer(text)
            if not _is_structure(key, number[0]) and (placeholder := self._number(number[0]))
        ]

    def _unescaped(self, written: str, layer: int) -> list[_Edit]:
        plain = unescape(written)
        if not (edits := self._edits(plain, layer + 1)):
            return []
        place = written_position(written)
        return [
            _Edit(place(start), place(end), re.sub(r'["\\]', r"\\\g<0>", new)) for start, end, new in edits
        ]

    def _in_prose(self, text: str, layer: int) -> list[_Edit]:
        edits = self._matches(text)
        if layer >= _MOST_LAYERS or unescape(text) == text:
            return edits
        # A prompt can quote JSON, and a Windows path only looks escaped, so it is read both ways.
        unescaped = self._unescaped(text, layer)
        taken = {at for edit in unescaped for at in range(edit.start, edit.end)}
        return sorted(
            [*unescaped, *(edit for edit in edits if taken.isdisjoint(range(edit.start, edit.end)))]
        )

    def _matches(self, text: str) -> list[_Edit]:
        seconds = _SECONDS_PER_MILLION_CHARACTERS * (1 + len(text) / 1e6)
        edits = []
        for rule, sign in self._rules:
            if not sign.search(text):
                continue
            try:
                edits += [
                    _Edit(match.start(), match.end(), self._placeholder_for(rule, value))
                    for match in rule.pattern.finditer(text, timeout=seconds)
                    if match[0] and (value := rule.value(match[0]))
                ]
            except TimeoutError:
                log.warning("The redaction pattern %s is too slow, so a whole text was hidden.", rule.name)
                return [_Edit(0, len(text), TIMED_OUT)]
        if not edits:
            return edits
        # Placeholders are skipped, because a trace's question is redacted again when it becomes ground truth.
        done = {at for found in self._placeholder.finditer(text) for at in range(*found.span())}
        return _merged([edit for edit in edits if not done.issuperset(range(edit.start, edit.end))])

    def _number(self, digits: str) -> str | None:
        edits = self._matches(digits)
        return edits[0].text if edits and edits[0][:2] == (0, len(digits)) else None

    def _placeholder_for(self, rule: Rule, value: str) -> str:
        """A placeholder is one word, so it needs no escaping and never looks like a number, citation or tag."""
        digest = hmac.digest(self._key, value.encode(errors="replace"), "sha256")
        return f"{rule.name}_{''.join(ascii_lowercase[byte % 26] for byte in digest[:_LETTERS])}"


def _is_structure(key: str, value: str) -> bool:
    return bool(key) and (key.endswith("item_id") or bool(_KIND_KEY.search(key) and _WORD.fullmatch(value)))


def _moved(edits: list[_Edit], by: int) -> Iterator[_Edit]:
    return (_Edit(start + by, end + by, text) for start, end, text in edits)


def _merged(edits: list[_Edit]) -> list[_Edit]:
    """Sorts the edits and joins overlapping ones, so that no part of any match is left."""
    merged: list[_Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if merged and edit.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(merged[-1].end, edit.end))
        else:
            merged.append(edit)
    return merged


def unescape(written: str) -> str:
    """Removes one level of backslash escapes. Each escape becomes one character."""
    return _ESCAPE.sub(_character, written) if "\\" in written else written


def written_position(written: str) -> Callable[[int], int]:
    """Maps a position in the unescaped text to the same place in the written one."""
    positions, extra = [], [0]
    for escape in _ESCAPE.finditer(written):
        positions.append(escape.start() - extra[-1])
        extra.append(extra[-1] + len(escape[0]) - 1)
    return lambda position: position + extra[bisect_left(positions, position)]


def _character(escape: re.Match[str]) -> str:
    code = escape[0][1:]
    if len(code) == 1:
        return _CONTROLS.get(code, code)
    if "\\" in code:
        return bytes.fromhex(code[1:5] + code[7:]).decode("utf-16-be")
    return chr(int(code[1:], 16))
