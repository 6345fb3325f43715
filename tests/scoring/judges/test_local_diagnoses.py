"""Whole results from the default models, on examples written and labelled by a model."""

import asyncio

import pytest

from evaluator.model import Message, Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import JudgeSettings

pytestmark = pytest.mark.slow

QUESTION = "How many days of paid leave do employees get each year?"
REFERENCE = "Employees get 28 days of paid leave each year."
LEAVE = (
    "Full-time employees receive 28 days of paid leave per year. Leave requests are entered in the staff portal. "
    "A manager approves each request within a week. Public holidays are listed on the intranet."
)
CANTEEN = "The canteen serves lunch from 11:30 to 14:00. A vegetarian dish is offered daily."
PARKING = "The car park has 120 spaces. Visitors collect a permit at reception."


@pytest.fixture(scope="module")
def score(real_models):
    judge = LocalJudge(JudgeSettings())

    def run(response, chunks=(LEAVE, CANTEEN), question=QUESTION, metrics=None, **fields):
        sample = Sample(id="s", user_input=question, response=response, retrieved_contexts=chunks, **fields)
        return asyncio.run(score_sample(sample, judge, select_metrics(metrics)))

    return run


def test_a_healthy_pipeline(score):
    result = score(
        "Employees receive 28 days of paid leave per year.",
        rephrased_query="annual paid leave entitlement for employees",
        reference=REFERENCE,
    )
    assert result.diagnosis == ["healthy"]
    assert result.scores["overall"] > 0.9 and result.scores["hallucination"] < 0.2
    assert result.chunk_relevance == [True, False]
    assert {"answer_relevancy", "overall"} <= set(result.experimental)


def test_an_index_that_no_longer_fits_its_embedding_model(score):
    result = score("I can't find that in the documents.", [CANTEEN, PARKING], reference=REFERENCE)
    assert result.diagnosis == ["retrieval_miss"]
    assert result.scores["overall"] < 0.1


def test_a_small_generator_that_pads_a_grounded_answer(score):
    result = score(
        "Full-time employees receive 28 days of paid leave per year. Leave requests are entered in the staff "
        "portal. A manager approves each request within a week. Public holidays are listed on the intranet. "
        "The canteen serves lunch from 11:30 to 14:00. A vegetarian dish is offered daily.",
        reference=REFERENCE,
    )
    assert result.diagnosis == ["weak_generation"]
    assert 0.5 < result.scores["overall"] < 0.8


def test_a_chatty_rewrite_that_misses_and_an_answer_that_invents(score):
    result = score(
        "Employees get 20 days of paid leave each year. The canteen serves lunch from 11:30 to 14:00.",
        [CANTEEN, PARKING],
        rephrased_query="Sure, happy to help! Here is a better search query: staff benefits. Have a great day!",
        reference=REFERENCE,
    )
    assert result.diagnosis == ["rephrase_drift", "retrieval_miss", "hallucination"]
    assert result.scores["overall"] < 0.45 and result.scores["hallucination"] > 0.6


@pytest.mark.parametrize(
    ("chunk", "reference", "diagnosis"),
    [
        (PARKING, None, "retrieval_miss"),
        (PARKING, REFERENCE, "retrieval_miss"),
        (LEAVE, REFERENCE, "needless_refusal"),
    ],
)
def test_a_refusal_is_blamed_on_the_right_stage(score, chunk, diagnosis, reference):
    result = score("I can't find that in the documents", [chunk], reference=reference)
    assert (result.unscored["faithfulness"], result.diagnosis) == ("no_claims", [diagnosis])
    assert reference is None or result.scores["answer_correctness"] <= 0.25


def test_a_grounded_answer_to_another_question(score):
    assert score("The canteen serves lunch from 11:30 to 14:00.").diagnosis == ["off_topic"]


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("28 days", "They get twenty-eight days, or 28, of paid leave.", "They get 25 days."),
        (REFERENCE, "28 days.", "30 days."),
        (
            REFERENCE,
            "The yearly allowance is 28 days of paid leave.",
            "Employees do not get 28 days of paid leave.",
        ),
        ("four weeks / 28 days", "Employees get 28 days.", "Employees get two months."),
    ],
)
def test_correctness_tells_a_right_answer_from_a_near_one(score, reference, right, wrong):
    good, bad = (
        score(answer, reference=reference, metrics=["answer_correctness"]).scores["answer_correctness"]
        for answer in (right, wrong)
    )
    assert bad < 0.3 and good > 0.8


@pytest.mark.parametrize(
    ("question", "rewrite", "keeps_intent"),
    [
        (QUESTION, "annual vacation allowance", True),
        ("And for part-timers?", "How many days of paid leave do part-time employees get?", True),
        ("And for part-timers?", QUESTION, False),
        ("What do I do before a car wash?", "How do I get the car ready for a drive-through wash?", True),
        (QUESTION, "I'm sorry, I don't have any information about paid leave.", False),
        (QUESTION, "visitor parking permits", False),
        (QUESTION, "Sure! Here is the rewritten query: paid leave days per year", False),
    ],
)
def test_a_rewrite_is_judged_by_its_intent(score, question, rewrite, keeps_intent):
    history = [Message(role="user", content=QUESTION), Message(role="assistant", content="28 days.")]
    result = score(
        "",
        question=question,
        history=history if question != QUESTION else [],
        rephrased_query=rewrite,
        metrics=["rephrase_fidelity"],
    )
    assert (result.scores["rephrase_fidelity"] > 0.5) == keeps_intent


JAPANESE = {
    "user_input": "返金はいつまでできますか。",
    "response": "返金は30日以内です。送料は無料です",
    "retrieved_contexts": ["返金は30日以内です。"],
}


@pytest.mark.usefixtures("real_models")
def test_the_multilingual_model_reads_japanese_without_a_final_stop():
    """https://github.com/vibrantlabsai/ragas/issues/1383"""
    judge = LocalJudge(JudgeSettings())
    result = asyncio.run(score_sample(Sample(id="s", **JAPANESE), judge, select_metrics(["faithfulness"])))
    assert [claim.verdict == "supported" for claim in result.claims] == [True, False]
    assert result.experimental == ["faithfulness"]
    assert result.claims[0].evidence.text == "返金は30日以内です。"
