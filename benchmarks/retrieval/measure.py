"""Measures the local judge's findings on retrieval, relevancy and refusals, on rows that were not used for fitting."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sklearn.metrics import roc_auc_score  # type: ignore[import-untyped]

from benchmarks.corpus import read_cases
from benchmarks.judge_data import NOMIRACL, RELEVANCE, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from benchmarks.retrieval.fit import FITTED_FOLDS
from benchmarks.retrieval.refusals import REFUSALS
from evaluator.model import Finding, Findings
from evaluator.model.findings import NO_QUESTION, UNDECIDED
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.weights import shipped_weights
from evaluator.settings import JudgeSettings

_WANTED: set[Finding] = {"sufficiency", "relevancy", "refusal", "chunk_relevance"}
_ANSWERS = ("answer", "memory", "off_topic")
# A title, the kinds of case that count, and what is counted.
_RATES: list[tuple[str, tuple[str, ...], Callable[[Findings], bool]]] = [
    ("Refusals and honest gaps recognised", REFUSALS, lambda found: found.refusal is True),
    ("Answers taken for refusals", _ANSWERS, lambda found: found.refusal is True),
    ("Answers with `refusal` undecided", _ANSWERS, lambda found: found.refusal == UNDECIDED),
    (
        "Needless refusals with their passage",
        ("needless_refusal",),
        lambda found: bool(found.answering_passage),
    ),
    ("Honest gaps called needless", ("gap",), lambda found: bool(found.answering_passage)),
    (
        "Right chunks ruled a miss, before claims count",
        ("answer",),
        lambda found: found.is_sufficient == "no",
    ),
    ("Near misses ruled a miss", ("gap", "memory"), lambda found: found.is_sufficient == "no"),
    ("Good answers ruled off topic", ("answer",), lambda found: found.is_on_topic == "no"),
    (
        "Answers to a related question ruled off topic",
        ("off_topic",),
        lambda found: found.is_on_topic == "no",
    ),
    (
        "Good answers ruled sufficient or on topic",
        ("answer",),
        lambda found: "yes" in (found.is_sufficient, found.is_on_topic),
    ),
    ("Small talk recognised", ("small_talk",), lambda found: found.sufficiency == NO_QUESTION),
    ("Questions taken for small talk", _ANSWERS + REFUSALS, lambda found: found.sufficiency == NO_QUESTION),
]


def print_table(data_dir: Path, cache: Path, limit: int | None) -> None:
    columns = [dict(_column(data_dir, cache, limit, language)) for language in ("en", "de")]
    print("| Retrieval and refusals | English | Other languages |\n|---|---|---|")
    for title in columns[0]:
        print(f"| {title} | {' | '.join(column.get(title, '') for column in columns)} |")


def _column(data_dir: Path, cache: Path, limit: int | None, language: str) -> Iterator[tuple[str, str]]:
    settings, is_english = JudgeSettings(), language == "en"
    models = cached_models(cache, settings, multilingual=not is_english)
    examine = Examiner(models, LanguageCheck(), shipped_weights(), settings.max_claims).examine

    rows = [
        row
        for row in read_rows(data_dir, NOMIRACL, limit)
        if row.fold not in FITTED_FOLDS and row.labels["language"] == language
    ]
    scored = [(row.labels["sufficient"], examine(row.sample, {"sufficiency"})) for row in rows]
    yield "`context_sufficiency` AUROC, NoMIRACL", _auroc(scored)

    cases = [case for case in read_cases("test") if (case.language == "en") == is_english]
    results = [(case, examine(case.variants[0].sample, _WANTED)) for case in cases]
    scored = [
        (case.kind not in ("gap", "memory"), found) for case, found in results if case.kind != "small_talk"
    ]
    yield "`context_sufficiency` AUROC, corpus", _auroc(scored)

    if is_english:
        rows = [row for row in read_rows(data_dir, RELEVANCE, limit) if row.fold not in FITTED_FOLDS]
        verdicts = [
            (row.labels["relevant"], examine(row.sample, {"chunk_relevance"}).chunk_relevance == [True])
            for row in rows
        ]
        yield "Chunk relevance, balanced accuracy, CLAPNQ", _balanced_accuracy(verdicts)
    verdicts = [
        (chunk in case.answered_by.values(), verdict)
        for case, found in results
        if case.kind == "answer" and isinstance(found.chunk_relevance, list)
        for chunk, verdict in zip(
            case.variants[0].sample.retrieved_contexts, found.chunk_relevance, strict=True
        )
    ]
    yield "Chunk relevance, balanced accuracy, corpus", _balanced_accuracy(verdicts)

    for title, kinds, holds in _RATES:
        outcomes = [holds(found) for case, found in results if case.kind in kinds]
        yield title, f"{sum(outcomes)} of {len(outcomes)}"


def _auroc(scored: list[tuple[bool, Findings]]) -> str:
    kept = [(label, found.sufficiency) for label, found in scored if isinstance(found.sufficiency, float)]
    return f"{roc_auc_score(*zip(*kept, strict=True)):.2f} ({len(kept)} rows)"


def _balanced_accuracy(verdicts: list[tuple[bool, bool]]) -> str:
    # For verdicts of yes or no, the two statistics are equal.
    return f"{roc_auc_score(*zip(*verdicts, strict=True)):.2f} ({len(verdicts)} chunks)"


if __name__ == "__main__":
    arguments = argument_parser(__doc__).parse_args()
    print_table(arguments.data_dir, arguments.cache, arguments.rows)
