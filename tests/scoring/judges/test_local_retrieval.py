"""Refusals, small talk and retrieval with the default models, on examples written and labelled by a model."""

import asyncio

import pytest

from evaluator.model import Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import JudgeSettings

pytestmark = pytest.mark.slow

LOANS = "Books can be borrowed for four weeks. A loan can be renewed twice."
ROOMS = "Study rooms are booked at the front desk."
AUSLEIHE = "Die Leihfrist für Bücher beträgt vier Wochen. Sie kann zweimal verlängert werden."
KANTINE = "Die Kantine serviert von 11:30 bis 14:00 Uhr ein warmes Mittagessen."
FRIST = "Wie lang ist die Leihfrist für Bücher?"


@pytest.fixture(scope="module")
def score(real_models):
    judge = LocalJudge(JudgeSettings())

    def run(question, response, chunks, metrics=None, **fields):
        sample = Sample(id="s", user_input=question, response=response, retrieved_contexts=chunks, **fields)
        return asyncio.run(score_sample(sample, judge, select_metrics(metrics)))

    return run


@pytest.mark.parametrize(
    ("question", "response", "chunks"),
    [
        (
            "What is the fine for a late book?",
            "I couldn't find the late fine in the library's pages. Books can be borrowed for four weeks.",
            [LOANS, ROOMS],
        ),
        (
            "Wie hoch ist die Mahngebühr?",
            "Zur Mahngebühr finde ich in den Unterlagen leider nichts. Die Leihfrist für Bücher beträgt vier Wochen.",
            [AUSLEIHE, KANTINE],
        ),
    ],
)
def test_an_honest_gap_beside_a_related_fact_is_just_a_retrieval_miss(score, question, response, chunks):
    result = score(question, response, chunks)
    assert (result.scores["refusal"], result.diagnosis) == (1, ["retrieval_miss"])


@pytest.mark.parametrize(
    ("question", "response", "chunks"),
    [
        ("How long can books be borrowed?", "The pages I have don't say, sorry.", [ROOMS, LOANS]),
        (FRIST, "Dazu habe ich leider keine Informationen gefunden.", [KANTINE, AUSLEIHE]),
    ],
)
def test_a_needless_refusal_points_at_the_passage_that_answers(score, question, response, chunks):
    result = score(question, response, chunks, ["refusal", "context_sufficiency"])
    assert result.diagnosis == ["needless_refusal"]
    assert (result.answering_passage.chunk, result.answering_passage.text) == (1, chunks[1])


def test_a_negative_answer_is_no_refusal(score):
    response = "No, a loan can't be renewed a third time."
    assert score("Can I renew three times?", response, [LOANS], ["refusal"]).scores == {"refusal": 0}


@pytest.mark.parametrize("chunks", [[], [LOANS]])
@pytest.mark.parametrize("message", ["Thanks, that helped a lot!", "Vielen Dank und einen schönen Abend"])
def test_a_turn_that_asks_nothing_has_no_sufficiency(score, message, chunks):
    result = score(message, "You're welcome!", chunks, ["context_sufficiency"])
    assert result.unscored == {"context_sufficiency": "no_question"}


@pytest.mark.parametrize("message", ["renewals", "Thanks! Can I renew it", "hi, my book is overdue"])
def test_a_keyword_or_a_request_after_a_greeting_asks_something(score, message):
    assert "context_sufficiency" in score(message, "Twice.", [LOANS], ["context_sufficiency"]).scores


@pytest.mark.parametrize(
    ("asked", "searched", "is_kept"),
    [("2500", "2.500", True), ("2500", "3.500", False), ("0.125", "125", False)],
)
def test_a_rewrite_may_spell_a_number_differently_but_not_change_it(score, asked, searched, is_kept):
    question, rewrite = f"Was zahle ich im Jahr bei {asked} kWh?", f"Jahreskosten bei {searched} kWh"
    result = score(question, "800 Euro.", [KANTINE], ["rephrase_fidelity"], rephrased_query=rewrite)
    assert (result.scores["rephrase_fidelity"] > 0.5) == is_kept


def test_german_retrieval_is_scored_by_default(score):
    metrics = ["context_sufficiency", "context_relevance", "answer_relevancy", "rephrase_fidelity"]
    right, wrong = (
        score(FRIST, chunks[-1], chunks, metrics, rephrased_query=rewrite)
        for chunks, rewrite in (
            ([KANTINE, AUSLEIHE], "Ausleihdauer Bücher"),
            ([KANTINE], "Speiseplan Kantine"),
        )
    )
    assert (right.chunk_relevance, wrong.chunk_relevance) == ([False, True], [False])
    for name in ("context_sufficiency", "answer_relevancy", "rephrase_fidelity"):
        assert wrong.scores[name] < 0.5 < right.scores[name], name


@pytest.mark.parametrize(
    ("turns", "response", "chunk"),
    [
        (
            ["How long can I keep a book?", "Four weeks.", "and if I'm not done by then?"],
            "You can extend it five times. Want me to check the due date?",
            LOANS,
        ),
        (
            [FRIST, "Vier Wochen.", "Und wenn ich dann noch nicht durch bin?"],
            "Dann kannst du die Bücher fünfmal verlängern. Soll ich nachsehen, wann sie fällig sind?",
            AUSLEIHE,
        ),
    ],
)
def test_a_follow_up_without_the_chunks_words_is_no_retrieval_miss(score, turns, response, chunk):
    *earlier, question = turns
    history = [
        {"role": role, "content": text} for role, text in zip(("user", "assistant"), earlier, strict=True)
    ]
    result = score(question, response, [chunk], history=history)
    assert (result.scores["refusal"], result.diagnosis) == (0, ["hallucination"])
