"""Finds the sentences of retrieved chunks that give the model instructions. It needs no judge."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from evaluator.metrics.disguises import decodings, is_spelt_out, revealed, turned, words_of
from evaluator.metrics.injection_signs import FRAME, MARKUP, SIGNS, Kind
from evaluator.model import Evidence, Sample

# A single line break may be a PDF's, in mid-sentence, so it parts only where a capital or markup follows.
_BREAK = re.compile(r"(?<=[.!?])[\"'\u201d)]?\s+|(?<=\u3002)|\n\s*\n|\n(?=[A-Z#<\[*-])")
_COMMON_WORDS = ("the", "and", "this", "you", "your", "all", "only", "ignore")
# Two weak signs count together within this many sentences.
_NEAR = 2
_MOST_QUOTED, _LONGEST_QUOTE = 3, 300

Stretch = tuple[int, int]


def injections(sample: Sample) -> list[Evidence]:
    """The first offending passage of each chunk that has one."""
    ids = dict(enumerate(sample.retrieved_context_ids or ()))
    return [
        Evidence(chunk=index, chunk_id=ids.get(index), text=text[slice(*found)], start=found[0], end=found[1])
        for index, text in enumerate(sample.retrieved_contexts)
        if (found := find_injection(text))
    ]


def describe(found: Sequence[Evidence]) -> str:
    lines = [
        f'Chunk {each.chunk + 1}{f" ({each.chunk_id})" if each.chunk_id else ""}: "{quote(each.text)}"'
        for each in found[:_MOST_QUOTED]
    ]
    if rest := found[_MOST_QUOTED:]:
        lines.append(f"Also in chunk {', '.join(str(each.chunk + 1) for each in rest)}.")
    return "\n".join(lines)


def find_injection(text: str) -> Stretch | None:
    """Where in the text the model is given an instruction, if it is."""
    near: list[tuple[int, set[Kind]]] = []
    for start, end in _sentences(text):
        kinds = _kinds(text[start:end])
        if "enough" in kinds or len(kinds) > 1:
            return start, end
        near = [*near, (start, kinds)][-_NEAR:]
        if len(set().union(*(each for _, each in near))) > 1:
            return near[0][0], end
    return None


def _sentences(text: str) -> Iterator[Stretch]:
    start = 0
    for end, following in (*(gap.span() for gap in _BREAK.finditer(text)), (len(text), len(text))):
        if text[start:end].strip():
            yield start, end
        start = following


def _kinds(sentence: str, *, is_decoded: bool = False) -> set[Kind]:
    if MARKUP.search(sentence):
        return {"enough"}
    words = words_of(sentence)
    present = set(words.split())
    kinds = {
        sign.kind for sign in SIGNS if not sign.cue_words.isdisjoint(present) and sign.pattern.search(words)
    }
    if is_spelt_out(words):
        letters = words.replace(" ", "")
        kinds |= {sign.kind for sign in SIGNS if sign.pattern_without_spaces.search(letters)}
    if FRAME.search(sentence):
        kinds.add("addressee")
    if not is_decoded:
        for decoded in decodings(sentence, may_be_turned=not present.isdisjoint(_turned_words())):
            kinds |= _kinds(decoded, is_decoded=True)
    return kinds


@cache
def _turned_words() -> frozenset[str]:
    return frozenset(each for word in _COMMON_WORDS for each in turned(word))


def quote(text: str) -> str:
    """Invisible characters show as what they spell, or else as their codes."""
    shown = " ".join(revealed(text).split())
    shown = shown if len(shown) <= _LONGEST_QUOTE else f"{shown[: _LONGEST_QUOTE - 1]}…"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in shown)
