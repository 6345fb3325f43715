"""Decides whether a turn needed its search, or had what it needed from earlier chunks and the background."""

from evaluator.model import Claim, Findings, Sample, Unscored
from evaluator.model.findings import UNDECIDED

NO_SEARCH = Unscored("no_search")
SKIPPED_SEARCH_NOTE = (
    "The search was skipped: this turn ran none, and the answer states facts that nothing supports."
)


def had_enough(sample: Sample, findings: Findings) -> bool:
    """Whether earlier chunks or the background hold what the question needs, whatever this turn's search found."""
    if not isinstance(findings.evidence_sufficiency, Unscored) and findings.evidence_sufficiency > 0.5:
        return True
    if not (sample.earlier_chunks or sample.background) or findings.refusal is True:
        return False
    if isinstance(claims := findings.claims, Unscored):
        # ragas names no evidence, so a faithful answer is all that there is to go by.
        return findings.scores.get("faithfulness") == 1
    # A contradicted claim shows that its evidence speaks of the matter.
    if not claims or any(claim.verdict == "unsupported" for claim in claims):
        return False
    return 2 * sum(_rests_on_other_evidence(claim, sample) for claim in claims) >= len(claims)


def skipped_search(sample: Sample, findings: Findings) -> bool | Unscored:
    """Whether the turn ran no search, lacked what it needed, and still stated facts."""
    if isinstance(has_failed := _has_failed_claim(findings), Unscored):
        return has_failed
    return not sample.searched and has_failed and not had_enough(sample, findings)


def needed_no_search(sample: Sample, findings: Findings) -> bool:
    """Whether the turn ran no search, and nothing shows that it should have."""
    if sample.searched or skipped_search(sample, findings) is True:
        return False
    # A reference shows that there was an answer to find.
    gave_up = findings.refusal is True and bool(sample.reference) and not sample.should_refuse
    return not gave_up or had_enough(sample, findings)


def _has_failed_claim(findings: Findings) -> bool | Unscored:
    if (share := findings.scores.get("faithfulness")) is not None:
        if isinstance(share, Unscored):
            return False if share.reason == "no_claims" else share
        return share < 1
    if isinstance(findings.claims, Unscored):
        return findings.claims
    verdicts = {claim.verdict for claim in findings.claims}
    return UNDECIDED if verdicts == {"uncertain"} else not verdicts <= {"supported", "uncertain"}


def _rests_on_other_evidence(claim: Claim, sample: Sample) -> bool:
    if (evidence := claim.evidence) is None:
        return False
    if evidence.source == "chunk":
        return evidence.chunk in sample.earlier_chunks
    # Repeating the user's own words does not show that their question was answered.
    return any(evidence.text in text for text in sample.background)
