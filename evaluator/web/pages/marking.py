"""Cuts an answer or a chunk into pieces, each with the claims that it stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from evaluator.model import Claim, Verdict

WORST_FIRST: tuple[Verdict, ...] = ("contradicted", "unsupported", "supported")

Stretch = tuple[int, int]


@dataclass(frozen=True)
class Placed:
    """A claim, and where it and its evidence can be shown."""

    number: int
    claim: Claim
    in_text: Stretch | None
    chunk: int | None
    in_chunk: Stretch | None


class Piece(NamedTuple):
    text: str
    worst: Placed | None
    """Claims can overlap, as when a judge draws two from one sentence. The worst one colours the piece."""
    opening: list[Placed]
    closing: list[Placed]


def place(claims: Sequence[Claim], text: str, chunks: Sequence[str]) -> list[Placed]:
    placed, position = [], 0
    for number, claim in enumerate(claims, 1):
        in_text = _locate(text, claim.text, claim.start, claim.end, position)
        position = in_text[1] if in_text else position
        chunk = in_chunk = None
        if (found := claim.evidence) and 0 <= found.chunk < len(chunks):
            chunk, in_chunk = found.chunk, _locate(chunks[found.chunk], found.text, found.start, found.end, 0)
        placed.append(Placed(number, claim, in_text, chunk, in_chunk))
    return placed


def of_text(text: str, claims: Iterable[Placed]) -> list[Piece]:
    return _cut(text, [(claim.in_text, claim) for claim in claims if claim.in_text])


def of_chunk(text: str, index: int, claims: Iterable[Placed]) -> list[Piece]:
    return _cut(
        text, [(claim.in_chunk, claim) for claim in claims if claim.in_chunk and claim.chunk == index]
    )


def severity(placed: Placed) -> int:
    return WORST_FIRST.index(placed.claim.verdict)


def _locate(text: str, part: str, start: int | None, end: int | None, expected_at: int) -> Stretch | None:
    if start is not None and end is not None and 0 <= start < end <= len(text):
        return start, end
    # From where the last claim ended, so that a repeated sentence is found each time.
    found = [at for at in (text.find(part, expected_at), text.find(part)) if at >= 0]
    return (found[0], found[0] + len(part)) if found and part else None


def _cut(text: str, stretches: list[tuple[Stretch, Placed]]) -> list[Piece]:
    edges = sorted({0, len(text), *(edge for stretch, _ in stretches for edge in stretch)})
    return [
        Piece(
            text[left:right],
            min(
                (claim for (start, end), claim in stretches if start <= left < end),
                key=severity,
                default=None,
            ),
            [claim for (start, _), claim in stretches if start == left],
            [claim for (_, end), claim in stretches if end == right],
        )
        for left, right in pairwise(edges)
    ]
