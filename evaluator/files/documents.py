"""Reads a folder of documents, or an export of an index, as chunks."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.files import document_formats, fields
from evaluator.files.document_formats import Section
from evaluator.files.formats import read_rows
from evaluator.files.records import with_whole_ids
from evaluator.files.rows import Columns, listed
from evaluator.files.text import read_bytes
from evaluator.model import repeatable_id
from evaluator.model.corpus import Chunk, Corpus
from evaluator.model.sample import storable

_READERS = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), document_formats.markdown),
    **dict.fromkeys((".txt", ".text", ".rst"), document_formats.text),
    **dict.fromkeys((".html", ".htm", ".xhtml"), document_formats.html),
    ".pdf": document_formats.pdf,
}
_EXPORTS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet")
_NOT_DOCUMENTS = ("node_modules", "__MACOSX", "__pycache__")

_COLUMNS = Columns(
    required=("text",),
    optional=("id", "source"),
    aliases={"content": "text", "page_content": "text", "chunk_id": "id"},
)

_CHUNK_CHARACTERS = 1500
# Chunks that come from the user's retriever are only split above this length.
_GIVEN_CHARACTERS = 4000
# The places to split a text, best first: after a paragraph, a sentence, a line or a word.
_BREAKS = tuple(map(re.compile, (r"\n\s*\n", r"[.!?]\s|[。！？]", r"\n", r"\s")))


def read_corpus(path: Path) -> Corpus:
    """An unreadable document gives a warning. It is an error only if no document can be read."""
    if not path.exists():
        raise PermanentError(f"There is no file or folder {path}.")
    if not path.is_dir() and path.suffix.lower() in _EXPORTS:
        return Corpus(read_export(path))
    chunks: list[Chunk] = []
    warnings: list[str] = []
    others: Counter[str] = Counter()
    for file in _files(path, warnings) if path.is_dir() else [path]:
        if (reader := _READERS.get(file.suffix.lower())) is None:
            others[file.suffix.lower() or "without a suffix"] += 1
            continue
        name = storable(file.relative_to(path).as_posix() if file != path else file.name)
        try:
            found = cut_document(name, reader(read_bytes(file)))
        except PermanentError as error:
            warnings.append(f"{name} is left out: {error}")
            continue
        chunks += found
        if not found:
            warnings.append(f"{name} is left out: it holds no text.")
    if others:
        kinds = ", ".join(f"{count} {suffix}" for suffix, count in others.most_common(8))
        warnings.append(f"Files of other kinds are left out: {kinds}.")
    if not chunks:
        problem = f"{path} holds no readable Markdown, text, HTML or PDF file."
        raise PermanentError("\n".join([problem, *warnings[-10:]]))
    return Corpus(chunks, warnings)


def _files(folder: Path, warnings: list[str]) -> Iterator[Path]:
    def cannot_list(error: OSError) -> None:
        warnings.append(f"{error.filename} is left out: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=cannot_list):
        folders[:] = sorted(name for name in folders if not (name.startswith(".") or name in _NOT_DOCUMENTS))
        links = (Path(parent, name) for name in folders if Path(parent, name).is_symlink())
        warnings.extend(f"{link} is left out: it is a link to a folder." for link in links)
        files = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, files)


def read_export(path: Path) -> list[Chunk]:
    given = []
    rows = with_whole_ids(read_rows(path, _COLUMNS))
    for row in rows:
        values = {}
        for name, reader in (
            ("id", fields.identifier),
            ("text", fields.optional_text),
            ("source", fields.identifier),
        ):
            try:
                values[name] = storable(reader(row.values.get(name)) or "")
            except PermanentError as error:
                raise PermanentError(f"{path}: {row.place}: {name} {error}.") from None
        given.append((values["id"] or None, values["text"], values["source"] or None))
    if not (chunks := given_chunks(given)):
        raise PermanentError(
            f"{path} holds no chunks. Each needs a field named text. The first has {listed(rows[0].given)}."
        )
    return chunks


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
    """Makes chunks from a retriever's (id, text, document) triples. The id and the document may be unknown."""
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
