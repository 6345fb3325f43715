"""Backoff times and batch sizes for work that is retried."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

T = TypeVar("T")


def backoff(failures: int, longest: float = 60) -> float:
    return min(2.0 ** min(failures - 1, 20), longest)


def gather_seconds(concurrency: int) -> float:
    """How long jobs that run together wait for each other, so that they share a transaction."""
    return min(0.01 + 0.003 * concurrency, 0.06)


def safe_batch(items: Sequence[T], failures: Callable[[T], int], size: int) -> list[T]:
    """Returns the leading items that may be sent together.

    One bad item can break a server for its whole batch. Each time that happens its companions
    go in smaller batches, until it is alone and they have passed.
    """
    first = failures(items[0])
    # The first two failures do not shrink the batch, since they are usually the server's own fault.
    size = max(1, size >> 2 * max(0, first - 2))
    return list(takewhile(lambda item: failures(item) == first, items[:size]))
