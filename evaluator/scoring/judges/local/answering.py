"""Estimates how far a text, whether retrieved or generated, answers a question."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.text.context import ChunkIndex, Window, terms_of, text_of
from evaluator.scoring.judges.local.text.question import Question, is_casual, is_polar, subject_terms
from evaluator.scoring.judges.local.text.remarks import declines, is_courtesy
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.statements import read_answer
from evaluator.scoring.judges.local.text.words import is_negated, numbers, share, terms, words
from evaluator.scoring.judges.local.weights import Features, Weights

# Word overlap picks this many passages for the models to read.
MAX_PASSAGES = 24
MAX_PARTS = 6
# The sentences of this many of the best passages are also read one by one.
CLOSELY_READ = 2
# The lenient scale's weight for a direct question. Even those seldom use the exact words of their passage.
LENIENCY = 0.25
# The reranker's logits for unrelated text cluster just above this value.
_LOWEST_RELEVANCE = -11.6

_SOURCES = 3

# The typical cosines of a text on another subject, and of a paraphrase that shares no word.
UNRELATED, SAME_SUBJECT = 0.05, 0.4
# Below this cosine, a clause of the rewrite counts as off topic.
ASIDE = 0.12
# The score is multiplied by this if the rewrite adds chatter or asks for another fact.
FLAWED = 0.4
_MAX_CLAUSES = 12
_ABOUT_REWRITING = re.compile(
    r"\b(?:(?:re(?:written|phrased|formulated|vised|worded)|standalone|improved|optimi[sz]ed|search) "
    r"(?:\w+ )?(?:query|question|version)|(?:your|the user's) (?:query|question)|as an ai|language model)\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"(?<=:) ")


class PassageMatch(NamedTuple):
    passages: list[Window]
    """Best first."""
    features: Features


Scale = Callable[[str, PassageMatch], float]


def match(models: LocalModels, context: ChunkIndex, query: str) -> PassageMatch:
    """Measures whether the text is on the query's subject. Embeddings detect that even without shared words."""
    candidates = context.shortlist(terms(query), MAX_PASSAGES)
    passages = sorted(candidates, key=lambda each: -models.relevance(query, text_of(each)))
    features = {
        "lift": math.log(max(models.relevance(query, text_of(passages[0])) - _LOWEST_RELEVANCE, 0.1)),
        "similarity": max(models.similarity(query, text_of(each)) for each in passages),
    }
    return PassageMatch(passages, features)


def close_reading(models: LocalModels, query: str, found: PassageMatch) -> Features:
    """Measures whether the text has the fact. It scores sentences too, as passages score on subject alone."""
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

    def __init__(self, models: LocalModels, weights: Weights) -> None:
        self._models, self._weights = models, weights

    def answered(self, question: Question, context: ChunkIndex) -> float:
        return fmean(
            self._best(question, part, context, self._answers) for part in question.parts[:MAX_PARTS]
        )

    def relevant(self, question: Question, chunks: Sequence[ChunkIndex]) -> list[bool]:
        """For each chunk, whether it bears on some part of the question."""
        found: set[int] = set()
        for part in question.parts[:MAX_PARTS]:
            strict = self._passing(question, part, chunks, self._is_relevant)
            # The lenient scale passes most chunks of one knowledge base, so it may only pick the best.
            found.update(strict or self._passing(question, part, chunks, self._is_on_subject)[:1])
        return [index in found for index in range(len(chunks))]

    def _passing(
        self, question: Question, part: str, chunks: Sequence[ChunkIndex], scale: Scale
    ) -> list[int]:
        """Best first."""
        scores = {
            index: self._best(question, part, chunk, scale)
            for index, chunk in enumerate(chunks)
            if chunk.sentences
        }
        return sorted((index for index in scores if scores[index] >= 0.5), key=lambda index: -scores[index])

    def _answers(self, query: str, found: PassageMatch) -> float:
        lenient = self._weights.casual_question.probability(found.features)
        if is_casual(query):
            return lenient
        strict = self._weights.direct_question.probability(close_reading(self._models, query, found))
        return strict + LENIENCY * (lenient - strict)

    def _is_relevant(self, query: str, found: PassageMatch) -> float:
        return self._weights.relevant_chunk.probability(close_reading(self._models, query, found))

    def _is_on_subject(self, query: str, found: PassageMatch) -> float:
        return self._answers(query, found) if is_casual(query) else 0.0

    def _best(self, question: Question, part: str, context: ChunkIndex, scale: Scale) -> float:
        """Scores the question as asked. A fuller wording raises the score only if its passage has the user's terms."""
        best = as_asked = scale(part, match(self._models, context, part))
        subject = subject_terms(part)
        for wording in {question.in_full(part), question.rewrite} - {"", part}:
            found = match(self._models, context, wording)
            trust = share(subject, terms_of(found.passages[0])) ** 2 if subject else 1.0
            best = max(best, as_asked + trust * (scale(wording, found) - as_asked))
        return best


