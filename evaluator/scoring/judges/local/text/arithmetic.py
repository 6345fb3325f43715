"""Finds the numbers of a text, and how a new one follows from known ones."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

_NUMBER = re.compile(
    r"\d{1,2}:\d\d(?!\d)|\d{1,3}(?:[.,\u202f\u00a0]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d{1,15}(?:[.,]\d{1,9})?"
)
_SPELLED = {
    word: value
    for names in (
        "two three four five six seven eight nine ten eleven twelve",
        "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    )
    for value, word in enumerate(names.split(), 2)
}
# Pairs, weeks, years, days, hours and metric prefixes.
_CONVERSIONS = (2, 7, 12, 24, 60, 1000)


class Number(NamedTuple):
    value: float
    """A time of day counts in minutes."""
    text: str

    @property
    def is_time(self) -> bool:
        return ":" in self.text


def numbers_in(text: str, *, spelled: bool = True) -> list[Number]:
    found = [Number(_value(written), written) for written in _NUMBER.findall(text)]
    words = re.findall(r"\w+", text.lower()) if spelled else []
    return list(
        dict.fromkeys([*found, *(Number(_SPELLED[word], word) for word in words if word in _SPELLED)])
    )


def is_among(number: Number, known: Iterable[Number]) -> bool:
    return any(_readings(number) & _readings(other) for other in known)


def derivation(result: Number, said: list[Number], known: list[Number]) -> str | None:
    """The simplest calculation that gives `result`, as text.

    `said` are the numbers of the conversation. They take part in every calculation but a sum, a difference
    or a product, because among all numbers of the evidence some combination gives nearly anything.
    """
    for value, text in _calculations(result.is_time, said, list(dict.fromkeys([*said, *known]))):
        if abs(value - result.value) < 0.0051:
            return f"{text} = {result.text}"
    return None


def _calculations(is_time: bool, said: list[Number], known: list[Number]) -> Iterator[tuple[float, str]]:
    times, amounts = ([each for each in known if each.is_time == wanted] for wanted in (True, False))
    if is_time:
        for time, (amount, text), (unit, minutes) in product(times, amounts, (("min", 1), ("h", 60))):
            yield (time.value + amount * minutes) % 1440, f"{time.text} + {text} {unit}"
            yield (time.value - amount * minutes) % 1440, f"{time.text} - {text} {unit}"
        return
    own = [each for each in said if not each.is_time]
    for first, second in product(amounts, amounts):
        (a, x), (b, y) = first, second
        if a != b:
            yield a + b, f"{x} + {y}"
            yield a - b, f"{x} - {y}"
        yield a * b, f"{x} × {y}"
        if b and (first in own or second in own):
            yield a / b, f"{x} / {y}"
            yield a * b / 100, f"{y}% of {x}"
            yield a * (1 + b / 100), f"{x} + {y}%"
            yield a * (1 - b / 100), f"{x} - {y}%"
    for (a, x), factor in product(own, _CONVERSIONS):
        yield a * factor, f"{x} × {factor}"
        yield a / factor, f"{x} / {factor}"
    for (a, x), (b, y) in product(times, times):
        yield a - b, f"minutes from {y} to {x}"
        yield (a - b) / 60, f"hours from {y} to {x}"
    for (a, x), (b, y), (c, z) in product(own, own, amounts):
        if len({a, b, c}) == 3:
            yield a + b + c, f"{x} + {y} + {z}"
            yield a * c + b, f"{x} × {z} + {y}"
            yield (a - b) * c, f"({x} - {y}) × {z}"


def _readings(number: Number) -> set[float]:
    """A full hour is also written without its minutes, and by the twelve-hour clock."""
    if not number.is_time:
        return {number.value}
    hours, minutes = divmod(number.value, 60)
    return {-1 - number.value % 720} | (set() if minutes else {hours, hours % 12})


def _value(written: str) -> float:
    if ":" in written:
        hours, minutes = written.split(":")
        return 60 * int(hours) + int(minutes)
    # Languages disagree on the marks, so three digits after the last one are taken for thousands.
    *groups, last = re.split(r"\D", written)
    if not groups or (len(last) == 3 and groups != ["0"]):
        return float("".join(groups) + last)
    return float(f"{''.join(groups)}.{last}")
