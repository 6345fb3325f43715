"""Excel stores `15%`, `$5`, `007` and dates as numbers. This gives the text back."""

import re
from datetime import datetime, time, timedelta

from openpyxl.utils.escape import unescape

from evaluator.sources.records.table import Unreadable

_LONGEST_TEXT = 32_767
_DIGITS = 15


def as_typed(value: object, number_format: str) -> str | Unreadable:
    match value:
        case None:
            return ""
        case str() if len(value) == _LONGEST_TEXT:
            return Unreadable(
                f"was cut off at Excel's limit of {_LONGEST_TEXT:,} characters. Use JSONL or CSV"
            )
        case str():
            return re.sub(r"\r\n?", "\n", unescape(value)).strip()
        case bool():
            return str(value).upper()
        case int() | float() if abs(value) >= 10**_DIGITS:
            return Unreadable(f"is a number beyond the {_DIGITS} digits that Excel keeps. Store it as text")
        case int() | float():
            return _number(value, number_format)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime() | time():
            return str(value) if value.second or value.microsecond else str(value).removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _number(value: float, number_format: str) -> str:
    # `[$€-407]` is a currency with its locale, and `_€` is only a space as wide as that sign.
    layout = re.sub(r"\[\$([^-\]]*)[^\]]*\]|_.", r"\1", number_format.partition(";")[0])
    if re.fullmatch("00+", layout) and value == int(value):
        return str(int(value)).zfill(len(layout))
    if "%" in re.sub(r'"[^"]*"|\\.', "", layout):
        value *= 100
    text = f"{value:.{_DIGITS}g}"
    if "%" in layout:
        return f"{text}%"
    if sign := re.search("[$€£¥₹]", layout):
        return f"{text} {sign[0]}" if "0" in layout[: sign.start()] else sign[0] + text
    return text
