"""Reads an answer's citations: which chunks each one names, and for which sentence. A judge then rules on them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from evaluator.model import Citation, Sample, Unscored
from evaluator.scoring.citation_marks import Mark, blank_marks, find_marks

NO_CITATIONS = Unscored("no_citations")
UNKNOWN_NUMBERING = Unscored("unknown_numbering")

# Marks that follow a sentence's full stop belong to that sentence, so they are blank by the time this is used.
_SENTENCE_START = re.compile(
    r"(?<!\b\w)(?<!\b(?:Mr|Ms|Dr|St|No|Nr|ca|vs))(?<!\b(?:Mrs|bzw|Abs|Art|ggf))(?<!\b\d\d)[.!?][\"'”)*_]* +(?=[^a-z\s])"
    r"|[.!?][\"'”)*_]*  +(?=\S)|[。！？] *(?=\S)|\n\s*(?=\S)"
)
_LIST_OF_SOURCES = re.compile(
    r"\W*(?:(?:sources?|references?|citations?|see(?: also)?|quellen?|siehe|fuentes?)\b(?:\W*|\W*:.*))?",
    re.I | re.S,
)
# A model that is stuck in a loop can write thousands.
_MOST_MARKS = 200
# RAGFlow numbers its chunks from 0.
_FROM_ZERO = re.compile(r"\[ID\b|##", re.IGNORECASE)


def read_citations(sample: Sample, most: int) -> list[Citation] | Unscored:
    """Each citation is `uncertain` as yet, or `no_such_source`. Only the first `most` sentences' are returned."""
    text, ids = sample.response, sample.retrieved_context_ids or []
    names = [*ids, *(sample.retrieved_context_labels or [])]
    if not (marks := find_marks(text, names)[:_MOST_MARKS]):
        return NO_CITATIONS
    numbering, blanked = _numbering(sample, marks), blank_marks(text, names).rstrip()
    starts = [0, *(match.end() for match in _SENTENCE_START.finditer(blanked)), len(text)]
    citations, is_any_known = [], False
    for mark in marks:
        index = bisect_right(starts, mark.start) - 1
        sentence = re.sub(
            r" (?=[.,;:!?](?: |$))", "", " ".join(blanked[starts[index] : starts[index + 1]].split())
        )
        for label in mark.labels:
            chunks = _numbered(label, numbering) if label.isdecimal() else _named(label, sample)
            is_any_known |= chunks is not None
            if chunks is not None and not _LIST_OF_SOURCES.fullmatch(sentence):
                citations.append(
                    Citation(
                        label=label,
                        start=mark.start,
                        end=mark.end,
                        sentence=sentence,
                        chunks=chunks,
                        verdict="uncertain" if chunks else "no_such_source",
                    )
                )
    judged = cited_sentences(citations)[:most]
    return [each for each in citations if not each.chunks or each.sentence in judged] or (
        NO_CITATIONS if is_any_known else UNKNOWN_NUMBERING
    )


def cited_sentences(citations: Iterable[Citation] | Unscored) -> list[str]:
    """The sentences that a judge has to check."""
    if isinstance(citations, Unscored):
        return []
    return list(dict.fromkeys(citation.sentence for citation in citations if citation.chunks))


def _numbering(sample: Sample, marks: Sequence[Mark]) -> list[str | None] | None:
    """Returns each chunk's number, or None if the answer's numbers could mean something else."""
    text, count = sample.response, len(sample.retrieved_contexts)
    cited = {label for mark in marks for label in mark.labels if label.isdecimal()}
    if _has_own_footnotes(text, marks):
        return None
    ids = [key if key and key.isdecimal() else None for key in sample.retrieved_context_ids or []]
    if (labels := sample.retrieved_context_labels) is not None:
        return labels if any(label and label.isdecimal() for label in labels) else None
    first = 0 if any(_FROM_ZERO.match(text, mark.start) for mark in marks) else 1
    positions: list[str | None] = [str(number) for number in range(first, first + count)]
    if cited.intersection(ids) and ids != positions:
        return None if cited <= set(positions) else ids
    return None if first and "0" in cited else positions


def _has_own_footnotes(text: str, marks: Sequence[Mark]) -> bool:
    """An answer that closes with lines such as `[1] handbook.pdf` may have numbered its sources itself."""
    seen: set[str] = set()
    for mark in marks:
        opens_a_line = not text[text.rfind("\n", 0, mark.start) + 1 : mark.start].strip(" -*")
        if opens_a_line and seen.intersection(mark.labels) and re.match(r":? +[^\s\[]", text[mark.end :]):
            return True
        seen.update(() if opens_a_line else mark.labels)
    return False


def _numbered(label: str, numbering: list[str | None] | None) -> list[int] | None:
    if numbering is None:
        return None
    found = [index for index, number in enumerate(numbering) if number == label]
    # The number may be that of a chunk whose label was not found.
    return found if found or all(numbering) else None


def _named(label: str, sample: Sample) -> list[int] | None:
    """Returns no chunk for a name that is built like the chunks' ids but is none, and None for any other."""
    name = label.casefold()
    columns = (sample.retrieved_context_ids or [], sample.retrieved_context_labels or [])
    keys = [(index, key.casefold()) for column in columns for index, key in enumerate(column) if key]
    # A document's name stands for all of its chunks.
    part = re.compile(rf"(?:.*/)?{re.escape(name)}(?:[#:].*|[-_]\d+)?")
    found = (
        {index for index, key in keys if key == name}
        or {index for index, key in keys if part.fullmatch(key)}
        or {
            index
            for index, chunk in enumerate(sample.retrieved_contexts)
            if _shape(name) and name in chunk.partition("\n")[0].casefold()
        }
    )
    if found:
        return sorted(found)
    is_mentioned = any(name in text.casefold() for text in (*sample.retrieved_contexts, *sample.background))
    is_like_an_id = bool(_shape(name)) and any(_shape(key) == _shape(name) for _, key in keys)
    return [] if is_like_an_id and not is_mentioned else None


def _shape(name: str) -> list[str]:
    """What makes a name an id: its separators, its file type and a closing number."""
    return re.findall(r"[#:/]|\.(?=[a-z]{2,4}\b)|[-_](?=\d+$)", name)
