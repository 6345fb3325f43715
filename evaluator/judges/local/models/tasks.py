"""What models are asked: does this text entail that one, does it answer that query, and how alike are two?"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evaluator.judges.local.models.cross_encoder import CrossEncoder, PairModel
from evaluator.judges.local.models.encoder import Encoder, TextModel
from evaluator.judges.local.models.files import ModelSource
from evaluator.settings import JudgeSettings

ENTAILMENT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
RELEVANCE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
ENTAILED = "entailment"


class Inference(NamedTuple):
    entailment: float
    contradiction: float


@dataclass(frozen=True)
class Models:
    nli: PairModel
    reranker: PairModel
    encoder: TextModel

    def infer(self, premise: str, hypothesis: str) -> Inference:
        """A pair too long for the model is read in parts: any of the premise, all of the hypothesis."""
        if not self.nli.fits(premise, hypothesis):
            if len(premise) >= len(hypothesis):
                return max(self.infer(part, hypothesis) for part in _halves(premise))
            return min(self.infer(premise, part) for part in _halves(hypothesis))
        logits = np.array(self.nli.logits(premise, hypothesis))
        odds = np.exp(logits - logits.max())
        chances = dict(zip(self.nli.labels, (odds / odds.sum()).tolist(), strict=True))
        return Inference(chances[ENTAILED], chances.get("contradiction", 0.0))

    def relevance(self, query: str, passage: str) -> float:
        """A logit, from about -11 to 11."""
        if self.reranker.fits(query, passage):
            return self.reranker.logits(query, passage)[0]
        if len(passage) >= len(query):
            return max(self.relevance(query, part) for part in _halves(passage))
        return max(self.relevance(part, passage) for part in _halves(query))

    def similarity(self, first: str, second: str) -> float:
        return float(self.encoder.vector(first) @ self.encoder.vector(second))

    def remembering(self) -> "Models":
        """For one sample, whose findings ask much the same of the models."""
        return _Remembering(self)


class _Remembering(Models):
    def __init__(self, models: Models) -> None:
        super().__init__(models.nli, models.reranker, models.encoder)
        self._infer, self._relevance = cache(models.infer), cache(models.relevance)
        self._vector = cache(models.encoder.vector)

    def infer(self, premise: str, hypothesis: str) -> Inference:
        return self._infer(premise, hypothesis)

    def relevance(self, query: str, passage: str) -> float:
        return self._relevance(query, passage)

    def similarity(self, first: str, second: str) -> float:
        return float(self._vector(first) @ self._vector(second))


def load_models(settings: JudgeSettings) -> Models:
    return Models(
        _load_nli(settings.model or ENTAILMENT_MODEL, settings.cache_dir),
        _load_reranker(settings.relevance_model or RELEVANCE_MODEL, settings.cache_dir),
        load_encoder(settings),
    )


def load_encoder(settings: JudgeSettings) -> Encoder:
    source = ModelSource(settings.embedding_model or EMBEDDING_MODEL, "EVALUATOR_JUDGE__EMBEDDING_MODEL")
    return Encoder(source, settings.cache_dir)


def _load_nli(name: str, cache_dir: Path) -> PairModel:
    source = ModelSource(name, "EVALUATOR_JUDGE__MODEL")
    model = CrossEncoder(source, cache_dir)
    if ENTAILED not in model.labels or len(model.labels) < 2:
        raise source.unusable(f"it is no entailment model: its labels are {', '.join(model.labels)}")
    return model


def _load_reranker(name: str, cache_dir: Path) -> PairModel:
    source = ModelSource(name, "EVALUATOR_JUDGE__RELEVANCE_MODEL")
    model = CrossEncoder(source, cache_dir)
    if len(model.labels) != 1:
        raise source.unusable(f"it is no reranker: it has {len(model.labels)} outputs, not one")
    return model


def _halves(text: str) -> tuple[str, str]:
    middle = len(text) // 2
    overlap = len(text) // 10
    return text[: middle + overlap], text[middle - overlap :]
