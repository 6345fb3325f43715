"""Ranks passages for a sample by their words. The judge then reads the best few."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, zip_longest

from evaluator.model import Sample
from evaluator.text import BM25, normalize, stem

CANDIDATES = 4

# Chinese and Japanese put no spaces between words, so each character counts as one.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff_]{1,40}")
_END_CHARS = 5
_QUERY_CHARS = 1500
# A passage with this share of its words in one chunk was retrieved, if in another cut or layout.
_CONTAINED = 0.95


class Shard:
    """An index of some of a pool's passages. Building it takes far more memory than it keeps."""

    def __init__(self, texts: Mapping[int, str]) -> None:
        documents = list(map(_terms, texts.values()))
        self._ids, self._bm25 = list(texts), BM25(documents)
        self.bytes = 4000 + 8 * sum(map(len, documents)) + 200 * len(set(chain.from_iterable(documents)))

    def best(self, terms: list[str], count: int) -> list[tuple[int, float]]:
        return [(self._ids[position], score) for position, score in self._bm25.best(terms, count)]


def search(shards: Sequence[Shard], query: str, count: int) -> list[int]:
    """The ids of the best passages. The shards are even samples of one pool, so their scores can be compared."""
    terms = list(dict.fromkeys(_terms(query)))
    hits = (hit for shard in shards for hit in shard.best(terms, count))
    return [key for key, _ in sorted(hits, key=lambda hit: -hit[1])[:count]]


def queries(sample: Sample) -> list[str]:
    """The question, and the question with all that may name its subject in the documents' own words.

    The rewrite is left out of the first, because it may be what went wrong.
    """
    *earlier, question = (text[-_QUERY_CHARS:] for text in sample.user_messages())
    hints = [*earlier[-1:], sample.rephrased_query or "", sample.response]
    return [question, " ".join([question, *(hint[:_QUERY_CHARS] for hint in hints)])]


def interleaved(rankings: Sequence[Sequence[int]]) -> Iterator[int]:
    """Takes turns, since the scores of different queries and indexes cannot be compared."""
    return iter(dict.fromkeys(each for rank in zip_longest(*rankings) for each in rank if each is not None))


def words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(normalize(text)))


def is_among(passage: frozenset[str], others: Iterable[frozenset[str]]) -> bool:
    return any(len(passage & other) >= _CONTAINED * len(passage) for other in others)


def _terms(text: str) -> list[str]:
    return list(chain.from_iterable(map(_terms_of_word, _WORD.findall(normalize(text)))))


@lru_cache(maxsize=100_000)
def _terms_of_word(word: str) -> tuple[str, ...]:
    """Questions are too short to show their language, so both stemmers run on every word.

    The ends of a word find it within a compound, as "Urlaub" in "Resturlaub", and stem other languages roughly.
    """
    if word in _stop_words():
        return ()
    root = word if word.isdigit() else stem(stem(word), "german")
    return (root,) if len(root) < _END_CHARS else (root, root[:_END_CHARS], root[-_END_CHARS:])


@cache
def _stop_words() -> frozenset[str]:
    from bm25s import stopwords

    return frozenset(map(normalize, (*stopwords.STOPWORDS_EN_PLUS, *stopwords.STOPWORDS_GERMAN)))
