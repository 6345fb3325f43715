"""Reads the rows of a file in any supported format. It knows nothing of what the rows mean."""

import re
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.sources.records.delimited import delimited_rows
from evaluator.sources.records.json_rows import json_rows
from evaluator.sources.records.rows import Columns, Row
from evaluator.sources.text_files import decode_text, read_bytes

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an .xls workbook, or one with a password. Save it as .xlsx without a password",
    b"PAR1": "a Parquet file. Save it as JSONL",
    b"\x1f\x8b": "a gzip file. Unpack it first",
}
# Narrow enough to miss a table under a title such as "[Draft] Results".
_JSON_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[{\]])""")


def read_rows(path: Path, columns: Columns) -> list[Row]:
    """At least one row, or an error that names the file. The path `-` is standard input."""
    data = read_bytes(path)
    try:
        if rows := _rows(data, path.suffix.lower(), columns):
            return rows
        raise PermanentError("there are no records in it.")
    except PermanentError as error:
        raise PermanentError(f"{path}: {error}") from None


def _rows(data: bytes, suffix: str, columns: Columns) -> list[Row]:
    # The content decides, since standard input has no name and exports are often misnamed.
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise PermanentError(f"this is {description}.")
    if data.startswith(b"PK\x03\x04"):
        # openpyxl is slow to import, and every command would wait for it.
        from evaluator.sources.records.workbook import workbook_rows

        return workbook_rows(data, columns)
    text = decode_text(data)
    if not text.strip():
        return []
    if _JSON_START.match(text) or suffix in (".json", ".jsonl", ".ndjson"):
        return list(json_rows(text, columns))
    return delimited_rows(text, columns)
