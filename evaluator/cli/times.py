"""Durations and moments, as people type them."""

import re
from datetime import datetime

from evaluator.errors import PermanentError

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


def seconds_in(text: str) -> float | None:
    match = re.fullmatch(r"(\d{1,12}(?:\.\d+)?) ?([smhdw])", text.strip().lower())
    return float(match[1]) * _UNITS[match[2]] if match else None


def moment(text: str, now: float, flag: str) -> float:
    if (seconds := seconds_in(text)) is not None:
        return max(0, now - seconds)
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except (ValueError, OverflowError):
        raise PermanentError(
            f"{flag} {text!r} is neither a duration, such as 7d, nor a date, such as 2026-12-01."
        ) from None