def relevancy(
    models: LocalModels, weights: Weights, question: Question, response: str, chunks: ChunkIndex
) -> float:
    """Estimates whether an answer fits its question, without generating questions as an LLM would."""
    # The answer must fit the user's own question, so the rewrite is ignored.
    question = replace(question, rewrite="")
    matcher = Matcher(models, weights)
    first = read_answer(response).statements[0]
    if first.is_polar:
        return float(is_polar(question.parts[0]))
    as_written = matcher.answered(question, ChunkIndex([response]))
    if not first.is_fragment:
        return as_written
    # A fragment such as "30 days" names no subject, so the sentence that it came from is scored instead.
    wanted = terms(first.text)
    sources = [each for each in chunks.sentences if wanted and wanted <= each.terms]
    if sources:
        asked = terms(" ".join(question.parts))
        sources.sort(key=lambda each: -chunks.overlap(asked, each.terms))
        texts = [text_of(chunks.surroundings(each, 0)) for each in sources[:_SOURCES]]
        return max(as_written, matcher.answered(question, ChunkIndex(texts)))
    features = terse_features(models, question.in_full(question.parts[0]), first.text)
    return max(as_written, weights.terse_answer.probability(features))


def terse_features(models: LocalModels, question: str, reply: str) -> Features:
    return {"relevance": models.relevance(question, reply), "similarity": models.similarity(question, reply)}


def fidelity(models: LocalModels, question: Question, rewrite: str) -> float:
    """Estimates whether a rewritten query keeps the user's intent and adds no chatter.

    The thresholds are not fitted, for lack of labelled rewrites.
    """
    own = " ".join(question.parts)
    intents = {own, question.in_full(own), *question.parts[:_MAX_CLAUSES]}
    clauses = [clause for each in segments(rewrite) for clause in _CLAUSE_END.split(each.text)]
    kept = [each for each in clauses[:_MAX_CLAUSES] if not _is_chatter(models, intents, each)]
    if not kept:
        return 0.0
    query = " ".join(kept)
    cosine = max(models.similarity(intent, query) for intent in (own, question.in_full(own)))
    score = min(max((cosine - UNRELATED) / (SAME_SUBJECT - UNRELATED), 0.0), 1.0)
    if _asks_something_else(models, question, own, query):
        score *= FLAWED
    if len(kept) < len(clauses):
        score *= FLAWED
    return score


def _is_chatter(models: LocalModels, intents: set[str], clause: str) -> bool:
    if any(set(words(clause)) <= set(words(intent)) for intent in intents):
        return False
    if is_courtesy(clause) or declines(clause):
        return True
    if (remark := _ABOUT_REWRITING.search(clause)) and not terms(remark[0]) <= terms(" ".join(intents)):
        return True
    return max(models.similarity(intent, clause) for intent in intents) < ASIDE


def _asks_something_else(models: LocalModels, question: Question, own: str, query: str) -> bool:
    """Compares words, because embeddings barely change when one name, number or day replaces another."""
    said, subject = question.in_full(own), subject_terms(own)
    dropped, added = subject - terms(query), subject_terms(query) - terms(said)
    if not dropped:
        return is_negated(query) and not is_negated(said)
    if question.earlier and dropped == subject and not added:
        # It repeats the earlier turn, and leaves out what the user asks now.
        return True
    if numbers(own) & dropped and numbers(query) & added:
        return True
    return (
        bool(added) and min(models.infer(*pair).contradiction for pair in ((own, query), (query, own))) > 0.9
    )
