"""Measures the local judge against human labels. No row is scored with weights that were fitted on its group."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score  # type: ignore[import-untyped]

from benchmarks.fit_local_judge import training_set
from benchmarks.judge_data import EXPERTQA, FOLDS, RAGTRUTH, RECALL, WICE, Row, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from evaluator.judges.local.examiner import Examiner
from evaluator.judges.local.models.tasks import load_models
from evaluator.judges.local.text.language import LanguageCheck
from evaluator.metrics import METRICS
from evaluator.model import Findings, Unscored
from evaluator.settings import JudgeSettings

RESAMPLES = 1000


class Scored(NamedTuple):
    row: Row
    score: float


def auroc(scored: Sequence[Scored], is_positive: Callable[[Row], bool]) -> str:
    """With a 95% interval from resampling whole groups."""
    labels = np.array([is_positive(each.row) for each in scored])
    scores = np.array([each.score for each in scored])
    groups, group_of = np.unique([each.row.group for each in scored], return_inverse=True)
    draws = np.random.default_rng(0).multinomial(
        len(groups), np.full(len(groups), 1 / len(groups)), RESAMPLES
    )
    resampled = [
        roc_auc_score(labels, scores, sample_weight=weights)
        for weights in draws[:, group_of]
        if weights[labels].any() and weights[~labels].any()
    ]
    low, high = np.percentile(resampled, [2.5, 97.5])
    return f"AUROC {roc_auc_score(labels, scores):.3f} ({low:.3f} to {high:.3f})"


def weakest_claim(findings: Findings) -> float | Unscored:
    if isinstance(findings.claims, Unscored):
        return findings.claims
    return min((claim.support or 0.0 for claim in findings.claims), default=Unscored("no_claims"))


def report_faithfulness(examiners: list[Examiner], name: str, rows: list[Row]) -> None:
    findings = [examiners[row.fold].examine(row.sample, {"claims"}) for row in rows]
    for title, formula in (
        ("faithfulness", METRICS["faithfulness"].formula),
        ("weakest claim", weakest_claim),
    ):
        scored = _scored(rows, [formula(each) for each in findings])
        ranking = auroc(scored, lambda row: row.labels["faithful"])
        means = _means(scored, "faithful", {True: "faithful", False: "unfaithful"})
        print(f"{title}, {name}, {len(scored)} of {len(rows)} rows: {ranking}; {means}", flush=True)


def report_retrieval(examiners: list[Examiner], rows: list[Row]) -> None:
    for metric in (METRICS["context_recall"], METRICS["context_sufficiency"]):
        scored = _scored(
            rows, [metric.formula(examiners[row.fold].examine(row.sample, metric.needs)) for row in rows]
        )
        extremes = [each for each in scored if each.row.labels["variant"] != "some"]
        ranking = auroc(extremes, lambda row: row.labels["variant"] == "all")
        means = _means(scored, "variant", {variant: variant for variant in ("all", "some", "none")})
        print(f"{metric.name}, {RECALL}, {len(scored)} of {len(rows)} rows: {ranking}; {means}", flush=True)


def report_speed(examiner: Examiner, rows: list[Row]) -> None:
    for wanted in (METRICS["faithfulness"].needs, METRICS["context_sufficiency"].needs):
        started = time.process_time()
        for row in rows:
            examiner.examine(row.sample, wanted)
        seconds = (time.process_time() - started) / len(rows)
        print(
            f"{', '.join(wanted)}, {RAGTRUTH}, {len(rows)} rows: {seconds:.2f} CPU s per answer", flush=True
        )


def _scored(rows: list[Row], scores: list[float | Unscored]) -> list[Scored]:
    return [
        Scored(row, score) for row, score in zip(rows, scores, strict=True) if not isinstance(score, Unscored)
    ]


def _means(scored: list[Scored], label: str, titles: dict[object, str]) -> str:
    return "mean " + ", ".join(
        f"{title} {fmean(each.score for each in scored if each.row.labels[label] == value):.2f}"
        for value, title in titles.items()
    )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument(
        "--timed", type=int, default=40, help="answers to time, without the cache (default: 40)"
    )
    arguments = parser.parse_args()
    settings, language, models = JudgeSettings(), LanguageCheck(), cached_models(arguments.cache)
    training = training_set(models, arguments.data_dir, arguments.rows)
    examiners = [Examiner(models, language, training.fit(fold), settings.max_claims) for fold in range(FOLDS)]
    for name in (RAGTRUTH, WICE, EXPERTQA):
        report_faithfulness(examiners, name, read_rows(arguments.data_dir, name, arguments.rows))
    report_retrieval(examiners, read_rows(arguments.data_dir, RECALL, arguments.rows))
    if arguments.timed:
        rows = read_rows(arguments.data_dir, RAGTRUTH)
        # Rows come by question and then by generator, so a stride would keep hitting the same generators.
        chosen = np.random.default_rng(0).permutation(len(rows))[: arguments.timed]
        report_speed(replace(examiners[0], models=load_models(settings)), [rows[index] for index in chosen])


if __name__ == "__main__":
    main()
