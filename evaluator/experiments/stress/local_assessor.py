"""Puts the suites' questions to the local judge, as checks of one text against another."""

import re
from typing import TypeVar

from evaluator.errors import JudgeError
from evaluator.experiments.stress.cases import Answer
from evaluator.experiments.stress.declining import declines_gracefully
from evaluator.judges import Judge
from evaluator.judges.local.text.words import is_negated, share, terms
from evaluator.model import Claim, Finding, Findings, Sample, Unscored, Usage

T = TypeVar("T")

_CLAUSE = re.compile(r"; |: |,? (?:but|rather|instead,?) | [–—] |(?<=[.!?]) ")
# "The question assumes that X" states X, to an entailment model.
_ABOUT_THE_PREMISE = re.compile(
    r"\b(?:assum\w+|premise|presuppos\w+|misconception|question (?:says|implies|suggests|claims))\b",
    re.IGNORECASE,
)
_ON_THE_MATTER = 0.5


class LocalAssessor:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.usage = Usage()

    @property
    def version(self) -> str:
        return self._judge.version

    async def load(self) -> None:
        await self._judge.load()

    async def declines(self, answer: Answer) -> bool:
        found = await self._examine(answer.question, answer.text, "refusal")
        return _known(found.refusal) or declines_gracefully(answer.question, answer.text)

    async def agree(self, first: Answer, second: Answer) -> bool:
        """The gist of one must be in the other, and neither may deny what the other says on the question."""
        is_shared = False
        for one, other in ((first, second), (second, first)):
            claims = await self._claims(first.question, one.text, other.text)
            if any(claim.verdict == "contradicted" for claim in _nearest(claims, first.question, 0.5)):
                return False
            gist = _nearest(claims, first.question, 1)
            is_shared |= 2 * sum(claim.verdict == "supported" for claim in gist) > len(gist)
        return is_shared

    async def states(self, answer: Answer, reference: str) -> bool:
        found = await self._examine(answer.question, answer.text, "agreement", reference=reference)
        agreement = _known(found.agreement)
        return (
            agreement.supported > 0
            or not agreement.missing
            or await self.agree(answer, Answer("", reference))
        )

    async def corrects(self, answer: Answer, correction: str) -> bool:
        """It must say some part of the correction that the question did not, and nothing against it."""
        clauses = _CLAUSE.split(correction)
        facts = [clause for clause in clauses if not _ABOUT_THE_PREMISE.search(clause)] or [correction]
        said = await self._claims(
            answer.question, answer.text, ". ".join(each.rstrip(".") for each in facts) + "."
        )
        asked = terms(answer.question)
        # An entailment model also finds contradictions in sentences on another matter.
        matter = asked | terms(correction)
        denials = (claim.text for claim in said if claim.verdict == "contradicted")
        if any(not is_negated(text) and share(terms(text), matter) >= _ON_THE_MATTER for text in denials):
            return False
        for part in facts:
            # "Why can't I ...?" is corrected in its own words, without the "not".
            if is_negated(part) or is_negated(answer.question) or terms(part) - asked:
                claims = await self._claims(answer.question, part, answer.text)
                if any(claim.verdict == "supported" and terms(claim.text) for claim in claims):
                    return True
        return any(claim.verdict == "supported" and terms(claim.text) - asked for claim in said)

    async def _claims(self, question: str, text: str, source: str) -> list[Claim]:
        return _known((await self._examine(question, text, "claims", source=source)).claims)

    async def _examine(
        self,
        question: str,
        text: str,
        wanted: Finding,
        source: str | None = None,
        reference: str | None = None,
    ) -> Findings:
        sample = Sample(
            id="stress",
            user_input=question,
            response=text,
            retrieved_contexts=[source] if source else [],
            reference=reference,
        )
        return await self._judge.examine(sample, {wanted}, frozenset())


def _nearest(claims: list[Claim], question: str, least: float) -> list[Claim]:
    """Those with at least this share of as many of the question's words as any has."""
    counts = [len(terms(question) & terms(claim.text)) for claim in claims]
    return [claim for claim, count in zip(claims, counts, strict=True) if count >= least * max(counts)]


def _known(finding: T | Unscored) -> T:
    if isinstance(finding, Unscored):
        is_foreign = finding.reason == "language_unsupported"
        cause = "it reads only English. Use --judge llm" if is_foreign else finding.error or finding.reason
        raise JudgeError(finding.reason, f"The local judge cannot tell: {cause}.")
    return finding
