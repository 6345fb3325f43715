"""Counts the calls and tokens that our `llm` judge and ragas spend on one sample.

    python -m benchmarks.judge_cost [--json] [--tokenizer NAME]

The sample has five chunks of 200 words, an answer of 80 in six claims, and a reference of 40 in three.
Our judge also gets as many candidates from the passage pool as a live trace can have.
We compute every built-in score; ragas the four metrics and context precision, with its cheaper classic API.
The replies are scripted, so the completion tokens are those of a terse model that does not think.
"""

import argparse
import asyncio
import json
import os
import warnings
from collections.abc import Callable
from typing import Any

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.scripted_endpoint import Body, ScriptedEndpoint, answer, prompt_text
from evaluator.demo.corpus import load_chunks
from evaluator.model import KnownPassage, Sample
from evaluator.pool.ranking import CANDIDATES
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import create_judge
from evaluator.scoring.metrics import service_metrics
from evaluator.settings import JudgeSettings, Settings

_CLAIMS = (
    "You can borrow a book from the library for four weeks at a time.",
    "A member may have up to 25 items on loan at once.",
    "A loan can be renewed three times unless another member has reserved the item.",
    "Renewals are made in the app or at any desk.",
    "If you bring it back late, the fee is 20 cents per item per day.",
    "Those late fees never go above 8 euros for each of the items you borrowed.",
)
_REFERENCE = (
    "Books can be borrowed for four weeks by any member with a valid card. "
    "A loan can be renewed three times unless another member has reserved the item. "
    "The late fee is 20 cents per item per day, to a cap."
)


def sample() -> Sample:
    words = " ".join(chunk.text for chunk in load_chunks()).split()
    return Sample(
        id="cost",
        user_input="How long can I keep a borrowed book, and what happens if I return it late?",
        rephrased_query="book loan period, renewals and late fees",
        response=" ".join(_CLAIMS),
        retrieved_contexts=[" ".join(words[start : start + 200]) for start in range(0, 1000, 200)],
        reference=_REFERENCE,
        candidates=[
            KnownPassage(text=" ".join(words[start : start + 200]))
            for start in range(100, 100 + 200 * CANDIDATES, 200)
        ],
    )


def measure(count: Callable[[str], int]) -> dict[str, int]:
    given = sample()
    runs = {
        "": lambda url: _ours(url, given),
        "no_reference_": lambda url: _ours(url, given.model_copy(update={"reference": None})),
        "ragas_": lambda url: _ragas(url, given),
    }
    figures = {
        "sample_tokens": count(
            " ".join([given.user_input, given.response, _REFERENCE, *given.retrieved_contexts])
        )
    }
    for prefix, run in runs.items():
        with ScriptedEndpoint() as endpoint:
            asyncio.run(run(endpoint.base_url))
        figures[f"{prefix}calls"] = len(endpoint.chats)
        figures[f"{prefix}prompt_tokens"] = sum(count(_billed(body)) for body in endpoint.chats)
        figures[f"{prefix}completion_tokens"] = sum(
            count(json.dumps(answer(body))) * body.get("n", 1) for body in endpoint.chats
        )
    return figures


def _billed(body: Body) -> str:
    schema = body.get("response_format")
    return prompt_text(body) + (json.dumps(schema, separators=(",", ":")) if schema else "")


async def _ours(url: str, given: Sample) -> None:
    judge = create_judge(JudgeSettings(kind="llm", model="any", base_url=url, endpoint_embedding_model="any"))
    await judge.load()
    result = await score_sample(given, judge, service_metrics(Settings()))
    if set(result.unscored.values()) - {"no_reference", "no_citations"}:
        raise SystemExit(f"Some scores are missing, so the count would be too low: {result.unscored}")


async def _ragas(url: str, given: Sample) -> None:
    os.environ["RAGAS_DO_NOT_TRACK"] = "true"
    with warnings.catch_warnings(action="ignore"):
        from langchain_openai import ChatOpenAI, OpenAIEmbeddings
        from ragas import SingleTurnSample, metrics
        from ragas.embeddings import LangchainEmbeddingsWrapper
        from ragas.llms import LangchainLLMWrapper
        from ragas.run_config import RunConfig

        connection: dict[str, Any] = {"model": "any", "base_url": url, "api_key": "none"}
        llm = LangchainLLMWrapper(ChatOpenAI(**connection))
        embeddings = LangchainEmbeddingsWrapper(
            OpenAIEmbeddings(**connection, check_embedding_ctx_length=False)
        )
        row = SingleTurnSample(
            **given.model_dump(include={"user_input", "response", "retrieved_contexts", "reference"})
        )
        for metric in (
            metrics.Faithfulness(llm=llm),
            metrics.AnswerRelevancy(llm=llm, embeddings=embeddings),
            metrics.ContextRecall(llm=llm),
            metrics.AnswerCorrectness(llm=llm, embeddings=embeddings),
            metrics.ContextPrecision(llm=llm),
        ):
            metric.init(RunConfig(max_retries=1))
            await metric.single_turn_ascore(row)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--tokenizer", default="openai-community/gpt2", help="a model on huggingface.co")
    options = parser.parse_args()
    tokenizer = Tokenizer.from_file(hf_hub_download(options.tokenizer, "tokenizer.json")).compile()
    figures = measure(lambda text: len(tokenizer.encode(text)))
    print(
        json.dumps(figures)
        if options.json
        else "\n".join(f"{key:32}{value:>7}" for key, value in figures.items())
    )


if __name__ == "__main__":
    main()
