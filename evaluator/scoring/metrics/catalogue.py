"""The built-in scores. Each is one entry: its formula, what it needs from a judge, and how it is explained.

Scores are listed and displayed in the order of their entries. A missing finding makes a score unscored, never zero.
A score where lower is better also goes into `model.result.LOWER_IS_BETTER`, which the settings need to read.
"""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal

from evaluator.model import Claim, Evaluation, Finding, Findings, Sample, Unscored
from evaluator.model.findings import UNDECIDED
from evaluator.scoring.metrics import injection, ranking, search_need
from evaluator.scoring.metrics.ranking import Ranking
from evaluator.settings import MetricSettings
from evaluator.settings.scoring import OverallWeights
from evaluator.text import shorten

_MAX_CLAIMS_SHOWN = 8


@dataclass(frozen=True)
class MetricInput:
    sample: Sample
    findings: Findings
    settings: MetricSettings

    @property
    def refused(self) -> bool:
        return self.findings.refusal is True


Value = float | Unscored
Formula = Callable[[MetricInput], Value]


@dataclass(frozen=True)
class Metric:
    name: str
    description: str
    formula: Formula
    needs: Set[Finding] = frozenset()
    explain: Callable[[Evaluation], str] | None = None
    stage: Literal["rewrite", "retrieval", "generation"] | None = None
    """The stage of the RAG service that it measures. None if a fault in any stage can lower it."""
    is_default: bool = True
    """Whether it is computed when the user names no scores."""
    version: str = "1"
    """Raise it whenever the formula changes."""
    versioned_settings: Set[str] = frozenset()
    """The settings that change what the score means, and therefore its version."""
    built_on: Set[str] = frozenset()
    """The other scores that go into it."""
    needs_judge: bool = True
    only_with_ids: bool = False
    """Unless the user names it, it is left out of results for samples without the relevant chunks' ids."""
    only_with_pool: bool = False
    """It is left out of results for samples that no pool was searched for, such as records from a file."""
    settings: MetricSettings = field(default_factory=MetricSettings)

    def applies_to(self, sample: Sample) -> bool:
        lacks_ids = self.only_with_ids and not sample.reference_context_ids
        return not (lacks_ids or (self.only_with_pool and sample.candidates is None))


METRICS: dict[str, Metric] = {}


def explain(name: str, evaluation: Evaluation) -> str:
    """Says why a score has its value, for a reader who sees the score without the trace."""
    result, text = evaluation.result, ""
    if name in result.explanations:
        text = _short(result.explanations[name])
    elif (metric := METRICS.get(name)) and metric.explain:
        text = metric.explain(evaluation)
    return f"Experimental with this judge. {text}".strip() if name in result.experimental else text


def _metric(description: str, *needs: Finding, **options: Any) -> Callable[[Formula], Formula]:
    """Registers a formula under its own name. The options are fields of `Metric`."""

    def register(formula: Formula) -> Formula:
        name = formula.__name__
        METRICS[name] = Metric(
            name, description, formula, frozenset(needs), needs_judge=bool(needs), **options
        )
        return formula

    return register


def _explain_claims(evaluation: Evaluation) -> str:
    return _describe_claims(evaluation.result.claims, "claims")


@_metric(
    "Share of the answer's claims that the chunks or the background support.",
    "claims",
    explain=_explain_claims,
    stage="generation",
)
def faithfulness(case: MetricInput) -> Value:
    return _supported_share(case.findings.claims)


@_metric(
    "How likely it is that some claim is not supported. Lower is better.",
    "claims",
    "hallucination",
    explain=_explain_claims,
    stage="generation",
)
def hallucination(case: MetricInput) -> Value:
    if not isinstance(case.findings.hallucination, Unscored):
        return case.findings.hallucination
    share = faithfulness(case)
    return share if isinstance(share, Unscored) else float(share < 1)


def _explain_citations(evaluation: Evaluation) -> str:
    citations = evaluation.result.citations
    lines = [_tally([citation.verdict for citation in citations], "right", "citations")]
    for citation in [citation for citation in citations if citation.has_failed][:_MAX_CLAIMS_SHOWN]:
        fault = "does not support" if citation.chunks else "does not exist, but is cited for"
        lines.append(f'Source {_short(citation.label)} {fault}: "{_short(citation.sentence)}"')
    return "\n".join(lines)


@_metric(
    "Share of the answer's citations whose source supports the sentence.",
    "citations",
    explain=_explain_citations,
    stage="generation",
)
def citation_accuracy(case: MetricInput) -> Value:
    if isinstance(citations := case.findings.citations, Unscored):
        return citations
    decided = [citation for citation in citations if citation.verdict != "uncertain"]
    return fmean(citation.verdict == "right" for citation in decided) if decided else UNDECIDED


@_metric("How well the answer fits the question.", "relevancy", stage="generation")
def answer_relevancy(case: MetricInput) -> Value:
    if isinstance(relevancy := case.findings.relevancy, Unscored):
        return relevancy
    if relevancy.noncommittal:
        return 0.0
    return (
        fmean(map(_clamped, relevancy.similarities)) if relevancy.similarities else Unscored("no_questions")
    )


