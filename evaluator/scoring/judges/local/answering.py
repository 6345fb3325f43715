"""Estimates how far a text, whether retrieved or generated, answers a question."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import MatchScales
from evaluator.scoring.judges.local.text.clauses import clauses, is_terse, is_yes_or_no
from evaluator.scoring.judges.local.text.context import ChunkIndex, Window, terms_of, text_of
from evaluator.scoring.judges.local.text.question import Question, is_casual, is_polar, subject_terms
from evaluator.scoring.judges.local.text.words import share, terms
from evaluator.scoring.judges.local.weights import Features, Logistic, Weights

# Word overlap picks this many passages for the reranker to read.
MAX_PASSAGES = 8
MAX_PARTS = 6
_SOURCES = 3
# Most follow-ups share no word with their passage. The conversation shows the subject, but not that the fact is there,
# so it raises the score only to where the judge is unsure.
_FOLLOW_UP_TRUST = 0.6


class Match(NamedTuple):
    probability: float
    passage: Window


def match(models: LocalModels, context: ChunkIndex, query: str) -> tuple[Window, Features]:
    """Finds the passage that the reranker prefers, and describes how it matches the query."""
    candidates = context.shortlist(terms(query), MAX_PASSAGES)
    best = max(candidates, key=lambda each: models.relevance(query, text_of(each)))
    return best, {
        "relevance": models.relevance(query, text_of(best)),
        "similarity": models.similarity(query, text_of(best)),
        # The reranker rewards a passage for repeating the query's words, whether or not it answers.
        "shared_words": share(subject_terms(query), terms_of(best)),
    }


def matches(models: LocalModels, scale: Logistic, question: Question, context: ChunkIndex) -> list[Match]:
    """The best passage for each part of the question."""
    return [_best(models, scale, question, part, context) for part in question.parts[:MAX_PARTS]]


def answered(found: Sequence[Match]) -> float:
    return fmean(each.probability for each in found)


def relevant_chunks(
    models: LocalModels, scales: MatchScales, question: Question, chunks: Sequence[ChunkIndex]
) -> list[bool]:
    """For each chunk, whether it bears on some part of the question."""
    readable = {index: chunk for index, chunk in enumerate(chunks) if chunk.sentences}
    found: set[int] = set()
    for part in question.parts[:MAX_PARTS]:
        passing = _passing(models, scales.relevant_chunk, question, part, readable)
        if not passing and (len(readable) > 1 or is_casual(part)):
            # The reranker marks down a chunk that answers in other words, but it still ranks it first.
            passing = _passing(models, scales.sufficiency, question, part, readable)[:1]
        found.update(passing)
    return [index in found for index in range(len(chunks))]


def _passing(
    models: LocalModels, scale: Logistic, question: Question, part: str, chunks: dict[int, ChunkIndex]
) -> list[int]:
    """Best first."""
    scores = {
        index: _best(models, scale, question, part, chunk).probability for index, chunk in chunks.items()
    }
    return sorted((index for index in scores if scores[index] >= 0.5), key=lambda index: -scores[index])


def _best(models: LocalModels, scale: Logistic, question: Question, part: str, context: ChunkIndex) -> Match:
    """Scores the question as asked. A fuller wording raises the score as far as its passage has the user's terms."""
    passage, features = match(models, context, part)
    best = as_asked = Match(scale.probability(features), passage)
    subject = subject_terms(part)
    for wording in dict.fromkeys((question.in_conversation(part), question.rewrite)):
        if wording in ("", part):
            continue
        passage, features = match(models, context, wording)
        trust = share(subject, terms_of(passage)) ** 2 if subject else 1.0
        if question.earlier and wording != question.rewrite:
            trust = max(trust, _FOLLOW_UP_TRUST)
        gain = trust * (scale.probability(features) - as_asked.probability)
        if gain > 0:
            best = max(best, Match(as_asked.probability + gain, passage))
    return best


def relevancy(
    models: LocalModels,
    scale: Logistic,
    weights: Weights,
    question: Question,
    response: str,
    chunks: ChunkIndex,
) -> float:
    """Estimates whether an answer fits its question, without generating questions as an LLM would."""
    # The answer must fit the user's own question, so the rewrite is ignored.
    question = replace(question, rewrite="")
    said = clauses(response)
    if is_yes_or_no(said):
        return float(is_polar(question.parts[0]))
    as_written = answered(matches(models, scale, question, ChunkIndex([response])))
    if not is_terse(said):
        return as_written
    # A fragment such as "30 days" names no subject, so the sentence that it came from is scored instead.
    wanted = terms(said[0].text)
    sources = [each for each in chunks.sentences if wanted and wanted <= each.terms]
    if sources:
        asked = terms(" ".join(question.parts))
        sources.sort(key=lambda each: -chunks.overlap(asked, each.terms))
        texts = [text_of(chunks.titled(each)) for each in sources[:_SOURCES]]
        return max(as_written, answered(matches(models, scale, question, ChunkIndex(texts))))
    features = terse_features(models, question.in_full(question.parts[0]), said[0].text)
    return max(as_written, weights.terse_answer.probability(features))


def terse_features(models: LocalModels, question: str, reply: str) -> Features:
    return {"relevance": models.relevance(question, reply), "similarity": models.similarity(question, reply)}
