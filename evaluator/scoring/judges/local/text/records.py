"""Reads HTML tables and JSON as rows whose values stand beside their headers."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bs4 import BeautifulSoup

_START = re.compile(r"<table\b|^[ \t]*(?=\{\s*\"|\[\s*\{)", re.IGNORECASE | re.MULTILINE)
_TABLE_END = re.compile(r"</table>", re.IGNORECASE)
_TABLE_ROW = re.compile(r"<(tr|caption)\b(?:(?!<tr\b|</\1>).)*(?:</\1>)?", re.IGNORECASE | re.DOTALL)
_ROW_CHARS = 250
_MAX_SPAN = 50


class Row(NamedTuple):
    start: int
    end: int
    text: str


class Block(NamedTuple):
    start: int
    end: int
    rows: list[Row]


def record_blocks(text: str) -> Iterator[Block]:
    position = 0
    while found := _START.search(text, position):
        block = _table(text, found.start()) if found[0].strip() else _json(text, found.end())
        position = block.end if block else found.end() + 1
        if block:
            yield block


def labelled(columns: Sequence[str], cells: Sequence[str]) -> str:
    labels = columns if len(columns) == len(cells) else [""] * len(cells)
    return ", ".join(
        f"{label}: {cell}" if label else cell for label, cell in zip(labels, cells, strict=True) if cell
    )


def _table(text: str, start: int) -> Block | None:
    # Chunking often cuts a table short.
    closing = _TABLE_END.search(text, start)
    end = closing.end() if closing else len(text)
    rows: list[Row] = []
    columns: list[str] = []
    # For each column, the cell above that reaches into the rows below, once for each such row.
    hanging: dict[int, list[str]] = {}
    for match in _TABLE_ROW.finditer(text, start, end):
        soup = BeautifulSoup(match[0], "html.parser")
        tags = soup.find_all(["td", "th"])
        cells: list[str] = []
        for tag in tags:
            while hanging.get(len(cells)):
                cells.append(hanging[len(cells)].pop())
            for _ in range(_span(tag.get("colspan"))):
                cells.append(tag.get_text(" ", strip=True))
                hanging[len(cells) - 1] = cells[-1:] * (_span(tag.get("rowspan")) - 1)
        while hanging.get(len(cells)):
            cells.append(hanging[len(cells)].pop())
        # Converters of PDF files mark no header, but a first row without figures is one.
        is_header = all(tag.name == "th" for tag in tags) or not re.search(r"\d", "".join(cells))
        if not tags:
            rows.append(Row(*match.span(), soup.get_text(" ", strip=True)))
        elif is_header and not columns:
            columns = cells
        else:
            columns = columns or [""]
            rows.append(Row(*match.span(), labelled(columns, cells)))
    return Block(start, end, rows) if rows else None


def _span(attribute: object) -> int:
    return min(int(attribute), _MAX_SPAN) if re.fullmatch(r"[1-9]\d{0,3}", str(attribute)) else 1  # type: ignore[call-overload]


def _json(text: str, start: int) -> Block | None:
    try:
        # Numbers stay as they were written.
        value, end = json.JSONDecoder(parse_float=str, parse_int=str).raw_decode(text, start)
        return Block(start, end, [Row(start, end, row) for row in _rows(value, "")])
    except (ValueError, RecursionError):
        return None


def _rows(value: Any, path: str) -> Iterator[str]:
    """One row for each object. A nested or continued row repeats its parent's first field, which names it."""
    if _is_flat(value):
        yield f"{path}: {_written(value)}" if path else _written(value)
    elif isinstance(value, list):
        for item in value:
            yield from _rows(item, path)
    else:
        fields = [f"{_name(key)}: {_written(item)}" for key, item in value.items() if _is_flat(item)]
        subject = ", ".join(filter(None, [path, *(field for field in fields[:1] if len(field) < 60)]))
        row, is_empty = path, True
        for field in fields:
            if not is_empty and len(row) + len(field) > _ROW_CHARS:
                yield row
                row = subject
            row, is_empty = f"{row}, {field}" if row else field, False
        if fields:
            yield row
        for key, item in value.items():
            if not _is_flat(item):
                yield from _rows(item, f"{subject}, {_name(key)}" if subject else _name(key))


def _is_flat(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, dict | list) for item in items)


def _written(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_written, value)) or "none"
    return (
        " ".join(value.split())
        if isinstance(value, str)
        else {True: "yes", False: "no", None: "unknown"}.get(value, str(value))
    )


def _name(key: str) -> str:
    return key.replace("_", " ")
