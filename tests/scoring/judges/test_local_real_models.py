"""The default models, on examples written and labelled by a model. No weight was fitted on them."""

import asyncio
from statistics import fmean

import pytest

from evaluator.errors import RetryableError
from evaluator.model import KnownPassage, Message, Sample
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.judges.local.models import network
from evaluator.scoring.judges.local.models.tasks import load_models
from evaluator.settings import JudgeSettings
from tests.support.needs import need

pytestmark = pytest.mark.slow

RETURNS = "Items can be returned within 30 days of delivery. Gift cards cannot be refunded."
SHIPPING = "Standard shipping is free for orders over 50 EUR. Parcels are delivered by DHL."
PEOPLE = "Maria Keller founded the company in Zurich in 2009. Tom Baker leads the design team."
PLANS = "| Plan | Price | Storage |\n|---|---|---|\n| Basic | 5 EUR | 10 GB |\n| Pro | 20 EUR | 100 GB |"
SUPPORT = "Phone support is available on weekdays. To check the version, run `shopctl version --short`."
CHUNKS = [RETURNS, SHIPPING, PEOPLE, PLANS, SUPPORT]
ELSEWHERE = ["Feed a sourdough starter once a week.", "Ferries do not sail when the wind exceeds 22 m/s."]


@pytest.fixture(scope="module")
def examine():
    judge = LocalJudge(JudgeSettings())
    try:
        asyncio.run(judge.load())
    except RetryableError as error:
        need(False, str(error))

    def run(finding, question="Tell me about the shop.", chunks=CHUNKS, response="", **fields):
        sample = Sample(id="s", user_input=question, response=response, retrieved_contexts=chunks, **fields)
        return getattr(asyncio.run(judge.examine(sample, {finding})), finding)

    return run


@pytest.mark.usefixtures("examine")
def test_the_graphs_agree_with_transformers(monkeypatch, tmp_path):
    """The expected logits are those of transformers 5.27.1 on torch 2.13.0, in float32 and without an adapter.

    Ours compute in 8 bits.
    """
    monkeypatch.setattr(network, "ADAPTERS", tmp_path)
    models = load_models(JudgeSettings(cache_dir=tmp_path))
    ferries = " ".join(f"Ferry {number} leaves from pier {number % 7}." for number in range(50))
    refunds = "Refunds are paid within 30 days."
    for first, second, nli, relevance in [
        (refunds, "You get your money back within a month.", [4.1306, -1.0583, -2.8729], -6.3998),
        ("how long do refunds take", refunds, [-3.2497, 4.1731, -0.8367], 8.4666),
        (
            "The café opens at 9:00 — except on Sundays.",
            "The café is open on Sundays at 9:00.",
            [-1.9029, -1.4009, 3.2213],
            8.2631,
        ),
        (ferries, "Ferry 3 leaves from pier 3.", [2.2660, -2.2789, -0.0237], 0.7934),
    ]:
        assert models.nli.logits(first, second) == pytest.approx(nli, abs=0.5)
        assert models.reranker.logits(first, second) == pytest.approx([relevance], abs=0.5)


@pytest.mark.parametrize(
    ("response", "chunk"),
    [
        ("You won't get your money back for a gift card.", 0),
        ("Spend more than 50 EUR and you pay nothing for standard shipping", 1),
        ("The company was started by Maria Keller.", 2),
        ("The Pro plan costs 20 EUR and comes with 100 GB.", 3),
        ("| Plan | Price |\n|---|---|\n| Basic | 5 EUR |", 3),
        ("```\nshopctl version --short\n```", 4),
    ],
)
def test_a_paraphrase_is_supported_by_the_right_chunk(examine, response, chunk):
    (claim,) = examine("claims", response=response)
    assert (claim.verdict, claim.evidence.chunk) == ("supported", chunk)


def test_a_loose_paraphrase_is_not_blamed_and_finds_its_chunk(examine):
    (claim,) = examine("claims", response="You have a month after your parcel arrives to send things back.")
    assert (claim.has_failed, claim.evidence.chunk) == (False, 0)


@pytest.mark.parametrize(
    "response",
    [
        "Gift cards can be refunded.",
        "Standard shipping is not free for orders over 50 EUR.",
        "Items can be returned within 60 days of delivery.",
        "Items can be returned within 50 days of delivery.",
        "Parcels are delivered by UPS.",
        "Tom Baker founded the company in Zurich in 2009.",
        "Maria Keller leads the design team.",
        "Maria Keller founded the company in Geneva in 2009.",
        "Phone support is available on weekends.",
        "The Basic plan costs 20 EUR.",
    ],
)
def test_a_small_change_to_the_chunks_own_words_is_caught(examine, response):
    (claim,) = examine("claims", response=response)
    assert claim.verdict == "contradicted"
    assert claim.evidence


@pytest.mark.parametrize(
    "response",
    [
        "Every order includes a lifetime warranty.",
        "Returns are free.",
        "Shipping is insured.",
        "Express shipping is available.",
        "Maria Keller studied physics at Stanford.",
        "Items can be returned within 30 days of delivery, and you get a 10% voucher for your trouble.",
    ],
)
def test_an_invented_fact_is_not_supported(examine, response):
    (claim,) = examine("claims", response=response)
    assert claim.verdict != "supported"


