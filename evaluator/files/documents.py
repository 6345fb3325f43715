"""Reads a folder of documents, or an export of the user's index, as chunks that fit into a prompt."""

import io
import logging
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from bs4.element import NavigableString, PageElement
from markdown_it import MarkdownIt
from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from evaluator.errors import PermanentError
from evaluator.files import fields
from evaluator.files.formats import read_rows
from evaluator.files.limits import (
    DOCUMENT_BYTES,
    FILE_BYTES,
    MARKUP,
    PDF_PAGES,
    TooLargeError,
    check_bytes,
    check_count,
)
from evaluator.files.records import with_whole_ids
from evaluator.files.rows import Columns, listed
from evaluator.files.text import decode_text, read_bytes
from evaluator.model import repeatable_id
from evaluator.model.corpus import Chunk, Corpus
from evaluator.model.sample import storable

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

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?=[\w\"'-]+ ?[:=]).*?\n\1[ \t]*(\n|\Z)", re.DOTALL)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {
    *("p", "div", "li", "dt", "dd", "tr", "pre", "blockquote", "section", "article", "aside", "header"),
    *("table", "caption", "figcaption", "details", "summary", "hr", "ul", "ol", "address"),
}
_NOT_CONTENT = {"title", "script", "style", "noscript", "template", "svg", "nav", "footer", "select"}
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


@dataclass(frozen=True)
class _Section:
    text: str
    name: str = ""
    """The section's heading or page, which becomes part of the chunk's id."""
    title: str = ""


def read_corpus(path: Path) -> Corpus:
    """An unreadable document gives a warning. It is an error only if no document can be read."""
    if not path.exists():
        raise PermanentError(f"There is no file or folder {path}.")
    if not path.is_dir() and path.suffix.lower() in _EXPORTS:
        return Corpus(_read_export(path))
    chunks: list[Chunk] = []
    warnings: list[str] = []
    others: Counter[str] = Counter()
    files, characters = list(_files(path, warnings)) if path.is_dir() else [path], 0
    _check_sizes(path, files)
    for file in files:
        if (reader := _READERS.get(file.suffix.lower())) is None:
            others[file.suffix.lower() or "without a suffix"] += 1
            continue
        name = storable(file.relative_to(path).as_posix() if file != path else file.name)
        try:
            found = _cut_document(name, reader(read_bytes(file)))
        except TooLargeError as error:
            raise PermanentError(f"{file}: {error}") from None
        except PermanentError as error:
            warnings.append(f"{name} is left out: {error}")
            continue
        chunks += found
        check_count(str(path), len(chunks), unit="chunks")
        check_bytes(f"The text of {path}", characters := characters + sum(len(chunk.text) for chunk in found))
        if not found:
            warnings.append(f"{name} is left out: it holds no text.")
    if others:
        kinds = ", ".join(f"{count} {suffix}" for suffix, count in others.most_common(8))
        warnings.append(f"Files of other kinds are left out: {kinds}.")
    if not chunks:
        problem = f"{path} holds no readable Markdown, text, HTML or PDF file."
        raise PermanentError("\n".join([problem, *warnings[-10:]]))
    return Corpus(chunks, warnings)


def _check_sizes(folder: Path, files: list[Path]) -> None:
    """Comes before the parsing, which takes minutes for a large folder. Most of a PDF's bytes are not text."""
    sizes = {file: file.stat().st_size for file in files if file.suffix.lower() in _READERS}
    texts = {file: size for file, size in sizes.items() if file.suffix.lower() != ".pdf"}
    for file, size in sizes.items():
        check_bytes(str(file), size, DOCUMENT_BYTES if file in texts else FILE_BYTES)
    check_bytes(f"The text of {folder}", sum(texts.values()))
    check_count(str(folder), len(sizes), unit="documents")


def _files(folder: Path, warnings: list[str]) -> Iterator[Path]:
    def cannot_list(error: OSError) -> None:
        warnings.append(f"{error.filename} is left out: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=cannot_list):
        folders[:] = sorted(name for name in folders if not (name.startswith(".") or name in _NOT_DOCUMENTS))
        links = (Path(parent, name) for name in folders if Path(parent, name).is_symlink())
        warnings.extend(f"{link} is left out: it is a link to a folder." for link in links)
        files = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, files)


def _read_export(path: Path) -> list[Chunk]:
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


def _cut_document(name: str, sections: Iterable[_Section]) -> list[Chunk]:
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


def _read_text(data: bytes) -> list[_Section]:
    return [_Section(_decoded(data))]


