"""What is fitted for questions, retrieval and refusals. `python -m benchmarks.retrieval.fit` writes the file."""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from statistics import fmean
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
# Within a conversation, follow-ups are the rule, so a weak sign is enough.
_FOLLOW_UP_FROM = -1.5
# In a language that was learned, more than this share of a sentence's words and pairs have a weight.
_KNOWN_LANGUAGE_FROM = 0.3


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
    """A logistic regression on a text's embedding."""

    bias: float
    weights: list[float]

    def logit(self, models: "LocalModels", text: str) -> float:
        return self.bias + float(np.dot(self.weights, models.vector(text)))


class DeclineClassifier(BaseModel):
    """Tells a sentence that declines, by its words and by its meaning."""

    words: WordClassifier
    meaning: dict[str, MeaningClassifier]
    """By the fingerprint of the embedding model that each holds for."""

    def logit(self, models: "LocalModels", text: str) -> float:
        if not (meaning := self.meaning.get(models.encoder.fingerprint)):
            return self.words.logit(text)
        # The embeddings carry what was learned over to other languages, of whose words few are known.
        known = fmean(gram in self.words.weights for gram in grams(text))
        weight = min(known / _KNOWN_LANGUAGE_FROM, 1) / 2
        return weight * self.words.logit(text) + (1 - weight) * meaning.logit(models, text)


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
    sentence: DeclineClassifier
    answer: Scale


class Scales(BaseModel):
    english: MatchScales
    multilingual: MatchScales
    refusals: RefusalScales
    small_talk: WordClassifier
    follow_up: WordClassifier

    def matching(self, models: "LocalModels") -> MatchScales:
        return self.multilingual if models.reranker.is_multilingual else self.english


@cache
def shipped_scales() -> Scales:
    return Scales.model_validate_json(files(__package__).joinpath(SCALES_FILE).read_bytes())


def sounds_declining(text: str) -> bool:
    """By its words alone, which needs no model."""
    return shipped_scales().refusals.sentence.words.logit(text) > 0


def asks_nothing(message: str) -> bool:
    return shipped_scales().small_talk.logit(message) > 0


def follows_up(message: str) -> bool:
    """Whether a message that has a history seems to need it."""
    return shipped_scales().follow_up.logit(message) > _FOLLOW_UP_FROM


def grams(text: str) -> dict[str, float]:
    """The words and pairs of words, as a vector of unit length."""
    text = re.sub(r"\d+", "0", text.lower().replace("’", "'").replace("n't", " not"))
    tokens = [token[:_WORD_CHARS] for token in re.findall(r"\w+|[?,]", text)]
    found = dict.fromkeys([*tokens, *map(" ".join, pairwise(["<", *tokens, ">"]))])
    return dict.fromkeys(found, len(found) ** -0.5)
