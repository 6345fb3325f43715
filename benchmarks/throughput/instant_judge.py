"""The `evaluator` command, with a judge that needs no model and finds as much as a real one.

python -m benchmarks.throughput.instant_judge SECONDS_PER_TRACE serve ...
"""

import asyncio
import sys
from collections.abc import Set

import evaluator.scoring.judges
from benchmarks.scripted_endpoint import sentences
from evaluator.model import Agreement, Claim, Evidence, Finding, Findings, Relevancy, Sample, Unscored
from evaluator.settings import JudgeSettings


class InstantJudge:
    version = "instant/1"

    def __init__(self, settings: JudgeSettings, seconds: float) -> None:
        self.concurrency, self._seconds = settings.concurrency, seconds

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        await asyncio.sleep(self._seconds)
        claims = _claims(sample.response, sample)
        used = {claim.evidence.chunk for claim in claims if claim.evidence}
        facts = _claims(sample.reference or "", sample)
        agreement = Agreement(len(facts), len(claims) - len(facts), 0, similarity=0.9)
        return Findings(
            claims=claims,
            reference_claims=facts or Unscored("no_reference"),
            agreement=agreement if facts else Unscored("no_reference"),
            chunk_relevance=[index in used for index in range(len(sample.retrieved_contexts))],
            # It varies, as the alerts have less to do for a constant score.
            relevancy=Relevancy((0.8 + len(sample.response) % 20 / 100, 0.85, 0.9)),
            sufficiency=1.0,
            rephrase_fidelity=1.0,
            refusal=False,
        )


def _claims(text: str, sample: Sample) -> list[Claim]:
    claims = []
    for sentence in sentences(text):
        quotes = (
            Evidence(chunk=index, text=sentence, start=at, end=at + len(sentence))
            for index, chunk in enumerate(sample.retrieved_contexts)
            if (at := chunk.find(sentence)) >= 0
        )
        evidence, start = next(quotes, None), text.index(sentence)
        verdict = "supported" if evidence else "unsupported"
        claims.append(
            Claim(text=sentence, start=start, end=start + len(sentence), verdict=verdict, evidence=evidence)
        )
    return claims


if __name__ == "__main__":
    seconds = float(sys.argv.pop(1))
    evaluator.scoring.judges.create_judge = lambda settings, *_, **__: InstantJudge(settings, seconds)
    from evaluator.cli import main

    main()
