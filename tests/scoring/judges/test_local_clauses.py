"""What the verifier is given to read: clauses, rows, calculations and evidence. No model runs here."""

import json

import pytest

from evaluator.scoring.judges.local.evidence import EvidenceFinder
from evaluator.scoring.judges.local.support import verifier_weights
from evaluator.scoring.judges.local.text.clauses import clauses
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.text.segments import segments


def read(answer, chunks, question="", similarity=lambda first, second: 0.0):
    return EvidenceFinder(ChunkIndex(chunks), question, answer, similarity).read(clauses(answer)[-1])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Great question! The fee is 15 EUR [ID:0]. Let me know if you need more.", ["The fee is 15 EUR."]),
        ("The documents don't mention a date for it, but the fee is 15 EUR.", ["but the fee is 15 EUR."]),
        (
            "Gute Frage! Ab dem 1. Mai gilt z. B. der Nachttarif. Viel Erfolg!",
            ["Ab dem 1. Mai gilt z. B. der Nachttarif."],
        ),
        ("No. Dogs travel in the hold.", ["No. Dogs travel in the hold."]),
        ("Zurich", ["Zurich"]),
        ("送料は無料です", ["送料は無料です"]),
    ],
)
def test_only_claims_are_judged(answer, expected):
    assert [claim.text for claim in verifier_weights().claims.claims(answer)] == expected


@pytest.mark.parametrize(
    ("chunk", "rows"),
    [
        (
            "Fees.\n<table><tr><th>Plan</th><th>Term</th><th>Fee</th></tr>"
            '<tr><td rowspan="2">Pro</td><td>month</td><td>9 &euro;</td></tr><tr><td>year</td><td>90 €',
            ["Fees.", "Plan: Pro, Term: month, Fee: 9 €", "Plan: Pro, Term: year, Fee: 90 €"],
        ),
        (
            json.dumps([{"plan": "Pro", "on_sale": False, "limits": {"seats": 5}}, {"plan": "Team"}]),
            ["plan: Pro, on sale: no", "plan: Pro, limits, seats: 5", "plan: Team"],
        ),
        ('{"plan": "Pro", "fee', ['{"plan": "Pro", "fee']),
    ],
)
def test_a_value_stands_beside_its_header(chunk, rows):
    assert [segment.text for segment in segments(chunk)] == rows


@pytest.mark.parametrize(
    ("question", "answer", "calculation"),
    [
        ("What do 3 seats cost?", "That makes 37.50 EUR in all.", "3 × 12.50 = 37.50"),
        ("Was kosten drei Plätze?", "Das macht zusammen also 37,50 EUR.", "drei × 12.50 = 37,50"),
        ("The show is at 14:00.", "So you have to be there by 13:15.", "14:00 - 45 min = 13:15"),
        ("What do 3 seats cost?", "That makes 38.20 EUR in all.", None),
    ],
)
def test_a_number_that_follows_by_arithmetic_is_not_new(question, answer, calculation):
    reading = read(answer, ["A seat costs 12.50 EUR. Doors close 45 minutes earlier."], question)
    assert reading.features["new_number"] == (calculation is None)
    assert reading.premise.endswith(f"{calculation}.") if calculation else "=" not in reading.premise


def test_a_leading_yes_is_read_with_the_question():
    reading = read("Yes, on a lead they are welcome.", ["Dogs must be on a lead."], "Can I bring dogs?")
    assert reading.hypothesis == "Can I bring dogs? Yes, on a lead they are welcome."


def test_evidence_that_shares_no_word_is_found_by_its_meaning():
    source = "Reimbursement happens within a month."
    filler = [f"Aisle {number} holds {'rakes, spades, hoes, ' * 5}and seeds." for number in range(10)]
    reading = read(
        "You get your money back soon.", [*filler, source], "", lambda _, text: float(text == source)
    )
    assert source in reading.premise
