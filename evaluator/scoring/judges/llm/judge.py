"""Examines a sample with the LLM. If a prompt overflows the model's context, it retries in smaller parts."""

import asyncio
from collections.abc import Mapping, Sequence, Set

from evaluator.errors import JudgeError
from evaluator.model import Citation, Finding, Findings, Sample, Unscored
from evaluator.model.findings import NOT_REQUESTED
from evaluator.scoring.judges.citations import cited_sentences, read_citations
from evaluator.scoring.judges.endpoint import Session
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.base import EndpointJudge
from evaluator.scoring.judges.llm.examination import Examination
from evaluator.scoring.judges.llm.shortening import SMALLEST_CONTEXT


class LlmJudge(EndpointJudge):
    @property
    def version(self) -> str:
        return self.connection.version(f"llm/{prompts.VERSION}", self._settings.max_claims)

    async def _find(
        self, session: Session, original: Sample, sample: Sample, wanted: Set[Finding], scores: Set[str]
    ) -> Findings:
        async def similarity(texts: Sequence[str]) -> list[float] | Unscored:
            try:
                first, *others = await self.connection.embed(session, texts)
            except JudgeError as error:
                return Unscored(error.reason, str(error))
            return [float(first @ other) for other in others]

        citations = (
            read_citations(original, self._settings.max_claims) if "citations" in wanted else NOT_REQUESTED
        )
        limit = self._context_tokens
        while True:
            examination = await asyncio.to_thread(
                Examination, session, sample, wanted, similarity, limit, cited_sentences(citations)
            )
            await examination.run()
            if not examination.overflows:
                # Only a limit that worked is kept, so that one oversized sample does not lower it for the others.
                self._context_tokens = min(self._context_tokens, limit)
                break
            limit = min(limit, *examination.overflows) * 2 // 3
            if limit < SMALLEST_CONTEXT:
                break
        ruled = _ruled(citations, examination.backing, original.current_chunks())
        return Findings(**examination.found, citations=ruled, notes=tuple(examination.notes))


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
