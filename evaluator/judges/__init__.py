"""Judges turn a sample into findings."""

from collections.abc import Set
from typing import Protocol

from evaluator.model import Finding, Findings, Sample
from evaluator.settings import JudgeSettings


class Judge(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the findings could. Known once the judge is loaded."""

    @property
    def concurrency(self) -> int:
        """How many samples it is worth examining at once."""

    async def load(self) -> None:
        """Get ready, or raise an EvaluatorError that says what is missing."""

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = ...) -> Findings:
        """Never blocks the event loop. Findings that are not wanted may be left out.

        `scores` names what they are wanted for, for a judge that gives some scores itself.
        """


def create_judge(settings: JudgeSettings) -> Judge:
    # Imported here so that commands without a judge do not pay for onnxruntime.
    from evaluator.judges.local import LocalJudge

    return LocalJudge(settings)
