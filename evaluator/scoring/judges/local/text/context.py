"""The retrieved chunks as sentences and passages, searchable by their words."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import terms

PASSAGE_CHARS = 700
_TITLE_CHARS = 80


@dataclass(frozen=True, order=True)
class Sentence:
    position: int
    """Its place among all sentences of all chunks."""
    chunk: int
    start: int
    end: int
    text: str
    terms: frozenset[str]
    title: int | None
    """The position of the heading or list introduction above it."""


Window = tuple[Sentence, ...]


def text_of(window: Window) -> str:
    return " ".join(each.text if each.text[-1] in ".!?:;,。！？" else f"{each.text}." for each in window)


def terms_of(window: Iterable[Sentence]) -> frozenset[str]:
    return frozenset(term for sentence in window for term in sentence.terms)


class ChunkIndex:
    def __init__(self, chunks: Sequence[str]) -> None:
        self.sentences: list[Sentence] = []
        for index, chunk in enumerate(chunks):
            title = None
            for order, segment in enumerate(segments(chunk)):
                position, text = len(self.sentences), segment.text
                self.sentences.append(
                    Sentence(position, index, segment.start, segment.end, text, terms(text), title)
                )
                is_first_line = order == 0 and text[-1] not in ".!"
                if len(text) <= _TITLE_CHARS and (
                    segment.kind == "heading" or is_first_line or text[-1] == ":"
                ):
                    title = position
        counts = Counter(term for sentence in self.sentences for term in sentence.terms)
        self._rarity = {term: math.log(1 + len(self.sentences) / count) for term, count in counts.items()}
        self.terms = frozenset(counts)

    @cached_property
    def passages(self) -> list[Window]:
        """Runs of sentences that cover every chunk, and overlap by one sentence."""
        runs: list[list[Sentence]] = []
        for sentence in self.sentences:
            if not runs or runs[-1][-1].chunk != sentence.chunk:
                runs.append([])
            elif _size(runs[-1]) + len(sentence.text) > PASSAGE_CHARS:
                runs.append(runs[-1][-1:] if len(runs[-1]) > 1 else [])
            runs[-1].append(sentence)
        return [self._ordered([*self._title_of(run[0]), *run]) for run in runs]

    def overlap(self, wanted: frozenset[str], found: frozenset[str]) -> float:
        # fsum does not depend on the order of a set, which differs between processes.
        return math.fsum(self._rarity[term] for term in wanted & found)

    def shortlist(self, wanted: frozenset[str], count: int) -> list[Window]:
        """The passages that share most with `wanted`. Ties keep the retriever's order."""
        return sorted(self.passages, key=lambda passage: -self.overlap(wanted, terms_of(passage)))[:count]

    def titled(self, sentence: Sentence) -> Window:
        return (*self._title_of(sentence), sentence)

    def _title_of(self, sentence: Sentence) -> list[Sentence]:
        return [] if sentence.title is None else [self.sentences[sentence.title]]

    @staticmethod
    def _ordered(sentences: Iterable[Sentence]) -> Window:
        return tuple(sorted(set(sentences)))


def _size(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text) for sentence in sentences)
