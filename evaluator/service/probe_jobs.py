"""Refreshes the ground truth, and puts its questions to the live system."""

from evaluator.judges import Judge
from evaluator.service.runtime import Runtime
from evaluator.service.ticks import Ticks


def schedule(runtime: Runtime, judge: Judge, ticks: Ticks) -> None:
    pass
