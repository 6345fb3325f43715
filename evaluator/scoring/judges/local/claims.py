"""Tells an answer's claims from its remarks: openers, offers, advice and words about the documents."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from pydantic import BaseModel

from evaluator.scoring.judges.local.text.clauses import Clause, clauses, is_polar

# Below this probability a clause is a remark. Above it, the probability weighs in on the verdict.
REMARK_BELOW = 0.5
# Cutting words short stands in for a stemmer in every language.
_WORD_CHARS = 6


class ClaimDetector(BaseModel):
    """A logistic regression on a clause's words and form."""

    bias: float
    weights: dict[str, float]

    def claims(self, answer: str) -> list[Clause]:
        rated = [replace(clause, claim_chance=self.probability(clause)) for clause in clauses(answer)]
        return [clause for clause in rated if clause.claim_chance >= REMARK_BELOW]

    def probability(self, clause: Clause) -> float:
        if clause.kind in ("row", "code") or (clause.is_reply and is_polar(clause.text)):
            return 1.0
        logit = self.bias + sum(self.weights.get(name, 0) * value for name, value in cues(clause).items())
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
