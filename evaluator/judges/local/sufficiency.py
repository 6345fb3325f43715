"""Estimates how much of what a question needs is in the chunks."""

import math
from statistics import fmean

from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.text.context import Context, Window, terms_of, text_of
from evaluator.judges.local.text.question import Question, casualness, subject_terms
from evaluator.judges.local.text.words import share, terms
from evaluator.judges.local.weights import Features, Weights

# Word overlap picks this many passages for the reranker to read.
MAX_PASSAGES = 24
MAX_PARTS = 6
# The reranker's logits for unrelated text crowd just above this.
_LOWEST_RELEVANCE = -11.6


def sufficiency(models: Models, context: Context, question: Question, weights: Weights) -> float:
    return fmean(_answered(models, context, question, part, weights) for part in question.parts[:MAX_PARTS])


def best_passage(models: Models, context: Context, query: str) -> tuple[Features, Window]:
    candidates = context.shortlist(terms(query), MAX_PASSAGES)
    relevance, passage = max((models.relevance(query, text_of(each)), each) for each in candidates)
    features = {
        "relevance": relevance,
        "lift": math.log(max(relevance - _LOWEST_RELEVANCE, 0.1)),
        "coverage": share(subject_terms(query), terms_of(passage)),
    }
    return features, passage


def _answered(models: Models, context: Context, question: Question, part: str, weights: Weights) -> float:
    """The user's own words set the score. A fuller wording raises it only as far as its passage has them."""

    def score(query: str) -> tuple[float, Window]:
        features, passage = best_passage(models, context, query)
        # The reranker learned from search queries, and marks down a right passage for a casual question.
        direct = weights.direct_question.probability(features)
        casual = weights.casual_question.probability(features)
        return direct + casualness(query) * (casual - direct), passage

    best = as_asked = score(part)[0]
    subject = subject_terms(part)
    before = f"{question.earlier} {question.setting}".strip()
    for wording in {f"{before} {part}".strip(), question.rewrite} - {"", part}:
        fuller, passage = score(wording)
        trust = share(subject, terms_of(passage)) ** 2 if subject else 1.0
        best = max(best, as_asked + trust * (fuller - as_asked))
    return best
