"""A model that turns a text into a vector."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from evaluator.judges.local.models.files import ModelSource
from evaluator.judges.local.models.network import Network, explained_failures

# Sentence encoders are trained on short texts, and do worse near their limit.
WINDOW_TOKENS = 256

Vector = NDArray[np.float32]


class TextModel(Protocol):
    fingerprint: str

    def vector(self, text: str) -> Vector: ...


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


def _unit(vector: Vector) -> Vector:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-12), np.float32)
