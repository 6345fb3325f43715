"""Estimates how far a text, whether retrieved or generated, answers a question."""

import math
from collections.abc import Callable, Sequence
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


Scale = Callable[[str, Match], float]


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

    def relevant(self, question: Question, chunks: Sequence[Context]) -> list[bool]:
        """For each chunk, whether it bears on some part of the question."""
        found: set[int] = set()
        for part in question.parts[:MAX_PARTS]:
            strict = self._passing(question, part, chunks, self._is_relevant)
            # The lenient scale passes most chunks of one knowledge base, so it may only pick the best.
            found.update(strict or self._passing(question, part, chunks, self._is_on_subject)[:1])
        return [index in found for index in range(len(chunks))]

    def _passing(self, question: Question, part: str, chunks: Sequence[Context], scale: Scale) -> list[int]:
        """Best first."""
        scores = {
            index: self._best(question, part, chunk, scale)
            for index, chunk in enumerate(chunks)
            if chunk.sentences
        }
        return sorted((index for index in scores if scores[index] >= 0.5), key=lambda index: -scores[index])

    def _answers(self, query: str, found: Match) -> float:
        lenient = self._weights.casual_question.probability(found.features)
        if is_casual(query):
            return lenient
        strict = self._weights.direct_question.probability(close_reading(self._models, query, found))
        return strict + LENIENCY * (lenient - strict)

    def _is_relevant(self, query: str, found: Match) -> float:
        return self._weights.relevant_chunk.probability(close_reading(self._models, query, found))

    def _is_on_subject(self, query: str, found: Match) -> float:
        return self._answers(query, found) if is_casual(query) else 0.0

    def _best(self, question: Question, part: str, context: Context, scale: Scale) -> float:
        """The user's own words set the score. A fuller wording raises it only as far as its passage has them."""
        best = as_asked = scale(part, match(self._models, context, part))
        subject = subject_terms(part)
        for wording in {question.in_full(part), question.rewrite} - {"", part}:
            found = match(self._models, context, wording)
            trust = share(subject, terms_of(found.passages[0])) ** 2 if subject else 1.0
            best = max(best, as_asked + trust * (scale(wording, found) - as_asked))
        return best
