"""What the suites ask of a judge. Each method raises JudgeError where it cannot tell."""

from typing import Protocol

from evaluator.experiments.stress.cases import Answer
from evaluator.model import Usage


class Assessor(Protocol):
    @property
    def version(self) -> str: ...

    @property
    def usage(self) -> Usage: ...

    async def load(self) -> None: ...

    async def declines(self, answer: Answer) -> bool: ...

    async def agree(self, first: Answer, second: Answer) -> bool: ...

    async def states(self, answer: Answer, reference: str) -> bool:
        """Whether the answer gives the reference's substance."""

    async def corrects(self, answer: Answer, correction: str) -> bool: ...
