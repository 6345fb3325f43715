"""What holds whatever the models say, checked on models with random weights."""

import asyncio
import threading
from typing import get_args

import pytest

from evaluator.model import Finding, Findings, Sample, Unscored
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.judges.local.models.tasks import CrossEncoder

EVERYTHING = {"claims", "reference_claims", "sufficiency", "refusal"}
POLICY = "Welcome to the shop.  Refunds are paid within 30 days. Shipping is free."


def sample(**fields):
    defaults = {
        "id": "s",
        "user_input": "How long do refunds take?",
        "response": "Your money comes back within a month.",
        "retrieved_contexts": [POLICY],
    }
    return Sample(**defaults | fields)


@pytest.fixture
def examine(tiny_settings):
    judge = LocalJudge(tiny_settings.model_copy(update={"max_claims": 5}))
    asyncio.run(judge.load())
    return lambda wanted=EVERYTHING, **fields: asyncio.run(judge.examine(sample(**fields), wanted))


@pytest.fixture
def model_threads(examine, monkeypatch):
    """The thread of each call to a model, once the judge is loaded."""
    threads, logits = [], CrossEncoder.logits

    def recorded(*arguments):
        threads.append(threading.current_thread())
        return logits(*arguments)

    monkeypatch.setattr(CrossEncoder, "logits", recorded)
    return threads


@pytest.mark.parametrize("question", ["How long do refunds take?", "hi, when do I get my money?"])
@pytest.mark.parametrize(
    ("response", "reference"), [("A month", "four weeks"), ("It takes a month.", "It takes a while.")]
)
def test_the_shipped_weights_fit_every_finding(examine, question, response, reference):
    names = set(get_args(Finding)) - {"citations"}
    found = examine(
        set(names), user_input=question, response=response, reference=reference, rephrased_query="refund time"
    )
    assert [name for name in names if isinstance(getattr(found, name), Unscored)] == []


def test_a_verbatim_claim_is_supported_without_the_model(examine, model_threads):
    response = "Sure!\n- Refunds are paid within **30 days** [2]"
    (claim,) = examine(
        {"claims"},
        response=response,
        retrieved_contexts=["We sell hats.", POLICY],
        retrieved_context_ids=["a", "b"],
    ).claims
    assert (claim.verdict, claim.support) == ("supported", 1)
    assert claim.text == response[claim.start : claim.end] == "Refunds are paid within **30 days**"
    evidence = claim.evidence
    assert (evidence.chunk, evidence.chunk_id) == (1, "b")
    assert evidence.text == POLICY[evidence.start : evidence.end] == "Refunds are paid within 30 days."
    assert model_threads == []


@pytest.mark.parametrize(
    ("chunk", "response"),
    [
        ("It is false that refunds are paid in cash.", "Refunds are paid in cash."),
        ("Non-members get free parking at weekends.", "Members get free parking at weekends."),
        ("Store the vaccine at -20 degrees.", "Store the vaccine at 20 degrees."),
        ("The monthly fee is €20.", "The monthly fee is $20."),
    ],
)
def test_a_copy_that_may_have_changed_the_meaning_goes_to_the_model(examine, model_threads, chunk, response):
    examine({"claims"}, response=response, retrieved_contexts=[chunk])
    assert model_threads


def test_models_run_off_the_event_loop(examine, model_threads):
    examine()
    assert model_threads
    assert threading.current_thread() not in model_threads


def test_only_what_is_wanted_is_computed(examine, model_threads):
    assert examine({"refusal"}, reference="A month.") == Findings(refusal=False)
    assert model_threads == []


@pytest.mark.parametrize("chunks", [[], ["", " \n"]])
def test_nothing_retrieved_supports_nothing(examine, chunks):
    findings = examine(retrieved_contexts=chunks, reference="30 days")
    claims = [*findings.claims, *findings.reference_claims]
    assert [(claim.verdict, claim.evidence) for claim in claims] == [("unsupported", None)] * 2
    assert findings.sufficiency == 0


def test_a_refusal_has_no_claims_and_leaves_sufficiency_alone(examine):
    findings = examine(response="I can't find that in the documents")
    assert (findings.refusal, findings.claims) == (True, [])
    assert findings.sufficiency == examine().sufficiency


def test_empty_texts_are_unscored(examine):
    assert examine(user_input="", response=" ", reference="") == Findings(
        claims=[],
        reference_claims=Unscored("no_reference"),
        sufficiency=Unscored("empty_question"),
        refusal=Unscored("empty_response"),
    )


def test_english_models_in_place_of_the_multilingual_ones_give_only_experimental_claims(examine):
    findings = examine(
        user_input="Wie lange ist die Frist?",
        response="Drei Monate.",
        retrieved_contexts=["Die Kündigungsfrist für Mieter beträgt drei Monate."],
    )
    assert findings.sufficiency == findings.refusal == Unscored("language_unsupported")
    assert len(findings.claims) == 1 and "faithfulness" in findings.experimental


def test_a_capped_answer_is_sampled_throughout_and_says_so(examine):
    findings = examine({"claims"}, response=" ".join(f"Gate {number} is open." for number in range(10, 20)))
    assert [claim.text.split()[1] for claim in findings.claims] == ["10", "12", "14", "16", "18"]
    assert "5 of the answer's 10 claims" in findings.notes[0]


def test_texts_longer_than_the_model_reads_are_not_cut(examine):
    filler = "The lobby has a fountain. " * 400
    findings = examine(
        user_input="why " * 100,
        response=f"Refunds are paid within 30 days. {'Z' * 600}",
        retrieved_contexts=[*["x" * 500] * 60, filler + POLICY],
        retrieved_context_ids=["fewer ids than chunks"],
    )
    evidence = findings.claims[0].evidence
    assert (evidence.chunk, evidence.chunk_id) == (60, None)
    assert evidence.start > len(filler)
    assert 0 <= findings.sufficiency <= 1
    assert "passages" in findings.notes[0]


def test_samples_judged_together_get_the_findings_they_get_alone(tiny_settings):
    judge = LocalJudge(tiny_settings)
    samples = [sample(response=f"Refunds need {days} weeks or so.") for days in range(8)]

    async def together():
        return await asyncio.gather(*(judge.examine(each, EVERYTHING) for each in samples))

    assert asyncio.run(together()) == [asyncio.run(judge.examine(each, EVERYTHING)) for each in samples]
