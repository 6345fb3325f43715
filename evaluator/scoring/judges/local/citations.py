"""Rules on citations, by verifying each cited sentence against its source alone."""

from collections.abc import Awaitable, Callable

from evaluator.model import Citation, Claim, Findings, Sample, Unscored

# Judges a sample's claims.
Examine = Callable[[Sample], Awaitable[Findings]]


async def check_citations(
    sample: Sample, citations: list[Citation] | Unscored, examine: Examine
) -> list[Citation] | Unscored:
    if isinstance(citations, Unscored):
        return citations
    known: dict[tuple[str, ...], list[Claim] | Unscored] = {}

    async def claims(sentence: str, chunks: list[int]) -> list[Claim] | Unscored:
        texts = [sample.retrieved_contexts[index] for index in chunks]
        if (key := (sentence, *texts)) not in known:
            alone = Sample(
                id=sample.id, user_input=sample.user_input, response=sentence, retrieved_contexts=texts
            )
            known[key] = (await examine(alone)).claims
        return known[key]

    checked = []
    for citation in citations:
        found = await claims(citation.sentence, citation.chunks) if citation.chunks else []
        if isinstance(found, Unscored):
            return found
        if any(claim.verdict == "supported" for claim in found):
            citation = citation.ruled("right")
        elif found and all(claim.has_failed for claim in found):
            citation = citation.ruled("wrong")
        checked.append(citation)
    return checked
