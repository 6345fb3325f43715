import pytest
from openai import OpenAI
from pydantic import BaseModel

from tests.support.llama import llama_server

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
