"""What is fitted for questions, retrieval and refusals. `python -m benchmarks.retrieval.fit` writes the file."""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from pydantic import BaseModel

from evaluator.model import Ruling
from evaluator.scoring.judges.local.weights import Logistic

# The sampler uses the word classifier with every judge, and must not load the models' libraries for that.
if TYPE_CHECKING:
    from evaluator.scoring.judges.local.models.tasks import LocalModels

SCALES_FILE = "scales.json"

# Cutting words short stands in for a stemmer in every language.
_WORD_CHARS = 6


class Scale(Logistic):
    """A probability with two cut-offs. Between them, the judge is unsure."""

    no_below: float
    yes_from: float

    def ruling(self, probability: float) -> Ruling:
        return "yes" if probability >= self.yes_from else "no" if probability < self.no_below else "unsure"


class WordClassifier(BaseModel):
    """A logistic regression on a text's words and pairs of words."""

    bias: float
    weights: dict[str, float]

    def logit(self, text: str) -> float:
        return self.bias + sum(self.weights.get(gram, 0) * value for gram, value in grams(text).items())


class MeaningClassifier(BaseModel):
    """A logistic regression on a text's embedding. It holds only for the model with this fingerprint."""

    encoder: str
    bias: float
    weights: list[float]

    def logit(self, models: "LocalModels", text: str) -> float:
        return self.bias + float(np.dot(self.weights, models.encoder.vector(text)))


class MatchScales(BaseModel):
    """Each reranker has logits of its own, and so has its own scales."""

    sufficiency: Scale
    answering_from: float
    """From this sufficiency, the best passage is taken to answer the question."""
    relevant_chunk: Logistic
    relevancy: Scale
    off_topic_below: float
    """Below this relevancy, an answer is off topic, provided that the chunks suffice."""
    missed: Logistic


class RefusalScales(BaseModel):
    words: WordClassifier
    by_words: Scale
    meaning: MeaningClassifier
    by_meaning: Scale
    small_talk: WordClassifier


class Scales(BaseModel):
    english: MatchScales
    multilingual: MatchScales
    refusals: RefusalScales

    def matching(self, models: "LocalModels") -> MatchScales:
        return self.multilingual if models.reranker.is_multilingual else self.english


@cache
def shipped_scales() -> Scales:
    return Scales.model_validate_json(files(__package__).joinpath(SCALES_FILE).read_bytes())


def sounds_declining(text: str) -> bool:
    """By its words alone, which needs no model."""
    return shipped_scales().refusals.words.logit(text) > 0


def asks_nothing(message: str) -> bool:
    return shipped_scales().refusals.small_talk.logit(message) > 0


def grams(text: str) -> dict[str, float]:
    """The words and pairs of words, as a vector of unit length."""
    text = re.sub(r"\d+", "0", text.lower().replace("’", "'").replace("n't", " not"))
    tokens = [token[:_WORD_CHARS] for token in re.findall(r"\w+|[?,]", text)]
    found = dict.fromkeys([*tokens, *map(" ".join, pairwise(["<", *tokens, ">"]))])
    return dict.fromkeys(found, len(found) ** -0.5)
