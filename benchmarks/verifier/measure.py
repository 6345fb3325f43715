"""Measures a judge's verdicts on the knowledge bases and rows that nothing was fitted on."""

import time
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.contenders import score
from benchmarks.corpus import read_cases
from benchmarks.judge_data import MEMERAG, NOMIRACL, Row, read_rows
from benchmarks.retrieval.fit import FITTED_FOLDS
from benchmarks.verifier.examples import human_rows
from evaluator.model import Result
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics.diagnosis import FAULTS

_OF_CLAIMS = ("faithfulness", "hallucination")
_OF_DIAGNOSIS = (*_OF_CLAIMS, "context_sufficiency", "answer_relevancy", "refusal")


async def figures(
    judge: Judge, language: str, data_dir: Path | None, limit: int | None
) -> AsyncIterator[tuple[str, str]]:
    """Without `data_dir`, only the corpus is measured."""
    parts = [corpus_figures(judge, language)]
    if data_dir:
        ragtruth = human_rows(data_dir, "test") if language == "en" else []
        parts += [
            human_figures(judge, "RAGTruth QA", ragtruth[:limit]),
            human_figures(judge, "MEMERAG", _in(language, read_rows(data_dir, MEMERAG))[:limit]),
            sufficiency_figures(judge, data_dir, language, limit),
        ]
    for part in parts:
        async for figure in part:
            yield figure


async def corpus_figures(judge: Judge, language: str) -> AsyncIterator[tuple[str, str]]:
    cases = read_cases("test", language)
    answered = [case for case in cases if case.kind == "answer"]
    good = await score(judge, [case.variants[0].sample for case in answered], _OF_DIAGNOSIS)
    yield "Today's style: good answers blamed", _share([_is_blamed(each) for each in good])
    yield "Today's style: good answers called healthy", _diagnosed(good, "healthy")
    # The variants of a case are alike, so each case gives one, in turn.
    samples = [case.faulty[index % len(case.faulty)].sample for index, case in enumerate(answered)]
    faulty = await score(judge, samples, _OF_DIAGNOSIS)
    yield (
        "Today's style: faulty answers caught",
        _share(["hallucination" in each.diagnosis for each in faulty]),
    )
    yield "Today's style: faulty answers called healthy", _diagnosed(faulty, "healthy")
    gaps = await score(
        judge, [case.variants[0].sample for case in cases if case.kind == "gap"], _OF_DIAGNOSIS
    )
    yield "Honest gaps diagnosed as just `retrieval_miss`", _diagnosed(gaps, "retrieval_miss")


async def human_figures(judge: Judge, name: str, rows: list[Row]) -> AsyncIterator[tuple[str, str]]:
    if not rows:
        return
    results = await score(judge, [row.sample for row in rows], _OF_CLAIMS)
    labels = [not row.labels["faithful"] for row in rows]
    for title, wanted in (("faithful answers blamed", False), ("unfaithful answers caught", True)):
        failed = [
            each.scores.get("faithfulness", 1) < 1
            for each, label in zip(results, labels, strict=True)
            if label == wanted
        ]
        yield f"Human labels, {name}: {title}", _share(failed)
    yield f"`hallucination` AUROC, {name}", _auroc(labels, results, "hallucination")


async def sufficiency_figures(
    judge: Judge, data_dir: Path, language: str, limit: int | None
) -> AsyncIterator[tuple[str, str]]:
    rows = [row for row in _in(language, read_rows(data_dir, NOMIRACL)) if row.fold not in FITTED_FOLDS][
        :limit
    ]
    results = await score(judge, [row.sample for row in rows], ["context_sufficiency"])
    labels = [row.labels["sufficient"] for row in rows]
    yield "`context_sufficiency` AUROC on NoMIRACL", _auroc(labels, results, "context_sufficiency")


async def cpu_seconds(judge: Judge, data_dir: Path, count: int) -> float:
    """Per RAGTruth QA answer. The time is this process's, and leaves out an endpoint's."""
    rows = human_rows(data_dir, "test")
    # Rows come by question and then by generator, so a stride would keep hitting the same generators.
    samples = [rows[index].sample for index in np.random.default_rng(0).permutation(len(rows))[:count]]
    await judge.load()
    started = time.process_time()
    await score(judge, samples, ["faithfulness"])
    return (time.process_time() - started) / len(samples)


def _in(language: str, rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.labels["language"] == language]


def _is_blamed(result: Result) -> bool:
    return any(label in FAULTS for label in result.diagnosis)


def _diagnosed(results: Sequence[Result], label: str) -> str:
    return _share([result.diagnosis == [label] for result in results])


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / max(len(outcomes), 1):.0%} ({sum(outcomes)} of {len(outcomes)})"


def _auroc(labels: Sequence[bool], results: Sequence[Result], name: str) -> str:
    kept = [
        (label, each.scores[name]) for label, each in zip(labels, results, strict=True) if name in each.scores
    ]
    return f"{roc_auc_score(*zip(*kept, strict=True)):.2f} ({len(kept)} rows)" if kept else "unscored"
