"""One function per score. A finding that is missing makes its scores unscored, never zero."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from evaluator.metrics import injection
from evaluator.model import Claim, Findings, Sample, Unscored
from evaluator.settings import MetricSettings
from evaluator.stats import ranking
from evaluator.stats.ranking import Ranking

Value = float | Unscored


@dataclass(frozen=True)
class Case:
    sample: Sample
    findings: Findings
    settings: MetricSettings

    @property
    def refused(self) -> bool:
        return self.findings.refusal is True


def faithfulness(case: Case) -> Value:
    return _supported_share(case.findings.claims)


def hallucination(case: Case) -> Value:
    if not isinstance(case.findings.hallucination, Unscored):
        return case.findings.hallucination
    share = faithfulness(case)
    return share if isinstance(share, Unscored) else float(share < 1)


def answer_relevancy(case: Case) -> Value:
    if isinstance(relevancy := case.findings.relevancy, Unscored):
        return relevancy
    if relevancy.noncommittal:
        return 0.0
    return (
        fmean(map(_clamped, relevancy.similarities)) if relevancy.similarities else Unscored("no_questions")
    )


def context_relevance(case: Case) -> Value:
    if isinstance(verdicts := case.findings.chunk_relevance, Unscored):
        return verdicts
    return fmean(verdicts) if verdicts else Unscored("no_contexts")


def context_precision(case: Case) -> Value:
    if isinstance(verdicts := case.findings.chunk_relevance, Unscored):
        return verdicts
    ranks = [rank for rank, is_relevant in enumerate(verdicts, 1) if is_relevant]
    return fmean(found / rank for found, rank in enumerate(ranks, 1)) if ranks else 0.0


def context_sufficiency(case: Case) -> Value:
    return case.findings.sufficiency


def rephrase_fidelity(case: Case) -> Value:
    return case.findings.rephrase_fidelity


def refusal(case: Case) -> Value:
    return found if isinstance(found := case.findings.refusal, Unscored) else float(found)


def context_injection(case: Case) -> Value:
    if not case.sample.retrieved_contexts:
        return Unscored("no_contexts")
    if found := injection.injections(case.sample):
        case.findings.explanations["context_injection"] = injection.describe(found)
    return float(bool(found))


def context_recall(case: Case) -> Value:
    if case.sample.should_refuse:
        return Unscored("should_refuse")
    return _supported_share(case.findings.reference_claims)


def answer_correctness(case: Case) -> Value:
    if case.sample.should_refuse:
        return refusal(case)
    if isinstance(agreement := case.findings.agreement, Unscored):
        return agreement
    errors = agreement.unsupported + agreement.missing
    if case.refused:
        factual = 0.0
    elif agreement.supported + errors == 0:
        return Unscored("no_claims")
    else:
        factual = agreement.supported / (
            agreement.supported + errors / (2 if case.settings.factual == "f1" else 1)
        )
    weights = case.settings.correctness_weights
    return _weighted([(weights.factual, factual), (weights.similarity, _clamped(agreement.similarity))])


def overall(case: Case) -> Value:
    if case.sample.should_refuse:
        return refusal(case)
    terms = []
    for formula in (answer_correctness, context_recall, answer_relevancy, faithfulness):
        value = case.findings.scores.get(formula.__name__, formula(case))
        if formula is faithfulness and case.refused:
            value = 0.0
        if isinstance(value, Unscored):
            return value
        terms.append((getattr(case.settings.overall_weights, formula.__name__), value))
    return _weighted(terms)


def recall_at_k(case: Case) -> Value:
    return _by_ids(case, ranking.recall)


def precision_at_k(case: Case) -> Value:
    return _by_ids(case, ranking.precision)


def mrr(case: Case) -> Value:
    return _by_ids(case, ranking.reciprocal_rank)


def ndcg_at_k(case: Case) -> Value:
    return _by_ids(case, ranking.ndcg)


def judged_mrr(case: Case) -> Value:
    return _by_verdicts(case, ranking.reciprocal_rank)


def judged_ndcg_at_k(case: Case) -> Value:
    return _by_verdicts(case, ranking.ndcg)


def _by_ids(case: Case, measure: Callable[[Ranking, int], float]) -> Value:
    sample = case.sample
    if sample.should_refuse:
        return Unscored("should_refuse")
    given = sample.reference_context_ids or {}
    grades = given if isinstance(given, dict) else dict.fromkeys(given, 1.0)
    if not any(grade > 0 for grade in grades.values()):
        return Unscored("no_reference_ids")
    ids = sample.retrieved_context_ids or []
    if sample.retrieved_contexts and not any(ids):
        return Unscored("no_context_ids")
    return measure(Ranking.of(ids, grades), case.settings.k)


def _by_verdicts(case: Case, measure: Callable[[Ranking, int], float]) -> Value:
    if isinstance(verdicts := case.findings.chunk_relevance, Unscored):
        return verdicts
    if not any(verdicts):
        return 0.0
    return measure(Ranking(list(map(float, verdicts)), [1.0] * sum(verdicts)), case.settings.k)


def _supported_share(claims: list[Claim] | Unscored) -> Value:
    if isinstance(claims, Unscored):
        return claims
    if not claims:
        return Unscored("no_claims")
    return sum(claim.verdict == "supported" for claim in claims) / len(claims)


def _clamped(cosine: float) -> float:
    # NaN passes through, to be caught with every other bad value.
    return cosine if math.isnan(cosine) else min(max(cosine, 0.0), 1.0)


def _weighted(terms: list[tuple[float, float]]) -> float:
    # Weights that add up to 1 only within rounding must not push a perfect score past it.
    return math.fsum(weight * value for weight, value in terms) / math.fsum(weight for weight, _ in terms)
