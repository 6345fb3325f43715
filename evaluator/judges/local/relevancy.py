"""Estimates whether an answer fits its question, without writing questions as an LLM would."""

from dataclasses import replace

from evaluator.judges.local.answering import Matcher
from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.text.context import Context, text_of
from evaluator.judges.local.text.question import Question, is_polar
from evaluator.judges.local.text.statements import read_answer
from evaluator.judges.local.text.words import terms
from evaluator.judges.local.weights import Features, Weights

_SOURCES = 3


def relevancy(models: Models, weights: Weights, question: Question, response: str, chunks: Context) -> float:
    # The answer is owed to the user, whatever the rewrite made of the question.
    question = replace(question, rewrite="")
    matcher = Matcher(models, weights)
    first = read_answer(response).statements[0]
    if first.is_polar:
        return float(is_polar(question.parts[0]))
    as_written = matcher.answered(question, Context([response]))
    if not first.is_fragment:
        return as_written
    # "30 days" names no subject. The sentence that it was taken from does.
    wanted = terms(first.text)
    sources = [each for each in chunks.sentences if wanted and wanted <= each.terms]
    if sources:
        asked = terms(" ".join(question.parts))
        sources.sort(key=lambda each: -chunks.overlap(asked, each.terms))
        texts = [text_of(chunks.surroundings(each, 0)) for each in sources[:_SOURCES]]
        return max(as_written, matcher.answered(question, Context(texts)))
    features = terse_features(models, question.in_full(question.parts[0]), first.text)
    return max(as_written, weights.terse_answer.probability(features))


def terse_features(models: Models, question: str, reply: str) -> Features:
    return {"relevance": models.relevance(question, reply), "similarity": models.similarity(question, reply)}
