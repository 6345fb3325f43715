"""Decides whether the chunks support a statement."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from evaluator.judges.local.models.tasks import Inference, Models
from evaluator.judges.local.text.context import Context, Sentence, Window, terms_of, text_of
from evaluator.judges.local.text.statements import Statement
from evaluator.judges.local.text.words import (
    NEGATIONS,
    bigrams,
    is_negated,
    names,
    numbers,
    share,
    terms,
    words,
)
from evaluator.judges.local.weights import Features, Logistic
from evaluator.model import Verdict

WINDOW_CHARS = 450
# Passages that the reranker chooses from when a statement shares few words with any sentence.
PARAPHRASE_CANDIDATES = 6
# Up to this many words, the one statement of an answer may be a fragment that completes the question.
FRAGMENT_WORDS = 8
PATCHWORK_TERMS = 5
# The support of a statement that a rule accepts on the word of the models alone.
LIKELY = 0.6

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
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|can|will|must|does|do)(?:n't|not|'t)?\b", re.IGNORECASE)


class Decision(NamedTuple):
    verdict: Verdict
    support: float
    window: Window
    """The sentences that decided it. Empty if none comes near."""


@dataclass(frozen=True)
class Reading:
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
            # A free paraphrase shares no words, which the weights hold against it.
            support = max(support, LIKELY)
        if self.overlap_misleads:
            support = min(support, self.inference.entailment)
        return _decision(support, self.inference, self.window)


class Verifier:
    """Checks statements against the chunks of one sample."""

    def __init__(self, models: Models, context: Context, question: str) -> None:
        self._models, self._context, self._question = models, context, question

    def decide(self, statement: Statement, weights: Logistic) -> Decision:
        if not self._context.sentences:
            return Decision("unsupported", 0.0, ())
        is_short = statement.alone and bool(self._question) and len(words(statement.text)) <= FRAGMENT_WORDS
        if is_short and (
            statement.is_polar or (len(terms(statement.text)) <= 2 and not _VERB.search(statement.text))
        ):
            return self._as_reply(statement)
        if source := self.verbatim(statement):
            return Decision("supported", 1.0, (source,))
        reading = self.read(statement)
        decision = reading.decide(weights)
        is_fragment = is_short and not _VERB.search(statement.text)
        if is_fragment and decision.verdict == "unsupported" and reading.inference.contradiction < 0.5:
            return max(decision, self._as_reply(statement), key=lambda each: each.support)
        return decision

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

    def read(self, statement: Statement) -> Reading:
        text, wanted = statement.text, terms(statement.text)
        hypothesis = f"{statement.lead_in}: {text}" if statement.lead_in else text
        nearest = self._context.nearest(wanted)
        # Sentences from two chunks, side by side, can seem to say what neither does.
        window = self._context.cover(wanted, WINDOW_CHARS, one_chunk=len(wanted) < PATCHWORK_TERMS)
        inference = self._models.infer(text_of(window), hypothesis)
        # Sentences picked for their words can lose the thread, so a doubt earns a look at unbroken text.
        if inference.entailment < 0.5 and (wider := self._unbroken(hypothesis, nearest)) != window:
            second = self._models.infer(text_of(wider), hypothesis)
            if second.entailment > 0.5:
                window, inference = wider, second
            else:
                inference = inference._replace(entailment=max(inference.entailment, second.entailment))
        missing = wanted - self._context.terms - terms(self._question)
        features = {
            "entailment": _logit(inference.entailment),
            "missing_share": share(wanted, missing),
            "missing_count": math.log1p(len(missing)),
            "bigram_coverage": share(bigrams(text), self._context.bigrams),
            "new_number": float(bool(numbers(text) & missing)),
            "new_name": float(bool(names(text) & missing)),
        }
        misleads = _is_altered_copy(text, nearest, inference) or self._is_patchwork(
            statement, nearest, inference
        )
        return Reading(features, _on_subject(inference, wanted, window), window, misleads)

    def _is_patchwork(self, statement: Statement, nearest: Sentence, inference: Inference) -> bool:
        """The few words of "Returns are free" are easily found, one here and one there."""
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
        """Judge "30 days" or "Yes" as the answer to the question. Finding its words proves little."""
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


def _on_subject(inference: Inference, wanted: frozenset[str], window: Window) -> Inference:
    """The model takes a text on another subject for a contradiction."""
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
    tokens = re.findall(r"[-−]?\d+(?:[.,:]\d+)*|\w+(?:['’-]\w+)*|[^\w\s.,;:!\"'“”‘’`()–—-]", text.lower())
    return f" {' '.join(tokens)} "


def _logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))
