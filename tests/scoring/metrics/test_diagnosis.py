import pytest

from evaluator.model import Claim, Evidence, Relevancy
from evaluator.model.findings import NO_QUESTION, UNDECIDED
from tests.scoring.metrics.test_formulas import result_of
from tests.support.llm import sample

PASSAGE = Evidence(chunk=0, text="Refunds", start=0, end=7)
FAR = Relevancy((0.1,))


def ruled(*verdicts):
    return [Claim(text="c", verdict=verdict) for verdict in verdicts]


@pytest.mark.parametrize(
    ("verdicts", "faithfulness", "decided", "diagnosis"),
    [
        (("supported", "supported"), 1, 1, "healthy"),
        (("supported", "uncertain"), 1, 0.5, "unclear"),
        (("supported", "uncertain", "uncertain", "contradicted"), 0.5, 0.5, "hallucination"),
        (("uncertain",), "undecided", 0, "unclear"),
        ((), "no_claims", None, "unclear"),
    ],
)
def test_uncertain_claims_count_for_neither_side(verdicts, faithfulness, decided, diagnosis):
    result = result_of(claims=ruled(*verdicts))
    assert (result.scores | result.unscored)["faithfulness"] == faithfulness
    assert (result.decided, result.diagnosis) == (decided, [diagnosis])


@pytest.mark.parametrize(
    ("found", "diagnosis"),
    [
        ({"refusal": True, "claims": []}, "retrieval_miss"),
        ({"refusal": True, "claims": [], "sufficiency": UNDECIDED}, "retrieval_miss"),
        ({"refusal": True, "claims": ruled("supported", "uncertain"), "relevancy": FAR}, "retrieval_miss"),
        ({"refusal": True, "claims": [], "answering_passage": PASSAGE}, "needless_refusal"),
        ({"refusal": True, "claims": [], "reference_claims": ruled("supported")}, "needless_refusal"),
        ({"refusal": True, "answering_passage": PASSAGE, "sufficiency": 0.5}, "retrieval_miss"),
        ({"refusal": UNDECIDED}, "unclear"),
        ({"sufficiency": 0.3, "is_sufficient": "unsure"}, "unclear"),
        ({"sufficiency": 0.3, "is_sufficient": "unsure", "relevancy": Relevancy((0.9,))}, "healthy"),
        ({"sufficiency": 0.6, "is_sufficient": "no"}, "retrieval_miss"),
        ({"relevancy": FAR, "is_on_topic": "unsure"}, "healthy"),
        ({"relevancy": Relevancy((0.9,)), "is_on_topic": "no"}, "off_topic"),
        ({"relevancy": FAR, "sufficiency": 0.0}, "retrieval_miss"),
        ({"reference_claims": ruled("contradicted")}, "reference_conflict"),
        ({"reference_claims": ruled("unsupported", "supported")}, "retrieval_miss"),
        ({"reference_claims": ruled("unsupported", "uncertain", "uncertain")}, "healthy"),
    ],
)
def test_each_label_needs_its_evidence(found, diagnosis):
    result = result_of(**found)
    assert result.diagnosis == [diagnosis]
    assert result.answering_passage == (found.get("answering_passage") if "needless" in diagnosis else None)


@pytest.mark.parametrize("chunks", [[], ["Parcels travel by ferry."]])
def test_a_turn_that_asks_nothing_is_no_failure(chunks):
    found = {"sufficiency": NO_QUESTION, "chunk_relevance": [False] * len(chunks), "relevancy": FAR}
    result = result_of(sample(chunks=chunks), claims=[], **found)
    assert result.diagnosis == ["healthy"]
    for name in ("context_sufficiency", "context_precision", "answer_relevancy"):
        assert result.unscored[name] == "no_question"
