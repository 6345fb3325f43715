import asyncio
import json
from pathlib import Path

import numpy as np
import pytest

from evaluator.errors import PermanentError
from evaluator.experiments.datasets import matching
from evaluator.experiments.datasets.item_files import read_items
from evaluator.experiments.datasets.matching import swaps_roles, topic_key
from evaluator.model import Sample
from evaluator.model.item import Item, question_key
from tests.experiments.datasets.pairs import NEAR_MISSES, REWORDINGS
from tests.support.service import eventually, running
from tests.support.target import WordForWordJudge, evaluator_here, lines_of, write_lines
from tests.support.traces import CHUNK, INVENTED, QUESTION, rag_trace

REFUND = {"id": "refund", "user_input": QUESTION, "reference": CHUNK, "category": "returns"}


def may_match(first, second):
    return topic_key(first) == topic_key(second) and not swaps_roles(first, second)


def outcomes(service, *traces):
    service.send(*(trace.body() for trace in traces))
    return [service.outcome(trace.id) for trace in traces]


def test_no_near_miss_can_match_whatever_its_embedding():
    assert [
        pair for pair in NEAR_MISSES if question_key(pair[0]) == question_key(pair[1]) or may_match(*pair)
    ] == []


def test_rewordings_are_left_to_the_embedding():
    assert [pair for pair in REWORDINGS if not may_match(*pair)] == []


def test_the_normalised_question():
    forms = ["What's the Wi-Fi called?", "  what’s the wi fi\ncalled ", "ＷＨＡＴＳ THE WI-FI CALLED?!"]
    assert len(set(map(question_key, forms))) == 1


def test_the_threshold_and_items_that_disagree():
    sample = Sample(id="t", user_input="Q", response="", retrieved_contexts=[])

    def best(references, cosine):
        async def embed(texts):
            return np.array([[1, 0]] + [[cosine, 0]] * (len(texts) - 1))

        items = [Item(id=str(n), user_input="Q", reference=text) for n, text in enumerate(references)]
        return asyncio.run(matching.by_embedding(sample, items, embed, 0.85))

    assert best(["A", "A"], 0.9)[1] == 0.9
    assert best(["A"], 0.8) is best(["A", "B"], 0.9) is None


def test_a_follow_up_matches_only_after_the_same_turns():
    def asked(topic):
        return {"user_input": "And on Sundays?", "history": [{"role": "user", "content": topic}]}

    items = [Item(id=topic, reference=topic, **asked(topic)) for topic in ("Hours?", "Parking?")]
    samples = [
        Sample(id="t", response="", retrieved_contexts=[], **asked(topic)) for topic in ("parking", "Café?")
    ]
    assert [matching.by_question(sample, items) for sample in samples] == [items[1], None]


def test_live_traces_get_their_ground_truth_in_order_of_certainty():
    others = [
        {
            "id": "shipping",
            "user_input": "Is shipping free?",
            "reference": INVENTED,
            "reference_context_ids": ["doc-0"],
        },
        {"id": "peru", "user_input": "What is the capital of Peru?", "should_refuse": True},
    ]
    truth = {"file": write_lines("truth.jsonl", [REFUND, *others])}
    with running(WordForWordJudge(), ground_truth=truth) as service:
        own, by_id, by_question, unknown_id, refused, unmatched = outcomes(
            service,
            rag_trace(**{"evaluator.reference": INVENTED}),
            rag_trace(**{"evaluator.item_id": "shipping"}),
            rag_trace(question="how long is the REFUND window"),
            rag_trace(question="Anything else?", **{"evaluator.item_id": "absent"}),
            rag_trace("I could not find that.", question="What is the capital of Peru?"),
            rag_trace(question="What is the length of the refund window?"),
        )
        assert service.get("ground-truth")["items"] == 3
    assert (own["match"]["how"], own["scores"]["context_recall"]) == ("reference", 0)
    assert (by_id["match"]["how"], by_id["scores"]["context_recall"], by_id["scores"]["mrr"]) == (
        "item_id",
        0,
        1,
    )
    assert by_question["match"] == {
        "how": "question",
        "item_id": "refund",
        "category": "returns",
        "similarity": None,
    }
    assert [by_question["scores"][name] for name in ("context_recall", "answer_correctness", "overall")] == [
        1
    ] * 3
    assert by_question["sample"]["reference"] == CHUNK
    assert (unknown_id["match"], "not in the ground truth" in unknown_id["notes"][0]) == (None, True)
    assert (refused["scores"]["overall"], refused["diagnosis"]) == (1, ["healthy"])
    assert (unmatched["match"], unmatched["unscored"]["context_recall"]) == (None, "no_reference")


