"""Keeps people's labels coming: the daily sample goes out, and annotations come back."""

from evaluator.service.runtime import Runtime
from evaluator.service.ticks import Ticks


def schedule(runtime: Runtime, ticks: Ticks) -> None:
    pass
