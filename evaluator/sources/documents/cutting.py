"""Cuts text into chunks that a prompt can hold, and names them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from evaluator.model import repeatable_id
from evaluator.model.corpus import Chunk
from evaluator.model.sample import storable
from evaluator.sources.documents.formats import Section

_CHUNK_CHARACTERS = 1500
# A retriever's own chunks are left whole up to this.
_GIVEN_CHARACTERS = 4000
# Best first: after a paragraph, a sentence, a line, a word.
_BREAKS = tuple(map(re.compile, (r"\n\s*\n", r"[.!?]\s|[。！？]", r"\n", r"\s")))


def cut_document(name: str, sections: Iterable[Section]) -> list[Chunk]:
    """Ids look like `fees.md#late-fees` and `guide.pdf#page-3`. A further chunk of that name ends in `~2`."""
    seen: Counter[str] = Counter()
    chunks = []
    for section in sections:
        anchor = "-".join(re.sub(r"[^\w\s-]", "", section.name.lower()).split())[:80]
        base = f"{name}#{anchor}" if anchor else name
        for piece in _pieces(storable(section.text), _CHUNK_CHARACTERS):
            seen[base] += 1
            key = base if seen[base] == 1 else f"{base}~{seen[base]}"
            chunks.append(Chunk(key, name, piece, storable(section.title)))
    return chunks


def given_chunks(given: Sequence[tuple[str | None, str, str | None]]) -> list[Chunk]:
    """From a retriever's id, text and document, of which only the text is always known."""
    texts_per_id = Counter(key for key, _ in {(key, text) for key, text, _ in given})
    chunks = []
    for key, text, document in dict.fromkeys(given):
        # An id with several texts names a whole document or a rank, and would be matched with the wrong chunk.
        own = key if key and texts_per_id[key] == 1 else f"{key or 'text'}~{repeatable_id(text)[:8]}"
        source = document or (key or own).partition("#")[0]
        chunks += [Chunk(own, source, piece) for piece in _pieces(text, _GIVEN_CHARACTERS)]
    return chunks


def _pieces(text: str, most: int) -> list[str]:
    text, pieces, start = text.strip(), [], 0
    while len(text) - start > most:
        found = (
            [match.end() for match in each.finditer(text, start + most // 3, start + most)]
            for each in _BREAKS
        )
        end = next((ends[-1] for ends in found if ends), start + most)
        pieces.append(text[start:end])
        start = end
    return [piece.strip() for piece in (*pieces, text[start:]) if any(map(str.isalnum, piece))]
