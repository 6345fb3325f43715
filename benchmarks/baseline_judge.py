"""A simple method to compare a judge with, on the same rows.

A claim gets one pass of the entailment model over the sentences that cover its words. A logistic regression,
fitted on RAGTruth QA, joins that with word overlap, and a near-certain contradiction is a veto. Whatever concerns
the question is the reranker's logit, and correctness is the recall of the reference's words.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from benchmarks.judge_data import FOLDS, Row
from benchmarks.regression import Example, fit
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.support import verifier_weights
from evaluator.scoring.judges.local.text.clauses import Clause
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, terms_of, text_of
from evaluator.scoring.judges.local.text.words import numbers, share, terms, words
from evaluator.scoring.judges.local.weights import Features, logit
from evaluator.text import stem

WINDOW_WORDS = 100
VETO = 0.99
_BALANCED = {("", True): 0.5, ("", False): 0.5}


class BaselineJudge:
    """Scores each row with weights that were fitted without its fold."""

    def __init__(self, models: LocalModels, ragtruth: Sequence[Row], relevance: Sequence[Row]) -> None:
        self._models = models
        claims = [
            Example("", row.fold, features, row.is_faithful(statement.start, statement.end))
            for row in ragtruth
            for statement, features, _ in read_claims(models, row, row.sample.response)
        ]
        chunks = [Example("", row.fold, self._best_chunk(row), row.labels["relevant"]) for row in relevance]
        self._support = [fit(claims, _BALANCED, without_fold=fold) for fold in range(FOLDS)]
        self._relevant = [fit(chunks, _BALANCED, without_fold=fold) for fold in range(FOLDS)]

    def score(self, metric: str, row: Row) -> float | None:
        sample = row.sample
        if metric == "context_relevance":
            return float(self._relevant[row.fold].probability(self._best_chunk(row)) >= 0.5)
        if metric == "context_sufficiency":
            return self._best_chunk(row)["relevance"]
        if metric == "answer_relevancy":
            return self._models.relevance(sample.user_input, sample.response)
        if metric == "answer_correctness":
            said = frozenset(words(sample.response))
            return max(share(frozenset(words(each)), said) for each in (sample.reference or "").split("/"))
        text = (sample.reference or "") if metric == "context_recall" else sample.response
        supports = [
            0.0 if vetoed else self._support[row.fold].probability(features)
            for _, features, vetoed in read_claims(self._models, row, text)
        ]
        if not supports:
            return None
        return 1 - min(supports) if metric == "hallucination" else fmean(each >= 0.5 for each in supports)

    def _best_chunk(self, row: Row) -> Features:
        chunks = row.sample.retrieved_contexts or [""]
        return {"relevance": max(self._models.relevance(row.sample.user_input, chunk) for chunk in chunks)}


def read_claims(models: LocalModels, row: Row, text: str) -> list[tuple[Clause, Features, bool]]:
    context = ChunkIndex(row.sample.retrieved_contexts)
    claims = []
    for statement in verifier_weights().claims.claims(text) if context.sentences else []:
        wanted = terms(statement.text)
        inference = models.infer(_window(context, wanted), statement.text)
        missing = wanted - context.terms - terms(row.sample.user_input)
        features = {
            "entailment": logit(inference.entailment),
            "missing_share": share(wanted, missing),
            "missing_count": math.log1p(len(missing)),
            "bigram_coverage": share(
                _bigrams(statement.text), _bigrams(*(each.text for each in context.sentences))
            ),
            "new_number": float(bool(numbers(statement.text) & missing)),
        }
        claims.append((statement, features, inference.contradiction > VETO))
    return claims


def _window(context: ChunkIndex, wanted: frozenset[str]) -> str:
    chosen: list[Sentence] = [
        max(context.sentences, key=lambda each: (context.overlap(wanted, each.terms), -len(each.terms)))
    ]
    while True:
        missing = wanted - terms_of(chosen)
        room = WINDOW_WORDS - sum(len(each.text.split()) for each in chosen)
        useful = [
            each for each in context.sentences if missing & each.terms and len(each.text.split()) <= room
        ]
        if not useful:
            return text_of(tuple(sorted(chosen)))
        chosen.append(max(useful, key=lambda each: context.overlap(missing, each.terms)))


def _bigrams(*texts: str) -> frozenset[tuple[str, str]]:
    return frozenset(pair for text in texts for pair in pairwise(map(stem, words(text))))
