"""Finds the chunks that share rare words with a text."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence

from evaluator.judges.local.text.words import terms
from evaluator.model.corpus import Chunk


class Search:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.chunks = chunks
        self._having: dict[str, list[int]] = defaultdict(list)
        self._sizes = []
        for position, chunk in enumerate(chunks):
            self._sizes.append(len(found := terms(chunk.titled_text)))
            for term in found:
                self._having[term].append(position)
        self._mean_size = max(sum(self._sizes) / max(len(chunks), 1), 1)

    def nearest(self, text: str, count: int, outside: str | None = None) -> list[Chunk]:
        """Best first, by BM25 with each term counted once. `outside` names a document to leave out."""
        scores: dict[int, float] = defaultdict(float)
        # Sorted, so that rounding cannot give another order when a run is resumed.
        for term in sorted(terms(text) & self._having.keys()):
            positions = self._having[term]
            rarity = math.log(1 + (len(self.chunks) - len(positions) + 0.5) / (len(positions) + 0.5))
            for position in positions:
                scores[position] += rarity / (1.3 + 0.9 * self._sizes[position] / self._mean_size)
        allowed = (position for position in scores if self.chunks[position].document != outside)
        best = heapq.nsmallest(count, allowed, key=lambda position: (-scores[position], position))
        return [self.chunks[position] for position in best]