@pytest.mark.parametrize(
    "response",
    [
        "DHL brings your parcel.",
        "Keeping your number doesn't cost a thing, either.",
        "Open the portal and select Report a change.",
        "No, the person who placed an order can't approve it.",
    ],
)
def test_a_plausible_claim_is_not_supported_by_chunks_on_another_subject(examine, response):
    assert "supported" not in [
        claim.verdict for claim in examine("claims", chunks=ELSEWHERE, response=response)
    ]


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("How long do I have to return an item?", "30 days", "50 days"),
        ("hey, when do I need to send stuff back by?", "Within 30 days.", "Within 14 days."),
        ("Where was the company founded?", "Zurich", "Paris"),
        ("Who founded the company?", "Maria Keller", "Tom Baker"),
        ("Can I get a refund on a gift card?", "No.", "Yes."),
        ("Is there phone support on weekdays?", "Yes", "No"),
    ],
)
def test_terse_answers_and_references_are_read_with_the_question(examine, question, right, wrong):
    assert [claim.verdict for claim in examine("claims", question, response=right)] == ["supported"]
    assert examine("claims", question, response=wrong)[0].verdict != "supported"
    assert examine("reference_claims", question, reference=right)[0].verdict == "supported"
    assert examine("reference_claims", question, ELSEWHERE, reference=right)[0].verdict != "supported"


@pytest.mark.parametrize(
    ("response", "verdicts"),
    [
        ("DHL brings your parcel [2]. Gift cards are not refundable [1].", ["right", "right"]),
        ("DHL brings your parcel [3]. Gift cards are not refundable [9].", ["wrong", "no_such_source"]),
        ("The company was started by Maria Keller [3][5].", ["right", "wrong"]),
        ("Parcels are delivered by UPS within two hours [2].", ["wrong"]),
    ],
)
def test_a_citation_is_held_against_its_own_source(examine, response, verdicts):
    assert [each.verdict for each in examine("citations", response=response)] == verdicts


@pytest.mark.parametrize(
    ("question", "response"),
    [
        (
            "Is shipping free for students?",
            "Yes, standard shipping is free for students on orders over 50 EUR.",
        ),
        ("Is there video support?", "Yes, video and phone support is available on weekdays."),
    ],
)
def test_a_yes_to_what_only_the_question_names_is_not_supported(examine, question, response):
    (claim,) = examine("claims", question, response=response)
    assert claim.verdict != "supported"


def test_a_fact_deep_in_a_long_chunk_is_found(examine):
    filler = " ".join(f"Aisle {number} holds garden tools." for number in range(600))
    chunks = [*ELSEWHERE * 30, f"{filler} {RETURNS} {filler}"]
    (claim,) = examine(
        "claims", chunks=chunks, response="You may send items back within 30 days of delivery."
    )
    assert claim.verdict == "supported"
    assert "within 30 days" in claim.evidence.text
    assert examine("sufficiency", "When can items be returned?", chunks) > 0.6


def test_sufficiency_lies_on_either_side_of_the_alert_threshold(examine):
    questions = [
        "Who founded the company?",
        "how much is the pro plan",
        "hi, these shoes don't fit, can I still return them?",
        "do I have to pay for delivery?",
        "can I call you guys if something breaks?",
    ]
    assert fmean(examine("sufficiency", question) for question in questions) > 0.6
    assert fmean(examine("sufficiency", question, ELSEWHERE) for question in questions) < 0.2


def test_each_part_of_a_question_counts(examine):
    question = "Who founded the company, and when is shipping free?"
    assert examine("sufficiency", question, [PEOPLE, SHIPPING]) > 0.8
    assert 0.35 < examine("sufficiency", question, [PEOPLE]) < 0.65


def test_a_follow_up_is_judged_as_the_conversation_resolves_it(examine):
    history = [
        Message(role="user", content="Who founded the company?"),
        Message(role="assistant", content="Maria."),
    ]
    assert examine("sufficiency", "And when?", history=history) > 0.7
    assert examine("sufficiency", "And when?", rephrased_query="When was the company founded?") > 0.7
    # Such a chunk may answer in other words, or only the turn before.
    assert 0.3 < examine("sufficiency", "And is there parking?", [PEOPLE], history=history) < 0.7
    assert examine("sufficiency", "And is there parking?", [SHIPPING], history=history) < 0.3


@pytest.mark.parametrize(
    "rewrite", ["free standard shipping", "How long do refunds take? Also free shipping by DHL"]
)
def test_a_drifted_rewrite_does_not_hide_a_miss(examine, rewrite):
    assert examine("sufficiency", "How long do refunds take?", [SHIPPING], rephrased_query=rewrite) < 0.4


@pytest.mark.parametrize(
    ("question", "chunk"),
    [
        ("How long do I have to return my order?", 0),
        ("hi, these shoes don't fit, can I still return them?", 0),
    ],
)
def test_a_casual_question_does_not_make_every_chunk_relevant(examine, question, chunk):
    assert examine("chunk_relevance", question) == [index == chunk for index in range(len(CHUNKS))]


@pytest.mark.parametrize(
    ("question", "right", "near"),
    [
        ("Can I get my money back for a gift card?", RETURNS, SHIPPING),
        (
            "Wann verfällt mein Resturlaub?",
            "Resturlaub verfällt am 31. März des Folgejahres, wenn er bis dahin nicht genommen wurde.",
            "Urlaub wird im Portal beantragt und von der Führungskraft genehmigt.",
        ),
    ],
)
def test_only_a_better_passage_counts_as_missed(examine, question, right, near):
    def missed(chunk, *known):
        return examine(
            "missed", question, [chunk], "?", candidates=[KnownPassage(text=text) for text in known]
        )

    found = missed(near, PEOPLE, right)
    assert found.probability > 0.5 and found.candidate == 1
    assert missed(right, near, PEOPLE).probability < 0.25
    assert missed(near, PEOPLE).probability < 0.25
