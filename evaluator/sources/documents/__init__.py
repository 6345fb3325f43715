"""Reads a folder of documents, or an export of an index, as chunks."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.model.corpus import Chunk, Corpus
from evaluator.model.sample import storable
from evaluator.sources.documents import formats
from evaluator.sources.documents.cutting import cut_document
from evaluator.sources.documents.exports import read_export
from evaluator.sources.text_files import read_bytes

_READERS = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), formats.markdown),
    **dict.fromkeys((".txt", ".text", ".rst"), formats.text),
    **dict.fromkeys((".html", ".htm", ".xhtml"), formats.html),
    ".pdf": formats.pdf,
}
_EXPORTS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx")
_NOT_DOCUMENTS = ("node_modules", "__MACOSX", "__pycache__")


def read_corpus(path: Path) -> Corpus:
    """One document that cannot be read is a warning. None that can is an error."""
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
