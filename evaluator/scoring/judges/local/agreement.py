"""Compares an answer with the reference, claim by claim."""

import re
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from evaluator.model.findings import Agreement
from evaluator.scoring.judges.local.models.tasks import Inference, LocalModels
from evaluator.scoring.judges.local.scales import sounds_declining
from evaluator.scoring.judges.local.support import Verifier, verifier_weights
from evaluator.scoring.judges.local.text.clauses import Clause, clauses, is_terse, is_yes_or_no, stance
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.text.words import is_negated, numbers, share, terms, words
from evaluator.scoring.judges.local.weights import Features, Weights, logit

# Word overlap shortlists this many of a reference's alternatives, and embeddings choose among them.
_ALTERNATIVES_READ = 5

_SEPARATOR = re.compile(r"\s*/\s*| \| | OR ")
_SLASH_WITHIN = re.compile(
    r"\S+://\S+|(?<!\S)~?/\w\S*|\S+\.[a-z]{2,4}/\S+|\b\d{1,2}(?:/\d{1,4})+\b|\b\w{1,2}/\w\b|\band/or\b"
    r"| ?/ ?(?:s|sec|second|min|minute|h|hour|day|night|week|mo|month|yr|year|user|seat|person|kg)\b"
)
_ENDS_AS_SENTENCE = re.compile(r" [a-z]+[.!]$")
_ALIAS_WORDS = 6


class ShortPair(NamedTuple):
    """A short reference, and the claim of the answer that comes nearest to it."""

    expected: str
    said: str


def agreement(
    models: LocalModels,
    weights: Weights,
    question: str,
    *,
    answer: tuple[str, list[Clause]],
    reference: tuple[str, list[list[Clause]]],
) -> Agreement:
    """Each text is passed with its statements. The reference has one list of them per alternative."""
    response, claims = answer
    text, options = reference
    expected = nearest_alternative(models, response, options)
    similarity = models.similarity(response, wording(expected) if len(options) > 1 else text)
    if not claims:
        return Agreement(0, 0, len(expected), similarity)

    def supported(statements: list[Clause], source: str) -> int:
        """Correctness has no room for "uncertain", so the likelier side wins."""
        verifier = Verifier(models, ChunkIndex([source]), question, wording(statements))
        scale = verifier_weights().scale(models)
        middle = (scale.supported_from + scale.failed_below) / 2
        # Sounding like a remark does not make a statement correct.
        return sum(verifier.decide(replace(each, claim_chance=1.0)).support >= middle for each in statements)

    if is_yes_or_no(expected) or is_yes_or_no(claims):
        stances = stance(response), stance(wording(expected) if len(options) > 1 else text)
        if None not in stances:
            found = int(stances[0] == stances[1])
        else:
            found = supported(expected, response) if is_yes_or_no(expected) else supported(claims, text)
        covered = found
    elif len(options) > 1 or is_terse(expected):
        pair = nearest_pair(models, question, claims, expected)
        is_given = _gives(models, weights, question, pair)
        repeats = sum(is_stated(question, ShortPair(pair.expected, each.text)) for each in claims)
        found, covered = (max(repeats, 1), len(expected)) if is_given else (0, 0)
    else:
        found = supported(claims, text)
        # A fragment such as "30 days" entails no full sentence, so it covers the one that supports it.
        covered = found if is_terse(claims) else supported(expected, response)
    return Agreement(found, len(claims) - found, len(expected) - covered, similarity)


def nearest_alternative(models: LocalModels, response: str, options: list[list[Clause]]) -> list[Clause]:
    said = _content(response)

    def recall(option: list[Clause]) -> float:
        return share(_content(wording(option)), said)

    shortlist = sorted(filter(None, options), key=lambda option: -recall(option))[:_ALTERNATIVES_READ]
    return max(shortlist, key=lambda each: (recall(each), models.similarity(response, wording(each))))


def nearest_pair(models: LocalModels, question: str, claims: list[Clause], option: list[Clause]) -> ShortPair:
    expected = wording(option)
    wanted = _content(expected)
    recalls = {each.text: share(wanted, _content(each.text)) for each in claims}
    best = [text for text, recall in recalls.items() if recall == max(recalls.values())]
    if len(best) > 1:
        best.sort(key=lambda text: -models.similarity(f"{question} {expected}", text))
    return ShortPair(expected, best[0])


def is_stated(question: str, pair: ShortPair) -> bool:
    """Whether the claim has the reference's words, unless the question has them too or a negation differs."""
    wanted = _content(pair.expected)
    is_turned = is_negated(pair.said) != is_negated(pair.expected)
    return wanted <= _content(pair.said) and not wanted <= _content(question) and not is_turned


def short_features(models: LocalModels, question: str, pair: ShortPair) -> Features:
    asked = _content(question)
    wanted, said = (_content(text) - asked or _content(text) for text in pair)
    inference = _infer(models, question, pair)
    return {
        "entailment": logit(inference.entailment),
        "contradiction": logit(inference.contradiction),
        "recall": share(wanted, said),
        "precision": share(said, wanted),
    }


def _gives(models: LocalModels, weights: Weights, question: str, pair: ShortPair) -> bool:
    if is_stated(question, pair):
        return True
    # The weights reward shared words, so they would accept an answer that is negated or has another number.
    is_altered = is_negated(pair.said) != is_negated(pair.expected) or numbers(pair.expected) - numbers(
        pair.said
    )
    if is_altered and _infer(models, question, pair).contradiction > 0.9:
        return False
    return weights.short_reference.probability(short_features(models, question, pair)) >= 0.5


def _infer(models: LocalModels, question: str, pair: ShortPair) -> Inference:
    expected, said = (f"{question.rstrip('?. ')}? {text.rstrip('.')}." for text in pair)
    return models.infer(said, expected)


def _content(text: str) -> frozenset[str]:
    # Function words count if there are no others, because "May" and "The Who" can be answers.
    return terms(text) | {"1" for word in words(text) if word == "one"} or frozenset(words(text))


def alternatives(reference: str) -> list[list[Clause]]:
    """Splits a reference such as "Zurich / Zürich" into the answers that it accepts, each as its statements."""
    spans = _spans(reference)
    options = [_statements(reference, start, end) for start, end in spans]
    return [option for option in options if option] or [[]]


def wording(statements: list[Clause]) -> str:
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


def _statements(reference: str, start: int, end: int) -> list[Clause]:
    """A reference is meant to state something, even if it reads like a remark. Only one that declines does not."""
    text = reference[start:end]
    found = verifier_weights().claims.claims(text) or [
        each for each in clauses(text) if not sounds_declining(each.text)
    ]
    if is_terse(found):
        found = [replace(found[0], is_reply=True)]
    return [replace(each, start=start + each.start, end=start + each.end, claim_chance=1.0) for each in found]
