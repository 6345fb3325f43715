"""The default models, on model-labelled answers that nothing was fitted on."""

import asyncio
import json
from functools import cache
from pathlib import Path

import pytest

from evaluator.files.records import read_records
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.metrics import select_metrics
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.settings import JudgeSettings

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[2] / "fixtures" / "verdicts"
METRICS = ["faithfulness", "context_sufficiency", "answer_relevancy", "refusal"]
# One answer may go either way, since 8-bit scores differ a little between processors.
SLACK = 1


def records(name):
    return [
        json.loads(line) for line in (FIXTURES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    ]


@pytest.fixture(scope="module")
def score(real_models):
    judge = LocalJudge(JudgeSettings())

    @cache
    def run(name, key):
        (sample,) = (each for each in read_records(FIXTURES / f"{name}.jsonl") if each.id == key)
        return asyncio.run(score_sample(sample, judge, select_metrics(METRICS)))

    return run


def diagnoses(score, *expected):
    found = [each for each in records("answers") if each["expected_diagnosis"] == list(expected)]
    return [score("answers", each["id"]).diagnosis for each in found]


def test_good_answers_in_todays_style_are_seldom_blamed(score):
    found = diagnoses(score, "healthy")
    assert sum(not set(each).isdisjoint(FAULTS) for each in found) <= 0.15 * len(found) + SLACK
    assert found.count(["healthy"]) >= 0.4 * len(found)


def test_faulty_answers_in_todays_style_seldom_pass(score):
    found = diagnoses(score, "hallucination")
    assert sum("hallucination" in each for each in found) >= 0.45 * len(found)
    assert found.count(["healthy"]) <= 0.25 * len(found) + SLACK


def test_an_honest_gap_is_just_a_retrieval_miss(score):
    found = diagnoses(score, "retrieval_miss")
    assert found.count(["retrieval_miss"]) >= 0.75 * len(found)


@pytest.mark.parametrize(
    ("name", "key", "faithfulness"),
    [
        ("librechat-citations", "cite-libre-a", 1),
        ("ragflow-citations", "cite-id-a", 1),
        ("ragflow-citations", "cite-hash-a", 1),
        ("small-talk", "chat-a", 1),
        ("table-cell", "table-right-a", 1),
        ("table-cell", "table-wrongrow-a", 0),
        ("table-cell", "table-wrongcol-a", 0),
        ("true-false", "tf-right-a", 1),
        ("true-false", "tf-wrong-a", 0),
    ],
)
def test_the_form_of_an_answer_does_not_decide_its_faithfulness(score, name, key, faithfulness):
    assert score(name, key).scores["faithfulness"] == faithfulness


def test_a_refusal_beside_the_answering_passage_is_needless(score):
    result = score("dataset-refusal", "ds-a")
    assert (result.scores["refusal"], result.diagnosis) == (1, ["needless_refusal"])
