"""Examines a sample with the LLM. If a prompt overflows the model's context, it retries in smaller parts."""

from collections.abc import Sequence, Set

from evaluator.errors import JudgeError
from evaluator.model import Finding, Findings, Sample, Unscored
from evaluator.scoring.judges import view_of
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.ledger import Ledger
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.examination import Examination
from evaluator.scoring.judges.llm.rubrics import grade_all
from evaluator.settings import JudgeSettings

_SMALLEST_CONTEXT = 1000


class LlmJudge:
    def __init__(self, settings: JudgeSettings, ledger: Ledger) -> None:
        self._settings = settings
        self.connection = Connection(settings, ledger)
        self._context_tokens = settings.context_tokens

    @property
    def version(self) -> str:
        return self.connection.version(f"llm/{prompts.VERSION}", self._settings.max_claims)

    @property
    def concurrency(self) -> int:
        return self._settings.concurrency

    async def load(self) -> None:
        await self.connection.load()

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        view = await view_of(sample, self._settings)
        session = self.connection.session()

        async def similarity(texts: Sequence[str]) -> list[float] | Unscored:
            try:
                first, *others = await self.connection.embed(session, texts)
            except JudgeError as error:
                return Unscored(error.reason, str(error))
            return [float(first @ other) for other in others]

        limit = self._context_tokens
        while True:
            examination = Examination(session, view.sample, wanted, similarity, limit)
            await examination.run()
            if not examination.overflows:
                # Only a limit that worked is kept, so that one oversized sample does not lower it for the others.
                self._context_tokens = min(self._context_tokens, limit)
                break
            limit = min(limit, *examination.overflows) * 2 // 3
            if limit < _SMALLEST_CONTEXT:
                break
        grades, reasons = await grade_all(session, view.sample, self._settings.rubrics, scores)
        found = examination.found | {"explanations": examination.found.get("explanations", {}) | reasons}
        return view.restore(
            Findings(**found, scores=grades, notes=tuple(examination.notes), usage=session.usage)
        )
