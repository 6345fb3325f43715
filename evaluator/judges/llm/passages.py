"""The chunks as the judge sees them: out of rank order, in groups that fit, and open to checking quotes."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass

from evaluator.judges.endpoint import estimate_tokens
from evaluator.model import Evidence, Sample

_OVERLAP = 200
_SHORTEST_QUOTE = 6
_ELLIPSIS = re.compile(r"\[?(?:\.{3,}|…)\]?")


@dataclass(frozen=True)
class Passage:
    key: str
    chunk: int
    text: str


def passage_groups(sample: Sample, tokens: int) -> list[list[Passage]]:
    """All the chunks' text, at most `tokens` to a group. There is always one group, if an empty one."""
    # The order follows from the texts alone: it hides the ranks, and a repeated sample repeats it.
    order = sorted(
        enumerate(sample.retrieved_contexts), key=lambda chunk: hashlib.sha256(chunk[1].encode()).digest()
    )
    pieces = [(index, piece) for index, text in order for piece in _pieces(text, tokens)]
    groups: list[list[Passage]] = [[]]
    used = 0
    for number, (index, text) in enumerate(pieces):
        size = estimate_tokens(text) + 15
        if groups[-1] and used + size > tokens:
            groups.append([])
            used = 0
        groups[-1].append(Passage(_key(number), index, text))
        used += size
    return groups


def find_quote(quote: str, claim: str, sample: Sample) -> Evidence | None:
    """Where a quote stands in the chunks. Spacing, case and punctuation may differ; words and numbers may not."""
    parts = [part for part in (_skeleton(piece)[0] for piece in _ELLIPSIS.split(quote)) if part]
    if not parts or max(map(len, parts)) < min(_SHORTEST_QUOTE, len(_skeleton(claim)[0])):
        return None
    ids = sample.retrieved_context_ids
    located = [_locate(parts, chunk) for chunk in sample.retrieved_contexts]
    if (
        not any(located)
        and len(parts) > 1
        and all(find_quote(piece, piece, sample) for piece in _ELLIPSIS.split(quote) if piece.strip())
    ):
        # A claim can draw on several chunks. The longest part stands for them.
        located = [_locate([max(parts, key=len)], chunk) for chunk in sample.retrieved_contexts]
    for index, span in enumerate(located):
        if span:
            text = sample.retrieved_contexts[index][span[0] : span[1]]
            return Evidence(
                chunk=index, chunk_id=ids[index] if ids else None, text=text, start=span[0], end=span[1]
            )
    return None


def locate_claim(claim: str, text: str) -> tuple[int, int] | None:
    """The stretch of a text that a claim was drawn from: its own words, else the sentence most like it."""
    if (skeleton := _skeleton(claim)[0]) and (span := _locate([skeleton], text)):
        return span
    wanted = _pairs(skeleton)
    sentences = re.finditer(r"\S.*?(?:[.!?](?=\s|$)|[。！？]|$)", text, re.MULTILINE)
    best = max(sentences, key=lambda sentence: len(wanted & _pairs(_skeleton(sentence[0])[0])), default=None)
    return best.span() if best else None


def _key(number: int) -> str:
    """Letters, since a number would read as a rank."""
    letters = ""
    while number >= 0:
        number, letter = divmod(number, 26)
        letters, number = chr(65 + letter) + letters, number - 1
    return f"p{letters}"


def _pieces(text: str, tokens: int) -> list[str]:
    if estimate_tokens(text) <= tokens:
        return [text]
    length = max(2 * _OVERLAP, len(text) * tokens // estimate_tokens(text) - 60)
    return [text[start : start + length] for start in range(0, len(text) - _OVERLAP, length - _OVERLAP)] or [
        text
    ]


def _skeleton(text: str) -> tuple[str, list[int]]:
    """A text's letters and digits, and where each came from. A decimal mark stays: 1.5 is not 15."""
    kept = [
        (folded, index)
        for index, character in enumerate(text)
        if character.isalnum()
        or (character in ".," and text[index - 1 : index].isdigit() and text[index + 1 : index + 2].isdigit())
        for folded in unicodedata.normalize("NFKD", character).casefold()
        if not unicodedata.combining(folded)
    ]
    return "".join(folded for folded, _ in kept), [index for _, index in kept]


def _locate(parts: list[str], text: str) -> tuple[int, int] | None:
    skeleton, origins = _skeleton(text)
    start, position = None, 0
    for part in parts:
        while (at := skeleton.find(part, position)) >= 0 and _splits_a_number(
            text, origins[at], origins[at + len(part) - 1]
        ):
            position = at + 1
        if at < 0:
            return None
        start, position = origins[at] if start is None else start, at + len(part)
    return None if start is None else (start, origins[position - 1] + 1)


def _splits_a_number(text: str, first: int, last: int) -> bool:
    return (first > 0 and text[first - 1 : first + 1].isdigit()) or (
        last + 1 < len(text) and text[last : last + 2].isdigit()
    )


def _pairs(skeleton: str) -> set[str]:
    return {skeleton[index : index + 3] for index in range(len(skeleton) - 2)}