def _read_markdown(data: bytes) -> list[_Section]:
    source = _FRONT_MATTER.sub("", _decoded(data))
    check_count("it", sum(map(source.count, "\n|<[*_`")), MARKUP, "lines and signs of markup")
    return _sections(MarkdownIt("commonmark").enable("table").render(source), is_page=False)


def _read_html(data: bytes) -> list[_Section]:
    check_count("it", data.count(b"<") - data.count(b"</"), MARKUP, "tags")
    # Beautiful Soup decodes the page, because a page can declare its own encoding.
    return _sections(data)


def _read_pdf(data: bytes) -> list[_Section]:
    # pypdf logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(data))
        check_count("it", len(reader.pages), PDF_PAGES, "pages")
        pages = [page.extract_text() for page in reader.pages]
    except (TooLargeError, MemoryError):
        raise
    except FileNotDecryptedError:
        raise PermanentError("it needs a password.") from None
    except DependencyError as error:
        raise PermanentError(f"{error}.") from None
    except Exception:  # Damage surfaces as any error of pypdf, zlib or Python's own.
        raise PermanentError("it is damaged, or not a PDF.") from None
    if not any(page.strip() for page in pages):
        raise PermanentError("it has no text layer. A scan needs OCR first.")
    return [_Section(page, f"page {number}") for number, page in enumerate(pages, 1)]


def _decoded(data: bytes) -> str:
    decoded = decode_text(data)
    # Converters leave a few NUL characters in text, but many of them mean a binary file.
    if decoded.count("\0") > len(decoded) / 20:
        raise PermanentError("it is not text.")
    return re.sub(r"\r*\n|\r", "\n", decoded.replace("\0", "")).rstrip("\x1a")


def _sections(markup: str | bytes, *, is_page: bool = True) -> list[_Section]:
    try:
        with warnings.catch_warnings():
            # Beautiful Soup warns about XHTML, and about a page so short that it looks like a file name.
            warnings.simplefilter("ignore")
            page = BeautifulSoup(markup, "html.parser")
    except ParserRejectedMarkup:
        raise PermanentError("its HTML cannot be parsed.") from None
    above = {0: _line(page.title)} if page.title else {}
    sections, name = [], ""
    parts: list[str] = []

    def close() -> None:
        paragraphs = (_tidy(each) for each in "".join(parts).split("\n\n"))
        sections.append(
            _Section("\n\n".join(filter(None, paragraphs)), name, " > ".join(dict.fromkeys(above.values())))
        )

    mains = [each for each in page.find_all("main") if is_page and not each.find_parent("main")]
    for piece in (piece for root in mains or [page] for piece in _visible_parts(root)):
        if isinstance(piece, str):
            parts.append(piece)
            continue
        close()
        level, name, parts = int(piece.name[1]), _line(piece), []
        above = {each: title for each, title in above.items() if each < level} | {level: name}
    close()
    return sections


def _tidy(paragraph: str) -> str:
    return "\n".join(" ".join(line.split()) for line in paragraph.split("\n")).strip(" \n|")


def _visible_parts(root: Tag) -> Iterator[str | Tag]:
    """Yields the visible text and the heading tags. It does not recurse, because unclosed tags can nest very deeply."""
    stack: list[tuple[PageElement | str, bool]] = [(root, False)]
    while stack:
        node, is_code = stack.pop()
        if type(node) is NavigableString:
            yield str(node) if is_code else re.sub(r"\s+", " ", node)
        elif type(node) is str:
            yield node
        elif not isinstance(node, Tag) or _is_unseen(node):
            continue
        elif node.name in _HEADINGS:
            yield node
        else:
            edge = "\n\n" if node.name in _BLOCKS else ""
            yield {"br": "\n", "td": " | ", "th": " | "}.get(node.name, edge)
            stack.append((edge, False))
            stack += ((child, is_code or node.name == "pre") for child in reversed(node.contents))


def _is_unseen(tag: Tag) -> bool:
    return (
        tag.name in _NOT_CONTENT
        or tag.has_attr("hidden")
        or tag.get("role") == "navigation"
        or bool(_HIDDEN.search(str(tag.get("style", ""))))
    )


def _line(tag: Tag) -> str:
    # Site generators end a heading with a link to itself.
    return " ".join(tag.get_text().split()).rstrip("¶§ ").removesuffix(" #")[:200]


_READERS = {
    **dict.fromkeys((".md", ".markdown", ".mdx"), _read_markdown),
    **dict.fromkeys((".txt", ".text", ".rst"), _read_text),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _read_html),
    ".pdf": _read_pdf,
}
