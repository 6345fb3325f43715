"""One function per score. A finding that is missing makes its scores unscored, never zero."""

from evaluator.model import Claim, Findings, Unscored


def faithfulness(findings: Findings) -> float | Unscored:
    return _supported_share(findings.claims)


def context_recall(findings: Findings) -> float | Unscored:
    return _supported_share(findings.reference_claims)


def context_sufficiency(findings: Findings) -> float | Unscored:
    return findings.sufficiency


def refusal(findings: Findings) -> float | Unscored:
    return findings.refusal if isinstance(findings.refusal, Unscored) else float(findings.refusal)


def _supported_share(claims: list[Claim] | Unscored) -> float | Unscored:
    if isinstance(claims, Unscored):
        return claims
    if not claims:
        return Unscored("no_claims")
    return sum(claim.verdict == "supported" for claim in claims) / len(claims)
