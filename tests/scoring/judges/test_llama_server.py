import pytest
from openai import OpenAI
from pydantic import BaseModel

from tests.support.llama import llama_server
from tests.support.llm import judged, sample

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with llama_server() as running:
        yield running


class Capital(BaseModel):
    capital: str


def test_the_server_follows_a_schema(server):
    with OpenAI(base_url=server.base_url, api_key="unused") as client:
        reply = client.chat.completions.parse(
            model=server.model,
            messages=[{"role": "user", "content": "What is the capital of France? Answer in JSON."}],
            response_format=Capital,
            temperature=0,
            max_tokens=50,
        )
    # Any weights follow a schema. The right answer shows that they were converted correctly.
    assert reply.choices[0].message.parsed == Capital(capital="Paris")


@pytest.mark.parametrize("kind", ["llm", "ragas"])
def test_a_judge_against_the_real_server(server, kind, monkeypatch):
    """A model this small judges at random, so this checks the protocol and not the verdicts."""
    # It also repeats itself until the reply is full, which would take it many minutes.
    monkeypatch.setattr("evaluator.scoring.judges.llm.form._MAX_REPLY_TOKENS", 200)
    monkeypatch.setattr("evaluator.scoring.judges.ragas._REPLY_TOKENS", 20)
    names = ["faithfulness", "answer_relevancy", "context_precision", "context_recall", "polite"]
    rubrics = {"polite": {"criterion": "The answer is polite."}}
    given = sample("Refunds are accepted for 30 days.", reference="30 days.")
    result = judged(
        server,
        given,
        names,
        kind=kind,
        model=server.model,
        endpoint_embedding_model=None,
        rubrics=rubrics,
        timeout_seconds=600,
    )
    # Which replies are usable differs from one CPU to the next.
    assert len(result.scores) >= 2, result.errors
    assert set(result.unscored.values()) <= {"no_claims", "invalid_reply", "truncated_reply"}
    # Log-probabilities put the grade between the five steps of the scale.
    assert "polite" not in result.scores or result.scores["polite"] * 4 % 1 != 0
    assert result.usage.prompt_tokens > 500
