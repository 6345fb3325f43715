"""Finds the marks by which an answer cites its sources, in the styles of the common RAG products."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_SOURCE = (
    r"(?:passages?|sources?(?:_id)?|doc(?:ument)?(?:o?s|o)?|chunks?|contexts?|ref(?:erence)?s?|citations?|cite|id"
    r"|quellen?|dokumente?|dok|fuentes?|font[ei]|bron|источник|来源|出典)"
)
_SEE = r"(?:(?:see|from|per|as\s\w+\sin|siehe|vgl\.|laut|voir|ver|véase)\s)?"
_NUMBER = r"\d{1,3}(?!\d)"
_AND = r"\s?(?:[,;&，、–-]|and|und|et|y)\s?"
_NAMED_NUMBER = rf"{_SOURCE}\.?[ _#:=-]{{0,3}}{_NUMBER}"
_NUMBERS = rf"\^?{_NUMBER}(?:{_AND}\^?{_NUMBER}){{0,20}}"
_NAMED_NUMBERS = rf"{_NAMED_NUMBER}(?:{_AND}(?:{_NAMED_NUMBER}|{_NUMBER})){{0,20}}"
_PAGE = r"(?:[,:]\s?(?:pp?|s|page|seite|section|§)\.?\s?\d[\d.–-]{0,10})?"
_TARGET = r"(?:\([^()\s]{1,500}\))?"
_FILE = r"[\w./-]{1,80}(?:[-_]\d+|\.(?:md|pdf|txt|html?|docx?|pptx|xlsx|csv|json))"
_DOCUMENT = rf"(?:[\w./-]{{1,80}}\#[\w.=-]{{1,80}}|{_FILE})"

# Code matches first, so that `items[0]` is left alone. Marks without a group name no chunk that we could find.
_MARK = re.compile(
    rf"""(?P<code>```.*?```|`[^`\n]*`)
    | (?:<sup>)?\[\[?(?P<numbers>{_NUMBERS}|{_NAMED_NUMBERS})\^?{_PAGE}\]\]?{_TARGET}(?:</sup>)?
    | \({_SEE}(?P<named>{_NAMED_NUMBERS}){_PAGE}\)
    | (?:【|<sup>(?<!\w<sup>)|\#\#(?=\d+\$\$))(?P<other>{_NUMBERS}|{_NAMED_NUMBERS})
      (?:†[^】]{{0,80}})?(?:】|</sup>|\$\$)
    | [\[(]{_SEE}{_SOURCE}\s?:\s?(?P<name>[^\[\]()\n]{{1,160}})[\])]
    | \[(?P<document>{_DOCUMENT}(?:[,;]\s?{_DOCUMENT}){{0,10}})\]{_TARGET}
    | 【\d+(?::\d+)?†[^】]{{0,120}}】 | \ue200[^\ue201]{{1,200}}\ue201 | \[Data:\s[^\[\]\n]{{1,200}}\]
    | (?:\\ue202|\ue202)turn\d+[a-z]+\d+ | \\ue20[0-4] | [\ue200-\ue204]
    | :contentReference\[oaicite:\d+\](?:\{{index=\d+\}})?""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_BRACKETED = re.compile(r"[\[(【]\^?([^\[\]()【】\n]{1,300})[\])】]")
_RANGE = re.compile(r"(\d+)(?:\s?[–-]\s?(\d+))?")
_LONGEST_RANGE = 20


class Mark(NamedTuple):
    start: int
    end: int
    labels: tuple[str, ...]
    """The numbers or names that it cites. Empty if only the model's provider knows what it points at."""


def find_marks(text: str, ids: Iterable[str | None] = ()) -> list[Mark]:
    """Returns the marks in order. `ids` are the chunks' own ids, which count as marks in any kind of brackets."""
    marks = [Mark(*match.span(), _labels(match)) for match in _MARK.finditer(text) if not match["code"]]
    known = {key for key in ids if key and not key.isdecimal()}
    for match in _BRACKETED.finditer(_MARK.sub(lambda match: "\n" * len(match[0]), text)) if known else ():
        names = (match[1],) if match[1] in known else _names(match[1])
        if names and known.issuperset(names):
            marks.append(Mark(*match.span(), names))
    return sorted(marks)


def blank_marks(text: str, ids: Iterable[str | None] = ()) -> str:
    """Replaces each mark with as many spaces, so that offsets into the text stay valid."""
    characters = list(text)
    for start, end, _ in find_marks(text, ids):
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _labels(match: re.Match[str]) -> tuple[str, ...]:
    if names := match["name"] or match["document"]:
        return _names(names)
    labels: list[str] = []
    for first, last in _RANGE.findall(match["numbers"] or match["named"] or match["other"] or ""):
        is_range = bool(last) and 0 < int(last) - int(first) < _LONGEST_RANGE
        labels += map(
            str, range(int(first), int(last) + 1) if is_range else map(int, filter(None, (first, last)))
        )
    return tuple(dict.fromkeys(labels))


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name for part in re.split(r"[,;]", listed) if (name := part.strip()))
