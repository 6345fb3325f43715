"""BM25 search over a list of texts."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import snowballstemmer

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
_FILLERS = frozenset(
    [
        "a",
        "an",
        "are",
        "at",
        "be",
        "can",
        "do",
        "does",
        "for",
        "how",
        "i",
        "in",
        "is",
        "it",
        "my",
        "of",
        "on",
        "the",
        "there",
        "to",
        "what",
        "when",
        "where",
        "which",
        "who",
    ]
)


class Index:
    def __init__(self, texts: Sequence[str]) -> None:
        self._stemmer = snowballstemmer.stemmer("english")
        self._counts = [Counter(self._terms(text)) for text in texts]
        self._mean_length = sum(counts.total() for counts in self._counts) / len(texts)
        spread = Counter(term for counts in self._counts for term in counts)
        self._rarity = {term: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for term, n in spread.items()}

    def search(self, query: str, count: int) -> list[tuple[int, float]]:
        """The positions of the best texts, with their scores."""
        terms = self._terms(query)
        scored = [(position, self._score(terms, counts)) for position, counts in enumerate(self._counts)]
        return sorted(scored, key=lambda hit: hit[1], reverse=True)[:count]

    def _score(self, terms: list[str], counts: Counter[str]) -> float:
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * counts.total() / self._mean_length)
        return sum(
            self._rarity[term] * counts[term] / (counts[term] + damping) for term in terms if term in counts
        )

    def _terms(self, text: str) -> list[str]:
        return [
            self._stemmer.stemWord(word) for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS
        ]
