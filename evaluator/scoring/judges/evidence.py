"""Sorts a sample's evidence for a judge, and maps the judge's findings back to the sample."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from evaluator.model import Claim, Evidence, Findings, Sample, Unscored
from evaluator.text import normalize

MAX_BACKGROUND_CHARS = 6000
_PIECE_CHARS = 500
# A piece ends after a line, a sentence or a JSON value if it can, and otherwise after a word.
_PIECE = re.compile(
    rf".{{1,{_PIECE_CHARS}}}\Z|.{{100,{_PIECE_CHARS}}}(?:\n|[.!?}}\]],? |。)"
    rf"|.{{100,{_PIECE_CHARS}}}\s|.{{{_PIECE_CHARS}}}",
    re.DOTALL,
)
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff_]+")


@dataclass(frozen=True)
class _Source:
    text: str
    chunk: int | None = None
    """Its position among the sample's chunks, or None for background."""
    offset: int = 0
    """Where it starts in the text that it was cut from."""


class EvidenceView:
    """In `sample`, the chunks are those of this turn's search, and the background is all other evidence.

    A judge checks the answer's claims against both, and numbers the background on from the chunks. Every finding
    about retrieval reads the chunks alone.
    """

    def __init__(self, original: Sample) -> None:
        self._original = original
        self._current = original.current_chunks()
        chunks = [_Source(text, index) for index, text in enumerate(original.retrieved_contexts)]
        current = [chunks[index] for index in self._current]
        background, self._notes = _bounded(original.all_background(), original)
        others = [*(chunks[index] for index in original.earlier_chunks), *background]
        self.earlier = [original.retrieved_contexts[index] for index in original.earlier_chunks]
        self._sources = [*current, *others]
        self.sample = original.model_copy(
            update={
                "retrieved_contexts": [source.text for source in current],
                "retrieved_context_ids": None,
                "retrieved_context_sources": None,
                "retrieved_context_labels": None,
                "earlier_chunks": [],
                "background": [source.text for source in others],
            }
        )

    def restore(self, findings: Findings) -> Findings:
        relevance = findings.chunk_relevance
        if isinstance(relevance, list):
            verdicts = dict(zip(self._current, relevance, strict=True))
            relevance = [
                verdicts.get(index, False) for index in range(len(self._original.retrieved_contexts))
            ]
        return replace(
            findings,
            claims=self._claims(findings.claims),
            reference_claims=self._claims(findings.reference_claims),
            answering_passage=self._evidence(findings.answering_passage),
            chunk_relevance=relevance,
            notes=(*findings.notes, *self._notes),
        )

    def _claims(self, claims: list[Claim] | Unscored) -> list[Claim] | Unscored:
        if isinstance(claims, Unscored):
            return claims
        return [claim.model_copy(update={"evidence": self._evidence(claim.evidence)}) for claim in claims]

    def _evidence(self, found: Evidence | None) -> Evidence | None:
        if found is None or found.chunk is None:
            return found
        source, ids = self._sources[found.chunk], self._original.retrieved_context_ids or []
        place = {
            "source": "background" if source.chunk is None else "chunk",
            "chunk": source.chunk,
            "chunk_id": ids[source.chunk] if source.chunk is not None and source.chunk < len(ids) else None,
            "start": found.start + source.offset,
            "end": found.end + source.offset,
        }
        return found.model_copy(update=place)


def excerpt(text: str, query: str, chars: int) -> str:
    """The sentences that are nearest in wording to the query, in their order. The first often names the subject."""
    if len(text) <= chars:
        return text
    sentences = [
        each.strip()
        for each in re.findall(rf".{{1,{chars // 2}}}?(?:[.!?]\s|[。\n]|\Z)|.{{1,{chars // 2}}}", text)
    ]
    # Cutting words short stands in for a stemmer in every language.
    wanted, *stems = (re.sub(r"([a-zà-ÿ]{5})\w+", r"\1", normalize(each)) for each in (query, *sentences))
    ranked, chosen = _by_relevance(stems, wanted), set[int]()
    for index in [*islice(ranked, 2), 0, *islice(ranked, 8)]:
        if sum(len(sentences[each]) + 1 for each in {*chosen, index}) <= chars:
            chosen.add(index)
    return " ".join(sentences[index] for index in sorted(chosen))


def _bounded(texts: list[str], sample: Sample) -> tuple[list[_Source], list[str]]:
    """Returns as much of the background as a judge reads, and a note if that is not all."""
    if (total := sum(map(len, texts))) <= MAX_BACKGROUND_CHARS:
        return [_Source(text) for text in texts], []
    pieces = [_Source(piece[0], offset=piece.start()) for text in texts for piece in _PIECE.finditer(text)]
    chosen, used = [], 0
    for index in _by_relevance([piece.text for piece in pieces], f"{sample.user_input} {sample.response}"):
        if used + len(pieces[index].text) > MAX_BACKGROUND_CHARS:
            break
        chosen.append(index)
        used += len(pieces[index].text)
    note = (
        f"The judge read {used:,} of the background's {total:,} characters: "
        "the parts nearest in wording to the question and the answer."
    )
    return [pieces[index] for index in sorted(chosen)], [note]


def _by_relevance(pieces: list[str], query: str) -> Iterator[int]:
    """Rare words count most. A word counts less once a chosen piece has it, so that every claim gets its piece."""
    wanted = set(_WORD.findall(normalize(query)))
    shared = {index: wanted.intersection(_WORD.findall(normalize(text))) for index, text in enumerate(pieces)}
    counts = Counter(word for words in shared.values() for word in words)
    weights = {word: math.log(1 + len(pieces) / count) for word, count in counts.items()}
    while shared:
        best = max(shared, key=lambda index: math.fsum(weights[word] for word in shared[index]))
        for word in shared.pop(best):
            weights[word] /= 4
        yield best
