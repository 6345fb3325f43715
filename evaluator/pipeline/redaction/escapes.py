"""Reads the backslash escapes of JSON and Python, and leads from the plain text back to the written one."""

import re
from bisect import bisect_left
from collections.abc import Callable

_ESCAPE = re.compile(
    r"""\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}
    |u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|U000[0-9a-fA-F]{5}|[nrtbf"'/\\])""",
    re.VERBOSE,
)
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}


def unescape(written: str) -> str:
    """Takes off one level. Each escape gives one character."""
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
