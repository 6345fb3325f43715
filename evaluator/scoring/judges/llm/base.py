"""What the `llm` and `ragas` judges have in common: the connection, the limits of one sample, and the rubrics."""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import replace

from evaluator.model import Finding, Findings, Sample
from evaluator.scoring.judges import view_of
from evaluator.scoring.judges.endpoint import Session
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.ledger import Ledger
from evaluator.scoring.judges.llm.rubrics import grade_all
from evaluator.settings import JudgeSettings


class EndpointJudge(ABC):
    def __init__(self, settings: JudgeSettings, ledger: Ledger) -> None:
        self._settings = settings
        self.connection = Connection(settings, ledger)
        self.concurrency = settings.concurrency
        self._context_tokens = settings.context_tokens

    async def load(self) -> None:
        await self.connection.load()

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        view = await view_of(sample, self._settings)
        session = self.connection.session(is_one_sample=True)
        found = await self._find(session, sample, view.sample, wanted, scores)
        grades, reasons, notes = await grade_all(session, view.sample, scores, self._context_tokens)
        return view.restore(
            replace(
                found,
                scores={**found.scores, **grades},
                explanations=found.explanations | reasons,
                notes=tuple(dict.fromkeys([*found.notes, *notes])),
                usage=session.usage,
            )
        )

    @abstractmethod
    async def _find(
        self, session: Session, original: Sample, sample: Sample, wanted: Set[Finding], scores: Set[str]
    ) -> Findings:
        """Makes the judge's own calls. `sample` is the `EvidenceView` of the original."""