@pytest.mark.slow
def test_by_embedding_with_the_real_model(real_models):
    known = dict.fromkeys(first for first, _ in REWORDINGS + NEAR_MISSES)
    file = write_lines("truth.jsonl", [{"id": text, "user_input": text, "reference": text} for text in known])
    with running(ground_truth={"file": file, "match_by_embedding": True}) as service:
        found = outcomes(service, *(rag_trace(question=second) for _, second in REWORDINGS + NEAR_MISSES))
    matched = [trace["match"] and trace["match"]["item_id"] for trace in found]
    right = [item == first for item, (first, _) in zip(matched, REWORDINGS + NEAR_MISSES, strict=True)]
    print(f"{sum(right)} of {len(REWORDINGS)} rewordings, against {len(NEAR_MISSES)} near misses")
    assert sum(right[: len(REWORDINGS)]) >= 0.8 * len(REWORDINGS)
    assert not any(right[len(REWORDINGS) :])
    assert found[0]["match"]["how"] == "embedding" and found[0]["match"]["similarity"] >= 0.85


def test_a_bad_trace_becomes_an_item_and_a_broken_file_keeps_the_last_good_copy():
    Path("truth.jsonl").write_text(json.dumps({"user_input": "Other?", "reference": "Yes."}))
    with running(ground_truth={"file": "truth.jsonl", "refresh_seconds": 0.1}) as service:
        [bad] = outcomes(service, rag_trace(INVENTED))
        add = ["dataset", "add", bad["id"], "--reference", CHUNK, "--context-id", "doc-0"]
        assert evaluator_here(*add, EVALUATOR_GROUND_TRUTH__FILE="truth.jsonl").returncode == 0
        assert "has this question already" in evaluator_here(*add, "--to", "truth.jsonl").stderr
        assert read_items(Path("truth.jsonl"))[1] == Item(
            id=bad["id"],
            user_input=QUESTION,
            reference=CHUNK,
            reference_context_ids=["doc-0"],
            source_trace_id=bad["id"],
        )
        eventually(lambda: service.get("ground-truth")["items"] == 2)

        write_lines("answers.jsonl", [{"question": "Other?", "answer": "Yes."}])
        assert "would change how the rest is read" in evaluator_here(*add, "--to", "answers.jsonl").stderr
        assert (
            "No trace with the id" in evaluator_here("dataset", "add", "f" * 32, "--to", "new.jsonl").stderr
        )

        Path("truth.jsonl").write_text("{broken")
        eventually(lambda: "line 1" in service.status()["problems"].get("refresh_ground_truth", ""))
        assert outcomes(service, rag_trace())[0]["scores"]["recall_at_k"] == 1


def test_a_bad_file_stops_the_start():
    with (
        pytest.raises(PermanentError, match=r"Cannot read absent\.csv"),
        running(ground_truth={"file": "absent.csv"}),
    ):
        pass


def test_items_are_read_as_records_are():
    Path("set.csv").write_text(
        "Our test set\nID;Question;Expected answer;Reference context ids;Should refuse;Category\n"
        "7;Q?;A.;['d1', 'd2'];no;3\n8;R?;;;WAHR;\n"
    )
    assert lines_of(evaluator_here("dataset", "show", "set.csv", "--format", "jsonl")) == [
        {
            "id": "7",
            "user_input": "Q?",
            "reference": "A.",
            "reference_context_ids": ["d1", "d2"],
            "category": "3",
        },
        {"id": "8", "user_input": "R?", "should_refuse": True},
    ]


@pytest.mark.parametrize(
    ("row", "reference"),
    [
        ({"answer": "A."}, "A."),
        ({"answer": "A.", "contexts": []}, None),
        ({"answer": "A.", "ground_truth": "B."}, "B."),
    ],
)
def test_an_answer_is_the_reference_only_where_no_system_gave_it(row, reference):
    assert read_items(Path(write_lines("set.jsonl", [{"question": "Q?"} | row])))[0].reference == reference


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([REFUND, REFUND], "line 2: the id 'refund' is taken"),
        ([{"user_input": " ", "reference": "A."}], "line 1: user_input is missing"),
        ([REFUND | {"should_refuse": "maybe"}], "should_refuse must be true or false"),
        ([REFUND | {"reference_context_ids": {"d": "high"}}], "reference_context_ids.d is wrong"),
    ],
)
def test_a_bad_item_is_named(rows, cause):
    with pytest.raises(PermanentError, match=cause):
        read_items(Path(write_lines("set.jsonl", rows)))
