"""Cuts text, plain or markdown, into sentences, table rows, headings and code, with their offsets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import pysbd

from evaluator.scoring.citation_marks import blank_marks
from evaluator.scoring.judges.local.text.records import labelled, record_blocks

Kind = Literal["sentence", "item", "row", "heading", "code"]
Span = tuple[int, int]

MAX_SEGMENT_CHARS = 450
# The sentence splitter's time grows with the square of the text's length.
_MAX_BLOCK_CHARS = 1500

_FENCE = re.compile(r"```[^`]*$|~~~[^~]*$")
_HEADING = re.compile(r"#{1,6}\s+")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_\d.]{1,60}\1:?")
_MARKER = re.compile(
    r"(?:>\s*)*(?:[-*+]\s+(?:\[[ x]\]\s+)?|[•▪●]\s*|\(?(?:\d{1,2}|[a-z])[.)]\s+|Step \d+[.:]\s+)"
)
_RULE = re.compile(r"(?=.*--)[-|: ]+")
_LINK = re.compile(r"!?\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_EMPHASIS = re.compile(r"\*\*|`|(?<!\w)[*_]{1,2}(?=\w)|(?<=[\w.])[*_]{1,2}(?!\w)|^>\s")
# The splitter knows only English. These are other languages' abbreviations, and ordinals as in "am 3. Mai".
_NO_STOP = re.compile(
    r"(?:\b(?:[zdu]|z\. ?B|d\. ?h|u\. ?a|i\. ?d\. ?R|bzw|ca|ggf|inkl|zzgl|evtl|vgl|bzgl"
    r"|mind|max|Nr|Abs|Mio|Tel|p\. ?ej)"
    r"|\b(?i:am|im|vom|zum|zur|dem|den|der|des|die|das|ab|bis|und|jeden) \d{1,3})\.\s+$"
    r"|\b\d{1,2}\.\s+(?=(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)$)"
)
_INNER_STOP = re.compile(r"[.!?。！？].*\w")


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    text: str
    """What the span says, without markup and citations. A table row names its columns."""
    kind: Kind


def segments(text: str) -> list[Segment]:
    found: list[Segment] = []
    for block in record_blocks(text):
        found += [
            Segment(row.start, row.end, row.text[a:b], "row")
            for row in block.rows
            for a, b in _cut(row.text, 0, len(row.text))
        ]
        # Blank lines in its place keep the offsets of the text around it.
        text = text[: block.start] + "\n" * (block.end - block.start) + text[block.end :]
    found = sorted([*found, *_markdown(text)], key=lambda segment: segment.start)
    return [segment for segment in found if any(character.isalnum() for character in segment.text)]


def _markdown(text: str) -> list[Segment]:
    found: list[Segment] = []
    columns: list[str] = []
    blocks = list(_blocks(text))
    for index, (start, end, is_code) in enumerate(blocks):
        line = text[start:end]
        following = text[slice(*blocks[index + 1][:2])] if index + 1 < len(blocks) else ""
        columns = columns if "|" in line else []
        if is_code:
            found += [Segment(a, b, " ".join(text[a:b].split()), "code") for a, b in _cut(text, start, end)]
        elif "|" in line and _RULE.fullmatch(following):
            columns = _cells(line)
        elif (columns or line.startswith("|")) and len(line) <= MAX_SEGMENT_CHARS:
            found += (
                [] if _RULE.fullmatch(line) else [Segment(start, end, labelled(columns, _cells(line)), "row")]
            )
        elif (_HEADING.match(line) or _BOLD_LINE.fullmatch(line)) and following and len(line) <= 120:
            found.append(Segment(start, end, plain(line.lstrip("#")), "heading"))
        else:
            marker = _MARKER.match(line)
            spans = _sentences(text, start + (marker.end() if marker else 0), end)
            found += [Segment(a, b, plain(text[a:b]), "item" if marker else "sentence") for a, b in spans]
    return found


def plain(text: str) -> str:
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", blank_marks(text)))
    return re.sub(r" (?=[.,;:!?](?: |$))", "", " ".join(text.split()))


def _blocks(text: str) -> Iterator[tuple[int, int, bool]]:
    """Lines, joined where they are hard-wrapped or form a code block, and whether they are code."""
    block: Span | None = None
    in_code = False
    for match in re.finditer(r"\S(?:[^\n]*\S)?", text):
        is_fence = bool(_FENCE.match(match[0]))
        if block and not is_fence and (in_code or _continues(text, block, match)):
            block = (block[0], match.end())
            continue
        if block:
            yield *block, in_code
        block = None if is_fence else match.span()
        in_code ^= is_fence
    if block:
        yield *block, in_code


def _continues(text: str, block: Span, line: re.Match[str]) -> bool:
    return (
        (line[0][0].islower() or (line[0][0].isalnum() and block[1] - block[0] > 60))
        and text.count("\n", block[1], line.start()) == 1
        and text[block[1] - 1] not in ".!?:|*"
        and text[block[0]] != "#"
        and "|" not in line[0]
        and not _MARKER.match(line[0])
    )


def _cells(line: str) -> list[str]:
    return [plain(cell) for cell in line.strip("|").split("|")]


def _sentences(text: str, start: int, end: int) -> Iterator[Span]:
    for block_start, block_end in _cut(text, start, end, _MAX_BLOCK_CHARS):
        starts = [block_start + offset for offset in _sentence_starts(text[block_start:block_end])]
        for a, b in pairwise([*starts, block_end]):
            # A list that was flattened into one line leaves its numbers behind as sentences.
            if len(starts) == 1 or not re.fullmatch(r"\d{1,2}\.\s+", text[a:b]):
                yield from _cut(text, a, b)


def _sentence_starts(block: str) -> list[int]:
    if not _INNER_STOP.search(block):
        return [0]
    # Brackets can make the splitter backtrack exponentially. Replacing them with blanks keeps the offsets.
    masked = re.sub(r"[\[\]*\s]", " ", blank_marks(block))
    masked = re.sub(r"`[^`]+`", lambda match: "X" * len(match[0]), masked)
    starts, position = [], 0
    # The splitter may alter or drop text, so it only proposes boundaries.
    for sentence in pysbd.Segmenter().processor(masked).process():
        found = masked.find(sentence.strip(), position)
        if found >= 0:
            starts.append(found)
            position = found + len(sentence.strip())
    # Emphasis that opens a sentence belongs to it.
    return [0, *(len(block[:start].rstrip("*[")) for start in starts[1:] if _is_boundary(masked, start))]


def _is_boundary(block: str, start: int) -> bool:
    before, word = block[max(start - 30, 0) : start], re.split(r"\W", block[start : start + 12])[0]
    is_apart = before[-1].isspace() or before[-1] in "。！？"
    return is_apart and not (_NO_STOP.search(before) or _NO_STOP.search(before + word))


def _cut(text: str, start: int, end: int, limit: int = MAX_SEGMENT_CHARS) -> Iterator[Span]:
    """Trimmed spans of at most `limit` characters, cut at the strongest break within that limit."""
    while start < end:
        stop = end
        if end - start > limit:
            breaks = (
                text.rfind(mark, start + limit // 3, start + limit) for mark in (". ", "\n", "; ", ", ", " ")
            )
            stop = next((found + 1 for found in breaks if found >= 0), start + limit)
        piece = text[start:stop]
        if piece.strip():
            yield stop - len(piece.lstrip()), start + len(piece.rstrip())
        start = stop
