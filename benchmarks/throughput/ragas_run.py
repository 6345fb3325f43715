"""Scores the benchmark's samples with `ragas.evaluate`, as a cron job would.

python -m benchmarks.throughput.ragas_run BASE_URL SAMPLES CONCURRENCY
"""

import math
import os
import sys
import warnings
from typing import Any

from benchmarks.throughput import traffic


def score(url: str, count: int, concurrency: int) -> None:
    os.environ["RAGAS_DO_NOT_TRACK"] = "true"
    warnings.simplefilter("ignore")
    from langchain_openai import ChatOpenAI, OpenAIEmbeddings
    from ragas import EvaluationDataset, RunConfig, evaluate, metrics

    fields = {"user_input", "response", "retrieved_contexts", "reference"}
    rows = [traffic.sample(number, with_reference=True).model_dump(include=fields) for number in range(count)]
    connection: dict[str, Any] = {"model": "any", "base_url": url, "api_key": "none"}
    result = evaluate(
        EvaluationDataset.from_list(rows),
        [
            metrics.Faithfulness(),
            metrics.AnswerRelevancy(),
            metrics.ContextRecall(),
            metrics.AnswerCorrectness(),
            metrics.ContextPrecision(),
        ],
        llm=ChatOpenAI(**connection),
        embeddings=OpenAIEmbeddings(**connection, check_embedding_ctx_length=False),
        run_config=RunConfig(max_workers=concurrency),
        raise_exceptions=True,
        show_progress=False,
    )
    if unscored := sum(any(map(math.isnan, row.values())) for row in result.scores):
        sys.exit(f"ragas left {unscored} samples without a score.")


if __name__ == "__main__":
    score(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
