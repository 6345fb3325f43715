"""Every score by name: what it needs from a judge, its formula and its version."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from evaluator.errors import PermanentError
from evaluator.metrics import formulas
from evaluator.metrics.formulas import Case, Value
from evaluator.model import Finding, Unscored
from evaluator.settings import MetricSettings, Settings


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


_OVERALL = _metric(
    formulas.overall,
    "Weighted mean of correctness, recall, relevancy and faithfulness.",
    *("agreement", "reference_claims", "relevancy", "claims", "refusal"),
)
METRICS = {
    metric.name: metric
    for metric in (
        _metric(formulas.faithfulness, "Share of the answer's claims that the chunks support.", "claims"),
        _metric(
            formulas.hallucination,
            "How likely it is that some claim is not supported. Lower is better.",
            *("claims", "hallucination"),
        ),
        _metric(formulas.answer_relevancy, "How well the answer fits the question.", "relevancy"),
        _metric(
            formulas.context_relevance, "Share of the chunks that bear on the question.", "chunk_relevance"
        ),
        _metric(formulas.context_precision, "How far up the relevant chunks are ranked.", "chunk_relevance"),
        _metric(
            formulas.context_sufficiency,
            "How much of what the question needs is in the chunks.",
            "sufficiency",
        ),
        _metric(
            formulas.rephrase_fidelity, "Whether the rewrite keeps the user's intent.", "rephrase_fidelity"
        ),
        _metric(formulas.refusal, "1 if the answer declines or evades.", "refusal"),
        _metric(
            formulas.context_recall,
            "Share of the reference's statements that the chunks support.",
            "reference_claims",
        ),
        _metric(
            formulas.answer_correctness,
            "How well the answer agrees with the reference.",
            "agreement",
            "refusal",
        ),
        replace(_OVERALL, built_on=frozenset(type(MetricSettings().overall_weights).model_fields)),
        _ranking(formulas.recall_at_k, "Share of the relevant chunks that are among the first k."),
        _ranking(formulas.precision_at_k, "Share of the first k ranks that hold a relevant chunk."),
        _ranking(formulas.mrr, "One over the rank of the first relevant chunk."),
        _ranking(formulas.ndcg_at_k, "How near the first k chunks come to the best order."),
        _metric(formulas.judged_mrr, "mrr, from the judge's verdict on each chunk.", "chunk_relevance"),
        _metric(
            formulas.judged_ndcg_at_k, "ndcg_at_k, from the judge's verdict on each chunk.", "chunk_relevance"
        ),
        Metric(
            "context_injection",
            "1 if a retrieved chunk gives the model instructions. Lower is better.",
            formulas.context_injection,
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
    if unknown and settings.judge.kind != "ragas":
        raise PermanentError(f"Unknown metric {', '.join(unknown)}. Choose from {', '.join(known)}.")
    # The ragas judge knows its own names, and refuses the others when it loads.
    return [known.get(name) or Metric(name, f"The ragas metric {name}.", _needs_an_llm) for name in chosen]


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
