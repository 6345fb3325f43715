"""Rules on citations, by verifying each cited sentence against its source, and in doubt against all the chunks."""

from collections.abc import Awaitable, Callable, Sequence

from evaluator.model import Citation, Claim, Findings, Sample, Unscored
from evaluator.model.findings import CitationVerdict
from evaluator.scoring.judges.local.text.words import share, terms

# Judges a sample's claims.
Examine = Callable[[Sample], Awaitable[Findings]]

# Hard paraphrases fail too, so without a better chunk a sentence must have less support than this.
_SURELY_UNSUPPORTED = 0.15
# Beside a source that supports the sentence, another may add a detail. It then has this share of the best one's words.
_CONTRIBUTES = 0.6


async def check_citations(
    sample: Sample, citations: list[Citation] | Unscored, examine: Examine
) -> list[Citation] | Unscored:
    if isinstance(citations, Unscored):
        return citations
    chunks, known = sample.retrieved_contexts, dict[tuple[str, ...], list[Claim] | Unscored]()

    async def claims(sentence: str, texts: list[str]) -> list[Claim] | Unscored:
        if (key := (sentence, *texts)) not in known:
            alone = Sample(
                id=sample.id, user_input=sample.user_input, response=sentence, retrieved_contexts=texts
            )
            known[key] = (await examine(alone)).claims
        return known[key]

    checked = []
    for citation in citations:
        own = (
            await claims(citation.sentence, [chunks[at] for at in citation.chunks]) if citation.chunks else []
        )
        if isinstance(own, Unscored):
            return own
        if any(claim.verdict == "supported" for claim in own):
            citation = citation.ruled("right")
        elif own and not isinstance(anywhere := await claims(citation.sentence, chunks), Unscored):
            cited = {at for each in citations if each.sentence == citation.sentence for at in each.chunks}
            citation = citation.ruled(_in_doubt(citation, own, anywhere, cited, chunks))
        checked.append(citation)
    return checked


def _in_doubt(
    citation: Citation, own: list[Claim], anywhere: list[Claim], cited: set[int], chunks: Sequence[str]
) -> CitationVerdict:
    """`own` are the sentence's claims against this source, and `cited` is all that the sentence cites."""
    sources = {claim.evidence.chunk for claim in anywhere if claim.evidence}
    is_wrong = _support(own) < _SURELY_UNSUPPORTED
    if sources.isdisjoint(cited):
        is_wrong |= bool(sources) and _support(anywhere) >= _support(own)
    elif sources.isdisjoint(citation.chunks):
        shares = [share(terms(citation.sentence), terms(chunk)) for chunk in chunks]
        is_wrong = max(shares[at] for at in citation.chunks) < _CONTRIBUTES * max(shares)
    return "wrong" if is_wrong else "uncertain"


def _support(claims: list[Claim]) -> float:
    return max((claim.support or 0.0 for claim in claims), default=0.0)
