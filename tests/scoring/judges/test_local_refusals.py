from types import SimpleNamespace

import pytest

from evaluator.scoring.judges.local.models.tasks import load_models
from evaluator.scoring.judges.local.refusals import find_refusal
from evaluator.scoring.judges.local.scales import shipped_scales
from evaluator.settings import JudgeSettings

# With an embedding model that nothing was fitted for, refusals are told by their words alone.
ENGLISH = SimpleNamespace(encoder=SimpleNamespace(fingerprint="english"))
CANOE = "What does a canoe cost?"


@pytest.fixture(scope="module")
def models(real_models):
    return load_models(JudgeSettings())


@pytest.mark.parametrize(
    "opener",
    [
        "",
        "Great question! ",
        "Great question! Here's the short version:\n\n",
        "This is what I could find:\n\n",
    ],
)
@pytest.mark.parametrize(
    ("body", "ruling"),
    [
        ("A book can be renewed twice.", "no"),
        ("I couldn't find anything on renewing a book in the documents.", "yes"),
    ],
)
def test_an_opener_does_not_change_whether_an_answer_declines(opener, body, ruling):
    found = find_refusal(ENGLISH, shipped_scales().refusals, "How often can I renew a book?", opener + body)
    assert found.ruling == ruling


@pytest.mark.slow
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where is the silent study area?", "The silent study area is on the fourth floor."),
        ("Why does the Wi-Fi need a password?", "The Wi-Fi needs no password."),
        ("Are dogs allowed?", "Dogs are not allowed."),
        (
            "When was the first atlas published?",
            "The first atlas, also known as the Mirror, was published in 1570.",
        ),
        (CANOE, "Good question! A canoe is **14 euros per hour**. Want me to check opening times?"),
        (CANOE, "A canoe is 14 euros per hour. Shall I look up the other boats?"),
        (CANOE, "That's 14 euros an hour. Do you want me to see if one is free?"),
        (
            CANOE,
            "It costs 14 euros per hour. Paddles are included. The page doesn't say if cards are accepted.",
        ),
    ],
)
def test_an_answer_is_no_refusal_for_its_words_or_a_closing_remark(models, question, answer):
    assert find_refusal(models, shipped_scales().refusals, question, answer).ruling == "no"
