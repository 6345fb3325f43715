"""The sentences that go with a score, so that a reader sees why without opening anything else."""

from evaluator.model import Claim, Evaluation
from evaluator.text import shorten

_MOST_CLAIMS = 8


def explain(metric: str, evaluation: Evaluation) -> str:
    result = evaluation.result
    words = (
        _short(result.explanations[metric])
        if metric in result.explanations
        else _from_findings(metric, evaluation)
    )
    return f"Experimental with this judge. {words}".strip() if metric in result.experimental else words


def _from_findings(metric: str, evaluation: Evaluation) -> str:
    result = evaluation.result
    chunks = len(evaluation.sample.retrieved_contexts)
    if metric in ("faithfulness", "hallucination") and result.claims:
        return _about_claims(result.claims, "claims")
    if metric in ("context_relevance", "context_precision") and result.chunk_relevance:
        ranks = [str(rank) for rank, is_relevant in enumerate(result.chunk_relevance, 1) if is_relevant]
        return f"Relevant among {chunks} chunks: {', '.join(ranks) or 'none'}."
    if metric == "context_recall" and result.reference_claims:
        return _about_claims(result.reference_claims, "reference statements")
    if metric == "context_sufficiency":
        if not chunks:
            return "Retrieval found nothing."
        holds = "holds" if result.scores[metric] >= 0.5 else "lacks"
        return f"The context ({chunks} chunk{'s' * (chunks > 1)}) probably {holds} what the question needs."
    if metric == "refusal":
        return "The answer declines or evades." if result.scores[metric] else "The answer does not decline."
    return ""


def _about_claims(claims: list[Claim], noun: str) -> str:
    failed = [claim for claim in claims if claim.verdict != "supported"]
    lines = [f"{len(claims) - len(failed)} of {len(claims)} {noun} supported."]
    for claim in failed[:_MOST_CLAIMS]:
        line = f'{claim.verdict.capitalize()}: "{_short(claim.text)}"'
        if claim.verdict == "contradicted" and (evidence := claim.evidence):
            line += f' (chunk {evidence.chunk_id or evidence.chunk + 1} says: "{_short(evidence.text)}")'
        lines.append(line)
    if len(failed) > _MOST_CLAIMS:
        lines.append(f"And {len(failed) - _MOST_CLAIMS} more.")
    return "\n".join(lines)


def _short(text: str) -> str:
    return shorten(text, 400, at_word=True)
