"""A judge turns a sample into findings. `evaluator.settings.judges` lists the kinds and what each can do."""

import asyncio
from collections.abc import Iterable, Set
from pkgutil import resolve_name
from typing import Protocol

from evaluator.errors import JudgeError
from evaluator.model import Finding, Findings, Sample
from evaluator.scoring.judges.evidence import EvidenceView
from evaluator.scoring.judges.ledger import Ledger, MemoryLedger
from evaluator.settings import JudgeSettings


class Judge(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the findings could change. It is available once the judge is loaded."""

    @property
    def concurrency(self) -> int:
        """The number of samples to examine at once."""

    async def load(self) -> None:
        """Prepares the judge, or raises an EvaluatorError that says what is missing."""

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = ...) -> Findings:
        """Never blocks the event loop. Findings that are not wanted may be left out.

        `scores` names the requested scores, for a judge that computes some of them itself.
        """


def create_judge(
    settings: JudgeSettings, ledger: Ledger | None = None, own_scores: Iterable[str] = ()
) -> Judge:
    """`own_scores` names the metrics beyond the built-in ones that the judge will be asked for."""
    arguments: dict[str, object] = {}
    if settings.spec.uses_endpoint:
        arguments["ledger"] = ledger or MemoryLedger()
    if settings.spec.has_own_metrics:
        arguments["own_scores"] = own_scores
    # The class is imported only now, because each judge's libraries take a second or more to load.
    judge: Judge = resolve_name(settings.spec.implementation)(settings, **arguments)
    return judge


async def view_of(sample: Sample, settings: JudgeSettings) -> EvidenceView:
    """Raises JudgeError if the sample is too large to judge."""
    _check_size(sample, settings)
    return await asyncio.to_thread(EvidenceView, sample)


def _check_size(sample: Sample, settings: JudgeSettings) -> None:
    """Rejects a sample that is too large. Truncating it would make claims from the lost part look invented."""
    if (chunks := len(sample.retrieved_contexts)) > settings.max_chunks:
        raise JudgeError(
            "too_large",
            f"There are {chunks} chunks, and EVALUATOR_JUDGE__MAX_CHUNKS is {settings.max_chunks}.",
        )
    texts = [sample.user_input, sample.response, sample.rephrased_query or "", sample.reference or ""]
    texts += [
        *sample.retrieved_contexts,
        *sample.background,
        *(message.content for message in sample.history),
    ]
    if (characters := sum(map(len, texts))) > settings.max_characters:
        raise JudgeError(
            "too_large",
            f"There are {characters} characters to judge, "
            f"and EVALUATOR_JUDGE__MAX_CHARACTERS is {settings.max_characters}.",
        )
