"""Given the same verdicts and embeddings, our formulas give ragas's numbers.

Left out are its known defects: it does not clamp cosines, and gives full factual credit to an answer without claims.
"""

import asyncio
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.model import Agreement, Claim, Findings, Relevancy
from evaluator.scoring.judges.ragas import BaseRagasEmbedding, InstructorBaseRagasLLM, library
from evaluator.scoring.metrics import catalogue
from evaluator.settings import MetricSettings
from tests.support.llm import sample

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
verdict_lists = st.lists(st.booleans(), min_size=1, max_size=12)
cosines = st.floats(0, 1)


class Replies(InstructorBaseRagasLLM):
    def __init__(self, *replies):
        self._replies = list(replies)

    def generate(self, prompt, response_model):
        return response_model.model_validate(self._replies.pop(0))

    async def agenerate(self, prompt, response_model):
        return self.generate(prompt, response_model)


class Angles(BaseRagasEmbedding):
    """A text is its own cosine with the text "1"."""

    def embed_text(self, text):
        return [float(text), math.sqrt(1 - float(text) ** 2)]

    async def aembed_text(self, text):
        return self.embed_text(text)


def ours(formula, **found):
    return pytest.approx(
        formula(catalogue.MetricInput(sample(), Findings(**found), MetricSettings())), abs=1e-8
    )


def theirs(metric, **inputs):
    return asyncio.run(metric.ascore(user_input="1", **inputs)).value


def claims(verdicts):
    return [Claim(text="c", verdict="supported" if verdict else "contradicted") for verdict in verdicts]


def rows(verdicts, key="verdict"):
    return [{"statement": "c", "reason": "r", key: int(verdict)} for verdict in verdicts]


@seeded
@given(verdict_lists)
def test_faithfulness(verdicts):
    metric = library.Faithfulness(
        Replies({"statements": ["c"] * len(verdicts)}, {"statements": rows(verdicts)})
    )
    assert theirs(metric, response="a", retrieved_contexts=["x"]) == ours(
        catalogue.faithfulness, claims=claims(verdicts)
    )


@seeded
@given(verdict_lists)
def test_context_recall(verdicts):
    metric = library.ContextRecall(Replies({"classifications": rows(verdicts, "attributed")}))
    assert theirs(metric, reference="a", retrieved_contexts=["x"]) == ours(
        catalogue.context_recall, reference_claims=claims(verdicts)
    )


@seeded
@given(verdict_lists)
def test_context_precision(verdicts):
    metric = library.ContextPrecisionWithReference(Replies(*rows(verdicts)))
    value = theirs(metric, reference="a", retrieved_contexts=["x"] * len(verdicts))
    assert value == ours(catalogue.context_precision, chunk_relevance=verdicts)


@seeded
@given(st.tuples(cosines, cosines, cosines), st.booleans())
def test_answer_relevancy(similarities, noncommittal):
    replies = Replies(
        *({"question": repr(cosine), "noncommittal": int(noncommittal)} for cosine in similarities)
    )
    value = theirs(library.AnswerRelevancy(replies, Angles()), response="a")
    assert value == ours(catalogue.answer_relevancy, relevancy=Relevancy(similarities, noncommittal))


@seeded
@given(st.tuples(*[st.integers(0, 9)] * 3).filter(lambda n: n[0] + n[1] and n[0] + n[2]), cosines)
def test_answer_correctness(counts, cosine):
    sorted_claims = {
        label: rows([True] * count) for label, count in zip(("TP", "FP", "FN"), counts, strict=True)
    }
    metric = library.AnswerCorrectness(
        Replies({"statements": ["a"]}, {"statements": ["r"]}, sorted_claims), Angles()
    )
    value = theirs(metric, response=repr(cosine), reference="1")
    assert value == ours(catalogue.answer_correctness, agreement=Agreement(*counts, cosine))
