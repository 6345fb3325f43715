"""Splits a reference such as "Zurich / Zürich" into the answers that it accepts."""

import re
from dataclasses import replace
from statistics import median

from evaluator.judges.local.text.statements import Statement, read_answer
from evaluator.judges.local.text.words import words

_SEPARATOR = re.compile(r"\s*/\s*| \| | OR ")
_SLASH_WITHIN = re.compile(
    r"\S+://\S+|(?<!\S)~?/\w\S*|\S+\.[a-z]{2,4}/\S+|\b\d{1,2}(?:/\d{1,4})+\b|\b\w{1,2}/\w\b|\band/or\b"
    r"| ?/ ?(?:s|sec|second|min|minute|h|hour|day|night|week|mo|month|yr|year|user|seat|person|kg)\b"
)
_ENDS_AS_SENTENCE = re.compile(r" [a-z]+[.!]$")
_ALIAS_WORDS = 6


def alternatives(reference: str) -> list[list[Statement]]:
    """The statements of each, located in the whole reference. Most references are one alternative."""
    spans = _spans(reference)
    options = [_statements(reference, start, end) for start, end in spans]
    return [option for option in options if option] or [[]]


def wording(statements: list[Statement]) -> str:
    return " ".join(each.text for each in statements)


def _spans(reference: str) -> list[tuple[int, int]]:
    masked = _SLASH_WITHIN.sub(lambda match: "x" * len(match[0]), reference)
    edges = [0, *(edge for match in _SEPARATOR.finditer(masked) for edge in match.span()), len(reference)]
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    is_list = (
        "\n" not in reference.strip()
        and not _ENDS_AS_SENTENCE.search(reference.strip())
        and median(len(words(reference[start:end])) for start, end in spans) <= _ALIAS_WORDS
    )
    return spans if is_list else [(0, len(reference))]


def _statements(reference: str, start: int, end: int) -> list[Statement]:
    return [
        replace(each, start=start + each.start, end=start + each.end)
        for each in read_answer(reference[start:end]).statements
    ]
