"""Numbers and times as people read them. Times are in UTC."""

from datetime import UTC, datetime

_UNITS = ((86400, "d"), (3600, "h"), (60, "min"))


def score(value: float) -> str:
    """Rounding never gives 1.00 or 0.00, so those always mean exactly 1 and exactly 0."""
    return f"{min(max(value, 0.01), 0.99) if 0 < value < 1 else value:.2f}"


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def rate(share: float) -> str:
    """A sample rate can be far below 1%, so it keeps three digits."""
    return f"{100 * share:.3g}%"


def number(count: float) -> str:
    return f"{count:,.0f}"


def duration(seconds: float) -> str:
    for size, unit in _UNITS:
        if seconds >= 1.5 * size:
            return f"{seconds / size:,.0f} {unit}"
    if seconds >= 1:
        return f"{seconds:.{seconds < 10:d}f} s"
    return f"{seconds * 1000:.{0 < seconds < 0.01:d}f} ms"


def ago(moment: datetime | float, now: float) -> str:
    passed = now - epoch(moment)
    return (
        "just now"
        if abs(passed) < 10
        else f"{duration(passed)} ago"
        if passed > 0
        else f"in {duration(-passed)}"
    )


def when(moment: datetime | float, pattern: str = "%d %b %H:%M") -> str:
    text = datetime.fromtimestamp(epoch(moment), UTC).strftime(pattern)
    return text.removeprefix("0") if pattern.startswith("%d") else text


def epoch(moment: datetime | float) -> float:
    return moment.timestamp() if isinstance(moment, datetime) else moment


def words(name: str) -> str:
    """`context_recall` as `Context recall`."""
    return name[:1].upper() + name[1:].replace("_", " ")
