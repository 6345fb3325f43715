"""Estimates how far a text, whether retrieved or generated, answers a question."""

import math
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.text.context import Context, Window, terms_of, text_of
from evaluator.judges.local.text.question import Question, is_casual, subject_terms
from evaluator.judges.local.text.words import share, terms
from evaluator.judges.local.weights import Features, Weights

# Word overlap picks this many passages for the models to read.
MAX_PASSAGES = 24
MAX_PARTS = 6
# The sentences of this many of the best passages are also read one by one.
CLOSELY_READ = 2
# The lenient scale's share in a plain question's score: even that seldom has the very words of its passage.
LENIENCY = 0.25
# The reranker's logits for unrelated text crowd just above this.
_LOWEST_RELEVANCE = -11.6


class Match(NamedTuple):
    passages: list[Window]
    """Best first."""
    features: Features


def match(models: Models, context: Context, query: str) -> Match:
    """Whether the text is on the subject. The embeddings see that where no wording is shared."""
    candidates = context.shortlist(terms(query), MAX_PASSAGES)
    passages = sorted(candidates, key=lambda each: -models.relevance(query, text_of(each)))
    features = {
        "lift": math.log(max(models.relevance(query, text_of(passages[0])) - _LOWEST_RELEVANCE, 0.1)),
        "similarity": max(models.similarity(query, text_of(each)) for each in passages),
    }
    return Match(passages, features)


def close_reading(models: Models, query: str, found: Match) -> Features:
    """Whether the text has the fact. A passage scores well for its subject alone, and a sentence less so."""
    sentences = {sentence for passage in found.passages[:CLOSELY_READ] for sentence in passage}
    titles = {sentence.title for sentence in sentences}
    # A title names the subject and answers nothing, unless it is the question of an FAQ.
    body = [each for each in sentences if each.position not in titles or each.text.endswith("?")]
    return {
        "passage": models.relevance(query, text_of(found.passages[0])),
        "sentence": max(models.relevance(query, each.text) for each in body),
        "similarity": found.features["similarity"],
    }


class Matcher:
    """The reranker learned from search queries, and marks down a right passage for a casual question.

    So a casual question is judged by its subject, on a scale of its own.
    """

    def __init__(self, models: Models, weights: Weights) -> None:
        self._models, self._weights = models, weights

    def answered(self, question: Question, context: Context) -> float:
        return fmean(
            self._best(question, part, context, self._answers) for part in question.parts[:MAX_PARTS]
        )

    def bears_on(self, question: Question, chunk: Context) -> bool:
        return bool(chunk.sentences) and any(
            self._best(question, part, chunk, self._is_relevant) >= 0.5 for part in question.parts[:MAX_PARTS]
        )

    def _answers(self, query: str, found: Match) -> float:
        lenient = self._weights.casual_question.probability(found.features)
        if is_casual(query):
            return lenient
        strict = self._weights.direct_question.probability(close_reading(self._models, query, found))
        return strict + LENIENCY * (lenient - strict)

    def _is_relevant(self, query: str, found: Match) -> float:
        if is_casual(query):
            return self._answers(query, found)
        return self._weights.relevant_chunk.probability(close_reading(self._models, query, found))

    def _best(
        self, question: Question, part: str, context: Context, scale: Callable[[str, Match], float]
    ) -> float:
        """The user's own words set the score. A fuller wording raises it only as far as its passage has them."""
        best = as_asked = scale(part, match(self._models, context, part))
        subject = subject_terms(part)
        for wording in {question.in_full(part), question.rewrite} - {"", part}:
            found = match(self._models, context, wording)
            trust = share(subject, terms_of(found.passages[0])) ** 2 if subject else 1.0
            best = max(best, as_asked + trust * (scale(wording, found) - as_asked))
        return best
