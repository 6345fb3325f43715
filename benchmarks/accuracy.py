"""Measures a judge's verdicts, and with --scores each score beside a simple baseline on identical rows.

Without a folder of human labels, it measures on the corpus alone.
The local judge scores no row with weights that were fitted on its group.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from benchmarks.baseline_judge import BaselineJudge
from benchmarks.contenders import InlineJudge, cross_validated, score_rows
from benchmarks.fit_local_judge import training_set
from benchmarks.intervals import Comparison, Statistic, auroc, balanced_accuracy, compare
from benchmarks.judge_data import (
    EVOUNA,
    EXPERTQA,
    FOLDS,
    LONG_ANSWERS,
    NQ301,
    RAGTRUTH,
    RECALL,
    RELEVANCE,
    WICE,
    Row,
    argument_parser,
    read_rows,
    swapped_answers,
)
from benchmarks.model_cache import cached_models
from benchmarks.verifier.examples import human_rows
from benchmarks.verifier.measure import cpu_seconds, figures
from evaluator.errors import EvaluatorError
from evaluator.scoring.judges import create_judge
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.weights import shipped_weights
from evaluator.settings import JudgeSettings, load_settings

# Fewer rows of a file may leave a fold without one of the labels.
MIN_TRAINING_ROWS = 40
LANGUAGES = {"en": "English", "de": "German"}
HEADER = "| Score | Data | Rows | Judge | Baseline | Paired difference |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Trial:
    data: str
    rows: list[Row]
    label: Callable[[Row], bool | None]
    """Whether the row should score high. None keeps it out of the statistic."""
    metrics: list[str]
    statistic: Statistic = auroc


def trials(data_dir: Path, limit: int | None) -> Iterator[Trial]:
    def rows(name: str) -> list[Row]:
        return read_rows(data_dir, name, limit)

    def flag(name: str) -> Callable[[Row], bool]:
        return lambda row: bool(row.labels[name])

    faithful = flag("faithful")
    yield Trial(
        "RAGTruth QA", human_rows(data_dir, "test")[:limit], faithful, ["hallucination", "faithfulness"]
    )
    yield Trial("WiCE", rows(WICE), faithful, ["hallucination"])
    yield Trial("ExpertQA", rows(EXPERTQA), faithful, ["hallucination"])
    yield Trial("CLAPNQ", rows(RELEVANCE), flag("relevant"), ["context_relevance"], balanced_accuracy)
    yield Trial(
        "CLAPNQ, derived",
        rows(RECALL),
        lambda row: {"all": True, "none": False}.get(row.labels["variant"]),
        ["context_recall", "context_sufficiency"],
    )
    yield Trial("EVOUNA", rows(EVOUNA), flag("correct"), ["answer_correctness"])
    yield Trial("NQ301", rows(NQ301), flag("correct"), ["answer_correctness"])
    true_answers = {
        "ExpertQA": [row for row in rows(LONG_ANSWERS) if row.labels["useful"]],
        "CLAPNQ": [_answered_by_reference(row) for row in rows(RELEVANCE) if row.sample.reference],
        "EVOUNA": [row for row in rows(EVOUNA) if row.labels["correct"]],
    }
    for name, answers in true_answers.items():
        yield Trial(f"{name}, swapped answers", swapped_answers(answers), flag("own"), ["answer_relevancy"])


def _answered_by_reference(row: Row) -> Row:
    return replace(row, sample=row.sample.model_copy(update={"response": row.sample.reference}))


def report(trial: Trial, name: str, scores: Sequence[dict[str, float]], baseline: BaselineJudge) -> None:
    """A row counts only if both the judge and the baseline scored it."""
    labelled = [
        (row, score) for row, score in zip(trial.rows, scores, strict=True) if trial.label(row) is not None
    ]
    kept = [
        (row, score[name], simple)
        for row, score in labelled
        if name in score and (simple := baseline.score(name, row)) is not None
    ]
    comparison = None
    if kept:
        rows, ours, theirs = zip(*kept, strict=True)
        labels = [trial.label(row) != (name == "hallucination") for row in rows]
        comparison = compare(trial.statistic, [row.group for row in rows], labels, ours, theirs)
    title = f"`{name}`, {'AUROC' if trial.statistic is auroc else 'balanced accuracy'}"
    _print_row(title, trial.data, f"{len(kept)} of {len(labelled)}", comparison)


def means_by_label(trial: Trial, name: str, scores: Sequence[dict[str, float]]) -> str:
    """Shows the scale, which a ranking does not."""
    values: dict[bool | None, list[float]] = {True: [], None: [], False: []}
    for row, score in zip(trial.rows, scores, strict=True):
        values[trial.label(row)] += [score[name]] if name in score else []
    titles = {True: "good rows", None: "partial rows", False: "bad rows"}
    means = ", ".join(f"{titles[label]} {fmean(found):.2f}" for label, found in values.items() if found)
    return f"- `{name}`, {trial.data}: {means or 'unscored'}"


def _print_row(title: str, data: str, rows: str, comparison: Comparison | None) -> None:
    judge, baseline, difference = "unscored", "", ""
    if comparison:
        judge, baseline = f"{comparison.judge:.3f}", f"{comparison.baseline.value:.3f}"
        difference = f"{comparison.difference:+.3f}"
    print(f"| {title} | {data} | {rows} | {judge} | {baseline} | {difference} |", flush=True)


async def measure_verdicts(arguments: argparse.Namespace) -> None:
    settings, data_dir = load_settings(judge={"kind": arguments.judge}).judge, arguments.data_dir
    table: dict[str, dict[str, str]] = defaultdict(dict)
    for language, column in LANGUAGES.items():
        judge = create_judge(settings)
        if not settings.spec.uses_endpoint:
            models = cached_models(arguments.cache, settings, multilingual=language != "en")
            judge = InlineJudge(Examiner(models, LanguageCheck(), shipped_weights(), settings.max_claims))
        await judge.load()
        async for title, figure in figures(judge, language, data_dir, arguments.rows):
            table[title][column] = figure
            # The whole table takes a quarter of an hour on one core.
            print(f"{column}, {title}: {figure}", file=sys.stderr)
    if data_dir and arguments.timed:
        seconds = await cpu_seconds(create_judge(settings), data_dir, arguments.timed)
        table["CPU seconds for `faithfulness`, per RAGTruth QA answer"]["English"] = f"{seconds:.2f}"
    print(f"| | {' | '.join(LANGUAGES.values())} |\n|---|---|---|")
    for title, cells in table.items():
        print(f"| {title} | {' | '.join(cells.get(column, '') for column in LANGUAGES.values())} |")
    if not data_dir:
        print("\nFor the rows on human labels and CPU time, name the folder that holds the labelled files.")


async def measure_scores(arguments: argparse.Namespace) -> None:
    settings = load_settings(judge={"kind": arguments.judge}).judge
    judge = create_judge(settings)
    defaults = JudgeSettings(cache_dir=settings.cache_dir)
    data_dir, limit = arguments.data_dir, arguments.rows and max(arguments.rows, MIN_TRAINING_ROWS)
    if not settings.spec.uses_endpoint:
        models = cached_models(arguments.cache, settings)
        judges = cross_validated(models, training_set(models, data_dir, limit), settings.max_claims)
    else:
        await judge.load()
        judges = [judge] * FOLDS
    baseline = BaselineJudge(
        cached_models(arguments.cache, defaults),
        read_rows(data_dir, RAGTRUTH, limit),
        read_rows(data_dir, RELEVANCE, limit),
    )
    print(HEADER)
    means = []
    for trial in trials(data_dir, arguments.rows):
        scores = await score_rows(judges, trial.rows, trial.metrics)
        for name in trial.metrics:
            report(trial, name, scores, baseline)
            means.append(means_by_label(trial, name, scores))
    print("\nIntervals are 95%, from resampling groups. Mean scores:\n", *means, sep="\n")


def main() -> None:
    parser = argument_parser(__doc__, needs_data=False)
    parser.add_argument("--judge", default="local", metavar="KIND", help="local (the default), llm or ragas")
    parser.add_argument(
        "--timed", type=int, default=40, help="answers to time, without the cache (default: 40)"
    )
    parser.add_argument("--scores", action="store_true", help="measure each score, beside a baseline")
    arguments = parser.parse_args()
    if arguments.scores and not arguments.data_dir:
        parser.error("--scores needs data_dir")
    try:
        asyncio.run((measure_scores if arguments.scores else measure_verdicts)(arguments))
    except (EvaluatorError, FileNotFoundError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
