"""Decides whether the evidence supports a claim, or that it cannot tell."""

import math
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel

from evaluator.model import Verdict
from evaluator.scoring.judges.local.claims import ClaimDetector
from evaluator.scoring.judges.local.evidence import EvidenceFinder, Reading
from evaluator.scoring.judges.local.models.tasks import Inference, LocalModels
from evaluator.scoring.judges.local.text.cells import misread_row
from evaluator.scoring.judges.local.text.clauses import Clause, bare_stance
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, Window
from evaluator.scoring.judges.local.text.words import terms
from evaluator.scoring.judges.local.weights import Features, Logistic, logit

VERIFIER_FILE = "verifier.json"

# Entailment models also report a contradiction for text on another subject, so the wording must be near.
_CONTRADICTED_FROM, _SAME_SUBJECT_FROM = 0.7, 0.25
# From this entailment on a narrow window, the wide one is not read.
_CLEAR_FROM = 0.5
# From this chance of being a claim, a clause gets no benefit of the doubt.
_SURELY_A_CLAIM = 0.8
# In the corpus, about this share of the claims that seem to misread a table are right.
_MISREAD_SUPPORT = 0.15


class SupportScale(BaseModel):
    """Turns one entailment model's output into verdicts."""

    model: str
    """The fingerprint of the model that it was fitted for."""
    support: Logistic
    supported_from: float
    failed_below: float
    hallucination: Logistic

    def grounding(self, features: Features) -> float:
        """The support that confirms a claim. Sounding like a remark, or the better of two looks, only spares blame."""
        lower = 2 * features["mean_entailment"] - features["entailment"]
        return self.support.probability({**features, "remark": 0, "entailment": lower})

    def risk(self, supports: list[float], new_words: int) -> float:
        """The probability that some claim of an answer is not supported."""
        return self.hallucination.probability(risk_features(supports, new_words))


class VerifierWeights(BaseModel):
    english: SupportScale
    multilingual: SupportScale
    claims: ClaimDetector

    def scale(self, models: LocalModels) -> SupportScale:
        return self.multilingual if models.nli.is_multilingual else self.english


@cache
def verifier_weights() -> VerifierWeights:
    """`python -m benchmarks.verifier.fit` writes the file."""
    return VerifierWeights.model_validate_json(files(__package__).joinpath(VERIFIER_FILE).read_bytes())


class Decision(NamedTuple):
    verdict: Verdict
    support: float
    window: Window
    """The sentences that decided the verdict. It is empty if there are none."""


class Signals(NamedTuple):
    features: Features
    inference: Inference
    reading: Reading


class Verifier:
    """Checks the claims of one text against one set of evidence."""

    def __init__(self, models: LocalModels, index: ChunkIndex, question: str, text: str) -> None:
        self._models, self._index, self._question = models, index, question
        self._finder = EvidenceFinder(index, question, text, models.similarity)
        self._by_wording = {_spaced(each.text): each for each in index.sentences if each.text[-1] != "?"}

    def decide(self, claim: Clause) -> Decision:
        scale = verifier_weights().scale(self._models)
        if not self._index.sentences:
            # Only whether this is a claim at all can be in doubt.
            return Decision("unsupported" if claim.claim_chance > 0.5 else "uncertain", 0.0, ())
        if source := self.copied(claim):
            return Decision("supported", 1.0, (source,))
        if row := misread_row(claim.text, self._question, self._index.sentences):
            return Decision("contradicted", _MISREAD_SUPPORT, (row,))
        features, inference, reading = self.read(claim)
        support = scale.support.probability(features)
        is_sure = scale.grounding(features) >= scale.supported_from
        verdict: Verdict = (
            "supported" if is_sure and not self._finder.takes_the_users_word(claim) else "uncertain"
        )
        if support < scale.failed_below:
            is_near = features["closest_share"] >= _SAME_SUBJECT_FROM
            verdict = (
                "contradicted" if is_near and inference.contradiction >= _CONTRADICTED_FROM else "unsupported"
            )
        return Decision(verdict, support, reading.window)

    def copied(self, claim: Clause) -> Sentence | None:
        return None if claim.is_reply or claim.lead_in else self._by_wording.get(_spaced(claim.text))

    def read(self, claim: Clause) -> Signals:
        looks = [self._infer(claim, wide=False)]
        if looks[0][1].entailment < _CLEAR_FROM:
            looks.append(self._infer(claim, wide=True))
        reading, inference = max(looks, key=lambda each: each[1].entailment)
        features = {
            "entailment": logit(inference.entailment),
            "mean_entailment": fmean(logit(each.entailment) for _, each in looks),
            "contradiction": logit(inference.contradiction),
            # A clause in the words of the evidence is no remark, however much it sounds like one.
            "remark": max(_SURELY_A_CLAIM - claim.claim_chance, 0) * (1 - reading.features["closest_share"]),
        }
        return Signals(features | reading.features, inference, reading)

    def _infer(self, claim: Clause, *, wide: bool) -> tuple[Reading, Inference]:
        reading = self._finder.read(claim, wide=wide)
        inference = self._models.infer(reading.premise, reading.hypothesis)
        if self._question and bare_stance(claim.text) is False:
            inference = Inference(inference.contradiction, inference.entailment)
        return reading, inference


def risk_features(supports: list[float], new_words: int) -> Features:
    return {
        "weakest": logit(min(supports)),
        "mean": logit(fmean(supports)),
        "new_words": math.log1p(new_words),
    }


def count_new_words(claims: Iterable[Clause], evidence: ChunkIndex, question: str) -> int:
    known = evidence.terms | terms(question)
    return sum(len(terms(claim.text) - known) for claim in claims)


def _spaced(text: str) -> str:
    # Signs and symbols stay: "-5" is not "5", nor "$5" "€5".
    return " ".join(
        re.findall(r"[-−]?\d+(?:[.,:]\d+)*|\w+(?:['’-]\w+)*|[^\w\s.,;:!。、！\"'“”‘’`()–—-]", text.lower())
    )
