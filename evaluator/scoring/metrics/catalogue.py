"""Every score by name: what it needs from a judge, its formula and its version."""

import hashlib
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from statistics import fmean

from evaluator.errors import PermanentError
from evaluator.model import Claim, Finding, Findings, Sample, Unscored
from evaluator.scoring.metrics import injection, ranking
from evaluator.scoring.metrics.ranking import Ranking
from evaluator.settings import MetricSettings, Settings

Value = float | Unscored


@dataclass(frozen=True)
class Case:
    sample: Sample
    findings: Findings
    settings: MetricSettings

    @property
    def refused(self) -> bool:
        return self.findings.refusal is True


@dataclass(frozen=True)
class Metric:
    name: str
    description: str
    formula: Callable[[Case], Value]
    needs: frozenset[Finding] = frozenset()
    version: str = "1"
    """Raise it whenever the formula changes."""
    built_on: frozenset[str] = frozenset()
    """The other scores that go into it."""
    settings: MetricSettings = field(default_factory=MetricSettings)
    needs_judge: bool = True
    only_with_ids: bool = False
    """Unless it is asked for by name, a result mentions it only where the relevant chunks' ids are known."""


def _metric(formula: Callable[[Case], Value], description: str, *needs: Finding) -> Metric:
    return Metric(formula.__name__, description, formula, frozenset(needs))


def _ranking(formula: Callable[[Case], Value], description: str) -> Metric:
    return Metric(formula.__name__, description, formula, needs_judge=False, only_with_ids=True)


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


_OVERALL = _metric(
    overall,
    "Weighted mean of correctness, recall, relevancy and faithfulness.",
    *("agreement", "reference_claims", "relevancy", "claims", "refusal"),
)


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


METRICS = {
    metric.name: metric
    for metric in (
        _metric(faithfulness, "Share of the answer's claims that the chunks support.", "claims"),
        _metric(
            hallucination,
            "How likely it is that some claim is not supported. Lower is better.",
            *("claims", "hallucination"),
        ),
        _metric(answer_relevancy, "How well the answer fits the question.", "relevancy"),
        _metric(context_relevance, "Share of the chunks that bear on the question.", "chunk_relevance"),
        _metric(context_precision, "How far up the relevant chunks are ranked.", "chunk_relevance"),
        _metric(
            context_sufficiency,
            "How much of what the question needs is in the chunks.",
            "sufficiency",
        ),
        _metric(rephrase_fidelity, "Whether the rewrite keeps the user's intent.", "rephrase_fidelity"),
        _metric(refusal, "1 if the answer declines or evades.", "refusal"),
        _metric(
            context_recall,
            "Share of the reference's statements that the chunks support.",
            "reference_claims",
        ),
        _metric(
            answer_correctness,
            "How well the answer agrees with the reference.",
            "agreement",
            "refusal",
        ),
        replace(_OVERALL, built_on=frozenset(type(MetricSettings().overall_weights).model_fields)),
        _ranking(recall_at_k, "Share of the relevant chunks that are among the first k."),
        _ranking(precision_at_k, "Share of the first k ranks that hold a relevant chunk."),
        _ranking(mrr, "One over the rank of the first relevant chunk."),
        _ranking(ndcg_at_k, "How near the first k chunks come to the best order."),
        _metric(judged_mrr, "mrr, from the judge's verdict on each chunk.", "chunk_relevance"),
        _metric(judged_ndcg_at_k, "ndcg_at_k, from the judge's verdict on each chunk.", "chunk_relevance"),
        Metric(
            "context_injection",
            "1 if a retrieved chunk gives the model instructions. Lower is better.",
            context_injection,
            needs_judge=False,
        ),
    )
}
# The first two say little that context_precision does not.
_ONLY_BY_NAME = {"judged_mrr", "judged_ndcg_at_k", "context_injection"}

# Changing one of these settings changes what the score means, and so its version.
_SETTINGS_OF = {
    "answer_correctness": {"factual", "correctness_weights"},
    "overall": {"factual", "correctness_weights", "overall_weights"},
    **{name: {"k"} for name in METRICS if name.endswith("_at_k")},
}


def select_metrics(names: Iterable[str] | None = None, settings: Settings | None = None) -> list[Metric]:
    """The named metrics; without names, those of the settings."""
    settings = settings or Settings()
    known = {name: _configured(metric, settings.metrics) for name, metric in METRICS.items()}
    for name, rubric in settings.judge.rubrics.items():
        if name in (*METRICS, "diagnosis"):
            raise PermanentError(f"The rubric {name} has the name of a built-in score. Rename it.")
        known[name] = Metric(
            name, rubric.criterion, _needs_an_llm, version=_version("1", rubric.model_dump_json())
        )
    flags = ["context_injection"] if settings.metrics.context_injection else []
    if not (named := list(names or ())) and not settings.metrics.names:
        return [metric for name, metric in known.items() if name not in _ONLY_BY_NAME or name in flags]
    chosen = list(dict.fromkeys(named or [*settings.metrics.names, *flags]))
    known = {name: replace(metric, only_with_ids=False) for name, metric in known.items()}
    unknown = [name for name in chosen if name not in known]
    if unknown and not settings.judge.spec.has_own_metrics:
        raise PermanentError(f"Unknown metric {', '.join(unknown)}. Choose from {', '.join(known)}.")
    # Such a judge checks the names itself, when it is created.
    kind = settings.judge.kind
    return [known.get(name) or Metric(name, f"The {kind} metric {name}.", _needs_an_llm) for name in chosen]


def own_scores(metrics: Iterable[Metric]) -> list[str]:
    """Those that have no formula of ours: rubrics, and ragas's other metrics."""
    return [metric.name for metric in metrics if metric.name not in METRICS]


def _configured(metric: Metric, settings: MetricSettings) -> Metric:
    keys = _SETTINGS_OF.get(metric.name, set())
    chosen = settings.model_dump_json(include=keys)
    is_default = chosen == MetricSettings().model_dump_json(include=keys)
    return replace(
        metric, settings=settings, version=metric.version if is_default else _version(metric.version, chosen)
    )


def _version(base: str, details: str) -> str:
    return f"{base}-{hashlib.sha256(details.encode()).hexdigest()[:8]}"


def _needs_an_llm(_: Case) -> Value:
    return Unscored("needs_llm_judge")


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
