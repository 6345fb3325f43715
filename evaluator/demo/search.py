"""BM25 search over a list of texts."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import snowballstemmer

_TOP_K = 3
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
    def __init__(self, texts: Sequence[str], thesaurus: Sequence[Sequence[str]] = ()) -> None:
        """Each group of words in the thesaurus counts as one."""
        self._synonyms = {_stem(word): _stem(group[0]) for group in thesaurus for word in group}
        self._counts = [Counter(self.terms(text)) for text in texts]
        self._mean_length = sum(counts.total() for counts in self._counts) / len(texts)
        spread = Counter(term for counts in self._counts for term in counts)
        self._rarity = {term: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for term, n in spread.items()}

    def search(self, query: str, count: int) -> list[tuple[int, float]]:
        """The positions of the best texts, with their scores."""
        terms = self.terms(query)
        scored = [(position, self._score(terms, counts)) for position, counts in enumerate(self._counts)]
        return sorted(scored, key=lambda hit: hit[1], reverse=True)[:count]

    def search_each(self, parts: Sequence[str]) -> list[tuple[int, float]]:
        """The parts of a question take turns, so that each has its best hit among the first."""
        ranks = zip(*(self.search(part, _TOP_K) for part in parts), strict=True)
        return list(dict(hit for rank in ranks for hit in rank).items())[:_TOP_K]

    def _score(self, terms: list[str], counts: Counter[str]) -> float:
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * counts.total() / self._mean_length)
        return sum(
            self._rarity[term] * counts[term] / (counts[term] + damping) for term in terms if term in counts
        )

    def terms(self, text: str) -> list[str]:
        stems = (_stem(word) for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS)
        return [self._synonyms.get(stem, stem) for stem in stems]


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))