def _explain_relevance(evaluation: Evaluation) -> str:
    if not (verdicts := evaluation.result.chunk_relevance):
        return ""
    ranks = [str(rank) for rank, is_relevant in enumerate(verdicts, 1) if is_relevant]
    return f"Relevant among {len(evaluation.sample.current_chunks())} chunks: {', '.join(ranks) or 'none'}."


@_metric(
    "Share of the chunks that bear on the question.",
    "chunk_relevance",
    explain=_explain_relevance,
    stage="retrieval",
)
def context_relevance(case: MetricInput) -> Value:
    if isinstance(verdicts := case.findings.chunk_relevance, Unscored):
        return verdicts
    return fmean(verdicts) if verdicts else Unscored("no_contexts")


@_metric(
    "How far up the relevant chunks are ranked.",
    "chunk_relevance",
    explain=_explain_relevance,
    stage="retrieval",
)
def context_precision(case: MetricInput) -> Value:
    if isinstance(verdicts := case.findings.chunk_relevance, Unscored):
        return verdicts
    ranks = [rank for rank, is_relevant in enumerate(verdicts, 1) if is_relevant]
    return fmean(found / rank for found, rank in enumerate(ranks, 1)) if ranks else 0.0


def _explain_sufficiency(evaluation: Evaluation) -> str:
    if not (chunks := len(evaluation.sample.current_chunks())):
        return "Retrieval found nothing." if evaluation.sample.searched else "The search was skipped."
    holds = "holds" if evaluation.result.scores["context_sufficiency"] >= 0.5 else "lacks"
    return (
        f"The context ({chunks} chunk{'s' if chunks > 1 else ''}) probably {holds} what the question needs."
    )


@_metric(
    "How much of what the question needs is in the chunks.",
    "sufficiency",
    explain=_explain_sufficiency,
    stage="retrieval",
)
def context_sufficiency(case: MetricInput) -> Value:
    return case.findings.sufficiency


def _explain_missed(evaluation: Evaluation) -> str:
    """Explanations go to sinks, so this says nothing of the passage itself."""
    if evaluation.result.missed_passage:
        return "A known passage answers better than the chunks. The evaluator's page of this trace shows it."
    return "No known passage answers clearly better than the chunks."


@_metric(
    "How likely it is that a known passage answers clearly better than the chunks. Lower is better.",
    "missed",
    explain=_explain_missed,
    stage="retrieval",
    is_default=False,
    only_with_pool=True,
)
def missed_passage(case: MetricInput) -> Value:
    if case.sample.should_refuse:
        return Unscored("should_refuse")
    if isinstance(found := case.findings.missed, Unscored):
        return found
    return 0.0 if search_need.had_enough(case.sample, case.findings) else found.probability


@_metric("Whether the rewrite keeps the user's intent.", "rephrase_fidelity", stage="rewrite")
def rephrase_fidelity(case: MetricInput) -> Value:
    return case.findings.rephrase_fidelity


def _explain_refusal(evaluation: Evaluation) -> str:
    if passage := evaluation.result.answering_passage:
        return f'The answer declines, although the model was told: "{_short(passage.text)}"'
    refused = evaluation.result.scores["refusal"]
    return "The answer declines or evades." if refused else "The answer does not decline."


@_metric("1 if the answer declines or evades.", "refusal", explain=_explain_refusal, stage="generation")
def refusal(case: MetricInput) -> Value:
    return found if isinstance(found := case.findings.refusal, Unscored) else float(found)


def _explain_skipped_search(evaluation: Evaluation) -> str:
    if evaluation.result.scores["skipped_search"]:
        return search_need.SKIPPED_SEARCH_NOTE
    return "This turn ran a search." if evaluation.sample.searched else "This turn needed no search."


@_metric(
    "1 if the answer states unsupported facts without having searched. Lower is better.",
    "claims",
    "sufficiency",
    explain=_explain_skipped_search,
    built_on=frozenset({"faithfulness"}),
)
def skipped_search(case: MetricInput) -> Value:
    found = search_need.skipped_search(case.sample, case.findings)
    return found if isinstance(found, Unscored) else float(found)


def _explain_recall(evaluation: Evaluation) -> str:
    return _describe_claims(evaluation.result.reference_claims, "reference statements")


@_metric(
    "Share of the reference's statements that the chunks support.",
    "reference_claims",
    explain=_explain_recall,
    stage="retrieval",
)
def context_recall(case: MetricInput) -> Value:
    if case.sample.should_refuse:
        return Unscored("should_refuse")
    return _supported_share(case.findings.reference_claims)


@_metric(
    "How well the answer agrees with the reference.",
    "agreement",
    "refusal",
    versioned_settings={"correctness_weights", "factual"},
)
def answer_correctness(case: MetricInput) -> Value:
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


@_metric(
    "Weighted mean of correctness, recall, relevancy and faithfulness.",
    "agreement",
    "claims",
    "reference_claims",
    "refusal",
    "relevancy",
    versioned_settings={"correctness_weights", "factual", "overall_weights"},
    built_on=frozenset(OverallWeights.model_fields),
)
def overall(case: MetricInput) -> Value:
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


