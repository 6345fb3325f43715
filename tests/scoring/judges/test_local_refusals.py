from types import SimpleNamespace

import pytest

from evaluator.scoring.judges.local.refusals import find_refusal
from evaluator.scoring.judges.local.scales import shipped_scales

# With the English models, refusals are told by their words alone.
ENGLISH = SimpleNamespace(encoder=SimpleNamespace(fingerprint="english"))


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


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where is the silent study area?", "The silent study area is on the fourth floor."),
        ("Why does the Wi-Fi need a password?", "The Wi-Fi needs no password."),
        ("Are dogs allowed?", "Dogs are not allowed."),
    ],
)
def test_an_answer_in_the_questions_words_is_no_refusal(question, answer):
    assert find_refusal(ENGLISH, shipped_scales().refusals, question, answer).ruling == "no"
