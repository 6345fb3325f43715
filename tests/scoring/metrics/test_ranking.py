import asyncio

import pytest
import pytrec_eval
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.errors import JudgeError
from evaluator.model import Findings, Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import Settings
from tests.support.judge import ScriptedJudge

BY_IDS = ["recall_at_k", "precision_at_k", "mrr", "ndcg_at_k"]
IDS = st.sampled_from([f"d{number}" for number in range(15)])


def scored(ids, relevant, names=BY_IDS, k=10, judge=None, **fields):
    fields = {"retrieved_contexts": ["text"] * len(ids or []), **fields}
    sample = Sample(
        id="1",
        user_input="q",
        response="a",
        retrieved_context_ids=ids,
        reference_context_ids=relevant,
        **fields,
    )
    metrics = select_metrics(names, Settings.model_validate({"metrics": {"k": k}}))
    return asyncio.run(score_sample(sample, judge or ScriptedJudge(), metrics))


@settings(max_examples=150, deadline=None, database=None)
@given(
    st.lists(IDS, min_size=1, unique=True),
    st.dictionaries(IDS, st.integers(0, 3)).filter(lambda grades: any(grades.values())),
    st.integers(1, 20),
)
def test_the_scores_are_those_of_trec_eval(ids, grades, k):
    measures = [f"recall_{k}", f"P_{k}", "recip_rank", f"ndcg_cut_{k}"]
    run = {"q": {key: -float(rank) for rank, key in enumerate(ids)}}
    theirs = pytrec_eval.RelevanceEvaluator({"q": grades}, set(measures)).evaluate(run)["q"]
    ours = scored(ids, grades, k=k).scores
    assert [ours[name] for name in BY_IDS] == pytest.approx([theirs[measure] for measure in measures])


def test_a_repeated_id_counts_once_and_takes_up_its_rank():
    assert scored(["a", "a", None, "b"], ["a", "b", "b"], k=3).scores == pytest.approx(
        {"recall_at_k": 0.5, "precision_at_k": 1 / 3, "mrr": 1, "ndcg_at_k": 0.6131}, abs=1e-4
    )


def test_nothing_retrieved_is_zero_but_unknown_ids_are_not():
    assert scored(None, ["a"]).scores == dict.fromkeys(BY_IDS, 0)
    assert scored(None, ["a"], retrieved_contexts=["text"]).unscored == dict.fromkeys(
        BY_IDS, "no_context_ids"
    )
    assert scored(["a"], {"a": 0}).unscored == dict.fromkeys(BY_IDS, "no_reference_ids")


def test_by_default_they_appear_only_with_relevant_ids():
    assert set(BY_IDS) <= set(scored(["a"], ["a"], names=None).scores)
    without = scored(["a"], None, names=None)
    assert not set(BY_IDS) & {*without.scores, *without.unscored}


def test_they_need_no_judge_and_outlive_its_failure():
    def fail(_):
        raise JudgeError("invalid_reply", "Nonsense.")

    judge = ScriptedJudge(before=fail)
    assert scored(["a"], ["a"], ["mrr"], judge=judge).scores == {"mrr": 1}
    assert judge.examined == []
    both = scored(["a"], ["a"], ["mrr", "faithfulness"], judge=judge)
    assert (both.scores, both.unscored) == ({"mrr": 1}, {"faithfulness": "invalid_reply"})


def test_k_is_part_of_the_version():
    ten, five = (scored(["a"], ["a"], k=k).versions.metrics for k in (10, 5))
    assert [name for name in BY_IDS if ten[name] == five[name]] == ["mrr"]


@pytest.mark.parametrize(("verdicts", "expected"), [([False, True, True], [0.5, 0.6934]), ([False], [0, 0])])
def test_without_ids_the_judges_verdicts_stand_in_under_other_names(verdicts, expected):
    judge = ScriptedJudge(before=lambda _: Findings(chunk_relevance=verdicts))
    result = scored(None, None, ["judged_mrr", "judged_ndcg_at_k"], judge=judge)
    assert list(result.scores.values()) == pytest.approx(expected, abs=1e-4)
