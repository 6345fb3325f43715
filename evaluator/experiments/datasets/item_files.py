"""Reads ground-truth items from a file, and saves changes to it while leaving the rest as its owner made it."""

import csv
import io
import json
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.items import COLUMNS, from_export, is_exported, to_item
from evaluator.files.fields import identifier
from evaluator.files.formats import read_rows
from evaluator.files.limits import TooLargeError
from evaluator.files.records import with_whole_ids
from evaluator.files.results import inert
from evaluator.files.rows import Row, listed
from evaluator.files.text import TextLines, decode_text, json_values, read_bytes
from evaluator.model.item import Item

# Columns that we do not read here, and that hold neither chunks nor answers. The last ones are pandas's index.
_LABEL_COLUMN = re.compile(
    r"tags?|topic|difficulty|language|author|owner|date|paraphrases?[ _-]?\d*|rewordings"
    r"|#|index|unnamed: 0|__index_level_0__",
    re.IGNORECASE,
)

# Maps an item's id to the fields to set. An id that the file lacks gets a new row.
Changes = dict[str, dict[str, Any]]

# The first columns in the order that suits a reviewer, with the width of each in a workbook.
_WIDTHS = {"id": 24, "approved": 10, "category": 16, "user_input": 50, "reference": 50, "source_quotes": 70}


def read_items(path: Path) -> list[Item]:
    """Returns all items, or raises an error that names the first bad one."""
    return read_items_and_warnings(path)[0]


def read_items_and_warnings(path: Path) -> tuple[list[Item], list[str]]:
    rows = with_whole_ids(read_rows(path, COLUMNS))
    doubts = _columns_against_answer(rows)
    items: dict[str, Item] = {}
    for position, given in enumerate(rows, 1):
        try:
            if (row := from_export(given) if is_exported(given) else given) is None:
                continue
            item = to_item(row, position, answer_is_reference=not doubts)
            if items.setdefault(item.id, item) is not item:
                raise PermanentError(f"the id {item.id!r} is taken. Give each item its own.")
        except PermanentError as error:
            raise PermanentError(f"{path}: {given.place}: {error}") from None
    warnings = []
    if (
        doubts
        and any(row.values.get("answer") for row in rows)
        and not any(item.reference for item in items.values())
    ):
        warnings.append(
            f"The column answer is left out: beside {listed(doubts)}, it may be what a system said. "
            "Give the column with the correct answers the name reference."
        )
    return list(items.values()), warnings


def _columns_against_answer(rows: list[Row]) -> list[str]:
    """The columns that hold chunks or references, or might. Beside any of them, `answer` is not the reference."""
    return [
        heading
        for heading in dict.fromkeys(heading for row in rows for heading in row.given)
        if COLUMNS.name(heading) in ("reference", "ground_truths", "retrieved_contexts")
        or not (COLUMNS.name(heading) or _LABEL_COLUMN.fullmatch(heading.strip()))
    ]


def held_items(path: Path) -> list[Item]:
    """Returns the file's items, or none if it does not exist yet. Raises if items could not be saved to it."""
    if path.suffix.lower() not in _EDITORS:
        raise PermanentError(
            f"Items can be written to a .jsonl, .csv or .xlsx file or to langfuse:NAME, not to {path}. "
            "`evaluator dataset copy` converts a file."
        )
    if not path.parent.is_dir():
        raise PermanentError(f"Cannot write {path}: there is no folder {path.parent}.")
    return read_items(path) if path.exists() and read_bytes(path).strip() else []


def save_to_file(path: Path, items: Sequence[Item]) -> None:
    """Adds items, or replaces those with the same id. The file changes only if the new version reads back correctly."""
    held = {item.id: item for item in held_items(path)}
    changes = {item.id: _differences(held.get(item.id), item) for item in items}
    wanted = list((held | {item.id: item for item in items}).values())
    target = path.resolve()
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".") as folder:
            trial = Path(folder, path.name)
            try:
                trial.write_bytes(_EDITORS[path.suffix.lower()](read_bytes(path) if held else b"", changes))
                is_right = list(map(_essentials, read_items(trial))) == list(map(_essentials, wanted))
            except TooLargeError as error:
                raise PermanentError(f"Cannot write {path}: {error}") from None
            except (PermanentError, csv.Error):
                is_right = False
            if not is_right:
                raise PermanentError(
                    f"Writing to {path} would change how the rest is read. `evaluator dataset copy` makes a clean copy."
                )
            if target.exists():
                shutil.copymode(target, trial)
            trial.replace(target)
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def new_file(suffix: str, items: Sequence[Item]) -> bytes:
    return _EDITORS[suffix](b"", {item.id: _differences(None, item) for item in items})


