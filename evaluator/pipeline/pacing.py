"""How soon to try again, and with how much at once."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

T = TypeVar("T")


def backoff(failures: int, longest: float = 60) -> float:
    return min(2.0 ** min(failures - 1, 20), longest)


def gather_seconds(concurrency: int) -> float:
    """How long jobs that run together wait for each other, so that they share a transaction."""
    return min(0.01 + 0.003 * concurrency, 0.06)


def safe_batch(items: Sequence[T], strikes: Callable[[T], int], size: int) -> list[T]:
    """The leading items that may go together.

    One bad item can break a server for its whole batch. Each time that happens its companions
    go in smaller batches, until it is alone and they have passed.
    """
    first = strikes(items[0])
    # The first two failures are more often the server's own.
    size = max(1, size >> 2 * max(0, first - 2))
    return list(takewhile(lambda item: strikes(item) == first, items[:size]))
