"""Finds the document that each chunk was cut from. A chunk read from a prompt has lost it, but its hit has not."""

from collections.abc import Iterable, Sequence

from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.text import DISTINCTIVE, OPENING, Finder, fingerprint


def chunk_sources(chunks: Sequence[Document], hits: Iterable[Document]) -> list[str | None] | None:
    """None if no chunk has a source."""
    sourced = [hit for hit in hits if hit.source]
    by_text = {fingerprint(hit.text or ""): hit.source for hit in reversed(sourced) if hit.text}
    by_id = _unambiguous((hit.id, hit.source) for hit in sourced)
    by_opening = _unambiguous((key[:OPENING], source) for key, source in by_text.items())
    openings = Finder(key for key in by_opening if len(key) >= DISTINCTIVE)

    def source_of(chunk: Document) -> str | None:
        if chunk.source or not sourced:
            return chunk.source
        text = fingerprint(chunk.text or "")
        if known := by_text.get(text) or by_id.get(chunk.id or ""):
            return known
        quoted = {by_opening[key] for key in openings.found_in(text)}
        return quoted.pop() if len(quoted) == 1 else None

    sources = [source_of(chunk) for chunk in chunks]
    return sources if any(sources) else None


def _unambiguous(pairs: Iterable[tuple[str | None, str | None]]) -> dict[str, str | None]:
    """Documents can share a header, and each may number its chunks from 1."""
    found: dict[str, str | None] = {}
    for key, source in pairs:
        if key:
            found[key] = source if found.get(key, source) == source else None
    return found
