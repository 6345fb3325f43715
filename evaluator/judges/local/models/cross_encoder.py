"""A model that reads a pair of texts and returns logits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from evaluator.judges.local.models.files import ModelSource
from evaluator.judges.local.models.network import Network, explained_failures

# No field names a model's languages. mDeBERTa and XLM-R have 250,000 tokens, and English models up to 128,100.
MULTILINGUAL_VOCABULARY = 200_000


class PairModel(Protocol):
    labels: Sequence[str]
    fingerprint: str
    is_multilingual: bool

    def fits(self, first: str, second: str) -> bool: ...

    def logits(self, first: str, second: str) -> Sequence[float]: ...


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
