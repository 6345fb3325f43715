"""Takes one task from a draft to an item, or to the reason why there is none.

A draft is also dropped if it needs only one of its two sources, or if the LLM twice returns the wrong JSON, a
content filter refuses, or the prompt is too long. The model sees documents only as quoted data.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from evaluator.errors import JudgeError
from evaluator.experiments.generate import forms
from evaluator.experiments.generate.forms import ask
from evaluator.experiments.generate.plan import ChunkSearch, Task
from evaluator.model import Claim, Sample, Unscored, Usage
from evaluator.model.corpus import Chunk
from evaluator.model.item import Item
from evaluator.scoring.judges import Judge
from evaluator.scoring.judges.endpoint import Session, estimate_tokens
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import terms

# These limit how much of the corpus is read to check that it does not answer an unanswerable question.
_SEARCHED_CHUNKS, _SEARCHED_TOKENS = 12, 5000


@dataclass(frozen=True)
class Dropped:
    reason: str
    question: str | None = None
    error: str | None = None


class Author:
    def __init__(self, session: Session, judge: Judge, search: ChunkSearch) -> None:
        self._session, self._judge, self._search = session, judge, search
        self._judging = asyncio.Semaphore(judge.concurrency)
        self._judged = Usage()

    @property
    def usage(self) -> Usage:
        total = self._session.usage.model_copy()
        total.add(self._judged)
        return total

    async def write(self, task: Task, already_asked: Sequence[str]) -> Item | Dropped:
        """Raises RetryableError while the LLM or the judge is unavailable."""
        material = {"passages": [chunk.titled_text for chunk in task.chunks]}
        material |= {"already_asked": list(already_asked)} if already_asked else {}
        try:
            draft = await ask(self._session, forms.WRITING, forms.FORMS[task.category].draft, material)
            return await self._checked(task, draft)
        except JudgeError as error:
            return Dropped("no usable reply", error=str(error))

    async def _checked(self, task: Task, draft: forms.Draft) -> Item | Dropped:
        quotes: dict[str, str] = {}
        if isinstance(draft, forms.Unanswerable):
            shown = self._likeliest_answers(draft, task.chunks[0])
            material = {"question": draft.question}
        else:
            claims = await self._claims(task, draft)
            if not claims or any(claim.verdict != "supported" for claim in claims):
                return Dropped("reference not supported by its source", draft.question)
            quotes = _quotes(task.chunks, claims)
            if len(quotes) < len(task.chunks):
                return Dropped("does not fit its category", draft.question)
            shown = list(task.chunks)
            material = {"question": draft.question, "reference": draft.reference}
        passages = {"passages": [chunk.titled_text for chunk in shown]}
        review = await ask(
            self._session, forms.REVIEWING, forms.FORMS[task.category].review, passages | material
        )
        if not review.stands_alone:
            return Dropped("unclear without its source", draft.question)
        if not all(holds for _, holds in review):
            is_answered = isinstance(draft, forms.Unanswerable)
            return Dropped(
                "answered by the corpus" if is_answered else "does not fit its category", draft.question
            )
        return Item(
            id=task.id,
            user_input=draft.question,
            reference=draft.reference,
            reference_context_ids=[chunk.id for chunk in task.chunks],
            source_quotes=quotes,
            should_refuse=isinstance(draft, forms.Unanswerable),
            category=task.category,
            synthetic=True,
            labelled_by=f"model:{self._session.endpoint.model}",
        )

    async def _claims(self, task: Task, draft: forms.Draft) -> list[Claim]:
        """Checks the reference as `context_recall` does, so that a retriever that finds the sources can score 1."""
        sample = Sample(
            id=task.id,
            user_input=draft.question,
            response=draft.reference,
            reference=draft.reference,
            retrieved_contexts=[chunk.titled_text for chunk in task.chunks],
        )
        async with self._judging:
            findings = await self._judge.examine(sample, {"reference_claims"}, frozenset())
        self._judged.add(findings.usage)
        if not isinstance(claims := findings.reference_claims, Unscored):
            return claims
        if claims.reason == "no_claims":
            return []
        raise JudgeError(
            claims.reason, claims.error or f"The judge cannot check the reference: {claims.reason}."
        )

    def _likeliest_answers(self, draft: forms.Unanswerable, seed: Chunk) -> list[Chunk]:
        found = self._search.nearest(f"{draft.question} {draft.keywords}", _SEARCHED_CHUNKS)
        room = min(_SEARCHED_TOKENS, self._session.endpoint.settings.context_tokens * 2 // 3)
        shown: list[Chunk] = []
        for chunk in dict.fromkeys([seed, *found]):
            room -= estimate_tokens(chunk.titled_text)
            if room < 0 and len(shown) >= 2:
                break
            shown.append(chunk)
        return shown


def _quotes(chunks: Sequence[Chunk], claims: Sequence[Claim]) -> dict[str, str]:
    """For each chunk that gave evidence, the one sentence that has most in common with it and its claim."""
    quotes = {}
    for position, chunk in enumerate(chunks):
        used = [
            (claim.text, claim.evidence.text)
            for claim in claims
            if claim.evidence and claim.evidence.chunk == position
        ]
        if not used:
            continue
        said, cited = (terms(" ".join(texts)) for texts in zip(*used, strict=True))
        sentences = [chunk.text[each.start : each.end] for each in segments(chunk.text)] or [chunk.text]
        best = max(sentences, key=lambda sentence: len(terms(sentence) & said) + len(terms(sentence) & cited))
        quotes[chunk.id] = " ".join(best.split())
    return quotes
