import json

from benchmarks.scripted_endpoint import material
from evaluator.model import KnownPassage
from tests.support.llm import edit_replies, judged, sample
from tests.support.traces import CHUNK

NAMES = ["missed_passage", "context_sufficiency", "faithfulness", "refusal"]
PRIVATE = KnownPassage(text="Wilhelmina earns 91000 euros.")
OTHER = "Parcels go by ferry."


def stale(*candidates):
    return sample("I can't find that.", [OTHER], candidates=list(candidates))


def test_the_part_of_a_long_candidate_that_answers_rides_in_the_second_call(llm):
    long = KnownPassage(text=f"{'The shop is old. ' * 200}{CHUNK} {'It has a cat. ' * 200}")
    result = judged(llm, stale(PRIVATE, long), NAMES)
    assert (result.missed_passage, result.diagnosis) == (long, ["retrieval_miss"])
    first, second = map(material, llm.chats)
    assert "candidates" not in first and len(second["candidates"]["k2"]) < 500


def test_nothing_was_missed_if_the_chunks_suffice_and_without_any_answer_it_may_be_a_gap(llm):
    assert judged(llm, stale(PRIVATE), NAMES).possible_gap
    edit_replies(llm, lambda body, reply: reply | {"k1": True})
    result = judged(llm, sample(candidates=[PRIVATE]), NAMES)
    assert (result.scores["missed_passage"], result.missed_passage, result.possible_gap) == (0, None, False)


def test_a_candidates_words_reach_no_explanation_and_no_error(llm):
    needs = {"needs": [{"need": "the 91000 euros of Wilhelmina", "found": False}]}
    edit_replies(llm, lambda body, reply: reply | needs)
    explained = judged(llm, stale(PRIVATE), NAMES)
    edit_replies(llm, lambda body, reply: PRIVATE.text if "candidates" in material(body) else reply)
    failed = judged(llm, stale(PRIVATE), NAMES)
    assert explained.scores["context_sufficiency"] == 0 and "missed_passage" in failed.errors
    for result in (explained, failed):
        assert not any(
            word in json.dumps([result.explanations, result.errors]) for word in ("Wilhelmina", "91000")
        )
