"""Estimates how much of what a question needs is in the chunks."""

from statistics import fmean

from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.text.context import Context, Window, terms_of, text_of
from evaluator.judges.local.text.question import Question
from evaluator.judges.local.text.words import share, terms
from evaluator.judges.local.weights import Features, Logistic

# Word overlap picks this many passages for the reranker to read.
MAX_PASSAGES = 24
MAX_PARTS = 6


def sufficiency(models: Models, context: Context, question: Question, weights: Logistic) -> float:
    parts = question.parts[:MAX_PARTS]
    return fmean(_answered(models, context, question, part, weights) for part in parts)


def best_passage(models: Models, context: Context, query: str) -> tuple[Features, Window]:
    wanted = terms(query)
    candidates = context.shortlist(wanted, MAX_PASSAGES)
    relevance, passage = max((models.relevance(query, text_of(each)), each) for each in candidates)
    return {"relevance": relevance}, passage


def _answered(models: Models, context: Context, question: Question, part: str, weights: Logistic) -> float:
    """The user's own words set the score. A fuller wording raises it only as far as it is about them."""
    own = terms(part)
    score = as_asked = weights.probability(best_passage(models, context, part)[0])
    before = " ".join(filter(None, (question.earlier, question.setting)))
    wordings = [(f"{before} {part}", False)] if before else []
    if question.rewrite and question.rewrite != part:
        wordings.append((question.rewrite, True))
    for wording, is_rewrite in wordings:
        features, passage = best_passage(models, context, wording)
        # A part that only the rewrite repeats may still be missing from the passage.
        kept = terms_of(passage) | (terms(wording) if is_rewrite and len(question.parts) == 1 else set())
        trust = share(own, kept) if own else 1.0
        score = max(score, as_asked + trust * (weights.probability(features) - as_asked))
    return score
