"""Examines a sample with the LLM. If a prompt overflows the model's context, it retries in smaller parts."""

from collections.abc import Mapping, Sequence, Set

from evaluator.errors import JudgeError
from evaluator.model import Citation, Finding, Findings, Sample, Unscored
from evaluator.model.findings import NOT_REQUESTED
from evaluator.scoring.judges import view_of
from evaluator.scoring.judges.citations import cited_sentences, read_citations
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

        citations = (
            read_citations(sample, self._settings.max_claims) if "citations" in wanted else NOT_REQUESTED
        )
        limit = self._context_tokens
        while True:
            examination = Examination(
                session, view.sample, wanted, similarity, limit, cited_sentences(citations)
            )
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
        found["citations"] = _ruled(citations, examination.backing, sample.current_chunks())
        return view.restore(
            Findings(**found, scores=grades, notes=tuple(examination.notes), usage=session.usage)
        )


def _ruled(
    citations: list[Citation] | Unscored, backing: Mapping[str, set[int] | Unscored], shown: list[int]
) -> list[Citation] | Unscored:
    """`backing` counts among the `shown` chunks. Those of earlier turns have no key, so they stay uncertain."""
    if isinstance(citations, Unscored):
        return citations
    ruled = []
    for citation in citations:
        if isinstance(found := backing.get(citation.sentence, set()), Unscored):
            return found
        if any(shown[index] in citation.chunks for index in found):
            ruled.append(citation.ruled("right"))
        elif citation.chunks and set(citation.chunks) <= set(shown):
            ruled.append(citation.ruled("wrong"))
        else:
            ruled.append(citation)
    return ruled