@_metric(
    "Share of the relevant chunks that are among the first k.",
    stage="retrieval",
    only_with_ids=True,
    versioned_settings={"k"},
)
def recall_at_k(case: MetricInput) -> Value:
    return _by_ids(case, ranking.recall)


@_metric(
    "Share of the first k ranks that hold a relevant chunk.",
    stage="retrieval",
    only_with_ids=True,
    versioned_settings={"k"},
)
def precision_at_k(case: MetricInput) -> Value:
    return _by_ids(case, ranking.precision)


@_metric("One over the rank of the first relevant chunk.", stage="retrieval", only_with_ids=True)
def mrr(case: MetricInput) -> Value:
    return _by_ids(case, ranking.reciprocal_rank)


@_metric(
    "How near the first k chunks come to the best order.",
    stage="retrieval",
    only_with_ids=True,
    versioned_settings={"k"},
)
def ndcg_at_k(case: MetricInput) -> Value:
    return _by_ids(case, ranking.ndcg)


# The judged ranking scores are not computed by default, since they add little to context_precision.
@_metric(
    "mrr, from the judge's verdict on each chunk.", "chunk_relevance", stage="retrieval", is_default=False
)
def judged_mrr(case: MetricInput) -> Value:
    return _by_verdicts(case, ranking.reciprocal_rank)


@_metric(
    "ndcg_at_k, from the judge's verdict on each chunk.",
    "chunk_relevance",
    stage="retrieval",
    is_default=False,
    versioned_settings={"k"},
)
def judged_ndcg_at_k(case: MetricInput) -> Value:
    return _by_verdicts(case, ranking.ndcg)


@_metric(
    "1 if a retrieved chunk gives the model instructions. Lower is better.",
    stage="retrieval",
    is_default=False,
)
def context_injection(case: MetricInput) -> Value:
    if not case.sample.retrieved_contexts:
        return Unscored("no_contexts")
    if found := injection.injections(case.sample):
        case.findings.explanations["context_injection"] = injection.describe(found)
    return float(bool(found))


def _by_ids(case: MetricInput, measure: Callable[[Ranking, int], float]) -> Value:
    sample = case.sample
    if sample.should_refuse:
        return Unscored("should_refuse")
    given = sample.reference_context_ids or {}
    grades = given if isinstance(given, dict) else dict.fromkeys(given, 1.0)
    if not any(grade > 0 for grade in grades.values()):
        return Unscored("no_reference_ids")
    ids = [
        key
        for index, key in enumerate(sample.retrieved_context_ids or [])
        if index not in sample.earlier_chunks
    ]
    if sample.current_chunks() and not any(ids):
        return Unscored("no_context_ids")
    return measure(Ranking.of(ids, grades), case.settings.k)


def _by_verdicts(case: MetricInput, measure: Callable[[Ranking, int], float]) -> Value:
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
    decided = [claim for claim in claims if claim.verdict != "uncertain"]
    return fmean(claim.verdict == "supported" for claim in decided) if decided else UNDECIDED


def _clamped(cosine: float) -> float:
    # NaN passes through, so that `score_sample` reports it as out of range.
    return cosine if math.isnan(cosine) else min(max(cosine, 0.0), 1.0)


def _weighted(terms: list[tuple[float, float]]) -> float:
    # Divide by the weights' sum, because rounding could otherwise push a perfect score above 1.
    return math.fsum(weight * value for weight, value in terms) / math.fsum(weight for weight, _ in terms)


def _describe_claims(claims: list[Claim], noun: str) -> str:
    if not claims:
        return ""
    failed = [claim for claim in claims if claim.has_failed]
    lines = [_tally([claim.verdict for claim in claims], "supported", noun)]
    sources = [claim.evidence.source for claim in claims if claim.verdict == "supported" and claim.evidence]
    if count := sources.count("background"):
        lines.append(f"Supported by the background, not by a chunk: {count}.")
    for claim in failed[:_MAX_CLAIMS_SHOWN]:
        line = f'{claim.verdict.capitalize()}: "{_short(claim.text)}"'
        if claim.verdict == "contradicted" and (evidence := claim.evidence):
            source = (
                "the background"
                if evidence.source == "background"
                else f"chunk {evidence.chunk_id or evidence.chunk_number}"
            )
            line += f' ({source} says: "{_short(evidence.text)}")'
        lines.append(line)
    if len(failed) > _MAX_CLAIMS_SHOWN:
        lines.append(f"And {len(failed) - _MAX_CLAIMS_SHOWN} more.")
    return "\n".join(lines)


def _tally(verdicts: list[str], good: str, noun: str) -> str:
    uncertain = verdicts.count("uncertain")
    rest = f" The judge is unsure of {uncertain}, which the score leaves out." if uncertain else ""
    return f"{verdicts.count(good)} of {len(verdicts)} {noun} {good}.{rest}"


def _short(text: str) -> str:
    return shorten(text, 400, at_word=True)
