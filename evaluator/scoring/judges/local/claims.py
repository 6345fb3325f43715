"""Tells an answer's claims from its remarks: openers, offers, advice and words about the documents."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from pydantic import BaseModel

from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import MeaningClassifier
from evaluator.scoring.judges.local.text.clauses import Clause, clauses, is_polar

# Below this probability a clause is a remark. Above it, the probability weighs in on the verdict.
REMARK_BELOW = 0.5
# Cutting words short stands in for a stemmer in every language.
_WORD_CHARS = 6
# How the two logits are combined. Both hold the prior that most clauses are claims, which the offset counts once.
_OF_WORDS, _OF_MEANING, _OFFSET = 0.8, 0.5, -0.45


class ClaimDetector(BaseModel):
    """A logistic regression on a clause's words and form, and a second opinion from its meaning."""

    bias: float
    weights: dict[str, float]
    meaning: dict[str, MeaningClassifier]
    """By the fingerprint of the embedding model for which each holds."""

    def claims(self, answer: str, models: LocalModels | None = None) -> list[Clause]:
        rated = [replace(each, claim_chance=self.probability(each, models)) for each in clauses(answer)]
        return [clause for clause in rated if clause.claim_chance >= REMARK_BELOW]

    def probability(self, clause: Clause, models: LocalModels | None) -> float:
        if clause.kind in ("row", "code") or (clause.is_reply and is_polar(clause.text)):
            return 1.0
        logit = self.bias + sum(self.weights.get(name, 0) * value for name, value in cues(clause).items())
        if models and (meaning := self.meaning.get(models.encoder.fingerprint)):
            logit = _OFFSET + _OF_WORDS * logit + _OF_MEANING * meaning.logit(models, clause.text)
        return (1 + math.tanh(logit / 2)) / 2


def cues(clause: Clause) -> dict[str, float]:
    text = re.sub(r"\d+", "0", clause.text.lower().replace("’", "'").replace("n't", " not"))
    tokens = [token[:_WORD_CHARS] for token in re.findall(r"\w+|[?!:]", text)]
    grams = dict.fromkeys([*tokens, *map(" ".join, pairwise(["<", *tokens, ">"]))])
    form = [
        f"<{clause.kind}>",
        *(["<figure>"] if "0" in text else []),
        *(["<terse>"] if clause.is_reply else []),
    ]
    return dict.fromkeys(grams, len(grams) ** -0.4) | dict.fromkeys(form, 0.5)
