"""Shuffles the chunks into groups that fit the LLM's context."""

import hashlib
from dataclasses import dataclass

from evaluator.model import Sample
from evaluator.scoring.judges.endpoint import estimate_tokens

_OVERLAP = 200


@dataclass(frozen=True)
class Passage:
    key: str
    chunk: int
    text: str
    is_background: bool


def passage_groups(sample: Sample, tokens: int) -> list[list[Passage]]:
    """Splits the chunks, then the background, into groups of at most `tokens`. There is at least one group."""
    # Sorting by hash hides the ranks from the model, and gives the same prompt for the same sample.
    order = sorted(
        enumerate(sample.retrieved_contexts), key=lambda chunk: hashlib.sha256(chunk[1].encode()).digest()
    )
    order += enumerate(sample.background, len(sample.retrieved_contexts))
    pieces = [(index, piece) for index, text in order for piece in split_text(text, tokens)]
    groups: list[list[Passage]] = [[]]
    used = 0
    for number, (index, text) in enumerate(pieces):
        size = estimate_tokens(text) + 15
        if groups[-1] and used + size > tokens:
            groups.append([])
            used = 0
        groups[-1].append(Passage(_key(number), index, text, index >= len(sample.retrieved_contexts)))
        used += size
    return groups


def _key(number: int) -> str:
    """Passages are keyed by letters, because the model would read a number as a rank."""
    letters = ""
    while number >= 0:
        number, letter = divmod(number, 26)
        letters, number = chr(65 + letter) + letters, number - 1
    return f"p{letters}"


def split_text(text: str, tokens: int) -> list[str]:
    """Cuts a text into overlapping pieces."""
    if estimate_tokens(text) <= tokens:
        return [text]
    length = max(2 * _OVERLAP, len(text) * tokens // estimate_tokens(text) - 60)
    return [text[start : start + length] for start in range(0, len(text) - _OVERLAP, length - _OVERLAP)] or [
        text
    ]
