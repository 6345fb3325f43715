"""A model that looks for the answer to a question in a passage, and may find none."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from evaluator.judges.local.models.files import ModelSource
from evaluator.judges.local.models.network import Network, explained_failures

MAX_ANSWER_TOKENS = 50


class Reader:
    """A pair model with one logit: by how much the best answer beats no answer."""

    def __init__(self, source: ModelSource, cache_dir: Path) -> None:
        with explained_failures(source):
            self._network = Network(source, "spans", cache_dir)
            self.logits("A question?", "A passage.")
        self.labels: Sequence[str] = ["answered"]
        self.fingerprint = self._network.fingerprint

    def fits(self, first: str, second: str) -> bool:
        return self._network.count_tokens((first, second)) <= self._network.max_tokens

    def logits(self, first: str, second: str) -> Sequence[float]:
        # Our graph has one output of two columns, and an exported one has two outputs.
        starts, ends = np.column_stack(self._network.run((first, second))).T
        passage = slice(min(self._network.count_tokens(first), len(starts) - 1), None)
        spans = starts[passage, None] + ends[None, passage]
        allowed = np.triu(np.tri(len(spans), k=MAX_ANSWER_TOKENS, dtype=bool))
        # The first token stands for no answer.
        return [float(spans[allowed].max() - starts[0] - ends[0])]
