"""Finds the statements in an answer or reference that can be checked, and whether it is a refusal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from evaluator.scoring.judges.local.text import remarks
from evaluator.scoring.judges.local.text.clauses import Clause
from evaluator.scoring.judges.local.text.segments import Segment, plain, segments
from evaluator.scoring.judges.local.text.words import numbers, terms, words

_CONTRAST = re.compile(r"[,;]? (?:but|however,?|although|though) |; |, (?=so |and I )| [–—] ")
_CONCESSION = re.compile(r"(?:while|although|though|even though|since|because) [^,]+(, )", re.IGNORECASE)
_POLAR = re.compile(r"(yes|no)(?:,? (?:you|it|they|we|there) \w+(?:'t| not)?)?[.!]*", re.IGNORECASE)
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|can|will|must|does|do)(?:n't|not|'t)?\b", re.IGNORECASE)
_SHORT_ITEM_WORDS = 4
_FRAGMENT_WORDS = 8


@dataclass(frozen=True)
class Statement:
    start: int
    end: int
    text: str
    lead_in: str = ""
    """The line that introduces a list, for an item too short to mean anything without it."""
    alone: bool = False
    """Whether it is all that the answer says, so that only the question can complete it."""

    @property
    def is_polar(self) -> bool:
        return bool(_POLAR.fullmatch(self.text))

    @property
    def is_short(self) -> bool:
        return len(words(self.text)) <= _FRAGMENT_WORDS

    @property
    def is_fragment(self) -> bool:
        """Whether it may be a fragment such as "30 days", which makes sense only with the question."""
        return self.alone and self.is_short and (self.is_polar or not _VERB.search(self.text))

    def as_clause(self) -> Clause:
        return Clause(self.start, self.end, self.text, "sentence", self.lead_in, is_reply=self.is_fragment)


@dataclass(frozen=True)
class ParsedAnswer:
    statements: list[Statement]
    is_refusal: bool


def read_answer(text: str) -> ParsedAnswer:
    found: list[Statement] = []
    declined = asked_back = False
    lead_in = ""
    pieces = [clause for segment in segments(text) for clause in _clauses(text, segment)]
    for index, piece in enumerate(pieces):
        said = remarks.without_lead_in(piece.text)
        if piece.kind in ("code", "row"):
            found.append(Statement(piece.start, piece.end, piece.text))
        elif remarks.declines(piece.text) or remarks.declines(said):
            declined = True
        elif piece.kind == "heading" or (index + 1 < len(pieces) and _introduces(said)):
            lead_in = said.rstrip(":")
        elif said.rstrip("\"')").endswith("?"):
            asked_back = True
        elif _POLAR.fullmatch(piece.text):
            found.append(Statement(piece.start, piece.end, piece.text))
        elif words(said) and not remarks.is_courtesy(said):
            is_short_item = piece.kind == "item" and len(words(said)) <= _SHORT_ITEM_WORDS
            found.append(Statement(piece.start, piece.end, said, lead_in if is_short_item else ""))
    if declined and all(remarks.refers_elsewhere(each.text) and not numbers(each.text) for each in found):
        found = []
    # "Yes." before an explanation adds nothing that the explanation does not say.
    found = [each for each in found if terms(each.text) and not each.is_polar] or found[:1]
    if len(found) == 1:
        found = [replace(found[0], alone=True)]
    return ParsedAnswer(found, is_refusal=not found and (declined or asked_back))


def _introduces(said: str) -> bool:
    """A line that ends in a colon states nothing by itself, unless it holds a figure of its own."""
    return said.endswith(":") and not any(len(number) > 1 for number in numbers(said))


def _clauses(text: str, segment: Segment) -> Iterator[Segment]:
    """Separates the caveat from the answer in "The documents give no date, but the fee is 15 EUR"."""
    if segment.kind not in ("sentence", "item") or not remarks.declines(segment.text):
        yield segment
        return
    joints = [match.span() for match in _CONTRAST.finditer(text, segment.start, segment.end)]
    if not joints and (concession := _CONCESSION.match(text, segment.start, segment.end)):
        joints = [concession.span(1)]
    start = segment.start
    for end, following in [*joints, (segment.end, segment.end)]:
        yield Segment(start, end, plain(text[start:end]), segment.kind)
        start = following


def polarity(text: str) -> bool | None:
    """Whether the text opens with a yes or a no."""
    opening = re.match(r"\W*(yes|no)\b(?! \w)", text, re.IGNORECASE)
    return opening[1].lower() == "yes" if opening else None
