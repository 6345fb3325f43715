"""Compares an answer with the reference, claim by claim."""

import re
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from evaluator.model.findings import Agreement
from evaluator.scoring.judges.local.models.tasks import Inference, Models
from evaluator.scoring.judges.local.support import Verifier
from evaluator.scoring.judges.local.text.context import Context
from evaluator.scoring.judges.local.text.statements import Statement, polarity, read_answer
from evaluator.scoring.judges.local.text.words import is_negated, numbers, share, terms, words
from evaluator.scoring.judges.local.weights import Features, Weights, logit

# Of many aliases, word overlap picks this many for the embeddings to choose from.
_ALTERNATIVES_READ = 5

_SEPARATOR = re.compile(r"\s*/\s*| \| | OR ")
_SLASH_WITHIN = re.compile(
    r"\S+://\S+|(?<!\S)~?/\w\S*|\S+\.[a-z]{2,4}/\S+|\b\d{1,2}(?:/\d{1,4})+\b|\b\w{1,2}/\w\b|\band/or\b"
    r"| ?/ ?(?:s|sec|second|min|minute|h|hour|day|night|week|mo|month|yr|year|user|seat|person|kg)\b"
)
_ENDS_AS_SENTENCE = re.compile(r" [a-z]+[.!]$")
_ALIAS_WORDS = 6


class Pair(NamedTuple):
    """A short reference, and the claim of the answer that comes nearest to it."""

    expected: str
    said: str


def agreement(
    models: Models,
    weights: Weights,
    question: str,
    *,
    answer: tuple[str, list[Statement]],
    reference: tuple[str, list[list[Statement]]],
) -> Agreement:
    """Each text comes with its statements: the reference with those of every alternative."""
    response, claims = answer
    text, options = reference
    expected = nearest_alternative(models, response, options)
    similarity = models.similarity(response, wording(expected) if len(options) > 1 else text)
    if not claims:
        return Agreement(0, 0, len(expected), similarity)

    def supported(statements: list[Statement], source: str) -> int:
        verifier = Verifier(models, Context([source]), question)
        return sum(verifier.decide(each, weights.support).verdict == "supported" for each in statements)

    if expected[0].is_polar or claims[0].is_polar:
        stances = polarity(response), polarity(wording(expected) if len(options) > 1 else text)
        if None not in stances:
            found = int(stances[0] == stances[1])
        else:
            found = supported(expected, response) if expected[0].is_polar else supported(claims, text)
        covered = found
    elif len(options) > 1 or expected[0].is_fragment:
        pair = nearest_pair(models, question, claims, expected)
        is_given = _gives(models, weights, question, pair)
        repeats = sum(is_stated(question, Pair(pair.expected, each.text)) for each in claims)
        found, covered = (max(repeats, 1), len(expected)) if is_given else (0, 0)
    else:
        found = supported(claims, text)
        # "30 days" entails no sentence, but it is the point of the one that supports it.
        covered = found if claims[0].is_fragment else supported(expected, response)
    return Agreement(found, len(claims) - found, len(expected) - covered, similarity)


def nearest_alternative(models: Models, response: str, options: list[list[Statement]]) -> list[Statement]:
    said = _content(response)

    def recall(option: list[Statement]) -> float:
        return share(_content(wording(option)), said)

    shortlist = sorted(filter(None, options), key=lambda option: -recall(option))[:_ALTERNATIVES_READ]
    return max(shortlist, key=lambda each: (recall(each), models.similarity(response, wording(each))))


def nearest_pair(models: Models, question: str, claims: list[Statement], option: list[Statement]) -> Pair:
    expected = wording(option)
    wanted = _content(expected)
    recalls = {each.text: share(wanted, _content(each.text)) for each in claims}
    best = [text for text, recall in recalls.items() if recall == max(recalls.values())]
    if len(best) > 1:
        best.sort(key=lambda text: -models.similarity(f"{question} {expected}", text))
    return Pair(expected, best[0])


def is_stated(question: str, pair: Pair) -> bool:
    """Whether the words settle it. They do not if the question has them too, or a negation may turn them."""
    wanted = _content(pair.expected)
    is_turned = is_negated(pair.said) != is_negated(pair.expected)
    return wanted <= _content(pair.said) and not wanted <= _content(question) and not is_turned


def short_features(models: Models, question: str, pair: Pair) -> Features:
    asked = _content(question)
    wanted, said = (_content(text) - asked or _content(text) for text in pair)
    inference = _infer(models, question, pair)
    return {
        "entailment": logit(inference.entailment),
        "contradiction": logit(inference.contradiction),
        "recall": share(wanted, said),
        "precision": share(said, wanted),
    }


def _gives(models: Models, weights: Weights, question: str, pair: Pair) -> bool:
    if is_stated(question, pair):
        return True
    # The weights reward shared words, which a negated answer or another number has too.
    is_altered = is_negated(pair.said) != is_negated(pair.expected) or numbers(pair.expected) - numbers(
        pair.said
    )
    if is_altered and _infer(models, question, pair).contradiction > 0.9:
        return False
    return weights.short_reference.probability(short_features(models, question, pair)) >= 0.5


def _infer(models: Models, question: str, pair: Pair) -> Inference:
    expected, said = (f"{question.rstrip('?. ')}? {text.rstrip('.')}." for text in pair)
    return models.infer(said, expected)


def _content(text: str) -> frozenset[str]:
    # "May", "One" and "The Who" are answers too.
    return terms(text) | {"1" for word in words(text) if word == "one"} or frozenset(words(text))


def alternatives(reference: str) -> list[list[Statement]]:
    """The statements of each, located in the whole reference. Most references are one alternative."""
    spans = _spans(reference)
    options = [_statements(reference, start, end) for start, end in spans]
    return [option for option in options if option] or [[]]


def wording(statements: list[Statement]) -> str:
    return " ".join(each.text for each in statements)


def _spans(reference: str) -> list[tuple[int, int]]:
    masked = _SLASH_WITHIN.sub(lambda match: "x" * len(match[0]), reference)
    edges = [0, *(edge for match in _SEPARATOR.finditer(masked) for edge in match.span()), len(reference)]
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    is_list = (
        "\n" not in reference.strip()
        and not _ENDS_AS_SENTENCE.search(reference.strip())
        and median(len(words(reference[start:end])) for start, end in spans) <= _ALIAS_WORDS
    )
    return spans if is_list else [(0, len(reference))]


def _statements(reference: str, start: int, end: int) -> list[Statement]:
    return [
        replace(each, start=start + each.start, end=start + each.end)
        for each in read_answer(reference[start:end]).statements
    ]
