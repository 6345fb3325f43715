"""Text functions that the whole package shares. Every command imports this, so it must load quickly."""

import logging
import textwrap
import unicodedata
from collections.abc import Callable
from functools import lru_cache, wraps


def normalize(text: str, *, keep_case: bool = False, split_accents: bool = False) -> str:
    """Gives ligatures, full-width letters and the like their plain Unicode form, and folds the case.

    `split_accents` makes each accent a character of its own, so that the caller can drop it.
    Stored keys, the search index and judges' findings depend on the result, so it must not change.
    """
    text = unicodedata.normalize("NFKD" if split_accents else "NFKC", text)
    return text if keep_case else text.casefold()


def cached_by_word(function: Callable[..., str]) -> Callable[..., str]:
    """Caches only short words, which bounds the cache's bytes. A "word" of users' text can be a megabyte long."""
    cached = lru_cache(maxsize=50_000)(function)
    return wraps(function)(lambda word, *rest: (cached if len(word) <= 40 else function)(word, *rest))


@cached_by_word
def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word."""
    # The package loads the stemmers of all its languages, which would slow down every command.
    import snowballstemmer

    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer(language).stemWord(word))


def shorten(text: str, width: int, *, at_word: bool = False) -> str:
    """At most `width` characters, ending in an ellipsis if any were cut.

    `at_word` also joins the lines, and cuts between words unless the first word is too long.
    """
    if at_word and (words := textwrap.shorten(text, width, placeholder="…")) != "…":
        return words
    return text if len(text) <= width else text[: width - 1] + "…"


def one_line(text: str, width: int | None = None) -> str:
    """Replaces line breaks and control characters, which a terminal would obey and XML cannot hold."""
    flat = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return flat if width is None else shorten(flat, width)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


class BM25:
    """Ranks documents for a query. Both are given as lists of terms."""

    def __init__(self, documents: list[list[str]]) -> None:
        # It takes half a second to import.
        import bm25s

        # It sets its own log to DEBUG.
        logging.getLogger("bm25s").setLevel(logging.WARNING)
        self._index = bm25s.BM25(k1=1.2, b=0.75, dtype="float32")
        # bm25s cannot index a corpus without any term.
        self._index.index(documents if any(documents) else [[""] for _ in documents], show_progress=False)

    def ranking(self, query: list[str]) -> list[tuple[int, float]]:
        """Each document's position and score, best first. Equal scores keep the documents' order."""
        scores = self._index.get_scores_from_ids(self._index.get_tokens_ids(query))
        return sorted(enumerate(scores.tolist()), key=lambda hit: -hit[1])

    def best(self, query: list[str], count: int) -> list[tuple[int, float]]:
        """The position and score of the best documents that share a term with the query."""
        scores = self._index.get_scores_from_ids(self._index.get_tokens_ids(query))
        # Sorting only those that can be among the best is quicker.
        least = scores[scores.argpartition(-count)[-count]] if len(scores) > count else 0
        [matching] = ((scores > 0) & (scores >= least)).nonzero()
        chosen = matching[(-scores[matching]).argsort(kind="stable")[:count]]
        return list(zip(chosen.tolist(), scores[chosen].tolist(), strict=True))
