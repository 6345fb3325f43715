import pytest

from evaluator.errors import PermanentError
from evaluator.scoring.judges.ragas import RAGAS_METRICS
from tests.support.llm import edit_replies, judged, sample
from tests.support.traces import CHUNK, INVENTED

OTHER = "Parcels travel by ferry on Mondays."


def test_the_four_metrics_precision_and_overall(llm):
    result = judged(llm, sample(f"{CHUNK} {INVENTED}", [OTHER, CHUNK], reference=CHUNK), kind="ragas")
    scores = result.scores
    assert (scores["faithfulness"], scores["context_recall"]) == (0.5, 1)
    assert scores["context_precision"] == pytest.approx(0.5)
    assert scores["overall"] == pytest.approx(
        scores["answer_correctness"] / 2 + 0.25 + scores["answer_relevancy"] / 8 + 0.5 / 8
    )
    assert (result.unscored["context_sufficiency"], result.diagnosis) == ("not_in_ragas", ["hallucination"])
    assert result.versions.judge.startswith("ragas/0.4.")


def test_other_metrics_by_name(llm):
    names = ["context_utilization", "semantic_similarity", "exact_match"]
    assert judged(llm, sample(reference=CHUNK), names, kind="ragas").scores == pytest.approx(
        dict.fromkeys(names, 1)
    )
    with pytest.raises(PermanentError, match=r"Unknown metric truthiness.*noise_sensitivity"):
        judged(llm, names=["truthiness"], kind="ragas")


def test_every_named_metric_ends_in_a_score_or_a_reason(llm):
    llm.chat = lambda body: (200, {"choices": [{"message": {"content": "No."}}]}, {})
    result = judged(llm, sample(reference=CHUNK), list(RAGAS_METRICS), kind="ragas")
    assert set(result.unscored.values()) <= {"invalid_reply", "missing_package"}
    assert set(result.scores) <= {
        name for name, kind in RAGAS_METRICS.items() if "llm" not in kind.__init__.__code__.co_varnames
    }


@pytest.mark.parametrize(
    ("given", "name", "reason"),
    [
        (sample("I can't find that."), "faithfulness", "no_claims"),
        (sample(chunks=[]), "faithfulness", "no_contexts"),
        (sample(), "context_recall", "no_reference"),
    ],
)
def test_nan_and_missing_inputs_are_unscored(llm, given, name, reason):
    assert judged(llm, given, [name], kind="ragas").unscored == {name: reason}


def test_a_recall_of_two_is_never_a_score(llm):
    edit_replies(
        llm, lambda body, reply: {"classifications": [reply["classifications"][0] | {"attributed": 2}]}
    )
    assert judged(llm, sample(reference=CHUNK), ["context_recall"], kind="ragas").unscored == {
        "context_recall": "invalid_reply"
    }


def test_a_negative_cosine_is_out_of_range(llm, monkeypatch):
    def opposed(body):
        return {
            "data": [{"index": n, "embedding": [(-1) ** len(text)]} for n, text in enumerate(body["input"])]
        }

    monkeypatch.setattr("benchmarks.scripted_endpoint._embedded", opposed)
    result = judged(llm, sample("ab", reference="abc"), ["semantic_similarity"], kind="ragas")
    assert result.unscored == {"semantic_similarity": "out_of_range"}
