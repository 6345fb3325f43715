"""Cuts an answer into the clauses that are judged one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evaluator.scoring.judges.local.text.segments import Kind, Segment, plain, segments
from evaluator.scoring.judges.local.text.words import words

_JOINT = re.compile(r"; |,? [–—] |—|, (?=(?:but|though|although|aber|doch|allerdings|mais|pero) )")
_POLAR = re.compile(
    r"\W*(?:(?P<yes>yes|yep|true|ja|richtig|oui|sí|sì|sim)|no|nope|false|nein|falsch|non|não|nee)\b(?![ -]\w)",
    re.IGNORECASE,
)
# A short answer with a verb is a sentence of its own.
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|can|will|must|ist|sind|hat|haben|kann|muss)\b")
_CLAUSE_WORDS = 5
_FRAGMENT_WORDS, _TERSE_WORDS = 4, 8


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    text: str
    kind: Kind
    lead_in: str = ""
    """The line that introduces a list, for an item too short to mean anything without it."""
    is_reply: bool = False
    """Whether it means something only with the question: it opens with a yes or no, or is all of a terse answer."""
    claim_chance: float = 1.0
    """The probability that it states something about the world."""


def clauses(text: str) -> list[Clause]:
    pieces = [piece for segment in segments(text) for piece in _split(text, segment)]
    found: list[Clause] = []
    lead_in = ""
    for index, piece in enumerate(pieces):
        is_short = len(words(piece.text)) <= _FRAGMENT_WORDS
        if found and found[-1].is_reply and len(words(found[-1].text)) == 1 and piece.kind == "sentence":
            # A bare "No." is judged with the reason that follows it.
            reply = found.pop()
            found.append(
                Clause(reply.start, piece.end, f"{reply.text} {piece.text}", piece.kind, is_reply=True)
            )
            continue
        is_reply = (index < 3 and is_polar(piece.text)) or (
            is_short and len(pieces) == 1 and not _VERB.search(piece.text)
        )
        needs_lead_in = is_short and piece.kind == "item"
        found.append(
            Clause(piece.start, piece.end, piece.text, piece.kind, lead_in if needs_lead_in else "", is_reply)
        )
        if piece.kind == "heading" or piece.text.endswith(":"):
            lead_in = piece.text.rstrip(":")
    return found


def is_polar(text: str) -> bool:
    return bool(_POLAR.match(text))


def stance(text: str) -> bool | None:
    """Whether the text opens with a yes or with a no."""
    match = _POLAR.match(text)
    return bool(match["yes"]) if match else None


def bare_stance(text: str) -> bool | None:
    """Whether the text is just a yes or just a no. None if it says more."""
    return stance(text) if len(words(text)) == 1 else None


def is_yes_or_no(claims: Sequence[Clause]) -> bool:
    """Whether these say hardly more than that, as "No, you can't" does."""
    return len(claims) == 1 and is_polar(text := claims[0].text) and len(words(text)) <= _FRAGMENT_WORDS


def is_terse(claims: Sequence[Clause]) -> bool:
    """Whether these are one phrase, such as "within 30 days", that only the question can complete."""
    return len(claims) == 1 and len(words(text := claims[0].text)) <= _TERSE_WORDS and not _VERB.search(text)


def _split(text: str, segment: Segment) -> Iterator[Segment]:
    """Separates the fact from the caveat in "The documents give no date, but the fee is 15 EUR"."""
    start = segment.start
    if segment.kind in ("sentence", "item"):
        for joint in _JOINT.finditer(text, segment.start, segment.end):
            before, after = plain(text[start : joint.start()]), plain(text[joint.end() : segment.end])
            if min(len(words(before)), len(words(after))) >= _CLAUSE_WORDS and before.count(
                "("
            ) == before.count(")"):
                yield Segment(start, joint.start(), before, segment.kind)
                start = joint.end()
    yield (
        segment
        if start == segment.start
        else Segment(start, segment.end, plain(text[start : segment.end]), segment.kind)
    )
