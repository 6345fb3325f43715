"""The retrieved chunks as sentences and passages, searchable by their words."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import bigrams, terms

PASSAGE_CHARS = 700
_TITLE_CHARS = 80
_POINTS_BACK = re.compile(r"(?:it|its|they|their|this|these|that|those|he|his|she|her|such)\b", re.IGNORECASE)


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
    def bigrams(self) -> frozenset[tuple[str, str]]:
        return frozenset(pair for sentence in self.sentences for pair in bigrams(sentence.text))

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

    def nearest(self, wanted: frozenset[str]) -> Sentence:
        return max(self.sentences, key=lambda each: (self.overlap(wanted, each.terms), -len(each.terms)))

    def shortlist(self, wanted: frozenset[str], count: int) -> list[Window]:
        """The passages that share most with `wanted`. Ties keep the retriever's order."""
        return sorted(self.passages, key=lambda passage: -self.overlap(wanted, terms_of(passage)))[:count]

    def cover(self, wanted: frozenset[str], chars: int, *, one_chunk: bool) -> Window:
        """Picks a few sentences that hold most of `wanted`, plus the context needed to understand them."""
        best = self.nearest(wanted)
        chosen = {best, *self._title_of(best)}
        if _POINTS_BACK.match(best.text):
            chosen.update(self._beside(best, -1))
        pool = [each for each in self.sentences if not one_chunk or each.chunk == best.chunk]
        while missing := wanted - terms_of(chosen):
            room = chars - _size(chosen)
            useful = [each for each in pool if missing & each.terms and len(each.text) <= room]
            if not useful:
                break
            chosen.add(
                max(useful, key=lambda each: (self.overlap(missing, each.terms), each.chunk == best.chunk))
            )
        return self._ordered(chosen)

    def surroundings(self, centre: Sentence, chars: int) -> Window:
        chosen = {centre, *self._title_of(centre)}
        for step in (-1, 1, -2, 2, -3, 3):
            for sentence in self._beside(centre, step):
                if _size({*chosen, sentence}) <= chars:
                    chosen.add(sentence)
        return self._ordered(chosen)

    def _beside(self, sentence: Sentence, step: int) -> list[Sentence]:
        position = sentence.position + step
        near = self.sentences[position : position + 1] if position >= 0 else []
        return [each for each in near if each.chunk == sentence.chunk]

    def _title_of(self, sentence: Sentence) -> list[Sentence]:
        return [] if sentence.title is None else [self.sentences[sentence.title]]

    @staticmethod
    def _ordered(sentences: Iterable[Sentence]) -> Window:
        return tuple(sorted(set(sentences)))


def _size(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.text) for sentence in sentences)
