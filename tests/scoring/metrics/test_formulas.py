import asyncio

import pytest

from evaluator.errors import PermanentError
from evaluator.model import Agreement, Claim, Findings, Relevancy, Unscored
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import Settings
from tests.support.judge import ScriptedJudge
from tests.support.llm import sample


def claims(supported, unsupported=0):
    return [
        Claim(text="c", verdict=verdict)
        for verdict in ["supported"] * supported + ["unsupported"] * unsupported
    ]


def result_of(given=None, settings=None, **found):
    findings = Findings(**{"refusal": False, "claims": claims(1), "sufficiency": 1.0} | found)
    metrics = select_metrics(settings=Settings.model_validate(settings or {}))
    return asyncio.run(score_sample(given or sample(), ScriptedJudge(before=lambda _: findings), metrics))


@pytest.mark.parametrize(
    ("found", "correctness", "overall", "diagnosis"),
    [
        (
            {
                "agreement": Agreement(2, 0, 0, 0.9),
                "reference_claims": claims(2),
                "relevancy": Relevancy((0.64,)),
            },
            *(0.975, 0.94, ["healthy"]),
        ),
        (
            {
                "agreement": Agreement(0, 0, 2, 0.24),
                "reference_claims": claims(0, 2),
                "claims": [],
                "refusal": True,
            }
            | {"relevancy": Relevancy((0.9,), noncommittal=True)},
            *(0.06, 0.03, ["retrieval_miss"]),
        ),
        (
            {
                "agreement": Agreement(1, 7, 1, 0.84),
                "reference_claims": claims(2),
                "relevancy": Relevancy((1,)),
            },
            *(0.36, 0.68, ["weak_generation"]),
        ),
        (
            {"agreement": Agreement(2, 5, 3, 0.88), "reference_claims": claims(0, 5), "claims": claims(3, 4)}
            | {"relevancy": Relevancy((0.73,)), "rephrase_fidelity": 0.5},
            *(0.47, 0.38, ["rephrase_drift", "retrieval_miss", "hallucination"]),
        ),
    ],
    ids=["healthy", "stale-index", "padding", "chatter"],
)
def test_the_four_worked_pipelines(found, correctness, overall, diagnosis):
    result = result_of(**found)
    assert result.scores["answer_correctness"] == pytest.approx(correctness)
    assert (round(result.scores["overall"], 2), result.diagnosis) == (overall, diagnosis)


@pytest.mark.parametrize(("factual", "value"), [("f1", 0.727), ("jaccard", 0.571)])
def test_both_forms_of_the_factual_part(factual, value):
    settings = {"metrics": {"factual": factual, "correctness_weights": {"factual": 1, "similarity": 0}}}
    result = result_of(settings=settings, agreement=Agreement(4, 2, 1, 0.3))
    assert round(result.scores["answer_correctness"], 3) == value
    assert result.versions.metrics["overall"] != "1" == result.versions.metrics["faithfulness"]


def test_cosines_are_clamped():
    scores = result_of(agreement=Agreement(0, 1, 1, -1), relevancy=Relevancy((-1, 1.0000001))).scores
    assert (scores["answer_correctness"], scores["answer_relevancy"]) == (0, 0.5)


def test_overall_is_never_renormalised():
    result = result_of(
        agreement=Agreement(1, 0, 0, 1), reference_claims=claims(1), relevancy=Unscored("invalid_reply")
    )
    assert result.unscored["overall"] == "invalid_reply"


@pytest.mark.parametrize("refused", [True, False])
def test_where_refusing_is_right(refused):
    result = result_of(
        sample(should_refuse=True), refusal=refused, sufficiency=0.0, claims=claims(0, not refused)
    )
    assert (result.scores["answer_correctness"], result.scores["overall"]) == (refused, refused)
    assert result.unscored["context_recall"] == "should_refuse"
    assert result.diagnosis == (["healthy"] if refused else ["hallucination"])


@pytest.mark.parametrize(
    ("found", "diagnosis"),
    [
        ({"relevancy": Relevancy((0.2,))}, ["off_topic"]),
        ({"rephrase_fidelity": 0.0}, ["healthy"]),
        ({"sufficiency": 0.1, "reference_claims": claims(1)}, ["healthy"]),
        ({"claims": Unscored("invalid_reply", "?")}, []),
    ],
    ids=["off-topic", "harmless-rewrite", "the-reference-knows-better", "unknown"],
)
def test_diagnosis(found, diagnosis):
    assert result_of(**found).diagnosis == diagnosis


@pytest.mark.parametrize(
    ("verdicts", "is_noted"), [("0001000", True), ("1000000", False), ("010", False), ("0011000", False)]
)
def test_a_chunk_lost_in_the_middle(verdicts, is_noted):
    assert bool(result_of(chunk_relevance=[flag == "1" for flag in verdicts]).notes) == is_noted


def test_rubrics_have_a_version_and_need_an_llm():
    def rubric(name, criterion):
        return result_of(settings={"judge": {"rubrics": {name: {"criterion": criterion}}}})

    assert rubric("tone", "Polite.").unscored["tone"] == "needs_llm_judge"
    assert rubric("tone", "Polite.").versions.of("tone") != rubric("tone", "Curt.").versions.of("tone")
    with pytest.raises(PermanentError, match="built-in"):
        rubric("faithfulness", "Polite.")