def _differences(old: Item | None, new: Item) -> dict[str, Any]:
    values = new.model_dump(mode="json")
    if old:
        return {name: value for name, value in values.items() if getattr(old, name) != getattr(new, name)}
    # The empty field shows a reviewer where the verdict goes.
    names = {*new.model_dump(exclude_defaults=True), *["approved"] * new.synthetic}
    return {name: values[name] for name in dict.fromkeys([*_WIDTHS, *values]) if name in names}


def _essentials(item: Item) -> object:
    """The part of an item that must survive saving. Tables drop surrounding spaces and some control characters."""
    texts = ("".join(filter(str.isalnum, text or "")) for text in (item.user_input, item.reference))
    return *texts, item.model_dump(exclude={"user_input", "reference"})


def _edit_lines(data: bytes, changes: Changes) -> bytes:
    rows, left = [row for _, row in json_values(TextLines(data))], dict(changes)
    for row in filter(lambda row: isinstance(row, dict), rows):
        keys = {COLUMNS.name(key): key for key in row}
        key = identifier(row.get(keys.get("item_id")) or row.get(keys.get("id")))
        row.update({keys.get(name, name): value for name, value in left.pop(key or "", {}).items()})
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in (*rows, *left.values()))
    return "".join(lines).encode(errors="backslashreplace")


def _edit_csv(data: bytes, changes: Changes) -> bytes:
    text = decode_text(data)
    grids = {each: list(csv.reader(io.StringIO(text, newline=""), delimiter=each)) for each in ",;\t|"}
    delimiter = next((each for each, grid in grids.items() if _header_row(grid) is not None), ",")
    grid = grids[delimiter]
    for row, column, value in _edits(grid, changes):
        grid += ([] for _ in range(row + 1 - len(grid)))
        grid[row] += [""] * (column + 1 - len(grid[row]))
        grid[row][column] = inert(value)
    stream, width = io.StringIO(), max(map(len, grid))
    csv.writer(stream, delimiter=delimiter).writerows(row + [""] * (width - len(row)) for row in grid)
    # Excel takes a CSV file for UTF-8 only if it has a byte order mark.
    return stream.getvalue().encode("utf-8-sig")


def _edit_workbook(data: bytes, changes: Changes) -> bytes:
    # openpyxl is slow to import, and every command would wait for it.
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    from evaluator.files.workbook import load_for_editing

    if data and not data.startswith(b"PK"):
        raise PermanentError("It is not a workbook.")
    book = load_for_editing(data) if data else Workbook()
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    grids = ((sheet, [list(row) for row in sheet.values]) for sheet in sheets)
    sheet, grid = next((each for each in grids if _header_row(each[1]) is not None), (sheets[0], []))
    for row, column, value in _edits(grid, changes):
        cell = sheet.cell(row + 1, column + 1)
        cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value) or None
        # Otherwise a text that starts with = would be saved as a formula.
        cell.data_type = "s"
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        if not data and row == 0:
            cell.font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(column + 1)].width = _WIDTHS.get(value, 24)
            sheet.freeze_panes = "A2"
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def _header_row(grid: Sequence[Sequence[Any]]) -> int | None:
    return next((at for at, row in enumerate(grid) if COLUMNS.required_among(row)), None)


def _edits(grid: Sequence[Sequence[Any]], changes: Changes) -> list[tuple[int, int, str]]:
    """The row, column and text of each cell to set in a table, with the headings of new columns."""
    top = _header_row(grid) or 0
    headings = [COLUMNS.name(cell) for cell in grid[top]] if grid else []
    edits = []
    for name in dict.fromkeys(name for values in changes.values() for name in values):
        if name not in headings:
            edits.append((top, len(headings), name))
            headings.append(name)
    id_column = next((headings.index(name) for name in ("item_id", "id") if name in headings), len(headings))
    filled = [(at, row) for at, row in enumerate(grid) if at > top and any(row)]
    rows = {str(row[id_column]).strip(): at for at, row in filled if id_column < len(row)}
    last = filled[-1][0] if filled else top
    for key, values in changes.items():
        if key not in rows:
            rows[key] = last = last + 1
        edits += [(rows[key], headings.index(name), _cell(value)) for name, value in values.items()]
    return edits


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value or "" if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


_EDITORS: dict[str, Callable[[bytes, Changes], bytes]] = {
    ".jsonl": _edit_lines,
    ".ndjson": _edit_lines,
    ".csv": _edit_csv,
    ".xlsx": _edit_workbook,
}
