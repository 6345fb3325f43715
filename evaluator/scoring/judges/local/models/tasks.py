"""The three tasks of the local models: entailment, reranking and text similarity."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from evaluator.scoring.judges.local.models.files import ModelSource
from evaluator.scoring.judges.local.models.network import Network, explained_failures
from evaluator.settings import JudgeSettings

# By setting, the default entailment model, reranker and embedding model.
ENGLISH_MODELS = {
    "model": "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "relevance_model": "cross-encoder/ms-marco-MiniLM-L6-v2",
    "embedding_model": "sentence-transformers/all-MiniLM-L6-v2",
}
MULTILINGUAL_MODELS = {
    "multilingual_model": "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "multilingual_relevance_model": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    "multilingual_embedding_model": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
ENTAILED = "entailment"

# No config field names a model's languages, so the vocabulary's size decides.
# mDeBERTa and XLM-R have 250,000 tokens, and English models up to 128,100.
MULTILINGUAL_VOCABULARY = 200_000

# Sentence encoders are trained on short texts, and do worse near their limit.
WINDOW_TOKENS = 256

Vector = NDArray[np.float32]


class Inference(NamedTuple):
    entailment: float
    contradiction: float


class PairModel(Protocol):
    labels: Sequence[str]
    fingerprint: str
    is_multilingual: bool

    def fits(self, first: str, second: str) -> bool: ...

    def logits(self, first: str, second: str) -> Sequence[float]: ...


class TextModel(Protocol):
    fingerprint: str

    def vector(self, text: str) -> Vector: ...


@dataclass(frozen=True)
class LocalModels:
    nli: PairModel
    reranker: PairModel
    encoder: TextModel

    def infer(self, premise: str, hypothesis: str) -> Inference:
        """A long pair is split. Each part of the hypothesis must then follow from some part of the premise."""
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
        return float(self.vector(first) @ self.vector(second))

    def vector(self, text: str) -> Vector:
        return self.encoder.vector(text)

    def cached(self) -> "LocalModels":
        """Returns models that cache their results. One sample's findings repeat many of the same calls."""
        return _CachedModels(self)


class _CachedModels(LocalModels):
    def __init__(self, models: LocalModels) -> None:
        super().__init__(models.nli, models.reranker, models.encoder)
        self._infer, self._relevance = cache(models.infer), cache(models.relevance)
        self._vector = cache(models.encoder.vector)

    def infer(self, premise: str, hypothesis: str) -> Inference:
        return self._infer(premise, hypothesis)

    def relevance(self, query: str, passage: str) -> float:
        return self._relevance(query, passage)

    def vector(self, text: str) -> Vector:
        return self._vector(text)


def model_sources(settings: JudgeSettings, *, multilingual: bool = False) -> list[ModelSource]:
    return [
        ModelSource(getattr(settings, setting) or default, f"EVALUATOR_JUDGE__{setting.upper()}")
        for setting, default in (MULTILINGUAL_MODELS if multilingual else ENGLISH_MODELS).items()
    ]


def load_models(settings: JudgeSettings, *, multilingual: bool = False) -> LocalModels:
    nli, reranker, encoder = model_sources(settings, multilingual=multilingual)
    cache_dir = settings.cache_dir
    return LocalModels(
        _load_nli(nli, cache_dir), _load_reranker(reranker, cache_dir), Encoder(encoder, cache_dir)
    )


class Encoder:
    def __init__(self, source: ModelSource, cache_dir: Path) -> None:
        with explained_failures(source):
            self._network = network = Network(source, "states", cache_dir)
            pooling = json.loads(network.files.pooling.read_bytes()) if network.files.pooling else {}
            self._first_token = pooling.get("pooling_mode_cls_token") or pooling.get("pooling_mode") == "cls"
            self.size = len(self.vector("A text."))
        self.fingerprint = network.fingerprint

    def vector(self, text: str) -> Vector:
        """Of unit length. A long text is the mean of its windows, weighted by their tokens."""
        total = np.sum(
            [tokens * self._window_vector(window) for window, tokens in self._windows(text)], axis=0
        )
        return _unit(total)

    def _window_vector(self, text: str) -> Vector:
        states = self._network.run(text)
        if states.ndim != 2:
            raise ValueError("the model does not return one state per token")
        return _unit(states[0] if self._first_token else states.mean(0))

    def _windows(self, text: str) -> Iterator[tuple[str, int]]:
        tokens = self._network.count_tokens(text)
        if tokens <= min(WINDOW_TOKENS, self._network.max_tokens):
            yield text, tokens
            return
        middle = len(text) // 2
        cut = max(text.rfind(" ", middle // 2, middle), 0) or middle
        yield from self._windows(text[:cut])
        yield from self._windows(text[cut:])


def load_encoder(settings: JudgeSettings, *, multilingual: bool = False) -> Encoder:
    return Encoder(model_sources(settings, multilingual=multilingual)[-1], settings.cache_dir)


def _load_nli(source: ModelSource, cache_dir: Path) -> PairModel:
    model = CrossEncoder(source, cache_dir)
    if ENTAILED not in model.labels or len(model.labels) < 2:
        raise source.unusable(f"it is no entailment model: its labels are {', '.join(model.labels)}")
    return model


def _load_reranker(source: ModelSource, cache_dir: Path) -> PairModel:
    model = CrossEncoder(source, cache_dir)
    if len(model.labels) != 1:
        raise source.unusable(f"it is no reranker: it has {len(model.labels)} outputs, not one")
    return model


def _halves(text: str) -> tuple[str, str]:
    middle = len(text) // 2
    overlap = len(text) // 10
    return text[: middle + overlap], text[middle - overlap :]


class CrossEncoder:
    def __init__(self, source: ModelSource, cache_dir: Path) -> None:
        with explained_failures(source):
            self._network = Network(source, "labels", cache_dir)
            names = self._network.config.get("id2label", {})
            count = len(self.logits("A first text.", "A second text."))
            self.labels: Sequence[str] = [
                names.get(str(index), f"label_{index}").lower() for index in range(count)
            ]
        self.fingerprint = self._network.fingerprint
        self.is_multilingual = self._network.config.get("vocab_size", 0) >= MULTILINGUAL_VOCABULARY

    def fits(self, first: str, second: str) -> bool:
        return self._network.count_tokens((first, second)) <= self._network.max_tokens

    def logits(self, first: str, second: str) -> Sequence[float]:
        logits = self._network.run((first, second))
        if logits.ndim != 1:
            raise ValueError("the model does not return one logit per label")
        return [float(logit) for logit in logits]


def _unit(vector: Vector) -> Vector:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-12), np.float32)
