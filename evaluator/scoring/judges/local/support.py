"""Decides whether the chunks support a statement."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from evaluator.model import Verdict
from evaluator.scoring.judges.local.models.tasks import Inference, LocalModels
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, Window, terms_of, text_of
from evaluator.scoring.judges.local.text.statements import Statement
from evaluator.scoring.judges.local.text.words import (
    NEGATIONS,
    bigrams,
    is_negated,
    names,
    numbers,
    share,
    terms,
    words,
)
from evaluator.scoring.judges.local.weights import Features, Logistic, logit

WINDOW_CHARS = 450
# Passages that the reranker chooses from when a statement shares few words with any sentence.
PARAPHRASE_CANDIDATES = 6
PATCHWORK_TERMS = 5
TERSE_WORDS = 3
FOREIGN_PASSAGES = 4
# The support given to a statement that the models accept although word overlap does not.
LIKELY = 0.6
# Support is clipped this far from 0 and 1, because the verifier is overconfident at the extremes.
_MIN_UNCERTAINTY = 0.02

_QUALIFIERS = NEGATIONS | {
    "if",
    "unless",
    "whether",
    "false",
    "myth",
    "denied",
    "claimed",
    "wrongly",
    "except",
}


class Decision(NamedTuple):
    verdict: Verdict
    support: float
    window: Window
    """The sentences that decided the verdict. It is empty if there are none."""


@dataclass(frozen=True)
class SupportSignals:
    """What the models and word overlap say of a statement, before the fitted weights apply."""

    features: Features
    inference: Inference
    window: Window
    overlap_misleads: bool

    def decide(self, weights: Logistic) -> Decision:
        support = weights.probability(self.features)
        if self.inference.entailment > 0.95 and not (
            self.features["new_number"] or self.features["new_name"]
        ):
            # The weights penalise missing words, which would fail a correct free paraphrase.
            support = max(support, LIKELY)
        if self.overlap_misleads:
            # Halving fails the statement, but ranks it above those that the model is sure are wrong.
            support = self.inference.entailment if self.inference.contradiction > 0.99 else support / 2
        return _decision(support, self.inference, self.window)


class Verifier:
    """Checks statements against the chunks of one sample."""

    def __init__(self, models: LocalModels, context: ChunkIndex, question: str) -> None:
        self._models, self._context, self._question = models, context, question

    def decide(self, statement: Statement, weights: Logistic) -> Decision:
        if not self._context.sentences:
            return Decision("unsupported", 0.0, ())
        is_short = statement.alone and bool(self._question) and statement.is_short
        if is_short and (statement.is_polar or (len(terms(statement.text)) <= 2 and statement.is_fragment)):
            return self._as_reply(statement)
        if source := self.verbatim(statement):
            return Decision("supported", 1.0, (source,))
        reading = self.read(statement)
        decision = reading.decide(weights)
        is_fragment = is_short and statement.is_fragment
        if is_fragment and decision.verdict == "unsupported" and reading.inference.contradiction < 0.5:
            return max(decision, self._as_reply(statement), key=lambda each: each.support)
        return decision

    def decide_in_any_language(self, statement: Statement) -> Decision:
        """Decides by entailment alone, because the weights, the reranker and the rules know only English."""
        if not self._context.sentences:
            return Decision("unsupported", 0.0, ())
        for sentence in self._context.sentences:
            if _spaced(sentence.text) == _spaced(statement.text):
                return Decision("supported", 1.0, (sentence,))
        wanted = terms(statement.text)
        is_fragment = statement.alone and len(words(statement.text)) <= TERSE_WORDS
        hypothesis = f"{self._question if is_fragment else statement.lead_in} {statement.text}".strip()
        nearest = self._context.cover(wanted, WINDOW_CHARS, one_chunk=False)
        readings = []
        for window in dict.fromkeys([nearest, *self._context.shortlist(wanted, FOREIGN_PASSAGES)]):
            readings.append((self._models.infer(text_of(window), hypothesis), window))
            if readings[-1][0].entailment >= 0.5:
                break
        inference, window = readings[-1] if readings[-1][0].entailment >= 0.5 else readings[0]
        return _decision(inference.entailment, _on_subject(inference, wanted, window), window)

    def verbatim(self, statement: Statement) -> Sentence | None:
        """The sentence that the statement copies, unless what it leaves out could reverse it."""
        said, wanted = _spaced(statement.text), terms(statement.text)
        for sentence in self._context.sentences:
            if wanted <= sentence.terms and not sentence.text.endswith("?"):
                before, found, after = _spaced(sentence.text).partition(said)
                rest = words(before + " " + after)
                if found and (not rest or (len(wanted) >= 3 and _QUALIFIERS.isdisjoint(rest))):
                    return sentence
        return None

    def read(self, statement: Statement) -> SupportSignals:
        text, wanted = statement.text, terms(statement.text)
        hypothesis = f"{statement.lead_in}: {text}" if statement.lead_in else text
        nearest = self._context.nearest(wanted)
        # Sentences from two chunks, side by side, can seem to say what neither does.
        window = self._context.cover(wanted, WINDOW_CHARS, one_chunk=len(wanted) < PATCHWORK_TERMS)
        inference = self._models.infer(text_of(window), hypothesis)
        # Sentences picked by word overlap can lack context, so a low score is checked again on contiguous text.
        if inference.entailment < 0.5 and (wider := self._unbroken(hypothesis, nearest)) != window:
            second = self._models.infer(text_of(wider), hypothesis)
            if second.entailment > 0.5:
                window, inference = wider, second
            else:
                inference = inference._replace(entailment=max(inference.entailment, second.entailment))
        missing = wanted - self._context.terms - terms(self._question)
        features = {
            "entailment": logit(inference.entailment),
            "missing_share": share(wanted, missing),
            "missing_count": math.log1p(len(missing)),
            "bigram_coverage": share(bigrams(text), self._context.bigrams),
            "new_number": float(bool(numbers(text) & missing)),
            "new_name": float(bool(names(text) & missing)),
        }
        misleads = _is_altered_copy(text, nearest, inference) or self._is_patchwork(
            statement, nearest, inference
        )
        return SupportSignals(features, _on_subject(inference, wanted, window), window, misleads)

    def _is_patchwork(self, statement: Statement, nearest: Sentence, inference: Inference) -> bool:
        """Whether a short claim such as "Returns are free" only matches words scattered over several sentences."""
        wanted = terms(statement.text)
        is_short = len(wanted) <= PATCHWORK_TERMS and not statement.lead_in
        return is_short and inference.entailment < 0.1 and not wanted <= nearest.terms

    def _unbroken(self, text: str, nearest: Sentence) -> Window:
        wanted = terms(text)
        if share(wanted, nearest.terms) >= 0.5:
            return self._context.surroundings(nearest, WINDOW_CHARS)
        return self._most_relevant(text, wanted)[1]

    def _most_relevant(self, query: str, wanted: frozenset[str]) -> tuple[float, Window]:
        candidates = self._context.shortlist(wanted, PARAPHRASE_CANDIDATES)
        return max((self._models.relevance(query, text_of(passage)), passage) for passage in candidates)

    def _as_reply(self, statement: Statement) -> Decision:
        """Judges "30 days" or "Yes" together with the question, because finding its words alone proves little."""
        question, reply = self._question.rstrip("?. "), statement.text.rstrip(".!")
        wanted = frozenset() if statement.is_polar else terms(reply)
        if statement.is_polar:
            hypothesis = f'The answer to "{question}?" is {words(reply)[0].title()}.'
        else:
            hypothesis = f"{question}? {reply}."
        relevance, passage = self._most_relevant(f"{question} {reply}", wanted | terms(question))
        best = max(passage, key=lambda each: (len(wanted & each.terms), len(terms(question) & each.terms)))
        inference, window = max(
            (self._models.infer(text_of(each), hypothesis), each) for each in {passage, (best,)}
        )
        support = inference.entailment
        is_present = bool(wanted) and wanted <= best.terms
        # The model leans to neutral when a casual question shares no wording with the passage.
        if is_present and inference.contradiction < 0.1 and support < 0.5 and relevance > 0:
            on_question = self._models.relevance(question, text_of(passage)) > -4
            support = LIKELY if on_question else support
        return _decision(support, _on_subject(inference, wanted | terms(question), window), window)


def risk_features(supports: Sequence[float]) -> Features:
    """The features of the regression that estimates how likely an answer is to have an unsupported claim."""
    return {"weakest": logit(min(max(min(supports), _MIN_UNCERTAINTY), 1 - _MIN_UNCERTAINTY))}


def _on_subject(inference: Inference, wanted: frozenset[str], window: Window) -> Inference:
    """Ignores a contradiction from text on another subject, which the model often reports by mistake."""
    return inference if share(wanted, terms_of(window)) >= 0.3 else inference._replace(contradiction=0.0)


def _is_altered_copy(text: str, source: Sentence, inference: Inference) -> bool:
    """Whether the statement has a sentence's words, but its negation, a number or a name differs."""
    wanted = terms(text)
    if inference.entailment >= 0.5 or share(wanted, source.terms) < 0.5:
        return False
    added, dropped = wanted - source.terms, source.terms - wanted
    if inference.contradiction > 0.9 and len(added) <= 3:
        return True
    if len(added) > 2:
        return False
    return (
        bool(numbers(text) & added and numbers(source.text) & dropped)
        or bool(
            added
            and added <= names(text, skip_first=False)
            and names(source.text, skip_first=False) & dropped
        )
        or (is_negated(text) != is_negated(source.text) and inference.contradiction > 0.5)
    )


def _decision(support: float, inference: Inference, window: Window) -> Decision:
    if support >= 0.5:
        return Decision("supported", support, window)
    return Decision("contradicted" if inference.contradiction > 0.9 else "unsupported", support, window)


def _spaced(text: str) -> str:
    # Signs and symbols stay: "-5" is not "5", nor "$5" "€5".
    tokens = re.findall(
        r"[-−]?\d+(?:[.,:]\d+)*|\w+(?:['’-]\w+)*|[^\w\s.,;:!。、！\"'“”‘’`()–—-]", text.lower()
    )
    return f" {' '.join(tokens)} "
